"""A `WindowReduce` in three steps, which a backend may fuse: lift, merge and finish."""

from collections.abc import Sequence

from ...plans.layout import memory_order
from ...plans.plans import Output, WindowReduce
from ...plans.terms import Read, reads_of
from ...window.geometry import Axis, has_modest_padding
from ...window.reducer import MAX_PLAIN_SUM, Reducer
from ...window.size import flat_index, is_at_most, is_equal, static_or, volume
from ..builtin.bridge import Inputs
from ..builtin.expr import Expr, Index, State, as_expr
from ..builtin.finishing import Site, Windows, finish, windows_over
from ..builtin.generic import index, map_space, without_units
from ..builtin.tensors import Tensor, crop, indexed, is_empty
from .elementwise import compute, copy_slices, map_term
from .gathered import gathered
from .padded import doubled, padded, reduced, sliced

_MAX_SLICES = 32
_MIN_OVERLAP = 6
"""From so many windows on each element of an axis, doubling beats a loop over the taps."""
_MAX_DYNAMIC_PADDING = 1024


def emit_window_reduce(plan: WindowReduce, inputs: Inputs) -> list[Tensor]:
    copy_slices(plan, inputs)
    sizes = inputs.sizes(plan.input_shape, reads_of([plan.before]))
    order, windows = memory_order(plan), windows_over(plan, sizes)
    states = _states(plan, inputs, sizes, order, [windows[axis].stored for axis in order])
    return [_finished(plan, output, inputs, states, order, windows) for output in plan.outputs]


def _states(
    plan: WindowReduce,
    inputs: Inputs,
    sizes: Sequence[Index],
    order: Sequence[int],
    axes: Sequence[Axis[Expr]],
) -> list[Tensor]:
    """The windows' states, with their axes in `order`."""
    reducer, before = plan.reducer, plan.before
    is_stored = isinstance(before, Read) and before.axes == without_units(order, sizes)
    if len(reducer.identity) == 1 and not is_empty(sizes) and _can_pad(axes):
        if isinstance(before, Read) and is_stored and reducer.lifts_as_is:
            return [_merge_padded(reducer, inputs[before], axes)]

        def lift(x: Expr) -> Expr:
            return reducer.lift(x, None)[0]

        (element,) = reducer.state_types
        lifted = map_term(before, tuple(order), sizes, inputs.__getitem__, lift, element)
        return [_merge_padded(reducer, lifted, axes)]

    if isinstance(before, Read) and is_stored:
        source = inputs[before]
    else:
        source = map_term(before, tuple(order), sizes, inputs.__getitem__)
    read = indexed(source)

    def tap(at: Sequence[Index]) -> State:
        position = None
        if reducer.has_positions:
            pairs = sorted(zip(order, zip(at, axes, strict=True), strict=True), key=lambda x: x[0])
            pooled = [0 if axis.is_unpooled else coordinate for _, (coordinate, axis) in pairs]
            position = as_expr(flat_index(pooled, sizes), reducer.state_types[-1])
        return reducer.lift(read(at), position)

    return gathered(reducer, tap, axes)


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
    taps, partial = volume(axis.kernel for axis in axes), padded(reducer, source, axes)
    slides = all(_slides(axes[dim]) for dim in pooled)
    if not any(map(_is_wide, axes)):
        if slides and is_at_most(taps, _MAX_SLICES):
            if not reducer.idempotent:
                return sliced(reducer, partial, axes)
        elif reducer.idempotent or is_at_most(taps, MAX_PLAIN_SUM):
            return reduced(reducer, partial, axes)
    for dim in pooled:
        partial = _merge_axis(reducer, partial, dim, axes[dim])
    return partial


def _merge_axis(reducer: Reducer, source: Tensor, dim: int, axis: Axis[Expr]) -> Tensor:
    if _is_wide(axis) or (_slides(axis) and is_at_most(axis.kernel, _MAX_SLICES)):
        source = doubled(reducer, source, dim, axis)
        axis = Axis(source.sizes[dim], axis.outputs, stride=axis.stride)
        if axis.stride == 1:
            sizes = [axis.outputs if d == dim else n for d, n in enumerate(source.sizes)]
            return crop(source, [0] * len(sizes), sizes)
    return reduced(
        reducer, source, [axis if d == dim else Axis(n, n) for d, n in enumerate(source.sizes)]
    )


def _slides(axis: Axis[Expr]) -> bool:
    return axis.stride == 1 and not is_equal(axis.outputs, 1)


def _finished(
    plan: WindowReduce,
    output: Output,
    inputs: Inputs,
    states: Sequence[Tensor],
    order: Sequence[int],
    windows: Sequence[Windows],
) -> Tensor:
    sizes = [each.stored.outputs for each in windows]
    fills = [plan.margin.fill] if plan.margin else []
    reads = reads_of([output.term, *fills])

    def coordinate(axis: int) -> Index:
        axis -= len(sizes)
        return index(output.axes.index(axis)) if axis in output.axes else 0

    def origin() -> list[Index]:
        return [coordinate(i) if w.stored.is_unpooled else 0 for i, w in enumerate(windows)]

    def body(*elements: Expr) -> Expr:
        loaded = list(zip(reads, elements[len(states) :], strict=True))
        site = Site(
            windows,
            lambda i, axis, with_padding: axis.count(coordinate(i), with_padding),
            origin,
            [each.stored.size for each in windows],
        )
        fill = next(iter(compute(fills, loaded)), None)
        pooled = finish(plan, plan.reducer, elements[: len(states)], site, fill)
        return compute([output.term], loaded, pooled)[0]

    placed = [(state, without_units(order, sizes)) for state in states]
    placed += [(inputs[read], read.axes) for read in reads]
    return map_space(sizes, output.axes, output.term.element, body, placed)
