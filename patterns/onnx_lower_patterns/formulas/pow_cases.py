"""Pow's methods, for every target. Only the general float power is the target's own."""

import math
from collections.abc import Callable
from typing import Any

from ..meaning.pow import Method, Pow
from ..types import Element

Value = Any
"""An `Expr`, or the torch target's `Tensor`: both have Python's operators, `to` and `sqrt`."""
Select = Callable[[Value, Value, Value], Value]


def apply_method(
    plan: Pow,
    base: Value,
    exponent: Value,
    select: Select,
    float_power: Callable[[Pow, Value, Value], Value],
) -> Value:
    """base**exponent in the result's type. A strength-reduced method ignores `exponent`."""
    x = base.to(plan.compute)
    if plan.constant is not None and plan.method is Method.PRODUCT:
        result = product(x, int(plan.constant))
    elif plan.constant is not None and plan.method is Method.SQRT:
        # sqrt differs from pow at -0 and -inf.
        root = select(x == -math.inf, math.inf, abs(x.sqrt()))
        result = root if plan.constant > 0 else 1 / root
    elif plan.method is Method.INTEGER:
        result = _integer_power(x, exponent, plan.exponent.element, select)
    else:
        result = float_power(plan, x, exponent)
    if plan.compute.is_float and not base.element.is_float:
        return _saturate(result, base.element, select)
    return result.to(base.element)


def product(x: Value, n: int) -> Value:
    """x**n by repeated squaring."""
    if n < 0:
        # The reciprocal comes first: x**-n may be out of range where x**n is not.
        return product(1 / x, -n)
    if n < 2:
        return x if n else x.like(1)
    half = product(x, n // 2)
    return half * half * x if n % 2 else half * half


def _saturate(x: Value, element: Element, select: Select) -> Value:
    """Truncates toward zero, within the type's range; NaN gives 0."""
    limit = -element.lowest
    inside = select(abs(x) < limit, x, 0).to(element)
    return select(x >= limit, element.highest, select(x <= -limit, element.lowest, inside))


def _integer_power(x: Value, y: Value, declared: Element, select: Select) -> Value:
    """Square and multiply over the exponent's bits, unrolled so that it vectorizes.

    `y` may be held in a signed type, where a large unsigned exponent looks negative.
    """
    # An even base is 0 after `bits` factors, and an odd one cycles with a period that divides
    # 2**(bits - 2). So the higher bits of the exponent matter only in that they are set.
    steps = min(declared.bits, x.element.bits - 2)
    is_odd = y & 1 == 1
    result, square = select(is_odd, x, 1), x
    for bit in range(1, steps):
        square = square * square
        result = select(y & 1 << bit == 0, result, result * square)
    result = select((x & 1 == 0) & ((y >= x.element.bits) | (y < 0)), 0, result)
    if declared.is_unsigned:
        return result
    truncated = select(abs(x) == 1, select(is_odd, x, 1), 0)
    return select(y < 0, select(x == 0, x.element.highest, truncated), result)
