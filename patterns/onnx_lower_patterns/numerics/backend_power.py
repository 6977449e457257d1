"""C99's pow on top of a backend's own.

Backends disagree outside positive finite bases. So theirs only ever decides the magnitude, and
selects supply the signs and the special values.
"""

import math
from collections.abc import Callable

from ..ir.types import Element
from .power_methods import Power
from .value import V, select


def backend_power(power: Power, x: V, exponent: V | None, magnitude: Callable[[V, V], V]) -> V:
    """`magnitude(x, y)` is the backend's x**y, which must be right for a positive finite x."""
    y = x.like(power.constant or 0) if exponent is None else exponent.to(x.element)
    size = x.abs()
    result = magnitude(size, y) if power.base.is_float else _whole_power(size, y, magnitude)
    known = power.constant if exponent is None else None
    if power.exponent.is_float and (known is None or known % 1 != 0):
        result = select((_remainder(y, 1) != 0) & (x < 0), math.nan, result)
    grows = (size > 1) & (y > 0) | (size < 1) & (y < 0)
    limit = select(grows, math.inf, select(size == 1, x.like(1), 0))
    result = select((size == 0) | (size == math.inf) | (y.abs() == math.inf), limit, result)
    if known is None or known % 2 == 1:
        is_negative = (x < 0) | (1 / x < 0)  # The reciprocal tells -0 from 0.
        if exponent is not None and power.exponent.is_float:
            is_negative = is_negative & (_remainder(y, 1) == 0) & (_remainder(y, 2) == 1)
        elif exponent is not None:
            is_negative = is_negative & (exponent.to(Element.INT64) & 1 == 1)
        result = select(is_negative, -result, result)
    result = select(x.is_nan() | y.is_nan(), math.nan, result)
    return select((x == 1) | (y == 0), 1, result)


def _whole_power(x: V, y: V, magnitude: Callable[[V, V], V]) -> V:
    """x**y for a whole x > 0, exact wherever the result is a whole number below 2**53.

    That takes a y below 64 that is a multiple of 1/32. Each of its bits then stands for a repeated
    square or square root of x, and all that are needed are whole numbers.
    """
    factors = {1.0: x}
    for step in (2**n for n in range(1, 6)):
        factors[step] = factors[step / 2] * factors[step / 2]
        factors[1 / step] = factors[2 / step].sqrt()
    result = magnitude(x, _remainder(y, 1 / 32))
    for weight, factor in factors.items():
        result = select(_remainder(y, 2 * weight) >= weight, result * factor, result)
    return select((y >= 0) & (y < 64), result, magnitude(x, y))


def _remainder(y: V, power_of_two: float) -> V:
    return y - (y / power_of_two).apply("math.floor") * power_of_two
