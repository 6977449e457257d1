"""The kernel for an unpooled last axis, as in channels-last data: each lane has its own channel.

Nothing is shuffled. A tile of neighbouring windows shares the columns that they have in common:

    for each tile on the last axis but one:              columns   c0 c1 c2 c3
        for each vector of channels:                     window 0  ^  ^  ^
            merge the rows of each column                window 1     ^  ^  ^
            merge the columns of each window

A window that reaches into the padding on that axis takes the exact code, one at a time.
"""

from collections.abc import Sequence

from ..targets.builtin.control import all_of
from ..targets.builtin.expr import Expr, Index, State
from ..targets.builtin.fold import merge_tree
from ..window.geometry import Axis
from ..window.size import clamp, is_at_most, is_equal, static_or
from .attempt import Attempt
from .bounds import overlapping, segment, segment_count
from .job import Job
from .kernel import Kernel, Problem, by_rows, first_try, for_the_rest, second_try

_SEGMENT_CHANNELS = 2048
_SEGMENT_WINDOWS = 256
_MAX_TILE = 4
_CACHE_LINE_BITS = 512
_MAX_TILED_TAPS = 12


class ChannelLanes(Kernel):
    @staticmethod
    def fits(problem: Problem) -> bool:
        return problem.axes[-1].is_unpooled

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.channels = self.axes[-1].size
        self.tiled = _tiled_axis(self.axes)
        parts = max(len(problem.quick.identity), 1)
        room = (problem.registers - 6) // parts
        self.tile = 1
        line = _CACHE_LINE_BITS // problem.bits  # A column that uses less of a line loads slowly.
        while self._may_grow() and len(self._columns(self.tile + 1)) * line <= room:
            self.tile += 1
        # Taps that lie far apart load better in long runs, and a plain stream in short ones.
        most = 4 if all(axis.is_unpooled for axis in self.axes) else 8
        self.lanes = self._lanes(clamp(room // len(self._columns(self.tile)), 1, most))
        self.exact_lanes = self._lanes(max(4 // parts, 1))

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes[:-1]]
        if self.tiled:
            counts[-1] = segment_count(counts[-1], _SEGMENT_WINDOWS)
        return [*counts, segment_count(self.channels, _SEGMENT_CHANNELS)]

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        *rows, number = cell
        low, high = segment(number, self.channels, _SEGMENT_CHANNELS)
        is_long = isinstance(self.channels, int) or high - low >= self.lanes
        if self.tiled is None:
            failed = first_try(is_long, lambda: self._quick(job, rows, (0, 1), low, high))
            second_try(failed, lambda: self._exact(job, rows, low, high))
            return

        begin, end = segment(rows.pop(), self.tiled.outputs, _SEGMENT_WINDOWS)
        first, stop = (clamp(bound, begin, end) for bound in self.tiled.interior())
        may_run = all_of(is_long, stop - first >= self.tile)
        failed = first_try(may_run, lambda: self._quick(job, rows, (first, stop), low, high))
        for_the_rest(
            (begin, end), (first, stop), failed, lambda i: self._exact(job, [*rows, i], low, high)
        )

    def _quick(
        self, job: Job, rows: Sequence[Index], windows: tuple[Index, Index], low: Index, high: Index
    ) -> Expr | bool:
        problem, tiled = self.problem, self.tiled
        corner = [axis.start(row) for axis, row in zip(self.axes, rows, strict=False)]
        origin = [*corner, *([0, 0] if tiled else [0])]

        def sweep(interior: int) -> Expr | bool:
            interior += bool(tiled) and interior == len(rows)
            attempt = Attempt(job, problem.quick, self.lanes, problem.unroll, origin, interior)

            def do_tile(first: Index) -> None:
                self._tile(attempt, rows, [overlapping(first, windows[1], self.tile)], low, high)

            if tiled:
                attempt.for_each(*windows, do_tile, self.tile)
            else:
                self._tile(attempt, rows, [], low, high)
            return attempt.has_failed()

        return by_rows(problem, rows, len(self._columns(self.tile)), sweep)

    def _tile(
        self,
        attempt: Attempt,
        rows: Sequence[Index],
        tile: Sequence[Index],
        low: Index,
        high: Index,
    ) -> None:
        """`tile` holds its first window, or nothing if no axis is tiled."""
        columns, lanes = self._columns(self.tile), self.lanes
        start = [self.axes[-2].start(first) for first in tile]

        def reduce(step: Index) -> list[State]:
            def row(at: Sequence[Index]) -> State:
                channel = overlapping(step, high, lanes)
                return attempt.read([*at, *start, channel], columns, -2 if tile else -1)

            bundle = attempt.fold_rows(rows, row, vectors=len(columns), loads=len(columns))
            merged = dict(zip(columns, attempt.unpack(bundle), strict=True))
            taps = (self._columns(1, first=i) for i in range(self.tile))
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

        if self.problem.has_costly_outputs and not self.problem.has_costly_taps:
            attempt.loop(low, high, reduce(low)[0], one_step_ahead, lanes)
        else:
            attempt.for_each(low, high, lambda step: store(step, reduce(step)), lanes)

    def _exact(self, job: Job, window: Sequence[Index], low: Index, high: Index) -> None:
        lanes, is_known = self.exact_lanes, isinstance(self.channels, int)
        origin = [*(axis.start(w) for axis, w in zip(self.axes, window, strict=False)), 0]
        attempt = Attempt(job, self.problem.exact, lanes, 1, origin)

        def do_vector(start: Expr) -> None:
            channel = overlapping(start, high, lanes) if is_known else start

            def tap(at: Sequence[Index]) -> State:
                return attempt.read([*at, channel], is_safe=lambda _: is_known)

            (state,) = attempt.unpack(attempt.fold_rows(window, tap, vectors=1, loads=1))
            attempt.store(state, [*window, channel], lanes, lanes if is_known else high - start)

        attempt.for_each(low, high, do_vector, lanes)

    def _columns(self, windows: int, first: int = 0) -> list[int]:
        """Where the taps of some windows of a tile lie, from its first tap on."""
        if self.tiled is None:
            return [0]
        taps = range(0, static_or(self.tiled.extent, 0), self.tiled.dilation)
        starts = (window * self.tiled.stride for window in range(first, first + windows))
        return sorted({start + tap for start in starts for tap in taps})

    def _may_grow(self) -> bool:
        if self.tiled is None or self.tile == _MAX_TILE or self.problem.has_costly_outputs:
            return False
        first, stop = self.tiled.interior()
        shares = len(self._columns(2)) < 2 * len(self._columns(1))
        return shares and not is_at_most(stop - first, 2 * self.tile + 1)

    def _lanes(self, registers: int) -> int:
        """The widest vector of so many registers at most, that wastes little on its overlap."""
        problem, channels = self.problem, self.channels
        lanes = problem.lanes << registers.bit_length() - 1
        if problem.has_costly_taps or problem.has_costly_outputs:
            lanes = problem.costly_lanes
        if not isinstance(channels, int):
            return min(lanes, 2 * problem.lanes)
        while lanes > problem.lanes and -channels % lanes * 6 > channels:
            lanes //= 2
        return min(lanes, channels)


def _tiled_axis(axes: Sequence[Axis[Expr]]) -> Axis[Expr] | None:
    """The last axis but one, if it has several small windows."""
    if len(axes) < 2 or axes[-2].is_unpooled or is_equal(axes[-2].outputs, 1):
        return None
    return (
        axes[-2] if axes[-2].is_regular and is_at_most(axes[-2].kernel, _MAX_TILED_TAPS) else None
    )
