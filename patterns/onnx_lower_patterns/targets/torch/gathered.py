"""Any windows, one axis at a time: gather each window's taps into a new axis, then merge that.

    [..., size, ...]  ->  [..., windows, taps, ...]  ->  [..., windows, ...]

The IR's size depends on the rank alone.
"""

import functools
from collections.abc import Callable, Sequence

from ...ir.node import Unsupported
from ...numerics.value import select
from ...window.geometry import Axis
from ...window.reducer import MAX_PLAIN_SUM, Place, Reducer
from ...window.size import ceil_div, is_static, maximum, static_or, volume
from ..aten.ops import Dim, Int
from ..aten.shaping import flatten, pad_end, split_axis, squeeze, take, unsqueeze, unsqueeze_end
from ..aten.tensor import Tensor, arange, as_size
from .bridge import spread
from .reductions import State, merge_axes

MAX_TAPS = 2**31 - 1
"""The limit on the taps of all windows along one axis. Some backends index with 32 bits."""


def gathered(reducer: Reducer, states: State, axes: Sequence[Axis[Int]]) -> State:
    return _by_axes(states, reducer.identity, axes, functools.partial(merge_axes, reducer))


def nested(reducer: Reducer, x: Tensor, axes: Sequence[Axis[Int]], place: Place[Tensor]) -> Tensor:
    """For a reducer that nests: one tensor of results goes from axis to axis, not its states."""
    wide = reducer.on(reducer.compute)

    def reduce(taps: State, dims: Sequence[int], are_blocks: bool) -> State:
        return wide.finish(merge_axes(wide, wide.lift(taps[0], None), dims, are_blocks), place)

    if all(axis.is_unpooled for axis in axes):
        return reducer.finish(reducer.lift(x, None), place)[0]
    return _by_axes((x.to(wide.element),), (0,), axes, reduce)[0].to(reducer.element)


def _by_axes(
    tensors: State,
    paddings: Sequence[float],
    axes: Sequence[Axis[Int]],
    reduce: Callable[[State, Sequence[int], bool], State],
) -> State:
    wholes = [dim for dim, axis in enumerate(axes) if axis.is_whole and not axis.is_unpooled]
    if wholes:
        tensors = reduce(tensors, wholes, False)
    for dim, axis in reversed(list(enumerate(axes))):
        if not axis.is_unpooled and not axis.is_whole:
            shape = _shape_of_taps(axis)
            at = _coordinates(axis, dim, volume(shape))
            pairs, dims = zip(tensors, paddings, strict=True), range(dim + 1, dim + 1 + len(shape))
            taps = tuple(_gather(x, dim, axis, at, number, shape) for x, number in pairs)
            tensors = reduce(taps, dims, len(shape) > 1)
            for _ in dims:
                tensors = tuple(squeeze(x, dim + 1) for x in tensors)
    return tensors


def _shape_of_taps(axis: Axis[Int]) -> list[Dim]:
    """A run-time number of taps is gathered in blocks, which keeps a long sum accurate."""
    if axis.is_regular or is_static(axis.kernel):
        return [axis.kernel]
    blocks = maximum(ceil_div(axis.kernel, MAX_PLAIN_SUM), 1)
    return [blocks, ceil_div(axis.kernel, blocks)]


def _coordinates(axis: Axis[Int], dim: int, length: Dim) -> Tensor:
    """Where each tap of each window lies. All padding is one element past the end."""
    taps = static_or(axis.kernel, 1) * static_or(axis.outputs, 1)
    if taps > MAX_TAPS:
        raise Unsupported(
            f"kernel_shape {axis.kernel}: the torch target would gather {taps} taps along axis "
            f"{dim}, past its limit of {MAX_TAPS}; use the linalg target"
        )
    on_tensors, windows = axis.converted(as_size), arange(axis.outputs)
    starts, size = unsqueeze_end(windows.like(on_tensors.start(windows)), 1), on_tensors.size
    at = starts + (steps := arange(length) * axis.dilation)
    if not axis.is_regular:
        at = select(steps < unsqueeze_end(windows.like(on_tensors.count(windows)), 1), at, size)
    elif not axis.stays_inside():
        at = select(at < 0, size, at.minimum(size))
    return at


def _gather(
    x: Tensor, dim: int, axis: Axis[Int], at: Tensor, padding: float, shape: Sequence[Dim]
) -> Tensor:
    if not axis.stays_inside():
        x = pad_end(x, dim, 1, padding)
    if is_static(axis.outputs) or not is_static(*shape):
        return split_axis(take(x, dim, flatten(at)), dim, [axis.outputs, *shape])
    # StableHLO can't unflatten to a dynamic size, and a `view` of an empty tensor divides by 0.
    sizes = [x.size(each) for each in range(len(x.shape))]
    before, after = sizes[:dim], [*shape, *sizes[dim + 1 :]]
    source = spread(unsqueeze(x, dim + 1), [*before, sizes[dim], *after])
    at = spread(unsqueeze_end(at, len(after) - 1), [*before, axis.outputs, *after])
    return Tensor.of("gather", at.shape, x.element, source, dim, at, False)
