"""A max or an average as aten's op of that name, padded first where it can't pad itself.

`ceil_mode` is always padding: torch-mlir's TOSA and StableHLO backends shift its windows.
"""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...plans.plans import WindowReduce
from ...window.geometry import Axis, Window, has_modest_padding
from ...window.reducers import Average, Max
from ...window.size import S, Size, Unknown, is_equal, is_static, maximum, minimum, static_or
from .ops import Dim, Int
from .reductions import is_short
from .shaping import pad, reduce
from .tensor import Tensor, filled


def has_aten_pool(plan: WindowReduce) -> bool:
    reducer, element, spatial = plan.reducer, plan.before.element, plan.axes[2:]
    kernels = [axis.kernel for axis in spatial]
    if not spatial or 0 in plan.input_shape or not all(w.is_unpooled for w in plan.windows[:2]):
        return False
    if not plan.allows_aten_pool or not all(axis.is_regular for axis in spatial):
        return False
    if type(reducer) is Max:
        is_same = element.is_float or element.bits <= 16
    else:
        is_mean = type(reducer) is Average and element.is_float and not reducer.divisor
        is_same = is_mean and is_short(kernels) and all(a.dilation == 1 for a in spatial)
    if all(window.kernel is None for window in plan.windows[2:]):
        return is_same and type(reducer) is Average
    is_bounded = pads_itself(plan) or has_modest_padding(spatial)
    return is_same and is_static(*kernels) and len(spatial) <= 3 and is_bounded


def aten_pool(plan: WindowReduce, x: Tensor, axes: Sequence[Axis[Int]]) -> Tensor:
    def pool(x: Tensor, pads: Sequence[tuple[Dim, Dim]] | None) -> Tensor:
        """With None, aten pads. Else these pads come first, and count."""
        own = [a.pad_begin if pads is None else 0 for a in axes]
        x, shape = pad(x, pads or (), plan.reducer.identity[0]), (*x.shape[:2], *plan.shape[2:])
        window = (x, [a.kernel for a in axes], [a.stride for a in axes], own)
        if isinstance(plan.reducer, Max):
            dilations = [a.dilation for a in axes]
            return Tensor.of(f"max_pool{len(axes)}d", shape, x.element, *window, dilations, False)
        no_divisor = [None] * (len(axes) > 1)  # avg_pool1d has no such argument.
        flags = (False, counts_pads or pads is not None, *no_divisor)
        return Tensor.of(f"avg_pool{len(axes)}d", shape, x.element, *window, *flags)

    is_max, counts_pads = isinstance(plan.reducer, Max), _counts_pads(plan)
    # torch-mlir compares unsigned integers as signed, and its StableHLO backend pools no bytes.
    x = x.to(Element.FLOAT32) if x.element.bits <= 16 and not (is_max and x.element.is_float) else x
    if all(window.kernel is None for window in plan.windows[2:]):
        return reduce("mean.dim", x, range(2, len(x.shape)))
    if pads_itself(plan):
        return pool(x, None)
    pads = [(a.pad_begin, _end_pad(w, a)) for w, a in zip(plan.windows[2:], axes, strict=True)]
    result, sizes = pool(x, pads), [axis.size for axis in axes]
    if is_max or all(axis.stays_inside(counts_pads) for axis in axes):
        return result
    # Not all of those zeros count. The same pool over ones gives each window's share that does.
    for dim, (begin, end) in enumerate(pads if counts_pads else ()):
        counted = minimum(axes[dim].pad_end, end)
        sizes[dim], pads[dim] = sizes[dim] + (begin + counted), (0, end - counted)
    share = pool(filled("ones", [1, 1, *sizes], x.element), pads)
    if not plan.is_never_empty():
        least = x.like(1 / math.prod(static_or(axis.kernel, 1) for axis in axes))
        share = Tensor.of("maximum", share.shape, x.element, share, least)
    return result / share


def pads_itself(plan: WindowReduce) -> bool:
    """aten pads both ends alike, by half a kernel at most, and divides by 0 in an empty window."""

    def fits(window: Window, axis: Axis[Unknown]) -> bool:
        kernel, begin = static_or(axis.kernel, 1), static_or(axis.pad_begin, 0)
        if not is_static(axis.size):
            return is_equal(_end_pad(window, axis), begin) and begin <= kernel // 2
        even = Window(kernel, axis.stride, axis.dilation, begin, begin).over(axis.size)
        return is_equal(even.outputs, axis.outputs) and begin <= kernel // 2

    if _counts_pads(plan):
        divides_alike = all(axis.stays_inside(with_padding=True) for axis in plan.axes)
    else:
        divides_alike = isinstance(plan.reducer, Max) or plan.is_never_empty()
    return divides_alike and all(map(fits, plan.windows[2:], plan.axes[2:]))


def _counts_pads(plan: WindowReduce) -> bool:
    return isinstance(plan.reducer, Average) and plan.reducer.with_padding


def _end_pad(window: Window, axis: Axis[S]) -> Size[S]:
    """After it, aten finds just these windows. Where none fits, it finds 0 and not fewer."""
    if is_static(axis.size) or window.ceil_mode or window.auto_pad.startswith("SAME"):
        return maximum(axis.reach, 0)
    least = window.extent - window.stride - window.pad_begin
    return window.pad_end if least <= window.pad_end else maximum(least - axis.size, window.pad_end)
