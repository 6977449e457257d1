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
from collections.abc import Callable, Sequence

from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import ceil_div, is_at_most, is_equal, static_or, volume
from ..builtin.control import all_of
from ..builtin.expr import Expr, Index, State
from ..builtin.finishing import masked
from .attempt import Attempt
from .bounds import loaded_range, vectors_read
from .job import Job, Operand
from .kernel import Kernel, Problem, first_try, lanes_for, room_after, second_try
from .vectors import joined, lanes_between, shuffle

_MAX_TAPS = 32
_MAX_VECTORS = 16
"""The vectors of one input row that a strip may hold: as many as AVX2 has registers."""
_PARTIAL_ROW_VECTORS = 4
_VECTORS_AT_ONCE = 8
"""The rows of more would not merge within AVX2's registers."""
_MAX_SHIFTS = 64
"""Taps times output vectors in a strip, which bounds the size of the code."""


class AcrossWindows(Kernel):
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
        most = _MAX_SHIFTS // static_or(axis.kernel, 1)
        self.is_whole_row = is_at_most(axis.outputs, most * lanes) and is_at_most(
            vectors_read(axis, axis.outputs, lanes), _MAX_VECTORS
        )
        if self.is_whole_row:
            self.width, size = static_or(axis.outputs, 0), static_or(axis.size, 0)
            self.vectors = -(-max(size + min(static_or(axis.reach, 0), 0), 1) // lanes)
        else:
            self.width = min(max(_PARTIAL_ROW_VECTORS // axis.stride, 1), most) * lanes
            self.vectors = static_or(vectors_read(axis, self.width, lanes), 0)

    def grid(self) -> list[Index]:
        return [*(axis.outputs for axis in self.axes[:-1]), ceil_div(self.axis.outputs, self.width)]

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        *rows, number = cell
        first = number * self.width
        start = 0 if self.is_whole_row else self.axis.start(first)
        origin = [*(axis.start(row) for axis, row in zip(self.axes, rows, strict=False)), start]
        lowest, highest = loaded_range(self.axes, rows, start, self.vectors * self.lanes)
        is_inside = all_of(lowest >= 0, highest <= volume(axis.size for axis in self.axes))

        def attempt(
            reducer: Reducer, unroll: int, is_safe: Callable[[Operand], bool]
        ) -> Expr | bool:
            strip = Attempt(job, reducer, self.lanes, unroll, origin)
            self._store(strip, rows, first, self._reduce(strip, rows, start, is_safe))
            return strip.has_failed()

        problem = self.problem
        failed = first_try(is_inside, lambda: attempt(problem.quick, problem.unroll, _is_full))
        second_try(failed, lambda: attempt(problem.exact, 1, lambda operand: False))

    def _reduce(
        self,
        strip: Attempt,
        rows: Sequence[Index],
        start: Index,
        is_safe: Callable[[Operand], bool],
    ) -> list[State]:
        """The states of the strip's windows, in vectors that lie end to end."""
        axis, lanes = self.axis, self.lanes
        shifts = range(0, self.vectors * lanes, lanes)
        size = -(-self.vectors // -(-self.vectors // _VECTORS_AT_ONCE))

        @functools.cache
        def merged(group: int) -> list[State]:
            some = shifts[group * size :][:size]

            def row(at: Sequence[Index]) -> State:
                return strip.read([*at, start], some, is_safe=is_safe)

            return strip.unpack(strip.fold_rows(rows, row, vectors=len(some), loads=len(some)))

        @functools.cache
        def column(i: int) -> State:
            """Vector i of the merged row, with padding as no element."""
            if not 0 <= i < self.vectors:
                return strip.identity
            state, at = merged(i // size)[i % size], start + shifts[i]
            inside = axis.stays_inside() or lanes_between(-at, axis.size - at, lanes)
            return masked(strip.reducer, inside, state)

        tap = _taps(column, axis, lanes)
        origin = -static_or(axis.pad_begin, 0) if self.is_whole_row else 0
        offsets = range(origin, origin + static_or(axis.extent, 0), axis.dilation)
        return [
            functools.reduce(strip.reducer.merge, (tap(vector, offset) for offset in offsets))
            for vector in range(-(-self.width // lanes))
        ]

    def _store(
        self, strip: Attempt, rows: Sequence[Index], first: Index, states: list[State]
    ) -> None:
        room = room_after(first, self.axis.outputs, self.width)
        together = self.problem.costly_lanes // self.lanes if self.problem.has_costly_outputs else 1
        for i in range(0, len(states), max(together, 1)):
            some, skipped = states[i : i + max(together, 1)], i * self.lanes
            at = [*rows, first + skipped]
            strip.store(joined(some), at, len(some) * self.lanes, room - skipped)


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
