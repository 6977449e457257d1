"""The fast path of a power: short formulas for operands that are finite and normal."""

import decimal
import functools
import itertools
import math

import numpy as np

from ..ir.types import Element
from .log_exp import (
    EXACT_SLOPE,
    FORMATS,
    above_root_of_half,
    atanh_series,
    decompose_normal,
    economize,
    exact_log2,
    horner,
    scaled_exp2,
)
from .power import is_small
from .power_methods import product
from .value import V, fma

_SLOPE = float(EXACT_SLOPE)
_LOG_TERMS = {Element.FLOAT32: 3, Element.FLOAT64: 8}
_MAX_FOLDED = 4
"""Up to this constant exponent, what the ratio in the logarithm loses in rounding is bearable."""
_QUARTERS = (0.25, 0.75, -0.25, -0.75)
_CHORD = 1.0075
"""With this factor, the first term of the logarithm's series is closest to all of them."""
_LOG_ERROR = 0.0431
"""Half the widest gap between log2(1 + f) and f."""
_QUARTER_BITS = 0x4F581800
"""Less a quarter of the bits of x, those of an r with x * r**4 as near to 1 as can be."""


def fits_fast_power(x: V, y: V, constant: float | None) -> V:
    """Implies a positive normal x, a normal result and |y| < 31."""
    if constant is not None and x.element is Element.FLOAT32:
        reach = 126 if is_small(constant) else max(int(126 / (abs(constant) + 1)) - 4, 0)
        # Less the lowest bits in range, and wrapped, the bits in range are the lowest int32.
        moved = x.bitcast(Element.INT32) + (Element.INT32.lowest - (127 - reach << 23))
        return moved < Element.INT32.lowest + (2 * reach << 23)
    # The bits of an x that is not positive and normal read as an octave of 126 or more.
    octave, _ = decompose_normal(_bits(x), x.element)
    octaves = octave.abs() + 4
    return y.abs() * octaves + octaves <= 126


def fast_power(x: V, y: V, constant: float | None) -> V:
    """Within 2 ULP where `fits_fast_power`. It uses FMA."""
    constant = constant if x.element is Element.FLOAT32 else None
    if constant in _QUARTERS:
        return _quarter_power(x, constant)
    if constant is not None and abs(constant) <= _MAX_FOLDED:
        shifted, fraction = _constant_times_log(constant, x)
    else:
        shifted, fraction = _times(y, *_log(*decompose_normal(_bits(x), x.element)))
    return scaled_exp2(fraction, _bits(shifted))


def rough_power(x: V, y: V, constant: float | None) -> V:
    """`fast_power` in float32 for a result of 16 bits, which it misses by about 1e-5."""
    if constant in _QUARTERS:
        return _quarter_power(x, constant)
    octave, m = decompose_normal(_bits(x), x.element)
    s = (m - 1) / (m + 1)
    log = fma(s, horner(s * s, atanh_series(0, 3, centres=1)), octave)
    shifted = fma(y, log, _shift(y))
    return scaled_exp2(fma(y, log, _shift(y) - shifted), _bits(shifted), degree=4)


def fits_fast_exponential(base: float, y: V) -> V:
    """Implies a normal result."""
    return y.abs() < 125 / abs(math.log2(base))


def fast_exponential(base: float, y: V) -> V:
    """base**y within 2 ULP where `fits_fast_exponential`. It uses FMA."""
    head, tail = _split(exact_log2(base), y)
    shifted = fma(y, head, _shift(y))
    return scaled_exp2(fma(y, tail, fma(y, head, _shift(y) - shifted)), _bits(shifted))


def _bits(x: V) -> V:
    return x.bitcast(FORMATS[x.element].integer)


def _shift(x: V) -> float:
    """Adding it leaves the nearest integer in the low bits."""
    return 1.5 * 2.0 ** FORMATS[x.element].fraction_bits


def _split(number: decimal.Decimal, like: V) -> tuple[float, float]:
    head = float(np.float32(number)) if like.element is Element.FLOAT32 else float(number)
    return head, float(number - decimal.Decimal(head))


def _log(octave: V, m: V) -> tuple[V, V]:
    """octave + log2(m) as a head and a tail. So small a y as 31 needs no centres but 1."""
    f = m - 1
    s = f / (m + 1)
    slope, slope_tail = _split(EXACT_SLOPE, m)
    head = fma(s, slope, octave)
    series = [slope_tail, *atanh_series(1, _LOG_TERMS[m.element], centres=1)]
    # The division's remainder, times 1 / (m + 1), is what s has lost in rounding.
    remainder, weight = fma(-s, f, fma(s, -2, f)), fma(s, -slope / 2, slope / 2)
    tail = fma(remainder, weight, fma(s, slope, octave - head))
    return head, fma(s, horner(s * s, series), tail)


def _times(y: V, head: V, tail: V) -> tuple[V, V]:
    """y * (head + tail), as its nearest integer plus `_shift`, and the rest."""
    shifted = fma(y, head + tail, _shift(y))
    return shifted, fma(y, tail, fma(y, head, _shift(y) - shifted))


def _constant_times_log(y: float, x: V) -> tuple[V, V]:
    """`_times` for a float32, with y in the coefficients. The integer doesn't wait for the series.

    With f = m - 1 and s = f / (m + 1), 2s is f - s * f. That leaves the largest term exact.
    """
    unit = 1 << 23  # The octave stays where it is among the bits, which saves a shift.
    octave = above_root_of_half(_bits(x), FORMATS[x.element]) & -unit
    m, octave = (_bits(x) - octave).bitcast(x.element), octave.to(x.element)
    f = m - 1
    s = f / (m + 1)
    shifted = fma(fma(s, _SLOPE * _CHORD * unit, octave), y / unit, _shift(x))
    slope = float(np.float32(y * _SLOPE / 2))
    head = fma(f, slope, fma(octave, y / unit, _shift(x) - shifted))
    terms = atanh_series(1, 3, centres=1)
    series = horner(s * s, [y * _SLOPE - 2 * slope, *(y * term for term in terms)])
    return shifted, fma(s, fma(f, -slope, series), head)


def _quarter_power(x: V, y: float) -> V:
    """From r near x**(-1/4), with x * r**4 = 1 - e. Taken from the guess, e mends its rounding."""
    r = (_QUARTER_BITS - (_bits(x) >> 2)).bitcast(x.element)
    cube = r * r * r
    first, second = (x * cube, r) if y == 0.25 else (x * r, cube)
    guess = first if y > 0 else cube if y == -0.75 else r
    e = fma(-first, second, 1)
    return fma(guess * e, horner(e, _binomial_series(round(-4 * y) % 4 / 4)), guess)


@functools.cache
def _binomial_series(power: float) -> list[float]:
    """((1 - e)**-power - 1) / e, for |e| <= 0.125."""
    terms = itertools.accumulate(range(2, 16), lambda c, n: c * (n - 1 + power) / n, initial=power)
    return economize(list(terms), radius=0.125, degree=4 if power < 0.5 else 5)


def fast_root(x: V, p: int) -> V:
    """x**(1/p) within about 1e-6, for p from 3 to 8 and an x that is 0, or normal and finite."""
    # A float's bits are close to its logarithm, which gives r = x**(-1/p) within a few percent.
    one = (127 - _LOG_ERROR) * 2**23
    r = x.bitcast(Element.INT32).to(x.element) * (-1 / p) + one * (1 + 1 / p)
    r = r.to(Element.INT32).bitcast(x.element)
    guess = x * product(r, p - 1)
    return guess * horner(1 - guess * r, _root_series(p))


@functools.cache
def _root_series(p: int) -> list[float]:
    """(1 - e)**(1/p - 1), which mends the guess when x * r**p = 1 - e."""
    terms = itertools.accumulate(range(1, p + 12), lambda c, n: c * (n - 1 / p) / n, initial=1.0)
    return economize(list(terms), radius=2 ** (_LOG_ERROR * (p + 1)) - 1, degree=p + 2)
