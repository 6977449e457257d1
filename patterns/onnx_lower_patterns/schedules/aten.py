"""Whether aten's own pooling op computes a plan's windows."""

from collections.abc import Sequence
from dataclasses import replace

from ..plans.reduce import Reduce
from ..window.geometry import Axis, Window, has_modest_padding
from ..window.reducer import MAX_PLAIN_SUM
from ..window.reducers import Average, Max
from ..window.size import (
    S,
    Size,
    Unknown,
    is_at_most,
    is_equal,
    is_static,
    maximum,
    static_or,
    volume,
)
from .schedule import Constraints, Reduction


def aten_reduction(pool: Reduce, constraints: Constraints) -> Reduction:
    if not has_aten_pool(with_explicit_pads(pool)):
        return Reduction.GATHER
    if constraints.allows_lone_window:
        return Reduction.ATEN_POOL
    # TOSA gathers only from a static tensor.
    return Reduction.ATEN_POOL_OF_TWO if None in pool.input_shape else Reduction.GATHER


def with_explicit_pads(pool: Reduce) -> Reduce:
    """TOSA and StableHLO take only static pads. `auto_pad` may begin alike at every size."""

    def explicit(window: Window, size: int | None) -> Window:
        if size is not None or not window.auto_pad.startswith("SAME"):
            return window
        # Of all sizes, these two get the most padding and the least.
        begin, least = (static_or(window.over(n).pad_begin, 0) for n in (1, window.stride))
        if begin != least:
            return window
        end = window.extent - 1 - begin
        return Window(window.kernel, window.stride, window.dilation, begin, end)

    return replace(pool, windows=tuple(map(explicit, pool.windows, pool.input_shape)))


def has_aten_pool(pool: Reduce) -> bool:
    reducer, element, spatial = pool.reducer, pool.body.element, pool.axes[2:]
    kernels = [axis.kernel for axis in spatial]
    if not spatial or 0 in pool.input_shape or not all(w.is_unpooled for w in pool.windows[:2]):
        return False
    if not all(axis.is_regular for axis in spatial):
        return False
    if type(reducer) is Max:
        is_same = element.is_float or element.bits <= 16
    else:
        is_mean = type(reducer) is Average and element.is_float
        is_same = is_mean and all(a.dilation == 1 and is_short([a.kernel]) for a in spatial)
    if all(window.kernel is None for window in pool.windows[2:]):
        return is_same and is_short(kernels) and type(reducer) is Average and not reducer.divisor
    is_bounded = pads_itself(pool) or has_modest_padding(spatial)
    return is_same and is_static(*kernels) and len(spatial) <= 3 and is_bounded


def pads_itself(pool: Reduce) -> bool:
    """aten pads both ends alike, by half a kernel at most, and divides by 0 in an empty window."""

    def fits(window: Window, axis: Axis[Unknown]) -> bool:
        kernel, begin = static_or(axis.kernel, 1), static_or(axis.pad_begin, 0)
        if not is_static(axis.size):
            is_even = is_equal(end_pad(window, axis), begin) and not spare_windows(window, axis)
            return is_even and begin <= kernel // 2
        even = Window(kernel, axis.stride, axis.dilation, begin, begin).over(axis.size)
        return is_equal(even.outputs, axis.outputs) and begin <= kernel // 2

    if counts_padding(pool):
        divides_alike = all(axis.stays_inside(with_padding=True) for axis in pool.axes)
    else:
        divides_alike = isinstance(pool.reducer, Max) or pool.is_never_empty()
    return divides_alike and all(map(fits, pool.windows[2:], pool.axes[2:]))


def counts_padding(pool: Reduce) -> bool:
    """With a divisor of its own, aten's average of whole kernels is scaled to that."""
    return isinstance(mean := pool.reducer, Average) and bool(mean.with_padding or mean.divisor)


def end_pad(window: Window, axis: Axis[S]) -> Size[S]:
    """After it, aten finds these windows and the spare ones. StableHLO takes only a static pad."""
    if not _has_static_pad(window, axis):
        return maximum(axis.reach, 0)
    return _usual_pad(window) + spare_windows(window, axis) * window.stride


def spare_windows(window: Window, axis: Axis[S]) -> int:
    """So many more keep aten's count from going below 0 for a small input. They are cut off."""
    missing = window.extent - window.stride - window.pad_begin - _usual_pad(window)
    return max(-(-missing // window.stride), 0) if _has_static_pad(window, axis) else 0


def _has_static_pad(window: Window, axis: Axis[S]) -> bool:
    """Whether one pad serves a dynamic axis at any size."""
    may_drop_window = window.ceil_mode and _usual_pad(window) >= window.extent
    return not (is_static(axis.size) or may_drop_window or window.auto_pad.startswith("SAME"))


def _usual_pad(window: Window) -> int:
    return window.pad_end + (window.stride - 1) * window.ceil_mode


def is_short(sizes: Sequence[Size[S]]) -> bool:
    """Whether one op may sum so many elements."""
    return is_at_most(volume(sizes), MAX_PLAIN_SUM)
