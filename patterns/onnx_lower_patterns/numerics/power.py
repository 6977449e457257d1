"""The general float power, within 2 ULP and without a branch or a library call."""

import math

from .log_exp import FORMATS, Pair, clamp, exp2, log2, multiply, rough_log2, split
from .power_methods import Power
from .value import V, select


def is_small(y: float | None) -> bool:
    """Whether x**y is normal for every finite x, and shrinks the logarithm's error."""
    return y is not None and abs(y) <= 0.5


def float_power(power: Power, x: V, exponent: V | None) -> V:
    """C99's pow."""
    y = power.exponent_like(x, exponent)
    form = FORMATS[x.element]
    if y.element.is_float:
        y = y.to(x.element)
        bounded = clamp(y, _exponent_limit(x))
        truncated = bounded.to(form.integer)
        is_whole = truncated.to(x.element) == bounded
        sign_bit = select(is_whole, truncated << form.integer.bits - 1, 0)
        halves, is_undefined = split(bounded), y.is_nan() | _is_finite_negative(x) & ~is_whole
    else:
        sign_bit = y.to(form.integer) << form.integer.bits - 1
        halves, is_undefined = _split_integer(y, x), x.is_nan()

    size = x.abs()
    in_range = is_small(power.constant)
    if not power.base.is_float:
        result = _rounded_exp2(multiply(halves, log2(size)))
    else:
        log = rough_log2(size) if in_range or power.base.bits == 16 else log2(size)
        result = exp2(multiply(halves, log), in_range=in_range)

    # Compared as bits, so that a subnormal is not taken for zero.
    is_zero = size.bitcast(form.integer) == 0
    at_limit = select(is_zero ^ (y > 0), x.like(math.inf), 0)
    result = select(is_zero | (size == math.inf), at_limit, result)
    signed = result.bitcast(form.integer) | x.bitcast(form.integer) & sign_bit
    result = select(is_undefined | x.is_nan(), math.nan, signed.bitcast(x.element))
    return select((y == 0) | (x == 1), 1, result)


def _is_finite_negative(x: V) -> V:
    integer = FORMATS[x.element].integer
    bits = x.bitcast(integer)
    return (bits > integer.lowest) & (bits < x.like(-math.inf).bitcast(integer))


def _exponent_limit(x: V) -> int:
    """The largest float of x's type that fits an integer as wide.

    It is even, and takes every base but 1 out of range, so larger exponents are clamped to it.
    """
    form = FORMATS[x.element]
    return (1 << form.integer.bits - 1) - (1 << form.integer.bits - 2 - form.fraction_bits)


def _split_integer(y: V, x: V) -> Pair[V]:
    """An integer exponent as floats of x's type, with the bits that one float would lose."""
    form, limit = FORMATS[x.element], _exponent_limit(x)
    if y.element.bits <= form.fraction_bits:
        return split(y.to(x.element))
    if y.element.highest > limit:
        y = y.minimum(limit) if y.element.is_unsigned else y.minimum(limit).maximum(-limit)
    y = y.to(form.integer)
    head = split(y.to(x.element)).head
    return Pair(head, (y - head.to(form.integer)).to(x.element))


def _rounded_exp2(t: Pair[V]) -> V:
    """2**t after a Newton step, so that a result that the type can hold comes out exactly."""
    guess = exp2(t)
    log = log2(guess)
    error = (t.head - log.head) + (t.tail - log.tail)
    return select((guess > 0.5) & (guess < 2.0**64), guess + guess * (error * math.log(2)), guess)
