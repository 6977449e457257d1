"""Hazards in what IREE makes of the `torch` target's aten ops."""

import functools
import math
import operator
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from ..fusions.graph import Graph
from ..ir.types import Element
from ..numerics.power_methods import Power
from ..numerics.value import V, select
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.terms import Call, Term, rebuilt, walk
from ..targets.torch.aten_pools import has_aten_pool
from ..targets.torch.ops import Int, require
from ..targets.torch.shaping import narrow
from ..targets.torch.tensor import Tensor
from ..window.geometry import Window
from ..window.size import is_at_most, is_equal, static_or
from .guard import Guard

_NEEDS_FLOAT64 = "needs float64; compile with --iree-input-demote-f64-to-f32=false"
_MAX_EXPONENT = 64
"""From here on, and below 0, an integer's power is 0, ±1 or saturated in any precision."""


def lone_window(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if not isinstance(plan, WindowReduce) or not has_aten_pool(plan):
        return
    windows, shape = list(plan.windows), list(plan.input_shape)
    for dim, axis in enumerate(plan.axes):
        begin, reach = static_or(axis.pad_begin, 0), static_or(axis.reach, 0)
        is_lone = is_equal(axis.outputs, 1) and axis.stride > 1 and axis.stays_inside(True)
        if is_lone and is_at_most(axis.reach, begin - 1):
            windows[dim] = Window(windows[dim].kernel, 1, axis.dilation, begin, max(reach, 0))
            shape[dim] = max(static_or(axis.size, 0) + min(reach, 0), 0)

    def cropped(x: Tensor) -> Tensor:
        for dim, size in enumerate(shape):
            x = x if size is None or size == x.shape[dim] else narrow(x, dim, 0, size)
        return x

    if tuple(windows) != plan.windows and 0 not in shape:
        yield replace(plan, windows=tuple(windows), input_shape=tuple(shape), stage=cropped)


def narrowed_float64(plan: Plan, graph: Graph) -> Iterator[Plan]:
    """Whole exponents take integer arithmetic. For all else, the call checks the precision."""
    powers = [term for term in walk(plan.terms) if _is_wide_power(term)]
    fractions = [found for term in powers if (found := _has_fraction(term)) is not None]
    message = f"{plan.name}: {_NEEDS_FLOAT64}"
    if isinstance(plan, WindowReduce):
        is_wide = plan.reducer.compute is Element.FLOAT64 is not plan.reducer.element
        earlier = plan.stage or (lambda x: x)

        def checked(x: Tensor) -> Tensor:
            require(Int.of("Int.Tensor", (~_is_narrowed(x)).to(Element.INT64)), message)
            return earlier(x)

        if is_wide or fractions:
            yield (plan := replace(plan, stage=checked))
    elif isinstance(plan, Map) and fractions:
        condition = functools.reduce(operator.or_, fractions) & _is_narrowed(fractions[0])
        own, text = condition, _NEEDS_FLOAT64
        if plan.forbidden:
            own, text = condition | plan.forbidden[0], f"{plan.forbidden[1]}, or {text}"
        plan = replace(plan, forbidden=(own, text))
    if powers:
        yield plan.with_terms(rebuilt(plan.terms, lambda _, term: _with_whole_powers(term)))


def _is_narrowed(like: V) -> V:
    return like.number(1 + 2**-40, Element.FLOAT64) == 1


def _is_wide_power(term: Term) -> TypeGuard[Call]:
    """Whether it is an integer to a float power, on which float64's precision can tell."""
    if not isinstance(term, Call) or not isinstance(power := term.function, Power):
        return False
    is_mixed = power.exponent.is_float and not power.base.is_float
    return is_mixed and 0 <= (power.constant or 0) < _MAX_EXPONENT


def _constant(call: Call) -> float | None:
    return call.function.constant if isinstance(call.function, Power) else None


def _has_fraction(call: Call) -> Term | None:
    y, known = call.arguments[-1], _constant(call)
    if known is None:
        return (y > 0) & (y < _MAX_EXPONENT) & (y.apply("math.floor") != y)
    return y.number(1, Element.BOOL) if known % 1 else None


def _with_whole_powers(term: Term) -> Term:
    if not _is_wide_power(term):
        return term
    x, y, known = term.arguments[0], term.arguments[-1], _constant(term)
    if known is not None:
        return term if known % 1 else _saturated_power(x, x.number(int(known), Element.UINT8))
    is_whole = (y >= 0) & (y < _MAX_EXPONENT) & (y.apply("math.floor") == y)
    return select(is_whole, _saturated_power(x, select(is_whole, y, 0).to(Element.UINT8)), term)


def _saturated_power(x: Term, n: Term) -> Term:
    """A logarithm finds what is far out of range. What is just outside wraps to the wrong sign."""
    wrapped, is_negative = x**n, (x < 0) & (n.to(Element.INT32) & 1 == 1)
    log = x.to(Element.FLOAT32).abs().apply("math.log") * n.to(Element.FLOAT32)
    is_outside = (log > math.log(1.5 * x.element.highest)) | (wrapped < 0) ^ is_negative
    limit = select(is_negative, x.like(x.element.lowest), x.element.highest)
    return select(is_outside, limit, wrapped)


ATEN_GUARDS = (
    Guard(
        "lone-window",
        "IREE can't compile a pool whose one window leaves the end of its input unread",
        ("torch",),
        lone_window,
    ),
    Guard(
        "narrowed-float64",
        "IREE computes float64 in float32 by default, even where the model holds no float64",
        ("torch",),
        narrowed_float64,
    ),
)
