"""A power inside a kernel, which can branch: ordinary vectors get a formula half as long."""

import math

from ...ir.types import Element
from ...numerics.power import float_power
from ...numerics.power_methods import Power
from ...numerics.quick_power import is_ordinary, quick_power
from ..builtin.control import when
from ..builtin.expr import Expr, splat
from .vectors import any_lane


def branching_power(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    """For a processor with a fused multiply-add."""
    return power.apply(base, exponent, _float_power)


def _float_power(power: Power, x: Expr, exponent: Expr | None) -> Expr:
    constant = power.constant
    is_exact_in_float = power.exponent.is_float or constant is not None
    if (
        x.element is not Element.FLOAT32
        or not is_exact_in_float
        or not math.isfinite(constant or 0)
    ):
        return float_power(power, x, exponent)
    y = x.like(constant or 0) if exponent is None else exponent.to(x.element)
    x = splat(x, x.lanes or y.lanes)
    return when(
        any_lane(~is_ordinary(x, y, constant)),
        lambda: (float_power(power, x, exponent),),
        lambda: (quick_power(x, y, constant),),
    )[0]
