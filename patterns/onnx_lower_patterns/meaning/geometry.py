"""Where the windows of a pool lie, along one axis.

A size is an `int` where it is known and the target's own run-time value where it is not. The
formulas serve both: they need +, -, *, // of a non-negative number, `maximum` and `minimum`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Size = Any
"""An int, or a run-time integer with arithmetic operators and `maximum` and `minimum` methods."""


def maximum(a: Size, b: Size) -> Size:
    if isinstance(a, int | float):
        return max(a, b) if isinstance(b, int | float) else b.maximum(a)
    return a.maximum(b)


def minimum(a: Size, b: Size) -> Size:
    if isinstance(a, int | float):
        return min(a, b) if isinstance(b, int | float) else b.minimum(a)
    return a.minimum(b)


def clamp(value: Size, low: Size, high: Size) -> Size:
    return minimum(maximum(value, low), high)


def ceil_div(numerator: Size, divisor: Size) -> Size:
    return (numerator + (divisor - 1)) // divisor


def is_static(*sizes: Size) -> bool:
    return all(isinstance(size, int) for size in sizes)


def is_one(size: Size) -> bool:
    return is_static(size) and size == 1


def flat_index(coordinates: Sequence[Size], sizes: Sequence[Size], outer: Size = 0) -> Size:
    """The row-major index in block number `outer`, where each block has these sizes."""
    for coordinate, size in zip(coordinates, sizes, strict=True):
        is_first = is_static(outer) and outer == 0
        outer = coordinate if is_first else outer * size + coordinate
    return outer


def unflatten_index(index: Size, sizes: Sequence[Size]) -> list[Size]:
    """The inverse of `flat_index`: the block's number, and then the coordinates."""
    coordinates: list[Size] = []
    for size in reversed(sizes):
        outer = index // maximum(size, 1)
        coordinates.insert(0, index - outer * size)
        index = outer
    return [index, *coordinates]


@dataclass(frozen=True, eq=False)
class Axis:
    """The windows along one axis of an input."""

    size: Size
    outputs: Size
    kernel: Size
    stride: int = 1
    dilation: int = 1
    pad_begin: Size = 0
    pad_end: Size = 0

    @staticmethod
    def whole(size: Size) -> "Axis":
        """One window that holds the whole axis."""
        return Axis(size, outputs=1, kernel=size)

    @property
    def extent(self) -> Size:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def reach(self) -> Size:
        """How far the last window goes past the input: end padding plus ceil_mode's overhang."""
        return self.start(self.outputs - 1) + self.extent - self.size

    @property
    def is_whole(self) -> bool:
        """Whether one window is known to hold exactly the input."""
        if self.kernel is self.size and not is_static(self.size):
            return True
        return self.stays_inside() and self.kernel == self.size and self.outputs == 1

    def start(self, window: Size) -> Size:
        """The input coordinate of a window's first tap; negative in the padding."""
        return window * self.stride - self.pad_begin

    def bounds(self, with_padding: bool = False) -> tuple[Size, Size]:
        return (-self.pad_begin, self.size + self.pad_end) if with_padding else (0, self.size)

    def stays_inside(self, with_padding: bool = False) -> bool:
        """Whether every tap of every window is known to lie within `bounds`."""
        if not is_static(self.size):
            return self.kernel is self.size
        if with_padding:
            return bool(self.reach <= self.pad_end)
        return bool(self.pad_begin == 0 and self.reach <= 0)

    def holds(self, window: Size) -> Any:
        """Whether all taps of this window lie inside the input."""
        start = self.start(window)
        return (start >= 0) & (start <= self.size - self.extent)

    def taps(self, window: Size, with_padding: bool = False) -> tuple[Size, Size]:
        """The half-open range of a window's taps that lie within `bounds`."""
        if self.stays_inside(with_padding):
            return 0, self.kernel
        return self.taps_between(self.start(window), *self.bounds(with_padding))

    def taps_between(self, start: Size, low: Size, high: Size) -> tuple[Size, Size]:
        """The half-open range of the taps in [low, high), for a window that begins at `start`."""
        first = ceil_div(maximum(low - start, 0), self.dilation)
        stop = ceil_div(maximum(high - start, 0), self.dilation)
        return minimum(first, self.kernel), minimum(stop, self.kernel)

    def count(self, window: Size, with_padding: bool = False) -> Size:
        first, stop = self.taps(window, with_padding)
        return stop - first


def has_modest_padding(axes: Sequence[Axis]) -> bool:
    """Whether a padded copy of an input of static sizes is at most four times as large."""
    padded = math.prod(axis.pad_begin + axis.size + max(axis.reach, 0) for axis in axes)
    return bool(padded <= 4 * math.prod(axis.size for axis in axes))


@dataclass(frozen=True)
class Window:
    """A node's attributes along one axis, before the input's size is known."""

    kernel: int
    stride: int = 1
    dilation: int = 1
    pad_begin: int = 0
    pad_end: int = 0
    auto_pad: str = "NOTSET"
    ceil_mode: bool = False

    @property
    def extent(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    def over(self, size: Size) -> Axis:
        begin: Size = self.pad_begin
        end: Size = self.pad_end
        if self.auto_pad.startswith("SAME"):
            outputs = ceil_div(size, self.stride)
            total = maximum((outputs - 1) * self.stride + self.extent - size, 0)
            begin = total // 2 if self.auto_pad == "SAME_UPPER" else ceil_div(total, 2)
            end = total - begin
        else:
            outputs = self.candidates(size)
            if self.ceil_mode:
                # 1 if the last window starts at or past the input's end, else 0.
                dropped = clamp((outputs - 1) * self.stride - (size + begin) + 1, 0, 1)
                outputs = outputs - dropped
        return Axis(size, outputs, self.kernel, self.stride, self.dilation, begin, end)

    def candidates(self, size: Size) -> Size:
        """The number of windows under explicit pads, before ceil_mode drops a last one."""
        rounding = self.stride - 1 if self.ceil_mode else 0
        slack = self.pad_begin + self.pad_end - self.extent + rounding + self.stride
        return maximum(size + slack, 0) // self.stride
