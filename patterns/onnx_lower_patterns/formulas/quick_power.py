"""A short float32 x**y for ordinary operands, on hardware with a fused multiply-add."""

import math

from ..expr import Expr, fma
from ..types import Element
from .log_exp import atanh_series, decompose_normal, horner, nearest_whole, scaled_exp2
from .power import is_small

_SLOPE = 2 / math.log(2)
_SLOPE_HEAD = round(_SLOPE * 2**22) / 2**22


def is_ordinary(x: Expr, y: Expr) -> Expr:
    """Implies a positive normal x, a normal result and |y| < 31.

    The bits of any other x read as an octave of 126 or more.
    """
    octave, _ = decompose_normal(x.bitcast(Element.INT32), x.element)
    reach = abs(octave) + 4
    return abs(y) * reach + reach <= 126


def quick_power(x: Expr, y: Expr, constant: float | None) -> Expr:
    """Within 2 ULP where `is_ordinary`: so small a y needs no centres but 1."""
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
    whole, as_float = nearest_whole(y * (head + tail))
    return scaled_exp2(fma(y, tail, fma(y, head, -as_float)), whole)
