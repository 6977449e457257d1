"""Exp, Log and the functions made of them, with formulas. That of Erf is for float32 alone."""

import enum
import functools
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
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
    wide_log_terms: int
    coth_terms: int


_TUNINGS = {
    Element.FLOAT32: _Tuning(15, 4, 10, log_terms=3, wide_log_terms=4, coth_terms=3),
    Element.FLOAT64: _Tuning(32, 9, 20, log_terms=7, wide_log_terms=10, coth_terms=6),
}
MISH_GATE_IS_ONE = 20
"""From here on, even in float64."""
_LOG_ERFC = (
    *(-1.12837921, -0.636616497, -0.10281441, 0.0193217148),
    *(-0.000205714343, -0.00125174783, 0.00038100106, -4.07079823e-05),
)
"""ln(erfc(x)) / x up to `_ERF_IS_ONE`: the fit with the least relative error in erf."""
_ERF_IS_ONE = 3.95
_CDF_NUMERATOR = (15.257118, 5.372768, 1)
_CDF_DENOMINATOR = (152.97577, 0.46936005, 8.732244, -0.52729297, 0.17561257, -0.004810361)
"""Their ratio is (1 - erfc(x / sqrt(2))**(1/8)) / x: the fit with the least error in erf."""
_CDF_IS_ONE = 5.75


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
            return _expm1(x)
        if self is Elementary.LOG:
            return _at_ends_of_log(x, _log(*decompose(x)))
        if self is Elementary.LOG1P:
            return _log1p(x)
        if self is Elementary.SIGMOID:
            return _sigmoid(x)
        if self is Elementary.TANH:
            return _tanh(x)
        size = _at_most(x.abs(), _ERF_IS_ONE)
        shifted, r = _octaves(size * horner(size, _LOG_ERFC), parts=1)
        scale = _power_of_two(shifted, x)
        return _with_sign(scale.multiply_add(_expm1_near_zero(r), scale - 1).abs(), x)


def normal_cdf(x: V, height: float) -> V:
    """(erf(x / sqrt(2)) + 1) * height / 2 in float32. The sum hides a small erf's last bits."""
    size = _at_most(x.abs(), _CDF_IS_ONE)
    g = size * horner(size, _CDF_NUMERATOR) / horner(size, _CDF_DENOMINATOR)
    for _ in range(3):
        g = g.multiply_add(-g, g + g)  # Squares 1 - g.
    return _with_sign(g, x).multiply_add(height / 2, height / 2)


def tanh_gate(x: V, height: float, slope: float) -> V:
    """(tanh(slope * x) + 1) * height / 2"""
    if x.element is Element.FLOAT32:
        gate = _sigmoid(x, 2 * slope, parts=1)
    else:  # Every float32 keeps a GELU within 2 ULP, but some float64 needs this care.
        low = _sigmoid(-x.abs(), 2 * slope, parts=1)
        gate = select(x > 0, 1 - low, low)
    return gate if height == 1 else gate * height


def log1p_of_exp(x: V) -> V:
    """As max(x, 0) + log1p(exp(-|x|)), whose logarithm has no special case and one octave."""
    form, lift = FORMATS[x.element], 2 * FORMATS[x.element].fraction_bits
    size = _at_most(x.abs(), (form.bias + form.fraction_bits + 0.1) * math.log(2))
    shifted, r = _octaves(size, lift, rate=-1)  # The lift keeps the power of two normal.
    f = horner(r, _exp_series(x.element, rate=-1)) * _power_of_two(shifted, x) * 2.0**-lift
    curve = f - _below_log1p(f, _wide_atanh_series(_TUNINGS[x.element].wide_log_terms))
    overflow = math.nextafter((form.bias + 1) * math.log(2), math.inf)
    return select(x >= overflow, math.inf, select(x > 0, x, 0) + curve)


def tanh_of_softplus(x: V, exp: Callable[[V], V] = Elementary.EXP.formula) -> V:
    """Mish's gate, with one Exp and no logarithm."""
    growth = exp(_at_most(x, MISH_GATE_IS_ONE))
    n = growth * (growth + 2)
    return n / (n + 2)


def _exp(x: V) -> V:
    """Two factors, so that results overflow and underflow where they should."""
    form = FORMATS[x.element]
    bits, bias = form.fraction_bits, form.bias
    shifted, r = _octaves(_in_octaves(x, -bias - bits - 0.1, bias + 1.4), lift=bias)
    first = shifted << bits - 1 & 2 * bias + 1 << bits
    second = (shifted << bits) - first
    return horner(r, _exp_series(x.element)) * first.bitcast(x.element) * second.bitcast(x.element)


def _expm1(x: V) -> V:
    """Half the result first, so that it overflows only where it should."""
    form = FORMATS[x.element]
    shifted, r = _octaves(_in_octaves(x, -form.fraction_bits - 3, form.bias + 1.4), lift=-1)
    half = _power_of_two(shifted, x)
    return _with_sign(half.multiply_add(_expm1_near_zero(r), half - 0.5) * 2, x)


def _sigmoid(x: V, rate: float = 1, parts: int = 2) -> V:
    """Of rate * x. Just past the range, the power of two is infinite."""
    bias = FORMATS[x.element].bias
    x = _in_octaves(x, (-bias - 0.97) / rate, (bias - 1.5) / rate)
    shifted, r = _octaves(x, rate=-rate, parts=parts)
    above, below = _exp_as_ratio(r, rate)
    return above / below.multiply_add(_power_of_two(shifted, x), above)


def _tanh(x: V) -> V:
    """(exp(2x) - 1) / (exp(2x) + 1), with both sides times half the ratio's denominator."""
    size = _at_most(x.abs(), _TUNINGS[x.element].tanh_is_one)
    shifted, r = _octaves(size, lift=-1, rate=2, parts=1)
    above, below = _exp_as_ratio(r, rate=2)
    growth = above.multiply_add(_power_of_two(shifted, x) - 0.5, r)
    return _with_sign(growth / (growth + below), x)


def _log(octaves: V, m: V, correction: V | None = None) -> V:
    """ln(2**octaves * m) + correction."""
    tuning, f = _TUNINGS[m.element], m - 1
    series = [each * math.log(2) for each in atanh_series(1, tuning.log_terms, centres=1)]
    head, tail = split_constant(LN2, tuning.ln2_bits)
    small = octaves * -tail if correction is None else octaves.multiply_add(-tail, -correction)
    return octaves.multiply_add(head, f - _below_log1p(f, series, small))


def _below_log1p(f: V, series: Sequence[float], addend: V | None = None) -> V:
    """f - ln(1 + f) + addend. With s = f / (f + 2), the logarithm is 2 atanh(s)."""
    s = f / (f + 2)
    square = s * s
    # 2s is f - s * f, which leaves the largest term exact.
    factor = square.multiply_add(horner(square, [-each for each in series]), f)
    return s * factor if addend is None else s.multiply_add(factor, addend)


def _log1p(x: V) -> V:
    total = x + 1
    parts = decompose_normal(total.bitcast(FORMATS[x.element].integer), x.element)
    lost = (x - (total - 1)) / total
    return select(total == 1, x, _at_ends_of_log(total, _log(*parts, lost)))


def _at_ends_of_log(x: V, log: V) -> V:
    """`log` holds only for a positive, finite x."""
    below = select(x == 0, x.like(-math.inf), math.nan)
    return select(x > 0, select(x < math.inf, log, x), below)


def _octaves(x: V, lift: int = 0, rate: float = 1, parts: int = 2) -> tuple[V, V]:
    """(n, r) with exp(rate * x) = 2**k * exp(rate * r). The low bits of n are k + bias + lift.

    ln(2) in one part will do where the result is the less sensitive to r, the larger k is.
    Two need a rate that is a power of two.
    """
    form = FORMATS[x.element]
    shift = 1.5 * 2**form.fraction_bits + form.bias + lift
    shifted = x.multiply_add(rate / math.log(2), shift)
    octaves = shifted - shift
    for part in split_constant(LN2, _TUNINGS[x.element].ln2_bits) if parts == 2 else [float(LN2)]:
        x = octaves.multiply_add(-part / rate, x)
    return shifted.bitcast(form.integer), x


def _power_of_two(shifted: V, like: V) -> V:
    return (shifted << FORMATS[like.element].fraction_bits).bitcast(like.element)


def _expm1_near_zero(r: V) -> V:
    return (r * r).multiply_add(horner(r, _exp_series(r.element)[2:]), r)


def _exp_as_ratio(r: V, rate: float) -> tuple[V, V]:
    """exp(rate * r) = (c + r) / (c - r), for a formula that divides anyway.

    c is r * coth(rate * r / 2). It is even, so it takes half the terms of exp's own series.
    """
    series = _coth_series(_TUNINGS[r.element].coth_terms)
    c = horner(r * r, [each * rate ** (2 * n - 1) for n, each in enumerate(series)])
    return c + r, c - r


@functools.cache
def _exp_series(element: Element, rate: int = 1) -> list[float]:
    """exp(rate * r), for a rate of 1 or -1."""
    degree = _TUNINGS[element].degree
    series = [rate**n / math.factorial(n) for n in range(2, degree + 8)]
    return [1, rate, *economize(series, math.log(2) / 2, degree)]


@functools.cache
def _coth_series(terms: int) -> list[float]:
    """r * coth(r / 2) in powers of r**2. It is 2r / (exp(r) - 1) + r."""
    quotient = [Fraction(2)]
    for n in range(1, 2 * terms + 5):
        earlier = (c / math.factorial(n - i + 1) for i, c in enumerate(quotient))
        quotient.append(-sum(earlier, Fraction()))
    return [2, *economize([*map(float, quotient[2:])], math.log(2) / 2, 2 * terms - 4)[::2]]


@functools.cache
def _wide_atanh_series(terms: int) -> list[float]:
    """(2 atanh(s) - 2s) / s**3 in powers of s**2, for s up to 1/3."""
    series = [0 if n % 2 else 2 / (n + 3) for n in range(2 * terms + 20)]
    return economize(series, 1 / 3, 2 * terms - 2)[::2]


def _in_octaves(x: V, low: float, high: float) -> V:
    """So that exp(x) lies between 2**low and 2**high. NaN stays."""
    return _at_most(select(x < low * math.log(2), low * math.log(2), x), high * math.log(2))


def _at_most(x: V, limit: float) -> V:
    return select(x > limit, limit, x)


def _with_sign(size: V, x: V) -> V:
    """`size` is not negative where x isn't."""
    integer = FORMATS[x.element].integer
    return (size.bitcast(integer) | x.bitcast(integer) & integer.lowest).bitcast(x.element)
