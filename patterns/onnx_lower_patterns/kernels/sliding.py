"""The kernel for wide windows along one axis, at a cost that barely grows with their width.

    fill a line on the stack with the taps of some windows, and identities for the padding
    for each level of `window/doubling.py` but the last:
        line[i] = merge(line[i + part] for each part), in place
    store merge(line[start of a window + part] for each part of the last level)

On the last axis the lanes lie along the line. On the one before, the line is a vector wide.
"""

from collections.abc import Sequence

from ..targets.builtin.control import all_of, for_each, when
from ..targets.builtin.expr import Expr, Index, State
from ..targets.builtin.fold import merge_tree
from ..window.doubling import levels
from ..window.geometry import Axis
from ..window.reducer import Reducer
from ..window.size import ceil_div, even_share, is_at_most, minimum, static_or
from .attempt import Attempt
from .job import Job
from .kernel import Kernel, Problem, room_after, second_try
from .scratch import Scratch
from .vectors import lanes_between, shuffle

_STACK_BYTES = 28 * 1024
"""IREE allows a kernel 32 KiB."""
_MIN_OVERLAP = 10
"""With fewer windows on each element, the other kernels are as fast."""
_MAX_LANE_STRIDE = 4
_LEVEL_COST = 2


def is_wide(axis: Axis[Expr]) -> bool:
    overlaps = axis.is_regular and static_or(axis.kernel, 0) >= _MIN_OVERLAP * axis.stride
    return overlaps and not is_at_most(axis.outputs, 3 * _MIN_OVERLAP)


class SlidingLine(Kernel):
    @staticmethod
    def fits(problem: Problem) -> bool:
        axes = problem.axes
        pooled = [axis for axis in axes if not axis.is_unpooled]
        if len(pooled) != 1 or not is_wide(pooled[0]) or problem.exact.has_positions:
            return False
        if pooled[0] not in axes[-2:] or axes[-1].stride > _MAX_LANE_STRIDE:
            return False
        return SlidingLine(problem).width > 0

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.is_last = not self.axes[-1].is_unpooled
        axis = self.axis = self.axes[-1 if self.is_last else -2]
        self.levels = levels(static_or(axis.kernel, 0), problem.exact.idempotent, _LEVEL_COST)
        self.keeps_taps = any(level.singles for level in self.levels[1:])
        state_bytes = sum(element.bits // 8 for element in problem.exact.state_types)
        capacity = _STACK_BYTES // (state_bytes * (1 + self.keeps_taps))
        extent = static_or(axis.extent, 0)
        self.lanes = 2 * problem.lanes
        while not self.is_last and self.lanes > 2 and capacity // self.lanes < 2 * extent:
            self.lanes //= 2
        self.depth, self.step = (1, self.lanes) if self.is_last else (self.lanes, 1)
        """The elements of the line for each position, and the positions in a vector."""
        self.slack = self.step * (axis.stride + 1)
        most = (capacity // self.depth - self.slack - extent) // (axis.stride * self.step)
        self.width = (
            even_share(ceil_div(axis.outputs, self.step), most) * self.step if most > 0 else 0
        )
        """The windows of one cell, or none if the stack can't hold a window."""

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes]
        counts[-1 if self.is_last else -2] = ceil_div(self.axis.outputs, self.width)
        return counts if self.is_last else [*counts[:-1], ceil_div(counts[-1], self.lanes)]

    def run(self, job: Job) -> None:
        length = (static_or(self._span(self.width), 0) + self.slack) * self.depth
        types = self.problem.exact.state_types
        self.line = Scratch(job.group, types, length)
        self.taps = Scratch(job.group, types, length) if self.keeps_taps else self.line
        super().run(job)

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        rows, rest = (cell[:-1], []) if self.is_last else (cell[:-2], [cell[-1] * self.lanes])
        first = cell[len(rows)] * self.width
        count = minimum(self.axis.outputs - first, self.width)
        span = self._span(count)

        def attempt(reducer: Reducer) -> Expr | bool:
            line = Attempt(job, reducer, self.lanes, 1, cell)
            self._fill(line, rows, rest, self.axis.start(first), span)
            for number, level in enumerate(self.levels[:-1]):
                self._advance(reducer, number, span - (level.taps - 1) * self.axis.dilation)
            for_each(0, count, lambda i: self._store(line, [*rows, first + i, *rest], i), self.step)
            return line.has_failed()

        quick, exact = self.problem.quick, self.problem.exact
        second_try(attempt(quick if quick.ignores_nan else exact), lambda: attempt(exact))

    def _span(self, windows: Index) -> Index:
        return (windows - 1) * self.axis.stride + self.axis.extent

    def _fill(
        self, line: Attempt, rows: Sequence[Index], rest: Sequence[Index], start: Index, span: Index
    ) -> None:
        size, lanes = self.axis.size, self.lanes
        is_safe = self.is_last or static_or(self.axes[-1].size, 1) % lanes == 0

        def copy(i: Expr) -> None:
            x = i + start
            at = [*rows, x, *rest]

            def border() -> State:
                if not self.is_last:
                    return line.empty(1)
                inside = lanes_between(-x, size - x, lanes)
                return line.read(at, is_safe=lambda _: False, inside=inside)

            is_inside = all_of(x >= 0, x + self.step <= size)
            bundle = when(is_inside, lambda: line.read(at, is_safe=lambda _: is_safe), border)
            self.taps.store(i * self.depth, line.unpack(bundle)[0])

        line.for_each(0, span, copy, self.step)

    def _advance(self, reducer: Reducer, number: int, positions: Index) -> None:
        def merge(offset: Index) -> None:
            self.line.store(offset, self._merged(reducer, number, offset, self.lanes))

        for_each(0, positions * self.depth, merge, self.lanes)

    def _store(self, line: Attempt, at: Sequence[Index], window: Index) -> None:
        stride, lanes, last = self.axis.stride, self.lanes, len(self.levels) - 1
        spread = stride if self.is_last else 1
        state = self._merged(line.reducer, last, window * (stride * self.depth), lanes * spread)
        if spread > 1:
            state = shuffle(state, state, range(0, lanes * spread, spread))
        line.store(state, at, lanes, room_after(at[-1], self.axes[-1].outputs, lanes))

    def _merged(self, reducer: Reducer, number: int, offset: Index, lanes: int) -> State:
        level, apart = self.levels[number], self.axis.dilation * self.depth
        below = self.line if number else self.taps
        parts = [(below, tap) for tap in level.parts] + [(self.taps, tap) for tap in level.singles]

        def part(i: int) -> State:
            return parts[i][0].load(offset + parts[i][1] * apart, lanes)

        return merge_tree(reducer.merge, part, range(len(parts)))
