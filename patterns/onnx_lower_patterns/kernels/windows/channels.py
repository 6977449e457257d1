"""The kernel for an unpooled last axis, as in channels-last data: each lane has its own channel.

Nothing is shuffled. A tile of neighbouring windows shares the columns that they have in common:

    for each tile on the last axis but one:              columns   c0 c1 c2 c3
        for each vector of channels:                     window 0  ^  ^  ^
            merge the rows of each column                window 1     ^  ^  ^
            merge the columns of each window

A window that reaches into the padding on that axis takes the exact code, one at a time.
"""

from collections.abc import Sequence
from typing import Any

from ...schedules.machine import (
    CACHE_LINE_BYTES,
    lanes_wasting_little,
)
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.control import all_of
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.fold import merge_tree
from ...window.geometry import Axis
from ...window.size import S, clamp, is_at_most, is_equal, static_or
from ..bounds import overlapping, segment, segment_count
from ..fallback import Condition, fall_back, fall_back_around, try_fast
from ..launcher import Workgroup
from .attempt import Attempt
from .kernel import WindowKernel

_SEGMENT_CHANNELS = 2048
_SEGMENT_WINDOWS = 256
_MAX_TILE = 4
_MAX_TILED_TAPS = 12


class ChannelLanes(WindowKernel):
    @classmethod
    def fuses_costly_prologue(cls, nest: WindowNest) -> bool:
        return nest.may_repeat_prologue(nest.order)

    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        if not nest.axes[-1].is_unpooled:
            return None
        tiled, tile = _tiled_axis(nest.axes), 1
        room = (nest.machine.registers - 6) // max(len(nest.fast.identity), 1)
        # A column that uses less than a cache line loads slowly.
        line = 8 * CACHE_LINE_BYTES // nest.machine.bits
        while _may_grow(nest, tiled, tile) and len(_columns(tiled, tile + 1)) * line <= room:
            tile += 1
        # Taps that lie far apart load better in long runs, and a plain stream in short ones.
        most = 4 if all(axis.is_unpooled for axis in nest.axes) else 8
        registers = max(min(room // len(_columns(tiled, tile)), most), 1)
        return Tiling(_lanes(nest, registers), tile, nest.most_unrolled_loads)

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.channels, self.tiled, self.tile = (
            self.axes[-1].size,
            _tiled_axis(self.axes),
            tiling.tile,
        )
        self.columns = _columns(self.tiled, self.tile)
        self.exact_lanes = _lanes(nest, max(4 // max(len(nest.fast.identity), 1), 1))

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes[:-1]]
        if self.tiled:
            counts[-1] = segment_count(counts[-1], _SEGMENT_WINDOWS)
        return [*counts, segment_count(self.channels, _SEGMENT_CHANNELS)]

    def compute(self, cell: Sequence[Index]) -> None:
        *rows, number = cell
        low, high = segment(number, self.channels, _SEGMENT_CHANNELS)
        is_long = isinstance(self.channels, int) or high - low >= self.lanes
        if self.tiled is None:
            failed = try_fast(is_long, lambda: self._fast(rows, (0, 1), low, high))
            fall_back(failed, lambda: self._exact(rows, low, high))
            return

        begin, end = segment(rows.pop(), self.tiled.outputs, _SEGMENT_WINDOWS)
        first, stop = (clamp(bound, begin, end) for bound in self.tiled.interior())
        may_run = all_of(is_long, stop - first >= self.tile)
        failed = try_fast(may_run, lambda: self._fast(rows, (first, stop), low, high))
        fall_back_around(
            (begin, end), (first, stop), failed, lambda i: self._exact([*rows, i], low, high)
        )

    def _fast(
        self, rows: Sequence[Index], windows: tuple[Index, Index], low: Index, high: Index
    ) -> Condition:
        nest, tiled = self.nest, self.tiled
        corner = [axis.start(row) for axis, row in zip(self.axes, rows, strict=False)]
        origin = [*corner, *([0, 0] if tiled else [0])]
        interior = [len(rows)] if tiled else []
        attempt = Attempt(self, nest.fast, self.lanes, self.tiling.unroll, origin, interior)

        def do_tile(first: Index) -> None:
            self._tile(attempt, rows, [overlapping(first, windows[1], self.tile)], low, high)

        if tiled:
            attempt.for_each(*windows, do_tile, self.tile)
        else:
            self._tile(attempt, rows, [], low, high)
        return attempt.has_failed()

    def _tile(
        self,
        attempt: Attempt,
        rows: Sequence[Index],
        tile: Sequence[Index],
        low: Index,
        high: Index,
    ) -> None:
        """`tile` holds its first window, or nothing if no axis is tiled."""
        columns, lanes = self.columns, self.lanes
        start = [self.axes[-2].start(first) for first in tile]

        def reduce(step: Index) -> list[State]:
            def row(at: Sequence[Index]) -> State:
                channel = overlapping(step, high, lanes)
                return attempt.read([*at, *start, channel], columns, -2 if tile else -1)

            bundle = attempt.fold_rows(rows, row, vectors=len(columns), loads=len(columns))
            merged = dict(zip(columns, attempt.unpack(bundle), strict=True))
            taps = (_columns(self.tiled, 1, first=i) for i in range(self.tile))
            return [merge_tree(attempt.reducer.merge, merged.__getitem__, own) for own in taps]

        def store(step: Index, states: Sequence[State]) -> None:
            for i, state in enumerate(states):
                at = [*rows, *(first + i for first in tile), overlapping(step, high, lanes)]
                attempt.store(state, at, lanes, lanes)

        def one_step_ahead(step: Expr, state: State) -> State:
            """A long formula then has its input at once, and overlaps with the next loads."""
            (ahead,) = reduce(step + lanes)
            store(step, [state])
            return ahead

        if self.nest.has_costly_epilogue and not self.nest.has_costly_prologue:
            attempt.loop(low, high, reduce(low)[0], one_step_ahead, lanes)
        else:
            attempt.for_each(low, high, lambda step: store(step, reduce(step)), lanes)

    def _exact(self, window: Sequence[Index], low: Index, high: Index) -> None:
        lanes, is_known = self.exact_lanes, isinstance(self.channels, int)
        origin = [*(axis.start(w) for axis, w in zip(self.axes, window, strict=False)), 0]
        attempt = Attempt(self, self.nest.exact, lanes, 1, origin)

        def do_vector(start: Expr) -> None:
            channel = overlapping(start, high, lanes) if is_known else start

            def tap(at: Sequence[Index]) -> State:
                return attempt.read([*at, channel], is_safe=lambda _: is_known)

            (state,) = attempt.unpack(attempt.fold_rows(window, tap, vectors=1, loads=1))
            attempt.store(state, [*window, channel], lanes, lanes if is_known else high - start)

        attempt.for_each(low, high, do_vector, lanes)


def _columns(tiled: Axis[Any] | None, windows: int, first: int = 0) -> list[int]:
    """Where the taps of some windows of a tile lie, from its first tap on."""
    if tiled is None:
        return [0]
    taps = range(0, static_or(tiled.extent, 0), tiled.dilation)
    starts = (window * tiled.stride for window in range(first, first + windows))
    return sorted({start + tap for start in starts for tap in taps})


def _may_grow(nest: WindowNest, tiled: Axis[Any] | None, tile: int) -> bool:
    if tiled is None or tile == _MAX_TILE or nest.has_costly_epilogue:
        return False
    first, stop = tiled.interior()
    shares = len(_columns(tiled, 2)) < 2 * len(_columns(tiled, 1))
    return shares and not is_at_most(stop - first, 2 * tile + 1)


def _lanes(nest: WindowNest, registers: int) -> int:
    """The widest vector of so many registers at most, that wastes little on its overlap."""
    channels, lanes = nest.axes[-1].size, nest.register_lanes << registers.bit_length() - 1
    if is_costly := nest.has_costly_prologue or nest.has_costly_epilogue:
        lanes = nest.formula_lanes
    if not isinstance(channels, int):
        return min(lanes, 2 * nest.register_lanes)
    if is_costly and all(axis.is_unpooled for axis in nest.axes):
        # With no taps to interleave, a narrow vector loses more by waiting than overlap costs.
        return min(lanes, channels)
    return min(lanes_wasting_little(channels, lanes, nest.register_lanes), channels)


def _tiled_axis(axes: Sequence[Axis[S]]) -> Axis[S] | None:
    """The last axis but one, if it has several small windows."""
    if len(axes) < 2 or axes[-2].is_unpooled or is_equal(axes[-2].outputs, 1):
        return None
    return (
        axes[-2] if axes[-2].is_regular and is_at_most(axes[-2].kernel, _MAX_TILED_TAPS) else None
    )
