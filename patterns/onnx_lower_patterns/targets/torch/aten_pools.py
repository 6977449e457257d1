"""A max or an average as aten's op of that name, padded first where it can't pad itself.

`ceil_mode` is always padding: torch-mlir's TOSA and StableHLO backends shift its windows.
"""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...plans.plans import WindowReduce
from ...window.geometry import Axis, Window, has_modest_padding
from ...window.reducers import Average, Max
from ...window.size import Unknown, is_equal, is_static, maximum, minimum, static_or
from .ops import Dim, Int
from .reductions import is_short
from .shaping import pad, reduce
from .tensor import Tensor, filled


def has_aten_pool(plan: WindowReduce) -> bool:
    reducer, element, spatial = plan.reducer, plan.before.element, plan.axes[2:]
    kernels = [axis.kernel for axis in spatial]
    if not spatial or 0 in plan.input_shape or not all(w.is_unpooled for w in plan.windows[:2]):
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
    if isinstance(plan.reducer, Average):
        return _average(plan, x.to(x.element.widened), axes, plan.reducer.with_padding)
    # torch-mlir compares unsigned integers as signed, and its StableHLO backend pools no bytes.
    x = x if x.element.is_float else x.to(Element.FLOAT32)
    pads = [axis.pad_begin for axis in axes]
    if not pads_itself(plan):
        x, pads = pad(x, _pads(plan, axes), plan.reducer.identity[0]), [0] * len(axes)
    return _pool("max", plan.shape, x, axes, pads, [axis.dilation for axis in axes], False)


def _average(plan: WindowReduce, x: Tensor, axes: Sequence[Axis[Int]], counts_pads: bool) -> Tensor:
    if all(window.kernel is None for window in plan.windows[2:]):
        return reduce("mean.dim", x, range(2, len(x.shape)))

    def mean(x: Tensor, pads: list[Dim], counts_pads: bool) -> Tensor:
        no_divisor = [None] * (len(axes) > 1)  # avg_pool1d has no such argument.
        shape = (*x.shape[:2], *plan.shape[2:])
        return _pool("avg", shape, x, axes, pads, False, counts_pads, *no_divisor)

    if pads_itself(plan):
        return mean(x, [axis.pad_begin for axis in axes], counts_pads)
    pads = _pads(plan, axes)
    result = mean(pad(x, pads, 0), [0] * len(axes), True)
    if all(axis.stays_inside(counts_pads) for axis in axes):
        return result
    # Not all of those zeros count. The same pool over ones gives each window's share that does.
    sizes = [axis.size for axis in axes]
    for dim, axis in enumerate(axes if counts_pads else ()):
        begin, end = pads[dim]
        counted = minimum(axis.pad_end, end)
        sizes[dim], pads[dim] = sizes[dim] + (begin + counted), (0, end - counted)
    share = mean(pad(filled("ones", [1, 1, *sizes], x.element), pads, 0), [0] * len(axes), True)
    if not plan.is_never_empty():
        least = 1 / math.prod(static_or(axis.kernel, 1) for axis in axes)
        share = Tensor.of("maximum", share.shape, x.element, share, x.like(least))
    return result / share


def _pool(
    kind: str, shape: Sequence[int | None], x: Tensor, axes: Sequence[Axis[Int]], *rest: object
) -> Tensor:
    kernel, strides = [axis.kernel for axis in axes], [axis.stride for axis in axes]
    return Tensor.of(f"{kind}_pool{len(axes)}d", shape, x.element, x, kernel, strides, *rest)


def _pads(plan: WindowReduce, axes: Sequence[Axis[Int]]) -> list[tuple[Dim, Dim]]:
    """After these, aten finds just the plan's windows. For none, it finds 0 and not fewer."""
    return [
        (a.pad_begin, a.pad_end if not is_static(a.size) and _is_floor(w) else maximum(a.reach, 0))
        for w, a in zip(plan.windows[2:], axes, strict=True)
    ]


def _is_floor(window: Window) -> bool:
    """Whether aten's formula gives the number of windows at any size. It can go below 0."""
    has_room = window.pad_begin + window.pad_end + window.stride >= window.extent
    return has_room and not window.ceil_mode and not window.auto_pad.startswith("SAME")


def pads_itself(plan: WindowReduce) -> bool:
    """aten pads both ends alike, by half a kernel at most, and divides by 0 in an empty window."""
    is_average = isinstance(plan.reducer, Average)
    counts_pads = isinstance(plan.reducer, Average) and plan.reducer.with_padding

    def fits(window: Window, axis: Axis[Unknown]) -> bool:
        kernel, begin = static_or(axis.kernel, 1), static_or(axis.pad_begin, 0)
        if is_static(axis.size):
            even = Window(kernel, axis.stride, axis.dilation, begin, begin)
            is_even = is_equal(even.over(axis.size).outputs, axis.outputs)
        else:
            is_even = _is_floor(window) and begin == window.pad_end
        return is_even and begin <= kernel // 2 and (not counts_pads or axis.stays_inside(True))

    may_divide = not is_average or counts_pads or plan.is_never_empty()
    return may_divide and all(map(fits, plan.windows[2:], plan.axes[2:]))
