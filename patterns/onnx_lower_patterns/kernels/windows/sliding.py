"""The kernel for wide windows along one axis, at a cost that barely grows with their width.

    fill a line of scratch with the taps of some windows, and identities for the padding
    for each level of `window/doubling.py` but the last:
        line[i] = merge(line[i + part] for each part), in place
    store merge(line[start of a window + part] for each part of the last level)

On the last axis the lanes lie along the line. On the one before, the line is a vector wide.
"""

from collections.abc import Sequence
from typing import Any

from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest, is_wide
from ...targets.builtin.control import all_of, for_each, when
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.fold import merge_tree
from ...window.doubling import Level, levels
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import ceil_div, even_share, minimum, static_or
from ..fallback import Condition, fall_back
from ..launcher import Workgroup
from ..operands import room_after
from ..vectors import lanes_between, shuffle
from .attempt import Attempt
from .kernel import WindowKernel

_LINE_BYTES = 28 * 1024
_MAX_LANE_STRIDE = 4
_LEVEL_COST = 2


class SlidingLine(WindowKernel):
    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        """Its tile is the windows of one cell."""
        axes, types = nest.axes, tuple(nest.exact.state_types)
        pooled = [axis for axis in axes if not axis.is_unpooled]
        if len(pooled) != 1 or not is_wide(pooled[0]) or nest.exact.has_positions:
            return None
        if pooled[0] not in axes[-2:] or axes[-1].stride > _MAX_LANE_STRIDE:
            return None
        (axis,), is_last = pooled, not axes[-1].is_unpooled
        # Where a later level adds single taps, those need a line of their own.
        lines = 1 + any(level.singles for level in _levels(nest, axis)[1:])
        capacity = _LINE_BYTES // (lines * sum(element.bits // 8 for element in types))
        extent, lanes = static_or(axis.extent, 0), 2 * nest.register_lanes
        while not is_last and lanes > 2 and capacity // lanes < 2 * extent:
            lanes //= 2
        depth, step = (1, lanes) if is_last else (lanes, 1)
        slack = step * (axis.stride + 1)
        if (most := (capacity // depth - slack - extent) // (axis.stride * step)) <= 0:
            return None
        width = even_share(ceil_div(axis.outputs, step), most) * step
        length = ((width - 1) * axis.stride + extent + slack) * depth
        return Tiling(lanes, width, scratch=((types, length),) * lines)

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.is_last = not self.axes[-1].is_unpooled
        self.axis, self.width = self.axes[-1 if self.is_last else -2], tiling.tile
        self.levels = _levels(nest, self.axis)
        self.depth, self.step = (1, self.lanes) if self.is_last else (self.lanes, 1)
        """The elements of the line for each position, and the positions in a vector."""
        self.line, self.taps = self.scratch[0], self.scratch[-1]

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes]
        counts[-1 if self.is_last else -2] = ceil_div(self.axis.outputs, self.width)
        return counts if self.is_last else [*counts[:-1], ceil_div(counts[-1], self.lanes)]

    def compute(self, cell: Sequence[Index]) -> None:
        rows, rest = (cell[:-1], []) if self.is_last else (cell[:-2], [cell[-1] * self.lanes])
        first = cell[len(rows)] * self.width
        count = minimum(self.axis.outputs - first, self.width)
        span = (count - 1) * self.axis.stride + self.axis.extent

        def attempt(reducer: Reducer) -> Condition:
            line = Attempt(self, reducer, self.lanes, 1, cell)
            self._load_line(line, rows, rest, self.axis.start(first), span)
            for number, level in enumerate(self.levels[:-1]):
                self._advance(reducer, number, span - (level.taps - 1) * self.axis.dilation)
            for_each(0, count, lambda i: self._store(line, [*rows, first + i, *rest], i), self.step)
            return line.has_failed()

        fast, exact = self.nest.fast, self.nest.exact
        fall_back(attempt(fast if fast.ignores_nan else exact), lambda: attempt(exact))

    def _load_line(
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


def _levels(nest: WindowNest, axis: Axis[Any]) -> Sequence[Level]:
    return levels(static_or(axis.kernel, 0), nest.exact.idempotent, _LEVEL_COST)
