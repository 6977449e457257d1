"""The kernel for long windows that barely overlap, such as a whole plane: all lanes work on one.

for each window of the strip:
    partial = merge of its rows, a vector at a time       | a b c d | e f g h | i j . . |
    strip[its lane] = merge of partial's lanes            (a+c, b+d), then (a+c+b+d)
finish and store the strip
"""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...numerics.value import select
from ...schedules.machine import (
    lanes_for,
)
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.finishing import identity
from ...targets.builtin.fold import fold
from ...window.reducer import Reducer
from ...window.size import ceil_div, is_equal, minimum, static_or
from ..fallback import Condition, fall_back
from ..operands import room_after
from ..vectors import iota, lanes_between, reduce_lanes, resized
from .attempt import Attempt
from .kernel import WindowKernel, lane_axis

_MAX_TAPS_IN_STRIP = 2**16
"""Longer windows are shared out one by one."""


class AlongWindow(WindowKernel):
    @classmethod
    def fuses_costly_prologue(cls, nest: WindowNest) -> bool:
        return nest.may_repeat_prologue(nest.order)

    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        """Its tile is a strip."""
        axes, most = nest.axes, nest.register_lanes
        if axes[-1].dilation != 1:
            return None
        if nest.has_costly_prologue:
            most = nest.formula_lanes
        elif static_or(axes[-1].kernel, 0) >= 16 * most and len(nest.exact.identity) == 1:
            most *= 4  # Several registers, so that no merge waits for the one before.
        taps = math.prod(static_or(axis.kernel, 1) for axis in axes)
        width = lanes_for(axes[lane_axis(axes)].outputs, nest.machine.bits // 32)
        width = width if taps * width <= _MAX_TAPS_IN_STRIP else 1
        return Tiling(lanes_for(axes[-1].kernel, most), width, nest.most_unrolled_loads)

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes]
        counts[self.lane_axis] = ceil_div(counts[self.lane_axis], self.tiling.tile)
        return counts

    def compute(self, cell: Sequence[Index]) -> None:
        across, width, nest = self.lane_axis, self.tiling.tile, self.nest
        at = [number * width if i == across else number for i, number in enumerate(cell)]
        origin = [axis.start(window) for axis, window in zip(self.axes, at, strict=True)]
        room = room_after(at[across], self.axes[across].outputs, width)

        def attempt(reducer: Reducer, unroll: int) -> Condition:
            strip = Attempt(self, reducer, self.lanes, unroll, origin)

            def add_window(lane: Expr, states: State) -> State:
                window = self._reduce(
                    strip, [x + lane if i == across else x for i, x in enumerate(at)]
                )
                is_own = iota(width) == lane.to(Element.INT32)
                pairs = zip(window, states, strict=True)
                return tuple(select(is_own, resized(new, width), old) for new, old in pairs)

            states = strip.loop(0, minimum(room, width), identity(reducer, width), add_window)
            strip.store(states, at, width, room)
            return strip.has_failed()

        fall_back(attempt(nest.fast, self.tiling.unroll), lambda: attempt(nest.exact, 1))

    def _reduce(self, strip: Attempt, window: Sequence[Index]) -> State:
        """The state of one window, in a vector of one lane."""
        axis, lanes = self.axes[-1], self.lanes
        first, stop = axis.taps(window[-1])
        start, full = axis.start(window[-1]) + first, (stop - first) // lanes
        rest = stop - first - full * lanes

        def row(at: Sequence[Index]) -> State:
            def vector(i: Index) -> State:
                return strip.read([*at, start + i * lanes])

            empty = strip.empty(1)
            bundle = fold(0, full, axis.kernel // lanes, vector, empty, strip.merge, strip.unroll)
            if is_equal(rest, 0):
                return bundle
            end = start + full * lanes
            if isinstance(full, int) and full > 0:  # The last vector can go back into the row.
                tail = strip.read(
                    [*at, end + (rest - lanes)], inside=lanes_between(lanes - rest, lanes, lanes)
                )
            else:
                tail = strip.read(
                    [*at, end], is_safe=lambda _: False, inside=lanes_between(0, rest, lanes)
                )
            return tail if bundle is empty else strip.merge(bundle, tail)

        loads = static_or(full + 1, strip.unroll)
        (state,) = strip.unpack(strip.fold_rows(window[:-1], row, vectors=1, loads=loads))
        return reduce_lanes(state, 1, strip.reducer.merge)
