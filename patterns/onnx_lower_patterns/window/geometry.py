"""Where windows lie, along one axis.

pad_begin |      size       | pad_end | overhang
     .    | x  x  x  x  x  x |        |    .         kernel 3, stride 3, ceil_mode
     ^      ^  ^                                     window 0, whose tap 0 is padding
                  ^  ^  ^                            window 1
                           ^      ^        ^         window 2, which only ceil_mode adds
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar, cast

from .size import (
    RunTimeInteger,
    S,
    Size,
    ceil_div,
    clamp,
    is_at_most,
    is_equal,
    is_static,
    maximum,
    minimum,
    scale,
    static_or,
)

T = TypeVar("T", bound=RunTimeInteger)
_SMALL_PLANE = 4096


@dataclass(frozen=True, eq=False)
class Axis(Generic[S]):
    """The windows along one axis of an input."""

    size: Size[S]
    outputs: Size[S]
    kernel: Size[S] = 1
    stride: int = 1
    dilation: int = 1
    pad_begin: Size[S] = 0
    pad_end: Size[S] = 0
    may_overhang: bool = True
    """False if no window goes past the padding, whatever the size."""

    is_regular: ClassVar[bool] = True
    """Whether all windows have `kernel` taps, and lie `stride` apart."""

    @property
    def extent(self) -> Size[S]:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def reach(self) -> Size[S]:
        """How far the last window goes past the input: end padding plus ceil_mode's overhang."""
        return self.start(self.outputs - 1) + self.extent - self.size

    @property
    def is_unpooled(self) -> bool:
        """Whether each window is known to be the element at its own place."""
        is_plain = is_equal(self.kernel, 1) and self.stride == 1 and is_equal(self.pad_begin, 0)
        return is_plain and is_equal(self.outputs, self.size)

    @property
    def is_whole(self) -> bool:
        """Whether one window is known to hold exactly the input."""
        is_single = is_equal(self.outputs, 1) and is_equal(self.pad_begin, 0)
        return is_single and is_equal(self.kernel, self.size) and self.dilation == 1

    def start(self, window: Size[S]) -> Size[S]:
        """The input coordinate of a window's first tap; negative in the padding."""
        return window * self.stride - self.pad_begin

    def bounds(self, with_padding: bool = False) -> tuple[Size[S], Size[S]]:
        return (-self.pad_begin, self.size + self.pad_end) if with_padding else (0, self.size)

    def padding(self) -> tuple[Size[S], Size[S]]:
        """How many elements before and after the input make room for every window."""
        if is_static(self.size, self.pad_end):
            return self.pad_begin, maximum(self.reach, 0)
        overhang = 0 if self.stays_inside(with_padding=True) else self.stride - 1
        return self.pad_begin, self.pad_end + overhang

    def stays_inside(self, with_padding: bool = False) -> bool:
        """Whether every tap of every window is known to lie within `bounds`."""
        if not is_static(self.size, self.pad_end):
            is_counted = with_padding or (is_equal(self.pad_begin, 0) and is_equal(self.pad_end, 0))
            return self.is_whole or self.is_unpooled or (is_counted and not self.may_overhang)
        if with_padding:
            return is_at_most(self.reach - self.pad_end, 0)
        return is_equal(self.pad_begin, 0) and is_at_most(self.reach, 0)

    def interior(self) -> tuple[Size[S], Size[S]]:
        """The half-open range of the windows whose taps all lie inside the input."""
        if self.stays_inside():
            return 0, self.outputs
        first = minimum(ceil_div(self.pad_begin, self.stride), self.outputs)
        room = maximum(self.size + self.pad_begin - self.extent + self.stride, 0)
        return first, clamp(room // self.stride, first, self.outputs)

    def taps(self, window: Size[S], with_padding: bool = False) -> tuple[Size[S], Size[S]]:
        """The half-open range of a window's taps that lie within `bounds`."""
        if self.stays_inside(with_padding):
            return 0, self.kernel
        return self.taps_between(self.start(window), *self.bounds(with_padding))

    def taps_between(self, start: Size[S], low: Size[S], high: Size[S]) -> tuple[Size[S], Size[S]]:
        """The half-open range of the taps in [low, high), for a window that begins at `start`."""
        first = ceil_div(maximum(low - start, 0), self.dilation)
        stop = ceil_div(maximum(high - start, 0), self.dilation)
        return minimum(first, self.kernel), minimum(stop, self.kernel)

    def count(self, window: Size[S], with_padding: bool = False) -> Size[S]:
        """The number of a window's `taps`."""
        if not self.is_regular or self.dilation > 1 or self.stays_inside(with_padding):
            first, stop = self.taps(window, with_padding)
            return stop - first
        start, (low, high) = self.start(window), self.bounds(with_padding)
        return maximum(minimum(start + self.kernel, high) - maximum(start, low), 0)

    def covering(self, element: Size[S]) -> tuple[Size[S], Size[S]]:
        """The half-open range of the windows whose first and last taps enclose an element."""
        if self.is_unpooled:
            return element, element + 1
        last = element + self.pad_begin
        first = maximum(last - (self.extent - self.stride), 0) // self.stride
        return first, minimum(last // self.stride + 1, self.outputs)

    @property
    def most_covering(self) -> Size[S]:
        most = ceil_div(self.extent, self.stride)
        return minimum(most, self.outputs) if is_static(self.outputs) else most

    def transposed(self) -> "Axis[S]":
        """A window for each element, whose taps are the element's `covering` windows."""
        if self.is_unpooled:
            return self
        return _Transposed(self.outputs, self.size, self.most_covering, windows=self)

    def converted(self, convert: "Callable[[Size[S]], Size[T]]") -> "Axis[T]":
        """The same axis, on another kind of run-time integer."""
        names = ("size", "outputs", "kernel", "pad_begin", "pad_end")
        sizes: dict[str, Any] = {name: convert(getattr(self, name)) for name in names}
        return cast("Axis[T]", replace(self, **sizes))

    def cropped_to(self, size: Size[S], before: int, after: int) -> "Axis[S]":
        """The same windows over `size` elements, where the others have become padding."""
        if not before and not after:
            return self
        begin, end = self.pad_begin + before, self.pad_end + after
        return replace(self, size=size, pad_begin=begin, pad_end=end)

    def interleaved(self, depth: int) -> "Axis[S]":
        """This axis, of stride 1, and an unpooled one of size `depth` after it, as one."""
        begin, end = self.pad_begin * depth, self.pad_end * depth
        size, outputs = self.size * depth, self.outputs * depth
        return Axis(size, outputs, self.kernel, 1, self.dilation * depth, begin, end)


class _Varying(Axis[S]):
    """Windows inside the input, each with its own start and length. `kernel` bounds the taps."""

    is_regular = False
    is_unpooled = False
    is_whole = False

    def stays_inside(self, with_padding: bool = False) -> bool:
        return False

    def interior(self) -> tuple[Size[S], Size[S]]:
        return 0, 0


@dataclass(frozen=True, eq=False, kw_only=True)
class _Transposed(_Varying[S]):
    windows: Axis[S]

    def start(self, window: Size[S]) -> Size[S]:
        return self.windows.covering(window)[0]

    def taps(self, window: Size[S], with_padding: bool = False) -> tuple[Size[S], Size[S]]:
        first, stop = self.windows.covering(window)
        return 0, stop - first

    def converted(self, convert: "Callable[[Size[S]], Size[T]]") -> Axis[T]:
        return self.windows.converted(convert).transposed()


class AdaptiveAxis(_Varying[S]):
    """Windows that share the input evenly, and are rounded outward.

    | x  x  x  x  x |        3 windows over 5 elements
      ^  ^
         ^  ^  ^
               ^  ^
    """

    @staticmethod
    def of(size: Size[S], outputs: Size[S]) -> "AdaptiveAxis[S]":
        return AdaptiveAxis(size, outputs, _longest_share(size, outputs))

    def start(self, window: Size[S]) -> Size[S]:
        return scale(window, self.size, self.outputs)

    def taps(self, window: Size[S], with_padding: bool = False) -> tuple[Size[S], Size[S]]:
        stop = scale(window + 1, self.size, self.outputs, rounds_up=True)
        return 0, stop - self.start(window)

    def covering(self, element: Size[S]) -> tuple[Size[S], Size[S]]:
        first = scale(element, self.outputs, self.size)
        return first, scale(element + 1, self.outputs, self.size, rounds_up=True)

    @property
    def most_covering(self) -> Size[S]:
        return _longest_share(self.outputs, self.size)


def _longest_share(total: Size[S], parts: Size[S]) -> Size[S]:
    parts = maximum(parts, 1)
    return ceil_div(total + (parts - 1), parts)


def tap_counts(
    axes: Sequence[Axis[S]], with_padding: bool, count: Callable[[int, Axis[S], bool], Size[T]]
) -> Iterator[Size[S] | Size[T]]:
    """A window's taps along each axis. `count` is asked only where their number varies."""
    for dim, axis in enumerate(axes):
        yield axis.kernel if axis.stays_inside(with_padding) else count(dim, axis, with_padding)


def has_modest_padding(axes: Sequence[Axis[S]]) -> bool:
    """Whether a padded copy of the input has small planes, or is at most four times as large."""
    own, padded, growth = 1, 1, 1
    for axis in (axis for axis in axes if not axis.stays_inside()):
        # Pads that depend on the size are less than a window in all.
        added = static_or(sum(axis.padding()), static_or(axis.extent, 1) - 1)
        if isinstance(axis.size, int):
            own, padded = own * axis.size, padded * (axis.size + added)
        else:
            growth *= 1 + added  # It grows the most from a size of 1.
    return padded <= max(4 * own, _SMALL_PLANE) and growth <= _SMALL_PLANE


@dataclass(frozen=True)
class Window:
    """The windows along one axis, before the input's size is known. `Window()` pools nothing."""

    kernel: int | None = 1
    """None for `parts` windows that share the whole axis."""
    stride: int = 1
    dilation: int = 1
    pad_begin: int = 0
    pad_end: int = 0
    auto_pad: str = "NOTSET"
    ceil_mode: bool = False
    parts: int | None = 1
    """None if their number comes at run time."""

    @property
    def extent(self) -> int:
        return ((self.kernel or 1) - 1) * self.dilation + 1

    @property
    def keeps_size(self) -> bool:
        """Whether there are as many windows as elements, at any size."""
        is_filled = self._is_same or self.pad_begin + self.pad_end == self.extent - 1
        return self.kernel is not None and self.stride == 1 and is_filled

    @property
    def is_unpooled(self) -> bool:
        return self.kernel == 1 and self.keeps_size

    @property
    def is_whole(self) -> bool:
        return self.kernel is None and self.parts == 1

    def settled(self, size: int | None) -> "Window":
        """The same windows over this size, as regular ones if they are."""
        if self.kernel is not None or not (self.parts and size and 2 <= self.parts <= size):
            return self
        stride, rest = divmod(size, self.parts)
        return Window(stride + rest, stride) if rest <= 1 else self

    def counted(self, size: Size[S], outputs: Size[S]) -> Axis[S]:
        """So many of these windows, under explicit pads."""
        if self.kernel is None:
            return AdaptiveAxis.of(size, outputs)
        pads = self.pad_begin, self.pad_end
        overhangs = self.ceil_mode and self.stride > 1
        return Axis(size, outputs, self.kernel, self.stride, self.dilation, *pads, overhangs)

    def over(self, size: Size[S], parts: Size[S] | None = None) -> Axis[S]:
        """The windows over this size. `parts` is needed where the window doesn't know its own."""
        if self.parts is None:
            assert parts is not None
            return AdaptiveAxis.of(size, parts)
        if self.kernel is None and self.parts != 1:
            return AdaptiveAxis.of(size, self.parts)
        if self.kernel is None:
            return Axis(size, outputs=1, kernel=size)
        if self.is_unpooled:
            return Axis(size, outputs=size)
        begin: Size[S] = self.pad_begin
        end: Size[S] = self.pad_end
        if self._is_same:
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
        overhangs = self.ceil_mode and self.stride > 1 and not self._is_same
        return Axis(size, outputs, self.kernel, self.stride, self.dilation, begin, end, overhangs)

    def outputs(self, size: int | None) -> int | None:
        """The number of windows, where it is known."""
        if size is None or self.parts is None:
            return self.parts if self.kernel is None else None
        return static_or(self.over(size).outputs, 0)

    def candidates(self, size: Size[S]) -> Size[S]:
        """The number of windows under explicit pads, before ceil_mode drops a last one."""
        rounding = self.stride - 1 if self.ceil_mode else 0
        slack = self.pad_begin + self.pad_end - self.extent + rounding + self.stride
        return (size + slack if slack >= 0 else maximum(size + slack, 0)) // self.stride

    def covered(self, outputs: Size[S]) -> Size[S]:
        """The least size that has so many windows, under explicit pads."""
        return (outputs - 1) * self.stride + (self.extent - self.pad_begin - self.pad_end)

    def is_never_empty(self, size: int | None) -> bool:
        """Whether every window is known to hold an element. None stands for any size."""
        if not size and self.outputs(0) != 0:
            return False
        is_dense = self.dilation == 1 or self.kernel == 1
        return is_dense and max(self.pad_begin, self.pad_end) < self.extent

    @property
    def _is_same(self) -> bool:
        return self.auto_pad.startswith("SAME")
