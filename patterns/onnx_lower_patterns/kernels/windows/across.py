"""The kernel for small windows on the last axis: each lane holds another output.

A cell is some strips of a row. The rows of their windows are merged with plain loads, and then
their columns as `strips.py` shows. Where a strip is a whole row, a plane is walked like this:

    for each row of windows off the border: the fast code, with no check or branch
    for each other row, or for all if that loop met data that needs the fallback:
        the fast code if it may run, and else the exact code

Loads run past the ends of rows, and the lanes that don't belong are masked afterwards. Only the
cells at the two ends of the whole input need guarded loads, and they take the exact code.
"""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence

from ...ir.types import Element
from ...schedules.machine import (
    lanes_for,
)
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.control import all_of, for_each, loop
from ...targets.builtin.expr import Expr, Index, State, as_expr, constant
from ...window.size import (
    ceil_div,
    clamp,
    even_share,
    is_at_most,
    is_equal,
    maximum,
    minimum,
    static_or,
    volume,
)
from ..bounds import loaded_range, rows_inside, vectors_read
from ..fallback import Condition, fall_back, fall_back_around, try_fast
from ..grid import CellRun
from ..launcher import Workgroup
from ..operands import Operand, room_after
from ..vectors import joined, resized
from .attempt import Attempt
from .interior import has_interior_code, interior_or_border, is_interior
from .kernel import WindowKernel
from .strips import Strip

_MAX_TAPS = 32
_MAX_VECTORS = 16
"""The vectors of a row that one vector of windows may read: as many as AVX2 has registers."""
_MAX_ROW_VECTORS = 32
_MAX_SHIFTS = 96
"""Taps times vectors of windows. With the one above, it bounds the size of a strip's code."""
_PARTIAL_ROW_VECTORS = 4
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
        """Its tile is a strip."""
        axis = nest.axes[-1]
        lanes = lanes_for(axis.outputs, nest.register_lanes)
        if not all(each.is_regular for each in nest.axes) or is_equal(axis.outputs, 1):
            return None
        is_small = is_at_most(axis.kernel, _MAX_TAPS)
        if not is_small or not is_at_most(vectors_read(axis, lanes, lanes), _MAX_VECTORS):
            return None
        most = _MAX_SHIFTS // (static_or(axis.kernel, 1) * len(nest.fast.identity))
        row_vectors = vectors_read(axis, axis.outputs, lanes)
        longest = _VECTORS_AT_ONCE if nest.has_costly_prologue else _MAX_ROW_VECTORS
        if is_at_most(axis.outputs, most * lanes) and is_at_most(row_vectors, longest):
            return Tiling(lanes, static_or(axis.outputs, 0), nest.most_unrolled_loads)
        loads = _MAX_VECTORS if static_or(axis.outputs, 0) > _LONG_ROW else _PARTIAL_ROW_VECTORS
        vectors = max(min(loads // axis.stride, _PARTIAL_ROW_VECTORS, most), 1)
        return Tiling(lanes, vectors * lanes, nest.most_unrolled_loads)

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.axis, self.width = self.axes[-1], tiling.tile
        self.is_whole_row = is_equal(self.axis.outputs, self.width)
        self.at_once = min(_PARTIAL_ROW_VECTORS * self.axis.stride + 1, _VECTORS_AT_ONCE)

    def grid(self) -> list[Index]:
        cells = ceil_div(self.axis.outputs, self.width * _STRIPS_PER_CELL)
        return [*(axis.outputs for axis in self.axes[:-1]), cells]

    def compute(self, cell: Sequence[Index]) -> None:
        *rows, number = cell
        first = 0 if self.is_whole_row else number * _STRIPS_PER_CELL
        stop = minimum(first + _STRIPS_PER_CELL, ceil_div(self.axis.outputs, self.width))
        strips = self._strip(first), self._strip(stop - 1)

        def fast(interior: int) -> Condition:
            return _any_fails(first, stop, lambda i: self._fast(rows, self._strip(i), interior))

        loads = min(strips[0].vectors, self.at_once)
        self._checked(rows, *strips, lambda: interior_or_border(self, rows, loads, fast))

    def compute_run(self, run: CellRun) -> None:
        corner, along = run.corner[:-1], run.axis
        if not self.is_whole_row or not corner:
            return super().compute_run(run)
        strip, pairs = self._strip(0), list(zip(self.axes, corner, strict=False))
        first, stop = rows_inside(self.axes, corner, along, strip.vectors * self.lanes)
        interior, may_run = 0, all_of()
        if has_interior_code(self, len(corner), min(strip.vectors, self.at_once)):
            low, high = self.axes[along].interior()
            first, stop = maximum(first, low), minimum(stop, high)
            interior, may_run = len(corner), is_interior(pairs[:along] + pairs[along + 1 :])
        first = clamp(first, run.first, run.stop)
        bare = CellRun(along, run.corner, first, clamp(stop, first, run.stop))

        def other_row(number: Index) -> None:
            rows = run.cell(number)[:-1]
            if interior and not all(axis.stays_inside() for axis in self.axes[:-1]):
                self._checked(rows, strip, strip, lambda: self._fast(rows, strip, 0))
            else:
                self._exact(rows, strip, strip)

        def bare_row(number: Index) -> Condition:
            return self._fast(run.cell(number)[:-1], strip, interior)

        failed = try_fast(may_run, lambda: _any_fails(bare.first, bare.stop, bare_row))
        fall_back_around((run.first, run.stop), (bare.first, bare.stop), failed, other_row)

    def _checked(
        self,
        rows: Sequence[Index],
        first: Strip,
        last: Strip,
        fast: Callable[[], Condition],
    ) -> None:
        length = last.start - first.start + last.vectors * self.lanes
        lowest, highest = loaded_range(self.axes, rows, first.start, length)
        is_inside = all_of(lowest >= 0, highest <= volume(axis.size for axis in self.axes))
        fall_back(try_fast(is_inside, fast), lambda: self._exact(rows, first, last))

    def _fast(self, rows: Sequence[Index], strip: Strip, interior: int) -> Condition:
        origin = self._origin(rows, strip)
        attempt = Attempt(self, self.nest.fast, self.lanes, self.tiling.unroll, origin, interior)
        self._store(attempt, rows, strip, self._reduce(attempt, rows, strip, _is_full))
        return attempt.has_failed()

    def _exact(self, rows: Sequence[Index], first: Strip, last: Strip) -> None:
        def do_vector(window: Index) -> None:
            part = Strip.part(self.axis, self.lanes, window, self.lanes)
            attempt = Attempt(self, self.nest.exact, self.lanes, 1, self._origin(rows, part))
            self._store(attempt, rows, part, self._reduce(attempt, rows, part, lambda _: False))

        stop = minimum(last.first + last.width, self.axis.outputs)
        for_each(first.first, stop, do_vector, self.lanes)

    def _origin(self, rows: Sequence[Index], strip: Strip) -> list[Index]:
        return [*(axis.start(row) for axis, row in zip(self.axes, rows, strict=False)), strip.start]

    def _strip(self, number: Index) -> Strip:
        if self.is_whole_row:
            return Strip.whole_row(self.axis, self.lanes)
        return Strip.part(self.axis, self.lanes, number * self.width, self.width)

    def _reduce(
        self,
        attempt: Attempt,
        rows: Sequence[Index],
        strip: Strip,
        is_safe: Callable[[Operand], bool],
    ) -> Iterator[State]:
        size = even_share(strip.vectors, self.at_once)

        @functools.cache
        def merged(group: int) -> list[State]:
            some = strip.shifts[group * size :][:size]

            def row(at: Sequence[Index]) -> State:
                return attempt.read([*at, strip.start], some, is_safe=is_safe)

            return attempt.unpack(attempt.fold_rows(rows, row, vectors=len(some), loads=len(some)))

        return strip.windows(attempt, lambda i: merged(i // size)[i % size])

    def _store(
        self, attempt: Attempt, rows: Sequence[Index], strip: Strip, states: Iterator[State]
    ) -> None:
        room, done = room_after(strip.first, self.axis.outputs, strip.width), 0
        together = self.nest.formula_lanes // self.lanes if self.nest.has_costly_epilogue else 1
        while some := list(itertools.islice(states, max(together, 1))):
            state, lanes = joined(some), len(some) * self.lanes
            if len(some) == 1 and (fewer := lanes_for(room - done, lanes)) < lanes:
                state, lanes = tuple(resized(part, fewer) for part in state), fewer
            attempt.store(state, [*rows, strip.first + done], lanes, room - done)
            done += lanes


def _any_fails(first: Index, stop: Index, attempt: Callable[[Index], Condition]) -> Condition:
    if isinstance(first, int) and is_equal(stop, first + 1):
        return attempt(first)

    def step(number: Expr, failed: State) -> State:
        return (failed[0] | as_expr(attempt(number), Element.BOOL),)

    return loop(first, stop, (constant(0, Element.BOOL),), step)[0]


def _is_full(operand: Operand) -> bool:
    """`loaded_range` is about an operand that has all the input's elements."""
    pairs = zip(operand.layout.spans, operand.layout.sizes, strict=True)
    return all(spans or is_equal(size, 1) for spans, size in pairs)
