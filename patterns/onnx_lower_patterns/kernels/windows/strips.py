"""From a merged row to the windows of a strip, with constant shuffles.

merged row:         | a0 a1 a2 a3 | a4 a5 a6 a7 | a8 ...      kernel 3, stride 2, 4 lanes
phase 0:              a0 a2 a4 a6                              tap 0
phase 1:              a1 a3 a5 a7                              tap 1
phase 0, shifted:     a2 a4 a6 a8                              tap 2

A longer window is made of shorter ones, as `window/doubling.py` shows, where that saves shuffles.
"""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...ir.types import Element
from ...targets.builtin.expr import Expr, Index, State, as_expr, constant_vector
from ...targets.builtin.finishing import identity, masked
from ...targets.builtin.fold import merge_tree
from ...window.doubling import Level, halvings, levels
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import clamp, is_at_most, static_or
from ..bounds import loads_within, vectors_read
from ..fallback import Condition
from ..vectors import Place, gathered, lanes_between, place_among, shuffle

T = TypeVar("T")
Line = Callable[[int], T]
"""Gives a vector of a line of states, by its number."""
Shuffle = Callable[[T, T, Sequence[int]], T]


@dataclass(frozen=True)
class Strip:
    axis: Axis[Expr]
    lanes: int
    first: Index
    """Its first window."""
    width: int
    start: Index
    """The first column that it loads."""
    shifts: Sequence[int]
    """Where its loads of each row lie, from `start`."""
    loaded_lanes: int
    offset: int = 0
    """Where its first tap lies, from `start`."""

    @staticmethod
    def whole_row(axis: Axis[Expr], lanes: int) -> "Strip":
        """Its loads stay within the row."""
        size, width = static_or(axis.size, 0), static_or(axis.outputs, 0)
        used = max(size + min(static_or(axis.reach, 0), 0), 1)
        shifts, loaded_lanes = loads_within(size, used, lanes)
        return Strip(axis, lanes, 0, width, 0, shifts, loaded_lanes, -static_or(axis.pad_begin, 0))

    @staticmethod
    def part(axis: Axis[Expr], lanes: int, first: Index, width: int) -> "Strip":
        shifts = range(0, static_or(vectors_read(axis, width, lanes), 0) * lanes, lanes)
        return Strip(axis, lanes, first, width, axis.start(first), shifts, lanes)

    @property
    def length(self) -> int:
        """The columns that it loads."""
        return self.shifts[-1] + self.loaded_lanes

    def windows(self, reducer: Reducer, merged: Line[State]) -> Iterator[State]:
        """The states of its windows, a vector at a time. Each asks `merged` for what it needs."""
        lanes, loaded = self.lanes, self.loaded_lanes

        def source(column: int) -> Place:
            return place_among(self.shifts, loaded, column) if column < self.length else None

        @functools.cache
        def column(i: int) -> State:
            """Vector i of the merged row, with padding as no element."""
            if not 0 <= i * lanes < self.length:
                return identity(reducer, lanes)
            columns = range(i * lanes, (i + 1) * lanes)
            state = gathered(merged, list(map(source, columns)))
            return masked(reducer, self.axis.stays_inside() or inside(i * lanes), state)

        inside = self._inside()
        windows = self._pooled(self._cheapest_way(reducer), column, shuffle, reducer.merge)
        return map(windows, self._vectors)

    @property
    def _vectors(self) -> range:
        return range(-(-self.width // self.lanes))

    def _inside(self) -> Callable[[int], Condition]:
        """The lanes of the vector at some shift that lie on the input."""
        lanes, axis = self.lanes, self.axis
        if axis.stays_inside():
            return lambda _: True
        first, stop = -self.start, axis.size - self.start
        if isinstance(first, int) and isinstance(stop, int):
            return lambda shift: lanes_between(first - shift, stop - shift, lanes)
        low, high = (as_expr(clamp(x, 0, self.length), Element.INT32) for x in (first, stop))

        def mask(shift: int) -> Expr:
            columns = constant_vector(range(shift, shift + lanes), Element.INT32)
            is_past_padding = is_at_most(axis.pad_begin, shift)
            return columns < high if is_past_padding else (columns < high) & (columns >= low)

        return mask

    def _cheapest_way(self, reducer: Reducer) -> Sequence[Level]:
        def cost(way: Sequence[Level]) -> int:
            steps: list[object] = []

            def count(*_: object) -> None:
                steps.append(None)

            windows = self._pooled(way, lambda _: None, count, count)
            for vector in self._vectors:
                windows(vector)
            return len(steps)

        taps = static_or(self.axis.kernel, 0)
        ways = (Level(taps, range(taps)),), halvings(taps), levels(taps, reducer.idempotent, 0)
        return min(dict.fromkeys(ways), key=cost)

    def _pooled(
        self, way: Sequence[Level], row: Line[T], mix: Shuffle[T], merge: Callable[[T, T], T]
    ) -> Line[T]:
        """The line of the windows. A level has only those of its own that the next ones need."""
        dilation, spacings = self.axis.dilation, [self.axis.stride]
        for level in reversed(way[1:]):
            spacings.insert(0, math.gcd(spacings[0], level.parts.step * dilation))

        def line(number: int) -> Line[T]:
            level, spacing = way[number], spacings[number]
            single = _taps(row, spacing, self.lanes, mix)
            taps = [(single, self.offset + tap * dilation) for tap in level.singles]
            if number:
                below = spacings[number - 1]
                part = _taps(line(number - 1), spacing // below, self.lanes, mix)
                taps[:0] = [(part, tap * dilation // below) for tap in level.parts]
            else:
                taps[:0] = [(single, self.offset + tap * dilation) for tap in level.parts]
            return functools.cache(lambda i: merge_tree(merge, lambda x: x[0](i, x[1]), taps))

        return line(len(way) - 1)


def _taps(line: Line[T], stride: int, lanes: int, mix: Shuffle[T]) -> Callable[[int, int], T]:
    """The function that gives one tap of a vector of windows, by its offset in the first one."""

    @functools.cache
    def phase(residue: int, i: int) -> T:
        """Vector i of every stride-th column, from column `residue` on."""
        picks = [lane * stride + residue for lane in range(lanes)]
        state, held = line(i * stride), [p if p < lanes else 0 for p in picks]
        for j in sorted({pick // lanes for pick in picks} - {0}):
            new = [
                lanes + p % lanes if p // lanes == j else h
                for p, h in zip(picks, held, strict=True)
            ]
            state, held = mix(state, line(i * stride + j), new), list(range(lanes))
        return state

    def tap(vector: int, offset: int) -> T:
        steps, residue = divmod(offset, stride)
        i, shift = divmod(vector * lanes + steps, lanes)
        if shift == 0:
            return phase(residue, i)
        return mix(phase(residue, i), phase(residue, i + 1), range(shift, shift + lanes))

    return tap
