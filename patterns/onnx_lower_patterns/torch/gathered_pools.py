"""Any pool, one axis at a time: gather each window's taps into a new axis, then reduce that.

Maxima, sums and norms all compose in this way. The IR's size depends on the rank alone.
"""

import math
from collections.abc import Sequence

from ..meaning.geometry import Axis, is_static
from ..meaning.pool import Pool, Reduction
from ..types import Element
from .reductions import divisors, is_short, padding_value, reduce_taps
from .shaping import pad, reduce, split_axis, squeeze, take, unsqueeze_end
from .tensor import Tensor, arange, where


def global_pool(pool: Pool, x: Tensor, axes: Sequence[Axis]) -> Tensor:
    spatial = range(2, pool.input.rank)
    if pool.reduction is not Reduction.AVERAGE:
        return reduce_taps(pool, x, spatial)
    if all(x.shape[2:]) and is_short(x.shape[2:]):
        return reduce("mean.dim", x, spatial)
    total = reduce_taps(pool, x, spatial)
    return total / divisors(pool, axes, total)


def gathered_pool(pool: Pool, x: Tensor, axes: Sequence[Axis]) -> list[Tensor]:
    """The pooled values, and their indices if the node has that output."""
    indices = _number_elements(pool, x) if pool.with_indices else None
    # The last axis goes first, so that ties fall as in a row-major scan.
    for dim, axis in reversed(list(enumerate(axes, start=2))):
        taps = _gather(x, dim, axis, padding_value(pool))
        reduced = reduce_taps(pool, taps, [dim + 1])
        if indices is not None:
            winners = _first_winner(taps, reduced, _gather(indices, dim, axis, -1), dim + 1)
            indices = squeeze(winners, dim + 1)
        x = squeeze(reduced, dim + 1)
    if pool.reduction is Reduction.AVERAGE:
        x = x / divisors(pool, axes, x)
    return [x] if indices is None else [x, indices.to(Element.INT64)]


def _gather(x: Tensor, dim: int, axis: Axis, padding: float) -> Tensor:
    """Replaces `dim` by two axes, for the windows and for their taps."""
    starts = unsqueeze_end(axis.start(arange(axis.outputs)), 1)
    at = starts + arange(axis.kernel) * axis.dilation
    if not axis.stays_inside():
        # All padding is read from one element past the end.
        x = pad(x, [(0, 1)] + [(0, 0)] * (len(x.shape) - dim - 1), padding)
        at = where(at < 0, axis.size, at.minimum(axis.size))
    count = axis.outputs * axis.kernel if is_static(axis.outputs) else None
    flat = Tensor.of("flatten.using_ints", [count], at.element, at, 0, 1)
    return split_axis(take(x, dim, flat), dim, [axis.outputs, axis.kernel])


def _number_elements(pool: Pool, x: Tensor) -> Tensor:
    """Each element's index as ONNX counts it."""
    rank = pool.input.rank
    sizes, spatial = [x.size(dim) for dim in range(rank)], range(2, rank)
    numbers = unsqueeze_end(arange(sizes[0]), rank - 1)
    for dim in (1, *(reversed(spatial) if pool.column_major else spatial)):
        numbers = numbers * sizes[dim] + unsqueeze_end(arange(sizes[dim]), rank - 1 - dim)
    # TOSA can't gather int64.
    fits_int32 = is_static(*sizes) and math.prod(sizes) <= Element.INT32.highest
    return numbers.to(Element.INT32) if fits_int32 else numbers


def _first_winner(taps: Tensor, largest: Tensor, indices: Tensor, dim: int) -> Tensor:
    """The index of the first tap that is NaN or the maximum; -1 where all are padding."""
    wins = ((taps == largest) | (taps != taps)) & (indices >= 0)
    kernel = taps.size(dim)
    earliness = unsqueeze_end(kernel - arange(kernel), len(taps.shape) - dim - 1)
    first = reduce("amax", where(wins, earliness, 0), [dim])
    return reduce("amax", where(earliness == first, indices, -1), [dim])
