"""A max or an average as aten's op of that name, padded first where it can't pad itself.

`ceil_mode` is always padding: torch-mlir's TOSA and StableHLO backends shift its windows.
"""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...plans.reduce import Reduce
from ...schedules.aten import counts_padding, end_pad, pads_itself
from ...window.geometry import Axis
from ...window.reducers import Average, Max
from ...window.size import minimum, static_or
from .ops import Dim, Int
from .shaping import pad, reduce
from .tensor import Tensor, filled


def aten_pool(reduction: Reduce, x: Tensor, axes: Sequence[Axis[Int]]) -> Tensor:
    def pool(x: Tensor, pads: Sequence[tuple[Dim, Dim]] | None) -> Tensor:
        """With None, aten pads. Else these pads come first, and count."""
        own = [a.pad_begin if pads is None else 0 for a in axes]
        x, shape = (
            pad(x, pads or (), reduction.reducer.identity[0]),
            (*x.shape[:2], *reduction.shape[2:]),
        )
        window = (x, [a.kernel for a in axes], [a.stride for a in axes], own)
        if isinstance(reduction.reducer, Max):
            dilations = [a.dilation for a in axes]
            return Tensor.of(f"max_pool{len(axes)}d", shape, x.element, *window, dilations, False)
        no_divisor = [None] * (len(axes) > 1)  # avg_pool1d has no such argument.
        flags = (False, counts_pads or pads is not None, *no_divisor)
        return Tensor.of(f"avg_pool{len(axes)}d", shape, x.element, *window, *flags)

    is_max, counts_pads = isinstance(reduction.reducer, Max), counts_padding(reduction)
    # torch-mlir compares unsigned integers as signed, and its StableHLO backend pools no bytes.
    x = x.to(Element.FLOAT32) if x.element.bits <= 16 and not (is_max and x.element.is_float) else x
    if all(window.kernel is None for window in reduction.windows[2:]):
        return reduce("mean.dim", x, range(2, len(x.shape)))
    pads = [(a.pad_begin, end_pad(w, a)) for w, a in zip(reduction.windows[2:], axes, strict=True)]
    taps = math.prod(static_or(axis.kernel, 1) for axis in axes)
    if (
        isinstance(reduction.reducer, Average) and reduction.reducer.divisor
    ):  # TOSA's pool takes none.
        return pool(x, None if pads_itself(reduction) else pads) * (
            taps / reduction.reducer.divisor
        )
    if pads_itself(reduction):
        return pool(x, None)
    result, sizes = pool(x, pads), [axis.size for axis in axes]
    if is_max or all(axis.stays_inside(counts_pads) for axis in axes):
        return result
    # Not all of those zeros count. The same pool over ones gives each window's share that does.
    for dim, (begin, end) in enumerate(pads if counts_pads else ()):
        counted = minimum(axes[dim].pad_end, end)
        sizes[dim], pads[dim] = sizes[dim] + (begin + counted), (0, end - counted)
    share = pool(filled("ones", [1, 1, *sizes], x.element), pads)
    if not reduction.is_never_empty():
        least = x.like(1 / taps)
        share = Tensor.of("maximum", share.shape, x.element, share, least)
    return result / share
