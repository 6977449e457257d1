"""The general float power, on `Expr` values."""

import math

from ..expr import Expr, constant, select
from ..meaning.pow import Method, Pow
from .log_exp import FORMATS, Pair, clamp, exp2, log2, multiply, rough_log2, split
from .pow_cases import apply_method, product


def power(plan: Pow, base: Expr, exponent: Expr | None) -> Expr:
    """One element of the result. `exponent` is None where the plan holds it as a constant."""
    if exponent is None and plan.method in (Method.FLOAT, Method.INTEGER):
        exponent = constant(plan.constant or 0, plan.exponent.element)
    return apply_method(plan, base, exponent, select, _float_power)


def positive_power(x: Expr, y: float) -> Expr:
    """x**y for x >= 0 or NaN, and a constant y > 0."""
    if y == int(y):
        return product(x, int(y))
    if y == 0.5:
        return x.sqrt()
    log = rough_log2(x) if is_small(y) else log2(x)
    result = exp2(multiply(split(x.like(min(y, _exponent_limit(x)))), log), in_range=is_small(y))
    return select((x > 0) & (x < math.inf), result, x)


def is_small(y: float | None) -> bool:
    """Whether x**y is normal for every finite x, and shrinks the logarithm's error."""
    return y is not None and abs(y) <= 0.5


def _float_power(plan: Pow, x: Expr, y: Expr) -> Expr:
    """C99's pow."""
    form = FORMATS[x.element]
    if y.element.is_float:
        y = y.to(x.element)
        bounded = clamp(y, _exponent_limit(x))
        truncated = bounded.to(form.integer)
        is_whole = truncated.to(x.element) == bounded
        sign_bit = select(is_whole, truncated << form.integer.bits - 1, 0)
        exponent, is_undefined = split(bounded), y.is_nan() | _is_finite_negative(x) & ~is_whole
    else:
        sign_bit = y.to(form.integer) << form.integer.bits - 1
        exponent, is_undefined = _split_integer(y, x), x.is_nan()

    size = abs(x)
    in_range = is_small(plan.constant)
    if not plan.result.element.is_float:
        result = _rounded_exp2(multiply(exponent, log2(size)))
    else:
        log = rough_log2(size) if in_range or plan.result.element.bits == 16 else log2(size)
        result = exp2(multiply(exponent, log), in_range=in_range)

    # Compared as bits, so that a subnormal is not taken for zero.
    is_zero = size.bitcast(form.integer) == 0
    at_limit = select(is_zero ^ (y > 0), x.like(math.inf), 0)
    result = select(is_zero | (size == math.inf), at_limit, result)
    signed = result.bitcast(form.integer) | x.bitcast(form.integer) & sign_bit
    result = select(is_undefined | x.is_nan(), math.nan, signed.bitcast(x.element))
    return select((y == 0) | (x == 1), 1, result)


def _is_finite_negative(x: Expr) -> Expr:
    integer = FORMATS[x.element].integer
    bits = x.bitcast(integer)
    return (bits > integer.lowest) & (bits < x.like(-math.inf).bitcast(integer))


def _exponent_limit(x: Expr) -> int:
    """The largest float of x's type that fits an integer as wide.

    It is even, and takes every base but 1 out of range, so larger exponents are clamped to it.
    """
    form = FORMATS[x.element]
    return (1 << form.integer.bits - 1) - (1 << form.integer.bits - 2 - form.fraction_bits)


def _split_integer(y: Expr, x: Expr) -> Pair:
    """An integer exponent as floats of x's type, with the bits that one float would lose."""
    form, limit = FORMATS[x.element], _exponent_limit(x)
    if y.element.bits <= form.fraction_bits:
        return split(y.to(x.element))
    if y.element.highest > limit:
        y = y.minimum(limit) if y.element.is_unsigned else y.minimum(limit).maximum(-limit)
    y = y.to(form.integer)
    head = split(y.to(x.element)).head
    return Pair(head, (y - head.to(form.integer)).to(x.element))


def _rounded_exp2(t: Pair) -> Expr:
    """2**t after a Newton step, so that a result that the type can hold comes out exactly."""
    guess = exp2(t)
    log = log2(guess)
    error = (t.head - log.head) + (t.tail - log.tail)
    return select((guess > 0.5) & (guess < 2.0**64), guess + guess * (error * math.log(2)), guess)
