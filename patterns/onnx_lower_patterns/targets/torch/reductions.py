"""Merges a tensor of states along some of its axes, which stay with size 1."""

import math
from collections.abc import Sequence

from ...ir.node import Declined
from ...ir.types import Element
from ...numerics.value import select
from ...schedules.aten import is_short
from ...window.reducer import BLOCK, MAX_PLAIN_SUM, Merging, Reducer
from ...window.reducers import Average, Mean
from ...window.size import maximum
from ..aten.shaping import in_blocks, narrow, pad_end, reduce, squeeze
from ..aten.tensor import Tensor, scalar

State = tuple[Tensor, ...]


def merge_axes(
    reducer: Reducer, states: State, dims: Sequence[int], are_blocks: bool = False
) -> State:
    """With `are_blocks`, each of the axes is short enough for one sum, whatever its size."""

    def along(merging: Merging, x: Tensor) -> Tensor:
        if merging is Merging.SUM:
            return _sum(x, dims, are_blocks, isinstance(reducer, Average | Mean))
        if x.element.is_float or x.element.bits > 16:
            return reduce("amax", x, dims)
        # float32 holds every narrow integer, and all backends reduce it.
        return reduce("amax", x.to(Element.FLOAT32), dims).to(x.element)

    merged = reducer.merge_all(states, along)
    if merged is not None:
        return merged
    for dim in dims:
        states = _halve(reducer, states, dim)
    return states


def _halve(reducer: Reducer, states: State, dim: int) -> State:
    """Merges one half of an axis with the other, until one element is left."""
    size = states[0].shape[dim]
    if size is None:
        raise Declined(
            f"the torch target can't fold this reducer over the dynamic axis {dim}; "
            "give it `merge_all`, or use the linalg target"
        )
    while size != 1:
        half = max(-(-size // 2), 1)
        pairs = zip(states, reducer.identity, strict=True)
        even = [pad_end(x, dim, 2 * half - size, number) for x, number in pairs]
        low, high = (tuple(narrow(x, dim, start, half) for x in even) for start in (0, half))
        states, size = reducer.merge(low, high), half
    return states


def _sum(x: Tensor, dims: Sequence[int], are_blocks: bool, is_mean: bool) -> Tensor:
    """A long float sum goes one axis at a time, in blocks where TOSA can reshape it."""
    if not x.element.is_float:  # aten sums integers in int64.
        return reduce("sum.dim_IntList", x.to(Element.INT64), dims).to(x.element)
    if None not in (x.shape[dim] for dim in dims) and is_short([x.size(dim) for dim in dims]):
        return reduce("sum.dim_IntList", x, dims)
    for dim in reversed(dims):
        while (x.shape[dim] or 0) > MAX_PLAIN_SUM and x.shape.count(None) <= 1:
            x = squeeze(reduce("sum.dim_IntList", in_blocks(x, dim, BLOCK), [dim + 1]), dim + 1)
        is_plain = 0 < (x.shape[dim] or 0) <= MAX_PLAIN_SUM or (are_blocks and not x.shape[dim])
        x = reduce("sum.dim_IntList", x, [dim]) if is_plain else _refined_sum(x, dim, is_mean)
    return x


def _refined_sum(x: Tensor, dim: int, is_mean: bool) -> Tensor:
    """Adds the sum of the deviations from the mean, which is what rounding has lost."""
    total = reduce("sum.dim_IntList", x, [dim])
    if is_mean or x.shape[dim]:
        count = scalar(maximum(x.size(dim), 1), x.element)
    else:  # TOSA takes such a sum, but no dynamic size. With a NaN the count doesn't matter.
        count = reduce("sum.dim_IntList", select(x == x, scalar(1, Element.INT64), 0), [dim])
        count = count.to(Element.INT32).to(x.element)
    for _ in range(2):
        refined = total + reduce("sum.dim_IntList", x - total / count, [dim])
        total = select(abs(refined) < math.inf, refined, total)
    return total
