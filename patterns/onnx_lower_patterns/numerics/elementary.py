"""Exp, Log and the functions made of them, with formulas. That of Erf is for float32 alone."""

import enum
import functools
import math
from typing import NamedTuple

from ..ir.types import Element
from .log_exp import (
    FORMATS,
    LN2,
    atanh_series,
    decompose,
    decompose_normal,
    economize,
    horner,
    split_constant,
)
from .value import V, select


class _Tuning(NamedTuple):
    ln2_bits: int
    """A multiple of so short an ln(2) is exact."""
    degree: int
    tanh_is_one: float
    log_terms: int


_TUNINGS = {Element.FLOAT32: _Tuning(15, 4, 10, 3), Element.FLOAT64: _Tuning(32, 9, 20, 7)}
_LOG_ERFC = (
    *(-1.12837921, -0.636616497, -0.10281441, 0.0193217148),
    *(-0.000205714343, -0.00125174783, 0.00038100106, -4.07079823e-05),
)
"""ln(erfc(x)) / x up to `_ERF_IS_ONE`: the fit with the least relative error in erf."""
_ERF_IS_ONE = 3.95


class Elementary(enum.Enum):
    EXP = enum.auto()
    SIGMOID = enum.auto()
    TANH = enum.auto()
    ERF = enum.auto()
    EXPM1 = enum.auto()
    LOG = enum.auto()
    LOG1P = enum.auto()

    def __call__(self, x: V) -> V:
        """By the backend's own op."""
        if self is Elementary.SIGMOID:
            return 1 / ((-x).apply("math.exp") + 1)
        return x.apply(f"math.{self.name.lower()}")

    def formula(self, x: V) -> V:
        """Within 4 ULP, without a branch or a library call."""
        if self is Elementary.EXP:
            return _exp(x)
        if self is Elementary.EXPM1:
            return _any_expm1(x)
        if self is Elementary.LOG:
            return _at_ends_of_log(x, _log(*decompose(x)))
        if self is Elementary.LOG1P:
            return _log1p(x)
        if self is Elementary.SIGMOID:
            bias = FORMATS[x.element].bias
            scale, rest = _reduced(_in_octaves(-x, 1.5 - bias, bias + 0.97))
            return 1 / (scale * (rest + 1) + 1)
        if self is Elementary.TANH:
            growth = _expm1(_at_most(x.abs(), _TUNINGS[x.element].tanh_is_one) * 2)
            return _with_sign(growth / (growth + 2), x)
        size = _at_most(x.abs(), _ERF_IS_ONE)
        return _with_sign(_expm1(size * horner(size, _LOG_ERFC)).abs(), x)


def _exp(x: V) -> V:
    """Two factors, so that results overflow and underflow where they should."""
    form = FORMATS[x.element]
    bits, bias = form.fraction_bits, form.bias
    x = _in_octaves(x, -bias - bits - 0.1, bias + 1.4)
    shifted, rest = _octaves(x)
    biased, exponent = shifted + bias << bits - 1, 2 * bias + 1 << bits
    first = (biased & exponent).bitcast(x.element)
    second = (biased + (1 << bits - 1) & exponent).bitcast(x.element)
    return (rest + 1) * first * second


def _expm1(x: V) -> V:
    scale, rest = _reduced(x)
    return scale * rest + (scale - 1)


def _any_expm1(x: V) -> V:
    """Half the result first, so that it overflows only where it should."""
    form = FORMATS[x.element]
    shifted, rest = _octaves(_in_octaves(x, -form.fraction_bits - 3, form.bias + 1.4))
    half = (shifted - 1 << form.fraction_bits).bitcast(x.element)
    return _with_sign(((half * rest + (half - 0.5)) * 2).abs(), x)


def _log(octaves: V, m: V, correction: V | None = None) -> V:
    """ln(2**octaves * m) + correction. With f = m - 1 and s = f / (f + 2), ln(m) is 2 atanh(s)."""
    tuning, f = _TUNINGS[m.element], m - 1
    s = f / (f + 2)
    series = [each * math.log(2) for each in atanh_series(1, tuning.log_terms, centres=1)]
    square, (head, tail) = s * s, split_constant(LN2, tuning.ln2_bits)
    small = octaves * tail if correction is None else octaves * tail + correction
    # 2s is f - s * f, which leaves the largest term exact.
    return octaves * head + (f - (s * (f - square * horner(square, series)) - small))


def _log1p(x: V) -> V:
    total = x + 1
    parts = decompose_normal(total.bitcast(FORMATS[x.element].integer), x.element)
    lost = (x - (total - 1)) / total
    return select(total == 1, x, _at_ends_of_log(total, _log(*parts, lost)))


def _at_ends_of_log(x: V, log: V) -> V:
    """`log` holds only for a positive, finite x."""
    below = select(x == 0, x.like(-math.inf), math.nan)
    return select(x > 0, select(x < math.inf, log, x), below)


def _reduced(x: V) -> tuple[V, V]:
    """(a power of two, r) with exp(x) = that * (1 + r). Just past the range, it is infinite."""
    shifted, rest = _octaves(x)
    return (shifted << FORMATS[x.element].fraction_bits).bitcast(x.element), rest


def _octaves(x: V) -> tuple[V, V]:
    """An integer whose low bits are the biased exponent of that power, and that r."""
    form, tuning = FORMATS[x.element], _TUNINGS[x.element]
    shift = 1.5 * 2**form.fraction_bits + form.bias
    shifted = x * math.log2(math.e) + shift
    octaves, (head, tail) = shifted - shift, split_constant(LN2, tuning.ln2_bits)
    r = x - octaves * head - octaves * tail
    return shifted.bitcast(form.integer), r * r * horner(r, _exp_series(tuning.degree)) + r


@functools.cache
def _exp_series(degree: int) -> list[float]:
    """(exp(r) - 1 - r) / r**2"""
    return economize([1 / math.factorial(n) for n in range(2, degree + 8)], math.log(2) / 2, degree)


def _in_octaves(x: V, low: float, high: float) -> V:
    """So that exp(x) lies between 2**low and 2**high. NaN stays."""
    return _at_most(select(x < low * math.log(2), low * math.log(2), x), high * math.log(2))


def _at_most(x: V, limit: float) -> V:
    return select(x > limit, limit, x)


def _with_sign(size: V, x: V) -> V:
    integer = FORMATS[x.element].integer
    return (size.bitcast(integer) | x.bitcast(integer) & integer.lowest).bitcast(x.element)
