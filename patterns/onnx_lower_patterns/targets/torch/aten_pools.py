"""A max or an average as aten's op of that name, padded first where it can't pad itself.

`ceil_mode` is always padding: torch-mlir's TOSA and StableHLO backends shift its windows.
"""

import functools
import math
from collections.abc import Sequence

from ...ir.types import Element
from ...numerics.value import select
from ...plans.reduce import Reduce
from ...schedules.aten import counts_padding, end_pad, is_short, pads_itself, spare_windows
from ...window.geometry import Axis
from ...window.reducers import Average, Max
from ...window.size import minimum, static_or
from ..aten.ops import Dim, Int
from ..aten.shaping import pad, reduce, shaped_like, unsqueeze_end
from ..aten.tensor import Tensor, arange, filled, scalar

Pads = Sequence[tuple[Dim, Dim]]


def aten_pool(pool: Reduce, x: Tensor, axes: Sequence[Axis[Int]], doubles_lone: bool) -> Tensor:
    is_float_max = isinstance(pool.reducer, Max) and x.element.is_float
    # torch-mlir compares unsigned integers as signed, and its StableHLO backend pools no bytes.
    x = x.to(Element.FLOAT32) if x.element.bits <= 16 and not is_float_max else x
    if all(window.kernel is None for window in pool.windows[2:]):
        return reduce("mean.dim", x, range(2, len(x.shape)))
    windows = list(zip(pool.windows[2:], axes, strict=True))
    pads = None if pads_itself(pool) else [(a.pad_begin, end_pad(w, a)) for w, a in windows]
    pooled = functools.partial(_pooled, pool, axes, doubles_lone)
    result = pooled(x, pads)
    if isinstance(pool.reducer, Average):
        taps = math.prod(static_or(axis.kernel, 1) for axis in axes)
        if pool.reducer.divisor:  # TOSA's pool takes none.
            result = result * (taps / pool.reducer.divisor)
        elif pads and not all(axis.stays_inside(counts_padding(pool)) for axis in axes):
            # Not all zeros of the pads count. The same pool over ones gives the share that does.
            share = pooled(*_counted_ones(pool, x, axes, pads))
            if not pool.is_never_empty():
                share = Tensor.of("maximum", share.shape, x.element, share, share.like(1 / taps))
            result = result / share
    for dim, (window, axis) in enumerate(windows, 2):
        if spare := spare_windows(window, axis):
            result = Tensor.of("slice.Tensor", result.shape, x.element, result, dim, 0, -spare, 1)
    return result


def _pooled(
    pool: Reduce, axes: Sequence[Axis[Int]], doubles_lone: bool, x: Tensor, pads: Pads | None
) -> Tensor:
    """With None, aten pads. Else these pads come first, and count."""
    x, rank = pad(x, pads or (), pool.reducer.identity[0]), len(axes)
    is_max = isinstance(pool.reducer, Max)
    # A backend may add one term after another, so a large average goes one axis at a time.
    is_one_op = is_max or is_short([axis.kernel for axis in axes])
    for dims in [range(rank)] if is_one_op else [[dim] for dim in reversed(range(rank))]:
        shape = [pool.shape[dim] if dim - 2 in dims else n for dim, n in enumerate(x.shape)]
        each = [axis if dim in dims else Axis[Int](1, 1) for dim, axis in enumerate(axes)]
        own = [axis.pad_begin if pads is None else 0 for axis in each]
        strides, doubled = [axis.stride for axis in each], []
        for dim in dims if doubles_lone else ():
            unread = (x.shape[dim + 2] or 0) + 2 * own[dim] - each[dim].extent
            if shape[dim + 2] == 1 and isinstance(unread, int) and unread > 0:
                strides[dim], shape[dim + 2] = unread, 2
                doubled.append(dim + 2)
        window = (x, [axis.kernel for axis in each], strides, own)
        if is_max:
            dilations = [axis.dilation for axis in each]
            x = Tensor.of(f"max_pool{rank}d", shape, x.element, *window, dilations, False)
        else:
            no_divisor = [None] * (rank > 1)  # avg_pool1d has no such argument.
            flags = (False, counts_padding(pool) or pads is not None, *no_divisor)
            x = Tensor.of(f"avg_pool{rank}d", shape, x.element, *window, *flags)
        x = functools.reduce(_first, doubled, x)
    return x


def _first(x: Tensor, dim: int) -> Tensor:
    """Of two elements along an axis. TOSA slices only a static tensor."""
    is_first = unsqueeze_end(arange(2) == 0, len(x.shape) - 1 - dim)
    return reduce("amax", select(is_first, x, -math.inf), [dim])


def _counted_ones(
    pool: Reduce, x: Tensor, axes: Sequence[Axis[Int]], pads: Pads
) -> tuple[Tensor, Pads]:
    """A plane with a 1 for each tap that counts, and the pads that it still lacks."""
    counted: Pads = [(0, 0)] * len(axes)
    if counts_padding(pool):
        counted = [(a.pad_begin, minimum(a.pad_end, p[1])) for a, p in zip(axes, pads, strict=True)]
        pads = [(0, p[1] - c[1]) for p, c in zip(pads, counted, strict=True)]
    if None in x.shape[2:]:
        plane = pad(reduce("sum.dim_IntList", x, [0, 1]), counted, 0)
        return shaped_like(scalar(1, x.element), plane), pads
    sizes = (axis.size + sum(ends) for axis, ends in zip(axes, counted, strict=True))
    return filled("ones", [1, 1, *sizes], x.element), pads
