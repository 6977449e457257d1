"""The form that takes any window: a reduction that reads each tap by its index.

    for i, t:  tap = first tap of window i on the input + t
               out[i] = merge(out[i], lift(x[start(i) + tap * dilation]) if that is inside)

A state of several parts takes a maximum or a sum for each, where the reducer can say how: IREE's
propagation of transposes breaks an op with two results.
"""

from collections.abc import Callable, Sequence

from ...plans.terms import Pooled, Term
from ...window.geometry import Axis
from ...window.reducer import BLOCK, MAX_PLAIN_SUM, Merging, Reducer
from ...window.size import ceil_div, clamp, is_at_most, is_static, minimum, volume
from ..builtin.control import all_of
from ..builtin.expr import Expr, Index, State
from ..builtin.finishing import identity, masked
from ..builtin.generic import filled, generate, generic, index, loop_dims
from ..builtin.tensors import Tensor, collapse, empty, indexed, is_empty
from .elementwise import compute

Tap = Callable[[Sequence[Index]], State]
"""The state of the element at these coordinates."""


def gathered(reducer: Reducer, tap: Tap, axes: Sequence[Axis[Expr]]) -> list[Tensor]:
    """A tensor for each part of the windows' states. Long sums go axis by axis, in blocks."""
    if reducer.idempotent or _is_short(axes):
        return _reduce(reducer, tap, axes)
    sizes = [axis.size for axis in axes]
    for dim, axis in reversed(list(enumerate(axes))):
        if not axis.is_unpooled:
            line = [axis if d == dim else Axis(n, n) for d, n in enumerate(sizes)]
            states = _reduce_in_blocks(reducer, tap, line, dim)
            tap, sizes[dim] = _reader(states), axis.outputs
    return states


def _reduce_in_blocks(
    reducer: Reducer, tap: Tap, axes: Sequence[Axis[Expr]], dim: int
) -> list[Tensor]:
    if _is_short(axes):
        return _reduce(reducer, tap, axes)
    states = _reduce(reducer, tap, axes, blocked=dim)
    *others, blocks = (Axis(size, size) for size in states[0].sizes)
    count = blocks.size
    if not is_at_most(count, MAX_PLAIN_SUM):
        fewer = Axis(count, ceil_div(count, BLOCK), kernel=BLOCK, stride=BLOCK)
        states, count = _reduce(reducer, _reader(states), [*others, fewer]), fewer.outputs
    states = _reduce(reducer, _reader(states), [*others, Axis(count, 1, kernel=count)])
    groups = [*([d] for d in range(len(axes) - 1)), [len(axes) - 1, len(axes)]]
    return [collapse(state, groups).cast([axis.outputs for axis in axes]) for state in states]


def _reduce(
    reducer: Reducer, tap: Tap, axes: Sequence[Axis[Expr]], blocked: int | None = None
) -> list[Tensor]:
    """With `blocked`, the results get a last axis, for the blocks of that axis's taps."""
    pooled = [dim for dim, axis in enumerate(axes) if not axis.is_unpooled]
    sizes, trips = [axis.outputs for axis in axes], [_most_taps(axes[dim]) for dim in pooled]
    if blocked is not None:
        sizes.append(ceil_div(trips[0], BLOCK))
        trips[0] = minimum(trips[0], BLOCK)
    if is_empty([*sizes, *(axis.size for axis in axes)]):
        pairs = zip(reducer.identity, reducer.state_types, strict=True)
        return [filled(sizes, number, element) for number, element in pairs]

    def current() -> State:
        at: list[Index] = [index(dim) for dim in range(len(axes))]
        inside = []
        for loop, dim in enumerate(pooled, len(sizes)):
            axis, number = axes[dim], index(loop)
            first, stop = axis.taps(at[dim])
            if dim == blocked:
                number = number + index(len(axes)) * BLOCK
            at[dim] = axis.start(at[dim]) + (number + first) * axis.dilation
            if dim == blocked or not axis.stays_inside():
                inside.append(number + first < stop)
                at[dim] = clamp(at[dim], 0, axis.size - 1)
        return masked(reducer, all_of(*inside), tap(at))

    return _merge_taps(reducer, current, sizes, trips)


def _merge_taps(
    reducer: Reducer, current: Callable[[], State], sizes: Sequence[Index], trips: Sequence[Index]
) -> list[Tensor]:
    """Merges the state `current()` over loops of `trips` iterations."""
    dims, parts = loop_dims(len(sizes) + len(trips)), len(reducer.identity)
    outer = dims[: len(sizes)]
    # It is never read, but gives the reduction's loops their sizes.
    counter = (empty(trips, reducer.compute), dims[len(sizes) :])
    totals: list[Tensor] = []

    def reduce(merging: Merging, term: Term) -> Term:
        def step(_: Expr, *elements: Expr) -> State:
            (x,) = compute([term], [], (*current(), *elements[:-1]))
            return (elements[-1].maximum(x) if merging is Merging.MAX else elements[-1] + x,)

        initial = filled(sizes, term.element.lowest if merging is Merging.MAX else 0, term.element)
        earlier = [(total, outer) for total in totals]
        totals.extend(generic(len(dims), [counter, *earlier], [(initial, outer)], step))
        return Pooled(parts + len(totals) - 1, term.element)

    states: tuple[Term, ...] = tuple(map(Pooled, range(parts), reducer.state_types))
    merged = reducer.merge_all(states, reduce)
    if merged is None:
        pairs = zip(reducer.identity, reducer.state_types, strict=True)
        initials = [(filled(sizes, number, element), outer) for number, element in pairs]
        return generic(len(dims), [counter], initials, lambda _, *xs: reducer.merge(xs, current()))

    def part(term: Term) -> Tensor:
        if isinstance(term, Pooled):
            return totals[term.index - parts]

        def body(*elements: Expr) -> Expr:
            return compute([term], [], (*identity(reducer), *elements))[0]

        return generate(sizes, term.element, body, [(total, outer) for total in totals])

    return [part(term) for term in merged]


def _is_short(axes: Sequence[Axis[Expr]]) -> bool:
    bounds = (_most_taps(axis) if is_static(axis.size) else axis.kernel for axis in axes)
    return is_at_most(volume(bounds), MAX_PLAIN_SUM)


def _most_taps(axis: Axis[Expr]) -> Index:
    """A bound on the taps of one window that lie on the input."""
    if axis.stays_inside():
        return axis.kernel
    return minimum(axis.kernel, ceil_div(axis.size, axis.dilation))


def _reader(states: Sequence[Tensor]) -> Tap:
    readers = [indexed(state) for state in states]
    return lambda at: tuple(read(at) for read in readers)
