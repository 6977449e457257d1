"""The kernel for small windows on the last axis: each lane holds another output.

The rows of a strip's windows are merged with plain loads, and then their columns as `strips.py`
shows. The exact code redoes the strips on which the fast code has met data that don't suit it.

Where a strip is a whole row, its loads stay within that row. Otherwise a cell is some strips, whose
loads run past the ends of rows, and the lanes that don't belong are masked afterwards. Only the
cells at the two ends of the whole input then need guarded loads, and they take the exact code.
"""

import functools
from collections.abc import Callable, Iterator, Sequence

from ...schedules.machine import lanes_for
from ...schedules.schedule import Tiling
from ...schedules.windows import UNROLLED_LOADS, WindowNest
from ...targets.builtin.control import all_of, for_each
from ...targets.builtin.expr import Index, State
from ...window.reducer import Reducer
from ...window.size import (
    ceil_div,
    even_share,
    is_at_most,
    is_equal,
    minimum,
    static_or,
    volume,
)
from ..bounds import loaded_range, vectors_read
from ..fallback import Condition, any_fails, fall_back, try_fast
from ..grid import CellRun
from ..launcher import Workgroup
from ..operands import Operand, room_after
from .attempt import Attempt
from .kernel import WindowKernel
from .strips import Strip

_MAX_TAPS = 32
_MAX_VECTORS = 16
"""The vectors of a row that one vector of windows may read: as many as AVX2 has registers."""
_MAX_ROW_VECTORS = 32
_MAX_SHIFTS = 96
"""Taps times vectors of windows. With the one above, it bounds the size of a strip's code."""
_PARTIAL_ROW_VECTORS = 4
_SHORT_ROW_VECTORS = 2
"""So many vectors of windows take less code than a loop over them with guarded loads."""
_LONG_ROW = 256
"""Past so many windows, the last strip's idle lanes don't matter."""
_STRIPS_PER_CELL = 16
_VECTORS_AT_ONCE = 8
"""The rows of more would not merge within AVX2's registers."""


class AcrossWindows(WindowKernel):
    keeps_rows_whole = True

    @classmethod
    def fuses_costly_prologue(cls, nest: WindowNest) -> bool:
        """The windows of a strip share their columns, but a power's branches would be too many."""
        outer = [axis for dim in nest.dims[:-1] for axis in dim.members]
        return not nest.has_power_in_prologue and nest.may_repeat_prologue(outer)

    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        return cls.tiling_for(nest, nest.has_costly_prologue)

    @staticmethod
    def tiling_for(nest: WindowNest, has_formula: bool) -> Tiling | None:
        """Its tile is a strip. `has_formula` tells whether a load goes through a long formula."""
        axis = nest.axes[-1]
        lanes = lanes_for(axis.outputs, nest.register_lanes)
        if not all(each.is_regular for each in nest.axes) or is_equal(axis.outputs, 1):
            return None
        is_small = is_at_most(axis.kernel, _MAX_TAPS)
        if not is_small or not is_at_most(vectors_read(axis, lanes, lanes), _MAX_VECTORS):
            return None
        most = _MAX_SHIFTS // (static_or(axis.kernel, 1) * len(nest.fast.identity))
        row_vectors = vectors_read(axis, axis.outputs, lanes)
        longest = _VECTORS_AT_ONCE if has_formula else _MAX_ROW_VECTORS
        unroll = 1 if has_formula else UNROLLED_LOADS
        if is_at_most(axis.outputs, most * lanes) and is_at_most(row_vectors, longest):
            outputs, size = static_or(axis.outputs, 0), static_or(axis.size, 0)
            # A vector of several registers gives the same instructions from fewer ops.
            registers = 1 if has_formula else nest.machine.bits // 128
            while lanes < min(outputs, registers * nest.register_lanes) and 2 * lanes <= size:
                lanes *= 2
            return Tiling(lanes, outputs, unroll)
        loads = _MAX_VECTORS if static_or(axis.outputs, 0) > _LONG_ROW else _PARTIAL_ROW_VECTORS
        if has_formula and not isinstance(axis.outputs, int):
            loads = _SHORT_ROW_VECTORS  # The row may be short, and an idle lane costs a formula.
        vectors = max(min(loads // axis.stride, _PARTIAL_ROW_VECTORS, most), 1)
        return Tiling(lanes, vectors * lanes, unroll)

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.axis, self.width = self.axes[-1], tiling.tile
        self.is_whole_row = is_equal(self.axis.outputs, self.width)
        self.registers = max(self.lanes // nest.register_lanes, 1)
        self.at_once = min(_PARTIAL_ROW_VECTORS * self.axis.stride + 1, _VECTORS_AT_ONCE)

    def grid(self) -> list[Index]:
        cells = ceil_div(self.axis.outputs, self.width * _STRIPS_PER_CELL)
        return [*(axis.outputs for axis in self.axes[:-1]), cells]

    def compute(self, cell: Sequence[Index]) -> None:
        *rows, number = cell
        axis, lanes, width = self.axis, self.lanes, self.width
        first = number * _STRIPS_PER_CELL * width
        stop = minimum(first + _STRIPS_PER_CELL * width, axis.outputs)

        def fast(window: Index) -> Condition:
            strip = Strip.part(axis, lanes, window, width)
            return self._attempt(self.nest.fast, rows, strip, self.tiling.unroll, _is_full)

        length = (stop - first - 1) // width * (width * axis.stride)
        length += vectors_read(axis, width, lanes) * lanes
        lowest, highest = loaded_range(self.axes, rows, axis.start(first), length)
        is_inside = all_of(lowest >= 0, highest <= volume(each.size for each in self.axes))
        failed = try_fast(is_inside, lambda: any_fails(first, stop, fast, width))
        fall_back(failed, lambda: self._exact(rows, first, stop))

    def compute_run(self, run: CellRun) -> None:
        if not self.is_whole_row:
            return super().compute_run(run)
        strip, nest = Strip.whole_row(self.axis, self.lanes), self.nest

        def row(reducer: Reducer, unroll: int, number: Index) -> Condition:
            return self._attempt(reducer, run.cell(number)[:-1], strip, unroll, lambda _: True)

        def exact(number: Index) -> None:
            if self.width <= _SHORT_ROW_VECTORS * self.lanes:
                row(nest.exact, 1, number)
            else:
                self._exact(run.cell(number)[:-1], 0, self.width)

        fast = functools.partial(row, nest.fast, self.tiling.unroll)
        self.fast_then_exact(run, fast, exact)

    def _exact(self, rows: Sequence[Index], first: Index, stop: Index) -> None:
        """Some windows of a row, in little code."""

        lanes = self.lanes // self.registers

        def do_vector(window: Index) -> None:
            strip = Strip.part(self.axis, lanes, window, lanes)
            self._attempt(self.nest.exact, rows, strip, 1, lambda _: False)

        for_each(first, stop, do_vector, lanes)

    def _attempt(
        self,
        reducer: Reducer,
        rows: Sequence[Index],
        strip: Strip,
        unroll: int,
        is_safe: Callable[[Operand], bool],
    ) -> Condition:
        """Computes a strip, and tells whether that has failed."""
        attempt = Attempt(self, reducer, strip.loaded_lanes, unroll, self._origin(rows, strip))
        room = room_after(strip.first, self.axis.outputs, strip.width)
        attempt.store_line(self._reduce(attempt, rows, strip, is_safe), [*rows, strip.first], room)
        return attempt.has_failed()

    def _origin(self, rows: Sequence[Index], strip: Strip) -> list[Index]:
        return [*(axis.start(row) for axis, row in zip(self.axes, rows, strict=False)), strip.start]

    def _reduce(
        self,
        attempt: Attempt,
        rows: Sequence[Index],
        strip: Strip,
        is_safe: Callable[[Operand], bool],
    ) -> Iterator[State]:
        size = even_share(len(strip.shifts), max(self.at_once // self.registers, 1))

        @functools.cache
        def merged(group: int) -> list[State]:
            some = strip.shifts[group * size :][:size]

            def row(at: Sequence[Index]) -> State:
                return attempt.read([*at, strip.start], some, is_safe=is_safe)

            return attempt.unpack(attempt.fold_rows(rows, row, vectors=len(some), loads=len(some)))

        return strip.windows(attempt.reducer, lambda i: merged(i // size)[i % size])


def _is_full(operand: Operand) -> bool:
    """`loaded_range` is about an operand that has all the input's elements."""
    pairs = zip(operand.layout.spans, operand.layout.sizes, strict=True)
    return all(spans or is_equal(size, 1) for spans, size in pairs)
