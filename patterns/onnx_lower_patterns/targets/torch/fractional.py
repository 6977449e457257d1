"""A fractional pool from gathered taps: [windows, taps] is read from the flat input."""

import math

from ...ir.types import Element
from ...plans.fractional import FractionalPool
from ...window.fractional import fractional_start
from ...window.size import volume
from ..aten.ops import Dim, Int, require
from ..aten.shaping import flatten, split_axis, squeeze, take, unsqueeze_end
from ..aten.tensor import Tensor, arange, as_size, filled, scalar
from .backward import given_size
from .bridge import as_stored
from .reductions import merge_axes


def emit_fractional(plan: FractionalPool) -> list[Tensor]:
    x, samples, reducer = as_stored(plan.source), as_stored(plan.samples), plan.reducer
    sizes, counts = [*map(x.size, range(len(x.shape)))], plan.window_counts(given_size)
    for margin, problem in plan.margins(sizes, [*map(samples.size, range(3))], counts):
        if isinstance(margin, Int):
            require(margin.compare("ge", 0), f"{plan.name}: {problem}")
    planes, plane = sizes[: plan.plane_axes], sizes[plan.plane_axes :]
    if 0 in plan.shape:
        return [filled("zeros", [*planes, *counts], element) for element in reducer.result_types]

    # One number for each window, and one for each tap, from which their coordinates follow.
    windows, taps = arange(volume([*planes, *counts])), arange(math.prod(plan.kernel))
    own_plane, samples = windows // as_size(volume(counts)), flatten(samples)
    corners, offsets = [], []
    for axis, (size, kernel, count) in enumerate(zip(plane, plan.kernel, counts, strict=True)):
        sample = take(samples, 0, own_plane * len(plane) + plan.numbers[axis])
        ends = (scalar(n, Element.INT64) for n in (count - 1, size - kernel))
        start = fractional_start(_coordinate(windows, counts, axis), sample, *ends)
        stride = as_size(volume(plane[axis + 1 :]))
        corners.append(start * stride)
        offsets.append(_coordinate(taps, list(plan.kernel), axis) * stride)
    positions = unsqueeze_end(sum(corners[1:], corners[0]), 1) + sum(offsets[1:], offsets[0])
    everywhere = positions + unsqueeze_end(own_plane * as_size(volume(plane)), 1)
    values = split_axis(take(flatten(x), 0, flatten(everywhere)), 0, [*map(positions.size, (0, 1))])
    states = reducer.lift(values, positions if reducer.has_positions else None)
    pairs = zip(merge_axes(reducer, states, [1]), reducer.result_types, strict=True)
    return [split_axis(squeeze(y, 1), 0, [*planes, *counts]).to(element) for y, element in pairs]


def _coordinate(flat: Tensor, sizes: list[Dim], axis: int) -> Tensor:
    """Along one axis of a space of these sizes, which is repeated as often as it takes."""
    steps, size = flat // as_size(volume(sizes[axis + 1 :])), as_size(sizes[axis])
    return steps - steps // size * size
