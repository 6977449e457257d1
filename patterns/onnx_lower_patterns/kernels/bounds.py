"""Where the kernels load without a guard. It is plain arithmetic, which the tests prove safe."""

from collections.abc import Sequence

from ..window.geometry import Axis
from ..window.size import S, Size, ceil_div, flat_index, is_at_most, maximum, minimum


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


def loads_within(size: int, used: int, most: int) -> tuple[list[int], int]:
    """Where vectors begin that hold the first `used` of `size` elements, and their lanes."""
    lanes = min(most, 1 << size.bit_length() - 1)
    return [min(start, size - lanes) for start in range(0, used, lanes)], lanes


def may_leave(axis: Axis[S], tap: int) -> tuple[bool, bool]:
    """Whether this tap of some window may lie before the input, and after it."""
    if axis.stays_inside():
        return False, False
    before, after = axis.padding()
    from_end = axis.extent - 1 - tap * axis.dilation
    return not is_at_most(before, tap * axis.dilation), not is_at_most(after - from_end, 0)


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
