"""From a merged row to the windows of a strip, with constant shuffles.

merged row:         | a0 a1 a2 a3 | a4 a5 a6 a7 | a8 ...      kernel 3, stride 2, 4 lanes
phase 0:              a0 a2 a4 a6                              tap 0
phase 1:              a1 a3 a5 a7                              tap 1
phase 0, shifted:     a2 a4 a6 a8                              tap 2
"""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...ir.types import Element
from ...targets.builtin.expr import Expr, Index, State, as_expr, constant_vector
from ...targets.builtin.finishing import masked
from ...targets.builtin.fold import merge_tree
from ...window.geometry import Axis
from ...window.size import clamp, is_at_most, static_or
from ..bounds import vectors_read
from ..fallback import Condition
from ..vectors import lanes_between, shuffle
from .attempt import Attempt


@dataclass(frozen=True)
class Strip:
    axis: Axis[Expr]
    lanes: int
    first: Index
    """Its first window."""
    width: int
    start: Index
    """The first column that it loads."""
    vectors: int
    """How many it loads of each row."""
    offset: int = 0
    """Where its first tap lies, from `start`."""

    @staticmethod
    def whole_row(axis: Axis[Expr], lanes: int) -> "Strip":
        used = max(static_or(axis.size, 0) + min(static_or(axis.reach, 0), 0), 1)
        width, offset = static_or(axis.outputs, 0), -static_or(axis.pad_begin, 0)
        return Strip(axis, lanes, 0, width, 0, -(-used // lanes), offset)

    @staticmethod
    def part(axis: Axis[Expr], lanes: int, first: Index, width: int) -> "Strip":
        vectors = static_or(vectors_read(axis, width, lanes), 0)
        return Strip(axis, lanes, first, width, axis.start(first), vectors)

    @property
    def shifts(self) -> range:
        """Where its vectors lie, from `start`."""
        return range(0, self.vectors * self.lanes, self.lanes)

    def _inside(self, vector: int) -> Condition:
        """Its lanes that lie on the input. All vectors share the bounds that come at run time."""
        shift, first, stop = self.shifts[vector], -self.start, self.axis.size - self.start
        if isinstance(first, int) and isinstance(stop, int):
            return lanes_between(first - shift, stop - shift, self.lanes)
        columns = constant_vector(range(shift, shift + self.lanes), Element.INT32)
        low, high = (as_expr(clamp(x, 0, self.shifts.stop), Element.INT32) for x in (first, stop))
        is_past_padding = is_at_most(self.axis.pad_begin, shift)
        return columns < high if is_past_padding else (columns < high) & (columns >= low)

    def windows(self, attempt: Attempt, merged: Callable[[int], State]) -> Iterator[State]:
        """The states of its windows, a vector at a time. Each asks `merged` for what it needs."""
        axis, lanes = self.axis, self.lanes

        @functools.cache
        def column(i: int) -> State:
            """Vector i of the merged row, with padding as no element."""
            if not 0 <= i < self.vectors:
                return attempt.identity
            return masked(attempt.reducer, axis.stays_inside() or self._inside(i), merged(i))

        tap = _taps(column, axis, lanes)
        offsets = range(self.offset, self.offset + static_or(axis.extent, 0), axis.dilation)
        for vector in range(-(-self.width // lanes)):
            yield merge_tree(attempt.reducer.merge, functools.partial(tap, vector), offsets)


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
