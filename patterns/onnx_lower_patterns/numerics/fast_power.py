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
_MAX_FOLDED = 8
_CHORD = 1.0075
"""With this factor, the first term of the logarithm's series is closest to all of them."""
_LOG_ERROR = 0.0431
"""Half the widest gap between log2(1 + f) and f."""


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
    if constant in (0.25, 0.75, -0.25, -0.75):
        return _quarter_power(x, constant)
    octave, m = decompose_normal(_bits(x), x.element)
    if is_small(constant):
        s = (m - 1) / (m + 1)
        shifted, fraction = _times(y, octave, s * horner(s * s, atanh_series(0, 4, centres=1)))
    elif constant is not None and abs(constant) <= _MAX_FOLDED:
        shifted, fraction = _constant_times_log(constant, octave, m)
    else:
        shifted, fraction = _times(y, *_log(octave, m))
    return scaled_exp2(fraction, _bits(shifted))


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


def _ratio(m: V) -> tuple[V, V]:
    """(m - 1) / (m + 1), and what its rounding has lost."""
    difference, reciprocal = m - 1, 1 / (m + 1)
    s = difference * reciprocal
    return s, fma(-s, difference, fma(s, -2, difference)) * reciprocal


def _log(octave: V, m: V) -> tuple[V, V]:
    """octave + log2(m) as a head and a tail. So small a y as 31 needs no centres but 1."""
    s, lost = _ratio(m)
    slope, slope_tail = _split(EXACT_SLOPE, m)
    head, square = fma(s, slope, octave), s * s
    tail = fma(s, slope, octave - head) + s * slope_tail + lost * _SLOPE
    series = atanh_series(1, _LOG_TERMS[m.element], centres=1)
    return head, tail + s * square * horner(square, series)


def _times(y: V, head: V, tail: V) -> tuple[V, V]:
    """y * (head + tail), as its nearest integer plus `_shift`, and the rest."""
    shifted = fma(y, head + tail, _shift(y))
    return shifted, fma(y, tail, fma(y, head, _shift(y) - shifted))


def _constant_times_log(y: float, octave: V, m: V) -> tuple[V, V]:
    """`_times` of `_log` with y in the coefficients. The integer doesn't wait for the series."""
    (s, lost), slope = _ratio(m), float(np.float32(y * _SLOPE))
    shifted = fma(s, slope * _CHORD, octave * y) + _shift(m)
    head = fma(s, slope, fma(octave, y, _shift(m) - shifted))
    series = [y * _SLOPE - slope, *(y * term for term in atanh_series(1, 3, centres=1))]
    return shifted, head + fma(s, horner(s * s, series), lost * slope)


def _quarter_power(x: V, y: float) -> V:
    """From r near x**(-1/4), which has so few bits that r**4 is exact: x * r**4 = 1 - e."""
    middle = round((127 - _LOG_ERROR) * 1.25 * 2**23) + (1 << 17)
    r = ((middle - (x.bitcast(Element.INT32) >> 2)) & -(1 << 18)).bitcast(x.element)
    square, quarters = r * r, round(-4 * y) % 4
    e = fma(-x, square * square, 1)
    guess = r if quarters == 1 else square * r
    guess = guess * x if y > 0 else guess
    series = _binomial_series(quarters / 4)
    even, odd = (horner(e * e, series[start::2]) for start in (0, 1))
    return fma(guess * e, fma(odd, e, even), guess)


@functools.cache
def _binomial_series(power: float) -> list[float]:
    """((1 - e)**-power - 1) / e, for |e| <= 0.24."""
    terms = itertools.accumulate(range(2, 22), lambda c, n: c * (n - 1 + power) / n, initial=power)
    return economize(list(terms), radius=0.24, degree=6 if power < 0.5 else 7)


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
