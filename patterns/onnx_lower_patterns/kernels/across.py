"""The kernel for small windows on the last axis: each lane holds another output.

A cell is some strips of a row. The rows of their windows are merged with plain loads, and then
their columns as `strips.py` shows. Where a strip is a whole row, a plane is walked like this:

    for each row of windows off the border: the quick code, with no check or branch
    for each other row, or for all if that loop met data that isn't ordinary:
        the quick code if it may run, and else the exact code

Loads run past the ends of rows, and the lanes that don't belong are masked afterwards. Only the
cells at the two ends of the whole input need guarded loads, and they take the exact code.
"""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence

from ..ir.types import Element
from ..targets.builtin.control import all_of, for_each, loop
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from ..window.size import (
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
from .attempt import Attempt
from .bounds import loaded_range, rows_inside, vectors_read
from .job import Job, Operand
from .kernel import (
    Kernel,
    Problem,
    Sheet,
    by_rows,
    first_try,
    for_the_rest,
    has_interior_code,
    is_interior,
    lanes_for,
    room_after,
    second_try,
)
from .strips import Strip
from .vectors import joined, resized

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


class AcrossWindows(Kernel):
    keeps_rows_whole = True

    @staticmethod
    def fits(problem: Problem) -> bool:
        axis = problem.axes[-1]
        lanes = lanes_for(axis.outputs, problem.lanes)
        return (
            all(each.is_regular for each in problem.axes)
            and not is_equal(axis.outputs, 1)
            and is_at_most(axis.kernel, _MAX_TAPS)
            and is_at_most(vectors_read(axis, lanes, lanes), _MAX_VECTORS)
        )

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        axis = self.axis = self.axes[-1]
        lanes = self.lanes = lanes_for(axis.outputs, problem.lanes)
        most = _MAX_SHIFTS // (static_or(axis.kernel, 1) * len(problem.quick.identity))
        self.is_whole_row = is_at_most(axis.outputs, most * lanes) and is_at_most(
            vectors_read(axis, axis.outputs, lanes), _MAX_ROW_VECTORS
        )
        vectors = max(min(_PARTIAL_ROW_VECTORS // axis.stride, most), 1)
        if static_or(axis.outputs, 0) > _LONG_ROW:
            vectors = max(min(_MAX_VECTORS // axis.stride, _PARTIAL_ROW_VECTORS, most), 1)
        self.width = static_or(axis.outputs, 0) if self.is_whole_row else vectors * lanes
        self.at_once = min(_PARTIAL_ROW_VECTORS * axis.stride + 1, _VECTORS_AT_ONCE)

    def grid(self) -> list[Index]:
        cells = ceil_div(self.axis.outputs, self.width * _STRIPS_PER_CELL)
        return [*(axis.outputs for axis in self.axes[:-1]), cells]

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        *rows, number = cell
        first = 0 if self.is_whole_row else number * _STRIPS_PER_CELL
        stop = minimum(first + _STRIPS_PER_CELL, ceil_div(self.axis.outputs, self.width))
        strips = self._strip(first), self._strip(stop - 1)

        def quick(interior: int) -> Expr | bool:
            return _any_fails(
                first, stop, lambda i: self._quick(job, rows, self._strip(i), interior)
            )

        loads = min(strips[0].vectors, self.at_once)
        self._checked(job, rows, *strips, lambda: by_rows(self.problem, rows, loads, quick))

    def compute_sheet(self, job: Job, sheet: Sheet) -> None:
        corner, along = sheet.corner[:-1], sheet.axis
        if not self.is_whole_row or not corner:
            return super().compute_sheet(job, sheet)
        strip, pairs = self._strip(0), list(zip(self.axes, corner, strict=False))
        first, stop = rows_inside(self.axes, corner, along, strip.vectors * self.lanes)
        interior, may_run = 0, all_of()
        if has_interior_code(self.problem, len(corner), min(strip.vectors, self.at_once)):
            low, high = self.axes[along].interior()
            first, stop = maximum(first, low), minimum(stop, high)
            interior, may_run = len(corner), is_interior(pairs[:along] + pairs[along + 1 :])
        first = clamp(first, sheet.first, sheet.stop)
        bare = Sheet(along, sheet.corner, first, clamp(stop, first, sheet.stop))

        def other_row(number: Index) -> None:
            rows = sheet.cell(number)[:-1]
            if interior and not all(axis.stays_inside() for axis in self.axes[:-1]):
                self._checked(job, rows, strip, strip, lambda: self._quick(job, rows, strip, 0))
            else:
                self._exact(job, rows, strip, strip)

        def bare_row(number: Index) -> Expr | bool:
            return self._quick(job, sheet.cell(number)[:-1], strip, interior)

        failed = first_try(may_run, lambda: _any_fails(bare.first, bare.stop, bare_row))
        for_the_rest((sheet.first, sheet.stop), (bare.first, bare.stop), failed, other_row)

    def _checked(
        self,
        job: Job,
        rows: Sequence[Index],
        first: Strip,
        last: Strip,
        quick: Callable[[], Expr | bool],
    ) -> None:
        length = last.start - first.start + last.vectors * self.lanes
        lowest, highest = loaded_range(self.axes, rows, first.start, length)
        is_inside = all_of(lowest >= 0, highest <= volume(axis.size for axis in self.axes))
        second_try(first_try(is_inside, quick), lambda: self._exact(job, rows, first, last))

    def _quick(self, job: Job, rows: Sequence[Index], strip: Strip, interior: int) -> Expr | bool:
        problem, origin = self.problem, self._origin(rows, strip)
        attempt = Attempt(job, problem.quick, self.lanes, problem.unroll, origin, interior)
        self._store(attempt, rows, strip, self._reduce(attempt, rows, strip, _is_full))
        return attempt.has_failed()

    def _exact(self, job: Job, rows: Sequence[Index], first: Strip, last: Strip) -> None:
        def do_vector(window: Index) -> None:
            part = Strip.part(self.axis, self.lanes, window, self.lanes)
            attempt = Attempt(job, self.problem.exact, self.lanes, 1, self._origin(rows, part))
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
        together = self.problem.costly_lanes // self.lanes if self.problem.has_costly_outputs else 1
        while some := list(itertools.islice(states, max(together, 1))):
            state, lanes = joined(some), len(some) * self.lanes
            if len(some) == 1 and (fewer := lanes_for(room - done, lanes)) < lanes:
                state, lanes = tuple(resized(part, fewer) for part in state), fewer
            attempt.store(state, [*rows, strip.first + done], lanes, room - done)
            done += lanes


def _any_fails(first: Index, stop: Index, attempt: Callable[[Index], Expr | bool]) -> Expr | bool:
    if isinstance(first, int) and is_equal(stop, first + 1):
        return attempt(first)

    def step(number: Expr, failed: State) -> State:
        return (failed[0] | as_expr(attempt(number), Element.BOOL),)

    return loop(first, stop, (constant(0, Element.BOOL),), step)[0]


def _is_full(operand: Operand) -> bool:
    """`loaded_range` is about an operand that has all the input's elements."""
    return all(s or is_equal(n, 1) for s, n in zip(operand.spans, operand.sizes, strict=True))
