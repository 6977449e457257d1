"""A power inside a kernel, which can branch: ordinary vectors get a formula half as long."""

import math

from ...ir.types import Element
from ...numerics.power_methods import Power
from ...numerics.quick_power import is_ordinary, quick_power
from ...numerics.value import select
from ..builtin.control import when
from ..builtin.expr import Expr, State, exact_power, splat
from .vectors import any_lane


def has_quick_formula(power: Power) -> bool:
    is_exact_in_float = power.exponent.is_float or power.constant is not None
    is_finite = abs(power.constant or 0) < math.inf
    return is_exact_in_float and is_finite and power.is_costly and power.compute is Element.FLOAT32


def branching_power(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    """For a processor with a fused multiply-add."""
    if not has_quick_formula(power):
        return exact_power(power, base, exponent)
    return _quick_or_exact(power, base, exponent).to(power.base)


def _quick_or_exact(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    base = base if exponent is None else splat(base, base.lanes or exponent.lanes)
    x, constant = base.to(Element.FLOAT32), power.constant
    y = x.like(constant or 0) if exponent is None else exponent.to(x.element)
    is_unusual = ~is_ordinary(x, y, constant)

    def with_care() -> State:
        """A lane's formula depends on that lane alone. Zeros, common after a Relu, need none."""
        is_zero = (x.bitcast(Element.INT32) == 0) & (y > 0)
        quick, is_left = select(is_zero, 0, quick_power(x, y, constant)), is_unusual & ~is_zero
        return when(
            any_lane(is_left),
            lambda: (select(is_left, exact_power(power, base, exponent).to(x.element), quick),),
            lambda: (quick,),
        )

    return when(any_lane(is_unusual), with_care, lambda: (quick_power(x, y, constant),))[0]
