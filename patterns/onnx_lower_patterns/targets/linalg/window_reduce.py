"""A `WindowReduce` in three steps, which a backend may fuse: lift, merge and finish."""

import functools
import itertools
import math
from collections.abc import Sequence

from ...ir.node import Origin
from ...plans.layout import memory_order
from ...plans.plans import Output, WindowReduce
from ...plans.terms import Pooled, Read, reads_of
from ...window.geometry import Axis, has_modest_padding
from ...window.reducer import MAX_PLAIN_SUM, Reducer
from ...window.size import flat_index, is_at_most, is_equal, is_static, static_or, volume
from ..builtin.bridge import Inputs
from ..builtin.expr import Expr, Index, State, as_expr
from ..builtin.finishing import Site, Windows, finish, windows_over
from ..builtin.generic import generate, index, loop_dims, map_space, without_units
from ..builtin.tensors import Tensor, collapse, fenced, is_empty
from .elementwise import compute, copied, copy_slices, map_term
from .looped import looped
from .padded import padded, reduced, sliced, thinned

_MAX_SLICES = 32
_MIN_OVERLAP = 6
"""From so many windows on each element of an axis, doubling beats a loop over the taps."""
_MAX_THINNING = 4
"""IREE reads a strided row one element at a time. A vector of bytes makes up for so much waste."""
_MAX_DYNAMIC_PADDING = 1024


def emit_window_reduce(plan: WindowReduce, inputs: Inputs) -> list[Tensor]:
    copy_slices(plan.reads, inputs)
    sizes = inputs.sizes(plan.input_shape, reads_of([plan.before]))
    order, windows = memory_order(plan), windows_over(plan, sizes)
    pooled, kept = _pooled(plan, inputs, order, windows)
    outputs = [each.stored.outputs for each in windows]
    if _needs_fence(plan, [windows[axis].stored for axis in order]):
        pooled = [fenced(result) for result in pooled]
    stored = without_units(kept, outputs)

    def after(output: Output) -> Tensor:
        if isinstance(output.term, Pooled) and output.axes == stored:
            return pooled[output.term.index]
        reads = reads_of([output.term])

        def body(*elements: Expr) -> Expr:
            loaded = list(zip(reads, elements[len(pooled) :], strict=True))
            return compute([output.term], loaded, elements[: len(pooled)])[0]

        placed = [*((x, stored) for x in pooled), *((inputs[read], read.axes) for read in reads)]
        return map_space(outputs, output.axes, output.term.element, body, placed)

    return [after(output) for output in plan.outputs]


def _pooled(
    plan: WindowReduce, inputs: Inputs, order: Sequence[int], windows: Sequence[Windows]
) -> tuple[list[Tensor], Sequence[int]]:
    """The reducer's results, and their axes: those of `order`, but for some of size 1."""
    reducer, before = plan.reducer, plan.before
    sizes, axes = [each.stored.size for each in windows], [windows[axis].stored for axis in order]
    is_stored = isinstance(before, Read) and before.axes == without_units(order, sizes)
    stored = inputs[before] if isinstance(before, Read) and is_stored else None
    results = [
        (functools.partial(_result, plan, inputs, order, windows, number), element)
        for number, element in enumerate(reducer.result_types)
    ]
    if _takes_loops(reducer, axes):
        source = stored or map_term(before, tuple(order), sizes, inputs.__getitem__)
        if stored is None or reads_of([before])[0].origin is not Origin.ARGUMENT:
            source = copied(source, source.sizes)

        def tap(at: Sequence[Index]) -> State:
            if not reducer.has_positions:
                return reducer.lift(source[at], None)
            by_axis = {
                a: 0 if windows[a].stored.is_unpooled else at[i] for i, a in enumerate(order)
            }
            position = flat_index([by_axis[axis] for axis in sorted(order)], sizes)
            return reducer.lift(source[at], as_expr(position, reducer.state_types[-1]))

        return [looped(reducer, tap, axes, *result) for result in results], order

    def lift(x: Expr) -> Expr:
        return reducer.lift(x, None)[0]

    if stored is None or not reducer.lifts_as_is:
        stored = map_term(
            before, tuple(order), sizes, inputs.__getitem__, lift, *reducer.state_types
        )
    if _would_race(plan, axes):
        stored = copied(stored, stored.sizes)
    dims = _needed_dims(axes)
    groups = [range(*ends) for ends in itertools.pairwise([0, *dims[1:], len(axes)])]
    total = _merge_padded(reducer, collapse(stored, groups), [axes[dim] for dim in dims])
    ((result, element),), kept = results, [order[dim] for dim in dims]
    if reducer.finishes_as_is and not plan.margin:
        return [total], kept

    def finished(*state: Expr) -> Expr:
        return result([index(kept.index(a)) if a in kept else 0 for a in order], state)

    return [generate(total.sizes, element, finished, [(total, loop_dims(len(kept)))])], kept


def _takes_loops(reducer: Reducer, axes: Sequence[Axis[Expr]]) -> bool:
    is_single = len(reducer.identity) == len(reducer.result_types) == 1
    return not is_single or is_empty([axis.size for axis in axes]) or not _can_pad(axes)


def _needs_fence(plan: WindowReduce, axes: Sequence[Axis[Expr]]) -> bool:
    """IREE mishandles a result with a unit axis that is read both as it is and transposed.

    A reduction then gives wrong values, and loops don't compile. IREE transposes for a Concat too.
    """
    if is_empty([axis.outputs for axis in axes]):
        return False
    has_lost_axis = any(is_equal(axis.outputs, 1) and not axis.is_unpooled for axis in axes)
    ends_in_unit = is_equal(axes[-1].outputs, 1) and _takes_loops(plan.reducer, axes)
    return plan.is_read_two_ways or has_lost_axis or ends_in_unit


def _needed_dims(axes: Sequence[Axis[Expr]]) -> list[int]:
    """IREE drops a unit axis with a slice, and Vulkan can't flatten one of run-time sizes."""
    needed = [dim for dim, a in enumerate(axes) if not (a.is_unpooled and is_equal(a.size, 1))]
    return list(range(len(axes))) if is_static(*(axis.size for axis in axes)) else needed


def _would_race(plan: WindowReduce, axes: Sequence[Axis[Expr]]) -> bool:
    """On Vulkan, IREE fuses a widening op into `reduced` through shared memory with no barrier."""
    widens = any(read.element.bits < plan.reducer.compute.bits for read in reads_of([plan.before]))
    pooled = [axis for axis in axes if not axis.is_unpooled]
    is_sliced = all(map(_slides, pooled)) and is_at_most(
        volume(a.kernel for a in axes), _MAX_SLICES
    )
    return widens and not is_sliced and not all(axis.is_whole for axis in pooled)


def _can_pad(axes: Sequence[Axis[Expr]]) -> bool:
    """Whether a padded copy is not much larger than the input, and no sum is too long."""
    if all(is_equal(axis.kernel, 1) for axis in axes) and any(axis.stride > 1 for axis in axes):
        return False  # IREE would take it for elementwise, and skip a shared producer's elements.
    for axis in axes:
        if not is_at_most(axis.kernel, MAX_PLAIN_SUM) and not _is_wide(axis):
            return False
    if any(map(_is_wide, axes)):
        dynamic = [axis for axis in axes if isinstance(axis.size, Expr)]
        if all(is_at_most(axis.extent + axis.pad_end, _MAX_DYNAMIC_PADDING) for axis in dynamic):
            return has_modest_padding([axis for axis in axes if axis not in dynamic])
    return has_modest_padding(axes)


def _is_wide(axis: Axis[Expr]) -> bool:
    overlaps = static_or(axis.kernel, 0) >= _MIN_OVERLAP * axis.stride
    return overlaps and not is_at_most(axis.outputs, _MIN_OVERLAP - 1)


def _merge_padded(reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    pooled = [dim for dim, axis in enumerate(axes) if not axis.is_unpooled]
    taps = volume(axis.kernel for axis in axes)
    slides = all(_slides(axes[dim]) for dim in pooled)
    if not any(map(_is_wide, axes)):
        if source.element.bits == 8 and _skips_few(axes):
            return thinned(reducer, padded(reducer, source, axes), axes)
        if slides and is_at_most(taps, _MAX_SLICES):
            if not reducer.idempotent:
                return sliced(reducer, padded(reducer, source, axes), axes)
        elif reducer.idempotent or is_at_most(taps, MAX_PLAIN_SUM):
            return reduced(reducer, padded(reducer, source, axes), axes)
    partial = padded(reducer, source, axes, _is_doubled(axes[-1]))
    for dim in pooled:
        partial = _merge_axis(reducer, partial, dim, axes[dim])
    return partial


def _skips_few(axes: Sequence[Axis[Expr]]) -> bool:
    pooled = [axis for axis in axes if not axis.is_unpooled]
    return (
        axes[-1].stride > 1
        and math.prod(axis.stride for axis in pooled) <= _MAX_THINNING
        and is_at_most(volume(axis.kernel for axis in pooled), _MAX_SLICES)
        and not any(is_equal(axis.outputs, 1) for axis in pooled)
    )


def _merge_axis(reducer: Reducer, source: Tensor, dim: int, axis: Axis[Expr]) -> Tensor:
    axes = [axis if d == dim else Axis(n, n) for d, n in enumerate(source.sizes)]
    return (thinned if _is_doubled(axis) else reduced)(reducer, source, axes)


def _is_doubled(axis: Axis[Expr]) -> bool:
    is_short = _slides(axis) and is_at_most(axis.kernel, _MAX_SLICES)
    return not axis.is_unpooled and (is_short or _is_wide(axis))


def _slides(axis: Axis[Expr]) -> bool:
    return axis.stride == 1 and not is_equal(axis.outputs, 1)


def _result(
    plan: WindowReduce,
    inputs: Inputs,
    order: Sequence[int],
    windows: Sequence[Windows],
    number: int,
    at: Sequence[Index],
    state: State,
) -> Expr:
    """One result of the window at these coordinates, which are in `order`."""

    def coordinate(axis: int) -> Index:
        return at[order.index(axis - len(order))]

    def count(number: int, axis: Axis[Expr], with_padding: bool) -> Index:
        return axis.count(coordinate(number), with_padding)

    def origin() -> list[Index]:
        return [coordinate(i) if w.stored.is_unpooled else 0 for i, w in enumerate(windows)]

    fill = None
    if plan.margin:
        scalars = [(x, inputs[x][[0] * len(x.shape)]) for x in reads_of([plan.margin.fill])]
        (fill,) = compute([plan.margin.fill], scalars)
    site = Site(windows, count, origin, [each.stored.size for each in windows])
    return finish(plan, plan.reducer, state, site, fill)[number]
