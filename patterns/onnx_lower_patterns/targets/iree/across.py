"""The kernel for small windows on the last axis: each lane holds another output.

A cell is a strip. The rows of its windows are merged with plain loads, and then its columns with
constant shuffles:

    merged row:         | a0 a1 a2 a3 | a4 a5 a6 a7 | a8 ...      kernel 3, stride 2, 4 lanes
    phase 0:              a0 a2 a4 a6                              tap 0
    phase 1:              a1 a3 a5 a7                              tap 1
    phase 0, shifted:     a2 a4 a6 a8                              tap 2

Loads run past the ends of rows, and the lanes that don't belong are masked afterwards. Only the
strips at the two ends of the whole input need guarded loads, and they take the exact code.
"""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ...window.geometry import Axis
from ...window.size import ceil_div, even_share, is_at_most, is_equal, minimum, static_or, volume
from ..builtin.control import all_of, for_each
from ..builtin.expr import Expr, Index, State
from ..builtin.finishing import masked
from ..builtin.fold import merge_tree
from .attempt import Attempt
from .bounds import loaded_range, vectors_read
from .job import Job, Operand
from .kernel import Kernel, Problem, by_rows, first_try, lanes_for, room_after, second_try
from .vectors import joined, lanes_between, resized, shuffle

_MAX_TAPS = 32
_MAX_VECTORS = 16
"""The vectors of a row that one vector of windows may read: as many as AVX2 has registers."""
_MAX_ROW_VECTORS = 32
_MAX_SHIFTS = 96
"""Taps times vectors of windows. With the one above, it bounds the size of a strip's code."""
_PARTIAL_ROW_VECTORS = 4
_VECTORS_AT_ONCE = 8
"""The rows of more would not merge within AVX2's registers."""


@dataclass(frozen=True)
class _Strip:
    first: Index
    """Its first window."""
    width: int
    start: Index
    """The first column that it loads."""
    vectors: int
    """How many it loads of each row."""
    offset: int = 0
    """Where its first tap lies, from `start`."""


class AcrossWindows(Kernel):
    keeps_rows_whole = True

    @staticmethod
    def fits(problem: Problem) -> bool:
        axis = problem.axes[-1]
        lanes = lanes_for(axis.outputs, problem.lanes)
        return (
            not is_equal(axis.outputs, 1)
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
        self.width = static_or(axis.outputs, 0) if self.is_whole_row else vectors * lanes
        self.at_once = min(_PARTIAL_ROW_VECTORS * axis.stride + 1, _VECTORS_AT_ONCE)

    def grid(self) -> list[Index]:
        return [*(axis.outputs for axis in self.axes[:-1]), ceil_div(self.axis.outputs, self.width)]

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        (*rows, number), problem, lanes = cell, self.problem, self.lanes
        strip = (
            self._whole_row() if self.is_whole_row else self._part(number * self.width, self.width)
        )
        lowest, highest = loaded_range(self.axes, rows, strip.start, strip.vectors * lanes)
        is_inside = all_of(lowest >= 0, highest <= volume(axis.size for axis in self.axes))
        corner = [axis.start(row) for axis, row in zip(self.axes, rows, strict=False)]

        def quick(interior: int) -> Expr | bool:
            origin = [*corner, strip.start]
            attempt = Attempt(job, problem.quick, lanes, problem.unroll, origin, interior)
            self._store(attempt, rows, strip, self._reduce(attempt, rows, strip, _is_full))
            return attempt.has_failed()

        def exact(first: Index) -> None:
            part = self._part(first, lanes)
            attempt = Attempt(job, problem.exact, lanes, 1, [*corner, part.start])
            self._store(attempt, rows, part, self._reduce(attempt, rows, part, lambda _: False))

        loads = min(strip.vectors, self.at_once)
        failed = first_try(is_inside, lambda: by_rows(problem, rows, loads, quick))
        stop = minimum(strip.first + strip.width, self.axis.outputs)
        second_try(failed, lambda: for_each(strip.first, stop, exact, lanes))

    def _whole_row(self) -> _Strip:
        axis = self.axis
        used = max(static_or(axis.size, 0) + min(static_or(axis.reach, 0), 0), 1)
        return _Strip(0, self.width, 0, -(-used // self.lanes), -static_or(axis.pad_begin, 0))

    def _part(self, first: Index, width: int) -> _Strip:
        vectors = static_or(vectors_read(self.axis, width, self.lanes), 0)
        return _Strip(first, width, self.axis.start(first), vectors)

    def _reduce(
        self,
        attempt: Attempt,
        rows: Sequence[Index],
        strip: _Strip,
        is_safe: Callable[[Operand], bool],
    ) -> Iterator[State]:
        """The states of the strip's windows, a vector at a time. Each loads what it needs."""
        axis, lanes = self.axis, self.lanes
        shifts = range(0, strip.vectors * lanes, lanes)
        size = even_share(strip.vectors, self.at_once)

        @functools.cache
        def merged(group: int) -> list[State]:
            some = shifts[group * size :][:size]

            def row(at: Sequence[Index]) -> State:
                return attempt.read([*at, strip.start], some, is_safe=is_safe)

            return attempt.unpack(attempt.fold_rows(rows, row, vectors=len(some), loads=len(some)))

        @functools.cache
        def column(i: int) -> State:
            """Vector i of the merged row, with padding as no element."""
            if not 0 <= i < strip.vectors:
                return attempt.identity
            state, at = merged(i // size)[i % size], strip.start + shifts[i]
            inside = axis.stays_inside() or lanes_between(-at, axis.size - at, lanes)
            return masked(attempt.reducer, inside, state)

        tap = _taps(column, axis, lanes)
        offsets = range(strip.offset, strip.offset + static_or(axis.extent, 0), axis.dilation)
        for vector in range(-(-strip.width // lanes)):
            yield merge_tree(attempt.reducer.merge, functools.partial(tap, vector), offsets)

    def _store(
        self, attempt: Attempt, rows: Sequence[Index], strip: _Strip, states: Iterator[State]
    ) -> None:
        room, done = room_after(strip.first, self.axis.outputs, strip.width), 0
        together = self.problem.costly_lanes // self.lanes if self.problem.has_costly_outputs else 1
        while some := list(itertools.islice(states, max(together, 1))):
            state, lanes = joined(some), len(some) * self.lanes
            if len(some) == 1 and (fewer := lanes_for(room - done, lanes)) < lanes:
                state, lanes = tuple(resized(part, fewer) for part in state), fewer
            attempt.store(state, [*rows, strip.first + done], lanes, room - done)
            done += lanes


def _is_full(operand: Operand) -> bool:
    """`loaded_range` is about an operand that has all the input's elements."""
    return all(s or is_equal(n, 1) for s, n in zip(operand.spans, operand.sizes, strict=True))


def _taps(
    column: Callable[[int], State], axis: Axis[Expr], lanes: int
) -> Callable[[int, int], State]:
    """The function that gives one tap of a vector of windows, by its offset in the first one."""

    @functools.cache
    def phase(residue: int, i: int) -> State:
        """Vector i of every stride-th column, from column `residue` on."""
        picks = [lane * axis.stride + residue for lane in range(lanes)]
        state, held = column(i * axis.stride), [p if p < lanes else 0 for p in picks]
        for j in sorted({pick // lanes for pick in picks} - {0}):
            new = [
                lanes + p % lanes if p // lanes == j else h
                for p, h in zip(picks, held, strict=True)
            ]
            state, held = shuffle(state, column(i * axis.stride + j), new), list(range(lanes))
        return state

    def tap(vector: int, offset: int) -> State:
        steps, residue = divmod(offset, axis.stride)
        i, shift = divmod(vector * lanes + steps, lanes)
        if shift == 0:
            return phase(residue, i)
        return shuffle(phase(residue, i), phase(residue, i + 1), range(shift, shift + lanes))

    return tap
