"""A power in a kernel, which can branch: a finite and normal vector gets half the formula."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..numerics.fast_power import (
    fast_exponential,
    fast_power,
    fits_fast_exponential,
    fits_fast_power,
    rough_power,
)
from ..numerics.log_exp import FORMATS
from ..numerics.power_methods import Method, Power, small_integer_power
from ..numerics.value import select
from ..schedules.powers import has_fast_formula
from ..targets.builtin.control import when
from ..targets.builtin.expr import Expr, State, exact_power, splat
from .vectors import any_lane

_COMMON_EXPONENTS = (2, 3, 0.5, 1, -1, -0.5)
_SMALL_EXPONENT_BITS = (3, 6)

Case = tuple[Callable[[], Expr], Callable[[], Expr]]
"""A condition, and the result where it holds."""


def branching_power(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    """For a processor with a fused multiply-add."""
    if exponent is None:
        return _general(power, base, None)
    y, base = exponent, splat(base, base.lanes or exponent.lanes)

    def known(number: float) -> Case:
        return lambda: y == number, lambda: exact_power(replace(power, constant=number), base, None)

    def small(bits: int) -> Case:
        return lambda: ~any_lane(y >> bits != 0), lambda: small_integer_power(base, y, bits)

    cases: list[Case] = []
    if power.method is Method.INTEGER:
        cases = [small(bits) for bits in _SMALL_EXPONENT_BITS]
    elif y.lanes is None and base.lanes and power.base.is_float and power.known_base is None:
        y = y.to(y.element.widened)
        cases = [known(n) for n in _COMMON_EXPONENTS if y.element.is_float or n in (1, 2, 3)]
    return _first_of(cases, lambda: _general(power, base, exponent))


def _first_of(cases: Sequence[Case], otherwise: Callable[[], Expr]) -> Expr:
    if not cases:
        return otherwise()
    holds, result = cases[0]
    return when(holds(), lambda: (result(),), lambda: (_first_of(cases[1:], otherwise),))[0]


def _general(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    if not has_fast_formula(power):
        return exact_power(power, base, exponent)
    return _fast_or_exact(power, base, exponent).to(power.base)


def _fast_or_exact(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    x, constant, known = base.to(power.compute), power.constant, power.known_base
    y = x.like(constant or 0) if exponent is None else exponent.to(x.element)
    size, sign = _without_sign(x, y, constant)
    is_suited = (
        fits_fast_power(size, y, constant) if known is None else fits_fast_exponential(known, y)
    )

    formula = rough_power if power.base.bits == 16 and x.element.bits == 32 else fast_power
    fast = formula(size, y, constant) if known is None else fast_exponential(known, y)

    def signed(result: Expr) -> Expr:
        return result if sign is None else (result.bitcast(sign.element) | sign).bitcast(x.element)

    def with_care() -> State:
        """A lane's formula depends on that lane alone. Zeros, common after a Relu, need none."""
        is_zero = (size.bitcast(FORMATS[x.element].integer) == 0) & (y > 0)
        result, is_left = signed(select(is_zero, 0, fast)), ~is_suited & ~is_zero
        return when(
            any_lane(is_left),
            lambda: (select(is_left, exact_power(power, base, exponent).to(x.element), result),),
            lambda: (result,),
        )

    is_suited = splat(is_suited, x.lanes)
    return when(any_lane(~is_suited), with_care, lambda: (splat(signed(fast), x.lanes),))[0]


def _without_sign(x: Expr, y: Expr, constant: float | None) -> tuple[Expr, Expr | None]:
    """Under one whole exponent the fast path takes any base: its size, and the result's sign."""
    integer = FORMATS[x.element].integer
    if constant is not None and constant == int(constant):
        return x.abs(), x.bitcast(integer) & integer.lowest if constant % 2 else None
    if constant is not None or y.lanes is not None:
        return x, None
    whole, bits = select(y.abs() < 2**23, y, 0).to(integer), x.bitcast(integer)
    sign = select(whole.to(y.element) == y, whole.like(integer.lowest), 0)
    return (bits & ~sign).bitcast(x.element), bits & (sign & whole << integer.bits - 1)
