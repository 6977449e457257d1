"""Where the kernels load without a guard. It is plain arithmetic, which the tests prove safe."""

from collections.abc import Sequence

from ..window.geometry import Axis
from ..window.size import S, Size, ceil_div, flat_index, maximum, minimum, volume


def vectors_read(axis: Axis[S], outputs: Size[S], lanes: int) -> Size[S]:
    """The vectors that hold all taps of so many neighbouring windows."""
    return ceil_div((outputs - 1) * axis.stride + axis.extent, lanes)


def loaded_range(
    axes: Sequence[Axis[S]], rows: Sequence[Size[S]], first: Size[S], count: Size[S]
) -> tuple[Size[S], Size[S]]:
    """The half-open range of flat offsets for `count` columns of each row of a window."""
    sizes = [axis.size for axis in axes]
    top = [axis.start(window) for axis, window in zip(axes, rows, strict=False)]
    lowest = flat_index([*top, first], sizes)
    return lowest, lowest + flat_index([*(axis.extent - 1 for axis in axes[:-1]), count], sizes)


def rows_inside(
    axes: Sequence[Axis[S]], corner: Sequence[Size[S]], along: int, count: Size[S]
) -> tuple[Size[S], Size[S]]:
    """The half-open range of steps from `corner` along one axis whose `loaded_range` is inside."""
    sizes = [axis.size for axis in axes]
    step = maximum(axes[along].stride * volume(sizes[along + 1 :]), 1)
    return steps_inside(*loaded_range(axes, corner, 0, count), step, volume(sizes))


def steps_inside(
    lowest: Size[S], highest: Size[S], step: Size[S], total: Size[S]
) -> tuple[Size[S], Size[S]]:
    """The half-open range of the steps that move [lowest, highest) into [0, total)."""
    return ceil_div(maximum(-lowest, 0), step), maximum(total - highest + step, 0) // step


def segment_count(total: Size[S], length: int) -> Size[S]:
    """A line is cut into segments, the last of which takes the rest too."""
    return maximum(total // length, 1)


def segment(number: Size[S], total: Size[S], length: int) -> tuple[Size[S], Size[S]]:
    is_last = minimum(maximum(number + 2 - segment_count(total, length), 0), 1)
    start = number * length
    return start, start + length + is_last * (total - start - length)


def overlapping(start: Size[S], stop: Size[S], width: int) -> Size[S]:
    """Where a step of `width` begins. The last one goes back, so as to end at `stop`."""
    return minimum(start, stop - width)
