"""Exp and the functions that are made of it, with formulas for float32."""

import enum
import functools
import math

from ..ir.types import Element
from .log_exp import economize, horner
from .value import V, select

_SHIFT = 1.5 * 2**23 + 127
"""Adding it leaves the nearest integer in the low bits, with the bias of an exponent."""
_LN2_HEAD = round(math.log(2) * 2**15) / 2**15
_LOG_ERFC = (
    *(-1.12837921, -0.636616497, -0.10281441, 0.0193217148),
    *(-0.000205714343, -0.00125174783, 0.00038100106, -4.07079823e-05),
)
"""ln(erfc(x)) / x up to `_ERF_IS_ONE`: the fit with the least relative error in erf."""
_ERF_IS_ONE = 3.95
_TANH_IS_ONE = 10


class Elementary(enum.Enum):
    EXP = enum.auto()
    SIGMOID = enum.auto()
    TANH = enum.auto()
    ERF = enum.auto()

    def __call__(self, x: V) -> V:
        """By the backend's own op."""
        if self is Elementary.SIGMOID:
            return 1 / ((-x).apply("math.exp") + 1)
        return x.apply(f"math.{self.name.lower()}")

    def formula(self, x: V) -> V:
        """Within 4 ULP, without a branch or a library call."""
        if self is Elementary.EXP:
            return _exp(x)
        if self is Elementary.SIGMOID:
            scale, rest = _reduced(_at_most(_at_least(-x, -87), 88.7))
            return 1 / (scale * (rest + 1) + 1)
        if self is Elementary.TANH:
            growth = _expm1(_at_most(x.abs(), _TANH_IS_ONE) * 2)
            return _with_sign(growth / (growth + 2), x)
        size = _at_most(x.abs(), _ERF_IS_ONE)
        return _with_sign(_expm1(size * horner(size, _LOG_ERFC)).abs(), x)


def _exp(x: V) -> V:
    """Two factors, so that results overflow and underflow where they should."""
    x = _at_most(_at_least(x, -104), 89)
    shifted = x * math.log2(math.e) + _SHIFT
    biased = shifted.bitcast(Element.INT32) + 127 << 22
    first = (biased & 0x7F800000).bitcast(x.element)
    second = (biased + (1 << 22) & 0x7F800000).bitcast(x.element)
    return (_rest(x, shifted) + 1) * first * second


def _expm1(x: V) -> V:
    scale, rest = _reduced(x)
    return scale * rest + (scale - 1)


def _reduced(x: V) -> tuple[V, V]:
    """(a power of two, r) with exp(x) = that * (1 + r). From 2**128 on, the power is infinite."""
    shifted = x * math.log2(math.e) + _SHIFT
    return (shifted.bitcast(Element.INT32) << 23).bitcast(x.element), _rest(x, shifted)


def _rest(x: V, shifted: V) -> V:
    octaves = shifted - _SHIFT
    r = x - octaves * _LN2_HEAD - octaves * (math.log(2) - _LN2_HEAD)
    return r * r * horner(r, _exp_series()) + r


@functools.cache
def _exp_series() -> list[float]:
    """(exp(r) - 1 - r) / r**2"""
    return economize([1 / math.factorial(n) for n in range(2, 12)], math.log(2) / 2, 4)


def _at_most(x: V, limit: float) -> V:
    return select(x > limit, limit, x)


def _at_least(x: V, limit: float) -> V:
    return select(x < limit, limit, x)


def _with_sign(size: V, x: V) -> V:
    sign = x.bitcast(Element.INT32) & Element.INT32.lowest
    return (size.bitcast(Element.INT32) | sign).bitcast(x.element)
