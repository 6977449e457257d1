"""Short float32 formulas for ordinary operands."""

import functools
import itertools
import math

from ..ir.types import Element
from .log_exp import atanh_series, decompose_normal, economize, horner, scaled_exp2
from .power import is_small
from .power_methods import product
from .value import V, fma, select

_SLOPE = 2 / math.log(2)
_SLOPE_HEAD = round(_SLOPE * 2**22) / 2**22
_ROUNDING_SHIFT = 1.5 * 2**23
"""Adding it leaves the nearest integer in the low bits."""
_LOG_ERROR = 0.0431
"""Half the widest gap between log2(1 + f) and f."""


def is_ordinary(x: V, y: V, constant: float | None) -> V:
    """Implies a positive normal x, a normal result and |y| < 31; or x = +0 and y > 0."""
    is_zero = x.bitcast(Element.INT32) == 0
    if constant is not None and constant < 0:
        return _is_in_range(x, y, constant)
    return _is_in_range(x, y, constant) | (is_zero if constant else is_zero & (y > 0))


def _is_in_range(x: V, y: V, constant: float | None) -> V:
    if constant is not None:
        reach = 126 if is_small(constant) else max(int(126 / (abs(constant) + 1)) - 4, 0)
        # Less the lowest bits in range, and wrapped, the bits in range are the lowest int32.
        moved = x.bitcast(Element.INT32) + (Element.INT32.lowest - (127 - reach << 23))
        return moved < Element.INT32.lowest + (2 * reach << 23)
    # The bits of an x that is not positive and normal read as an octave of 126 or more.
    octave, _ = decompose_normal(x.bitcast(Element.INT32), x.element)
    octaves = octave.abs() + 4
    return y.abs() * octaves + octaves <= 126


def quick_power(x: V, y: V, constant: float | None) -> V:
    """Within 2 ULP where `is_ordinary`: so small a y needs no centres but 1. It uses FMA."""
    octave, m = decompose_normal(x.bitcast(Element.INT32), x.element)
    difference = m - 1
    if is_small(constant):
        s = difference / (m + 1)
        head, tail = octave, s * horner(s * s, atanh_series(0, 4, centres=1))
    else:
        reciprocal = 1 / (m + 1)
        s = difference * reciprocal
        s_tail = fma(-s, difference, fma(s, -2, difference)) * reciprocal
        head = fma(s, _SLOPE_HEAD, octave)
        tail = fma(s, _SLOPE_HEAD, octave - head) + s * (_SLOPE - _SLOPE_HEAD) + s_tail * _SLOPE
        square = s * s
        tail = tail + s * square * horner(square, atanh_series(1, 3, centres=1))
    shifted = fma(y, head + tail, _ROUNDING_SHIFT)
    fraction = fma(y, tail, fma(y, head, _ROUNDING_SHIFT - shifted))
    result = scaled_exp2(fraction, shifted.bitcast(Element.INT32))
    if constant is not None and constant < 0:
        return result
    return select(x.bitcast(Element.INT32) == 0, 0, result)


def quick_root(x: V, p: int) -> V:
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
