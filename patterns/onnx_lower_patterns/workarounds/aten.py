"""Hazards in what IREE makes of the `torch` target's aten ops."""

import functools
import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from typing import TypeGuard

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.types import Element, TensorType
from ..numerics.power_methods import Power
from ..numerics.value import select
from ..plans.layout import spanned
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.terms import Call, Read, Term, rebuilt, walk
from ..targets.torch.aten_pools import has_aten_pool, pads_itself
from ..targets.torch.elementwise import forbid
from ..targets.torch.shaping import flatten, pad_end, take
from ..targets.torch.tensor import Tensor, arange
from ..window.reducers import Average, Max
from ..window.size import is_at_most, is_equal
from .guard import Guard, Patch

_NEEDS_FLOAT64 = ": needs float64; compile with --iree-input-demote-f64-to-f32=false"
_MAX_FOLLOWED = 64
_MAX_EXPONENT = 64
"""From here on, and below 0, an integer's power is 0, ±1 or saturated in any precision."""


class _GatheredMax(Max):
    """aten's pools are for the class itself."""


class _GatheredAverage(Average):
    pass


def lone_window(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if isinstance(plan, WindowReduce) and has_aten_pool(plan):
        lone = [axis for axis in plan.axes if is_equal(axis.outputs, 1)]
        if any(is_at_most(a.reach - a.pad_begin * pads_itself(plan), -1) for a in lone):
            kind = _GatheredMax if isinstance(plan.reducer, Max) else _GatheredAverage
            yield replace(plan, reducer=kind(**asdict(plan.reducer)))


def gathered_slice(plan: Plan, graph: Graph) -> Iterator[Patch]:
    if isinstance(plan, WindowReduce):
        is_whole = all(axis.is_whole or axis.is_unpooled for axis in plan.axes)
        gathers = not is_whole and not has_aten_pool(plan)
    else:
        gathers = isinstance(plan, Map) and not plan.is_aligned
    for read in plan.reads if gathers else ():
        if graph.kind(graph.producer(read.value)) is Kind.SLICE and spanned(read.axes):
            yield _patched(read, _copied)


def _patched(read: Read, function: Callable[[Tensor], Tensor]) -> Patch:
    whole = Read.of(read.value, TensorType(read.shape, read.element))
    return Patch(read.value, Call(function, (whole,), read.element))


def _copied(x: Tensor) -> Tensor:
    """IREE writes a padded tensor to memory, and the gather keeps the padding from folding."""
    last = len(x.shape) - 1
    return take(pad_end(x, last, 1, 0), last, arange(x.size(last)))


def padded_broadcast(plan: Plan, graph: Graph) -> Iterator[Patch]:
    if not isinstance(plan, WindowReduce) or None not in plan.input_shape:
        return
    is_inside = all(axis.stays_inside() for axis in plan.axes)
    if not is_inside or (has_aten_pool(plan) and not pads_itself(plan)):
        stretched = (read for read in plan.reads if _follows_broadcast(read.value, graph))
        yield from (_patched(read, _viewed) for read in stretched)


def _viewed(x: Tensor) -> Tensor:
    """A view of flat elements, which doesn't fold where sizes are dynamic."""
    sizes = [x.size(axis) for axis in range(len(x.shape))]
    return Tensor.of("view", x.shape, x.element, flatten(x), sizes)


def _follows_broadcast(value: ir.Value, graph: Graph) -> bool:
    """Whether elementwise nodes compute it from sizes that may differ."""
    pending = [value]
    for _ in range(_MAX_FOLLOWED):
        if not pending:
            return False
        if (node := graph.producer(pending.pop())) and (inputs := graph.broadcast(node)):
            if not graph.is_aligned(inputs):
                return True
            pending += node.operands
    return True


def narrowed_float64(plan: Plan, graph: Graph) -> Iterator[Plan]:
    """Whole exponents take integer arithmetic. For all else, the call checks the precision."""

    def checked(x: Tensor, *needs_precision: Tensor) -> Tensor:
        # A literal would be compared before it is narrowed.
        flags = (arange(1) + (2**24 + 1)).to(Element.FLOAT64) == 2**24
        forbid(functools.reduce(operator.and_, needs_precision, flags), plan.name + _NEEDS_FLOAT64)
        return x

    def exact(old: Term, term: Term) -> Term:
        if not _is_wide_power(term):
            return term
        assert isinstance(term.function, Power)
        x, y, known = term.arguments[0], term.arguments[-1], term.function.constant
        if known is not None and known % 1:
            return Call(checked, (term,), term.element)
        if known is not None:
            return _saturated_power(x, x.number(int(known), Element.UINT8))
        is_small = (y >= 0) & (y < _MAX_EXPONENT)
        is_whole = is_small & (y.apply("math.floor") == y)
        whole = _saturated_power(x, select(is_whole, y, 0).to(Element.UINT8))
        return select(is_whole, whole, Call(checked, (term, is_small ^ is_whole), term.element))

    if isinstance(plan, WindowReduce):
        element = plan.reducer.element
        if plan.reducer.compute is Element.FLOAT64 and element is not Element.FLOAT64:
            yield (plan := replace(plan, before=Call(checked, (plan.before,), element)))
    if any(map(_is_wide_power, walk(plan.terms))):
        yield plan.with_terms(rebuilt(plan.terms, exact))


def _is_wide_power(term: Term) -> TypeGuard[Call]:
    """Whether it is an integer to a float power, on which float64's precision can tell."""
    if not isinstance(term, Call) or not isinstance(power := term.function, Power):
        return False
    is_mixed = power.exponent.is_float and not power.base.is_float
    return is_mixed and 0 <= (power.constant or 0) < _MAX_EXPONENT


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
        "gathered-slice",
        "IREE pulls a slice into a gather, and can't compile the two",
        ("torch",),
        gathered_slice,
    ),
    Guard(
        "padded-broadcast",
        "IREE pulls a run-time broadcast into a pad, and can't count its workgroups",
        ("torch",),
        padded_broadcast,
    ),
    Guard(
        "narrowed-float64",
        "IREE computes float64 in float32 by default, even where the model holds no float64",
        ("torch",),
        narrowed_float64,
    ),
)
