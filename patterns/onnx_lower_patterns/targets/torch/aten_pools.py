"""A max or an average as aten's op of that name, padded first where it can't pad itself."""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...plans.plans import WindowReduce
from ...window.geometry import Axis, Window, has_modest_padding
from ...window.reducer import Place
from ...window.reducers import Average, Max
from ...window.size import is_at_most, is_equal, is_static, static_or
from .ops import Int
from .reductions import is_short
from .shaping import pad, reduce
from .tensor import Tensor


def aten_pool(
    plan: WindowReduce, x: Tensor, axes: Sequence[Axis[Int]], place: Place[Tensor]
) -> Tensor | None:
    """The pooled values, if aten has an op for them that linalg, TOSA and StableHLO all take."""
    reducer, spatial = plan.reducer, axes[2:]
    is_average = isinstance(reducer, Average) and type(reducer) is Average and x.element.is_float
    if not (type(reducer) is Max or is_average) or not spatial:
        return None
    # aten's pools have no empty result for a run-time size that no window fits.
    if not all(axis.is_unpooled for axis in axes[:2]) or not all(x.shape[2:]):
        return None
    if is_average and not is_short([axis.kernel for axis in spatial]):
        return None
    # float32 holds every 8-bit and 16-bit value, and all backends pool it.
    wide = Element.FLOAT64 if x.element is Element.FLOAT64 else Element.FLOAT32
    if all(window.kernel is None for window in plan.windows[2:]):
        dims = range(2, len(axes))
        return reduce("mean.dim", x.to(wide), dims).to(x.element) if is_average else None
    with_padding = isinstance(reducer, Average) and reducer.with_padding
    pads_itself = all(_pads_itself(axis, with_padding) for axis in spatial)
    if len(spatial) > 2 or not all(map(_is_plain, spatial)):
        return None
    # IREE takes windows of one tap for elementwise, and then skips a shared producer's elements.
    if all(is_equal(axis.kernel, 1) for axis in spatial):
        return None
    if not pads_itself and not has_modest_padding(spatial):
        return None

    padded = x.to(wide)
    if not pads_itself:
        pads = [(static_or(a.pad_begin, 0), max(static_or(a.reach, 0), 0)) for a in spatial]
        padded = pad(padded, pads, reducer.identity[0])
    kernel, strides = [static_or(a.kernel, 1) for a in spatial], [a.stride for a in spatial]
    window = (padded, kernel, strides, [axis.pad_begin * pads_itself for axis in spatial])
    if not is_average:
        name, dilations = f"max_pool{len(spatial)}d", [1] * len(spatial)
        return Tensor.of(name, plan.shape, wide, *window, dilations, False).to(x.element)
    no_divisor = [None] * (len(spatial) - 1)  # avg_pool1d has no such argument.
    settings = (False, with_padding or not pads_itself, *no_divisor)
    mean = Tensor.of(f"avg_pool{len(spatial)}d", plan.shape, wide, *window, *settings)
    if not pads_itself and not all(axis.stays_inside(with_padding) for axis in spatial):
        mean = mean * (math.prod(kernel) / place.divisor(mean, with_padding))
    return mean.to(x.element)


def _is_plain(axis: Axis[Int]) -> bool:
    # IREE fails on a lone window that leaves the end of its input unread.
    leaves_rest = is_equal(axis.outputs, 1) and is_at_most(axis.reach, -1)
    return is_static(axis.size) and axis.dilation == 1 and not leaves_rest


def _pads_itself(axis: Axis[Int], with_padding: bool) -> bool:
    """aten pads both ends alike, by half a kernel at most. Its ceil_mode is not to be relied on."""
    kernel, begin = static_or(axis.kernel, 1), static_or(axis.pad_begin, 0)
    even = Window(kernel, axis.stride, pad_begin=begin, pad_end=begin)
    return (
        begin <= kernel // 2
        and is_equal(even.over(axis.size).outputs, axis.outputs)
        and (not is_equal(axis.outputs, 1) or is_equal(axis.reach, begin))
        and (not with_padding or axis.stays_inside(with_padding=True))
    )
