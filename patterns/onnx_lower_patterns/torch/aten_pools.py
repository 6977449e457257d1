"""MaxPool and AveragePool as the aten op of that name, padded first where it can't pad itself."""

import math
from collections.abc import Sequence

from ..meaning.geometry import Axis, Window, has_modest_padding, is_static
from ..meaning.pool import Pool, Reduction
from .reductions import divisors, is_short, padding_value
from .shaping import pad
from .tensor import Tensor


def has_aten_pool(pool: Pool, axes: Sequence[Axis]) -> bool:
    """Whether aten has an op for the pool that linalg, TOSA and StableHLO all take."""
    spatial = pool.input.shape[2:]
    return (
        pool.reduction is not Reduction.LP
        and not pool.with_indices
        and len(spatial) <= 2
        # aten's pools have no empty result for a run-time size that no window fits.
        and is_static(*spatial)
        and 0 not in spatial
        and (has_modest_padding(axes) or all(_pads_itself(pool, axis) for axis in axes))
        and (pool.reduction is Reduction.MAX or is_short([axis.kernel for axis in axes]))
        and all(axis.dilation == 1 for axis in axes)
        # IREE fails on a lone window that leaves the end of its input unread.
        and all(axis.outputs > 1 or axis.reach >= 0 for axis in axes)
    )


def aten_pool(pool: Pool, x: Tensor, axes: Sequence[Axis]) -> Tensor:
    pads_itself = all(_pads_itself(pool, axis) for axis in axes)
    if not pads_itself:
        x = pad(x, [(axis.pad_begin, max(axis.reach, 0)) for axis in axes], padding_value(pool))
    kernel, strides = [axis.kernel for axis in axes], [axis.stride for axis in axes]
    window = (x, kernel, strides, [axis.pad_begin * pads_itself for axis in axes])
    result = (pool.output_shape, x.element)
    if pool.reduction is Reduction.MAX:
        return Tensor.of(f"max_pool{len(axes)}d", *result, *window, [1] * len(axes), False)

    counts_padding = pool.count_include_pad or not pads_itself
    no_divisor = [None] * (len(axes) - 1)  # avg_pool1d has no such argument.
    mean = Tensor.of(f"avg_pool{len(axes)}d", *result, *window, False, counts_padding, *no_divisor)
    if pads_itself or all(axis.stays_inside(pool.count_include_pad) for axis in axes):
        return mean
    return mean * (math.prod(kernel) / divisors(pool, axes, mean))


def _pads_itself(pool: Pool, axis: Axis) -> bool:
    """aten pads both ends alike, by half a kernel at most. Its ceil_mode is not to be relied on."""
    even = Window(axis.kernel, axis.stride, pad_begin=axis.pad_begin, pad_end=axis.pad_begin)
    return bool(
        axis.pad_begin <= axis.kernel // 2
        and even.over(axis.size).outputs == axis.outputs
        and (axis.outputs > 1 or axis.reach == axis.pad_begin)
        and (not pool.count_include_pad or axis.stays_inside(with_padding=True))
    )
