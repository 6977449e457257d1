"""A max or an average as aten's op of that name, padded first where it can't pad itself.

`ceil_mode` is always padding: torch-mlir's TOSA and StableHLO backends shift its windows.
"""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...plans.reduce import Reduce
from ...schedules.aten import counts_padding, end_pad, is_short, pads_itself, spare_windows
from ...window.geometry import Axis
from ...window.reducers import Average, Max
from ...window.size import is_static, minimum, static_or
from .bridge import spread
from .ops import Dim, Int
from .shaping import pad, reduce
from .tensor import Tensor, filled, scalar

Pads = Sequence[tuple[Dim, Dim]]


def aten_pool(pool: Reduce, x: Tensor, axes: Sequence[Axis[Int]]) -> Tensor:
    is_float_max = isinstance(pool.reducer, Max) and x.element.is_float
    # torch-mlir compares unsigned integers as signed, and its StableHLO backend pools no bytes.
    x = x.to(Element.FLOAT32) if x.element.bits <= 16 and not is_float_max else x
    if all(window.kernel is None for window in pool.windows[2:]):
        return reduce("mean.dim", x, range(2, len(x.shape)))
    windows = list(zip(pool.windows[2:], axes, strict=True))
    pads = None if pads_itself(pool) else [(a.pad_begin, end_pad(w, a)) for w, a in windows]
    result = _pooled(pool, x, axes, pads)
    if isinstance(pool.reducer, Average):
        taps = math.prod(static_or(axis.kernel, 1) for axis in axes)
        if pool.reducer.divisor:  # TOSA's pool takes none.
            result = result * (taps / pool.reducer.divisor)
        elif pads and not all(axis.stays_inside(counts_padding(pool)) for axis in axes):
            result = result / _counted_share(pool, axes, pads, x.element, taps)
    for dim, (window, axis) in enumerate(windows, 2):
        if spare := spare_windows(window, axis):
            result = Tensor.of("slice.Tensor", result.shape, x.element, result, dim, 0, -spare, 1)
    return result


def _pooled(pool: Reduce, x: Tensor, axes: Sequence[Axis[Int]], pads: Pads | None) -> Tensor:
    """With None, aten pads. Else these pads come first, and count."""
    x, rank = pad(x, pads or (), pool.reducer.identity[0]), len(axes)
    is_max = isinstance(pool.reducer, Max)
    # A backend may add one term after another, so a large average goes one axis at a time.
    is_one_op = is_max or is_short([axis.kernel for axis in axes])
    for dims in [range(rank)] if is_one_op else [[dim] for dim in reversed(range(rank))]:
        shape = [pool.shape[dim] if dim - 2 in dims else n for dim, n in enumerate(x.shape)]
        each = [axis if dim in dims else Axis[Int](1, 1) for dim, axis in enumerate(axes)]
        own = [axis.pad_begin if pads is None else 0 for axis in each]
        window = (x, [axis.kernel for axis in each], [axis.stride for axis in each], own)
        if is_max:
            dilations = [axis.dilation for axis in each]
            x = Tensor.of(f"max_pool{rank}d", shape, x.element, *window, dilations, False)
        else:
            no_divisor = [None] * (rank > 1)  # avg_pool1d has no such argument.
            flags = (False, counts_padding(pool) or pads is not None, *no_divisor)
            x = Tensor.of(f"avg_pool{rank}d", shape, x.element, *window, *flags)
    return x


def _counted_share(
    pool: Reduce, axes: Sequence[Axis[Int]], pads: Pads, element: Element, taps: int
) -> Tensor:
    """Not all zeros of the pads count. The same pool over ones gives the share of taps that do."""
    sizes, pads = [axis.size for axis in axes], list(pads)
    for dim, (begin, end) in enumerate(pads if counts_padding(pool) else ()):
        counted = minimum(axes[dim].pad_end, end)
        sizes[dim], pads[dim] = sizes[dim] + (begin + counted), (0, end - counted)
    sizes = [1, 1, *sizes]  # StableHLO takes dynamic sizes in a broadcast, but not in `ones`.
    ones = (
        filled("ones", sizes, element) if is_static(*sizes) else spread(scalar(1, element), sizes)
    )
    share = _pooled(pool, ones, axes, pads)
    if pool.is_never_empty():
        return share
    return Tensor.of("maximum", share.shape, element, share, share.like(1 / taps))
