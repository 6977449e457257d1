"""log2 and exp2 with the few extra bits that pow needs.

In x**y = 2**(y * log2(x)) the product reaches 128 in float32 and 1024 in float64, and its absolute
error is the result's relative error. So logarithms and products are carried as a `Pair`. A head has
half a significand, which makes a product of heads exact whether or not the backend fuses it with a
sum. Hence no FMA, no wider type and no library call is needed.
"""

import decimal
import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from numpy.polynomial import chebyshev

from ..ir.types import Element
from .value import V, select


@dataclass(frozen=True)
class Format:
    integer: Element
    """The integer type of the same width."""
    fraction_bits: int
    bias: int
    centres: int
    """How many points, evenly spread over an octave, the logarithm is expanded around."""
    log_terms: int
    exp_degree: int

    @property
    def head_bits(self) -> int:
        return (self.fraction_bits + 1) // 2

    @property
    def smallest_normal(self) -> float:
        return 2.0 ** (1 - self.bias)


FORMATS = {
    Element.FLOAT32: Format(Element.INT32, 23, 127, centres=3, log_terms=2, exp_degree=6),
    Element.FLOAT64: Format(Element.INT64, 52, 1023, centres=7, log_terms=5, exp_degree=12),
}
_DIGITS = decimal.Context(prec=40)
LN2 = _DIGITS.ln(2)
EXACT_SLOPE = _DIGITS.divide(2, LN2)
"""That of log2(m) in (m - 1) / (m + 1), at m = 1."""


class Pair(NamedTuple, Generic[V]):
    """The unevaluated sum head + tail."""

    head: V
    tail: V


def exact_log2(number: float) -> decimal.Decimal:
    return _DIGITS.divide(_DIGITS.ln(decimal.Decimal(number)), LN2)


def split(x: V) -> Pair[V]:
    head = _head(x)
    return Pair(head, x - head)


def rough_log2(x: V) -> Pair[V]:
    """log2 of a positive finite x, with an absolute error near 2**-24 in float32."""
    octave, m = decompose(x)
    s = (m - 1) / (m + 1)
    terms = FORMATS[x.element].fraction_bits // 5
    return Pair(octave, s * horner(s * s, atanh_series(0, terms, centres=1)))


def log2(x: V) -> Pair[V]:
    """log2 of a positive finite x: log2(c) + 2 * atanh(s) / ln(2), where s = (x - c) / (x + c)."""
    form = FORMATS[x.element]
    octave, m = decompose(x)
    centre, centre_log = _nearest_centre(m)

    difference, total = m - centre, m + centre
    reciprocal = 1 / total
    s = difference * reciprocal
    s_head, total_head = _head(s), _head(total)
    total_tail = m - (total_head - centre)
    s_tail = (difference - s_head * total_head - s_head * total_tail) * reciprocal

    slope = EXACT_SLOPE
    slope_head, slope_tail = split_constant(slope, form.head_bits - 2)
    s = s_head + s_tail
    square = s * s
    series = horner(square, atanh_series(1, form.log_terms, form.centres))
    small = s * square * series + (s_tail * float(slope) + (s_head * slope_tail + centre_log.tail))
    whole, linear = octave + centre_log.head, s_head * slope_head
    head = _head(whole + linear + small)
    return Pair(head, whole - head + linear + small)


def multiply(y: Pair[V], log: Pair[V]) -> Pair[V]:
    return Pair(y.head * log.head, y.tail * log.head + (y.head + y.tail) * log.tail)


def exp2(t: Pair[V], *, in_range: bool = False) -> V:
    """2**t for a finite t. `in_range` promises that the result is a normal number."""
    total = t.head + t.tail
    if in_range:
        whole, as_float = _nearest_whole(total)
        return scaled_exp2(t.head - as_float + t.tail, whole)
    # The limit lies past overflow and underflow, and still splits into two normal factors.
    whole, as_float = _nearest_whole(clamp(total, 2 * FORMATS[total.element].bias - 4))
    half = whole >> 1
    fraction = clamp(t.head - as_float + t.tail, 1)
    return scaled_exp2(fraction, half) * _scaled(total.like(1), whole - half)


def _nearest_whole(x: V) -> tuple[V, V]:
    """The integer nearest to a small x, as an integer and as a float."""
    form = FORMATS[x.element]
    shift = 1.5 * 2**form.fraction_bits  # Adding it leaves that integer in the low bits.
    whole = (x + shift).bitcast(form.integer) - _bits(shift, form)
    return whole, whole.to(Element.INT32).to(x.element)


def scaled_exp2(fraction: V, whole: V, degree: int | None = None) -> V:
    """2**(fraction + whole), for |fraction| <= 1/2 and a normal result."""
    series = _exp2_series(degree or FORMATS[fraction.element].exp_degree)
    return _scaled(fraction.multiply_add(horner(fraction, series), 1), whole)


def _scaled(x: V, octaves: V) -> V:
    form = FORMATS[x.element]
    return (x.bitcast(form.integer) + (octaves << form.fraction_bits)).bitcast(x.element)


def clamp(x: V, limit: float) -> V:
    """x within [-limit, limit], and NaN as limit. Each select is one instruction on x86."""
    x = select(x < limit, x, limit)
    return select(x > -limit, x, -limit)


def decompose(x: V) -> tuple[V, V]:
    """(k, m) with x = 2**k * m and m between sqrt(1/2) and sqrt(2)."""
    form = FORMATS[x.element]
    bits = x.bitcast(form.integer)
    # A subnormal's bits count its smallest steps, so no arithmetic can flush it.
    steps = bits.to(x.element).bitcast(form.integer)
    steps = steps - (form.bias - 1 + form.fraction_bits << form.fraction_bits)
    return decompose_normal(select(bits < 1 << form.fraction_bits, steps, bits), x.element)


def decompose_normal(bits: V, element: Element) -> tuple[V, V]:
    form = FORMATS[element]
    octave = above_root_of_half(bits, form) >> form.fraction_bits
    m = (bits - (octave << form.fraction_bits)).bitcast(element)
    return octave.to(Element.INT32).to(element), m


def above_root_of_half(bits: V, form: Format) -> V:
    """Where the exponent was, it has the k of `decompose`."""
    return bits - _bits(math.sqrt(0.5), form)


def _nearest_centre(m: V) -> tuple[V, Pair[V]]:
    """A centre near m and its log2, picked by selects: a table would need a gather."""
    form = FORMATS[m.element]

    def entry(step: int) -> tuple[float, float, float]:
        centre = round(2 ** (step / form.centres) * 256) / 256
        return (centre, *split_constant(exact_log2(centre), form.head_bits))

    first = -(form.centres // 2)
    chosen = [m.like(number) for number in entry(first)]
    for step in range(first + 1, first + form.centres):
        above = m > 2 ** ((step - 0.5) / form.centres)
        chosen = [select(above, new, old) for new, old in zip(entry(step), chosen, strict=True)]
    return chosen[0], Pair(chosen[1], chosen[2])


def _head(x: V) -> V:
    form = FORMATS[x.element]
    dropped = form.fraction_bits + 1 - form.head_bits
    return (x.bitcast(form.integer) & -(1 << dropped)).bitcast(x.element)


def split_constant(number: decimal.Decimal, fraction_bits: int) -> tuple[float, float]:
    head = round(float(number) * 2**fraction_bits) / 2**fraction_bits
    return head, float(_DIGITS.subtract(number, decimal.Decimal(head)))


def _bits(number: float, form: Format) -> int:
    significand, exponent = math.frexp(number)
    return (exponent + form.bias - 2 << form.fraction_bits) + int(
        significand * 2 ** (form.fraction_bits + 1)
    )


def horner(x: V, coefficients: Sequence[float]) -> V:
    result = x.like(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        result = result.multiply_add(x, coefficient)
    return result


@functools.cache
def atanh_series(skipped: int, terms: int, centres: int) -> list[float]:
    """2 * atanh(s) / (s * ln(2)) in powers of s**2, divided down past its first terms."""
    radius = math.tanh(math.log(2) / (4 * centres)) * 1.03  # The centres are rounded.
    series = [0 if n % 2 else 2 / math.log(2) / (n + 2 * skipped + 1) for n in range(2 * terms + 8)]
    return economize(series, radius, 2 * terms - 2)[::2]


@functools.cache
def _exp2_series(degree: int) -> list[float]:
    """(2**f - 1) / f for |f| <= 1/2."""
    series = [float(_DIGITS.power(LN2, n)) / math.factorial(n) for n in range(1, degree + 6)]
    return economize(series, 0.5, degree - 1)


def economize(series: list[float], radius: float, degree: int) -> list[float]:
    """Shortens a Taylor series by subtracting Chebyshev polynomials, which is near minimax."""
    for n in range(len(series) - 1, degree, -1):
        t = chebyshev.cheb2poly([0] * n + [1])
        series = [series[i] - series[n] * float(t[i] / t[n]) * radius ** (n - i) for i in range(n)]
    return series
