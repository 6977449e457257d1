"""Short float32 formulas for ordinary operands."""

import functools
import itertools
import math

from ..expr import Expr, fma
from ..types import Element
from .log_exp import atanh_series, decompose_normal, economize, horner, scaled_exp2
from .pow_cases import product
from .power import is_small

_SLOPE = 2 / math.log(2)
_SLOPE_HEAD = round(_SLOPE * 2**22) / 2**22
_ROUNDING_SHIFT = 1.5 * 2**23
"""Adding it leaves the nearest integer in the low bits."""
_LOG_ERROR = 0.0431
"""Half the widest gap between log2(1 + f) and f."""


def is_ordinary(x: Expr, y: Expr, constant: float | None) -> Expr:
    """Implies a positive normal x, a normal result and |y| < 31."""
    if is_small(constant):
        return x.bitcast(Element.UINT32) - (1 << 23) < 254 << 23
    # The bits of an x that is not positive and normal read as an octave of 126 or more.
    octave, _ = decompose_normal(x.bitcast(Element.INT32), x.element)
    reach = abs(octave) + 4
    return abs(y) * reach + reach <= 126


def quick_power(x: Expr, y: Expr, constant: float | None) -> Expr:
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
    return scaled_exp2(fraction, shifted.bitcast(Element.INT32))


def quick_root(x: Expr, p: int) -> Expr:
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
