"""The kernel for long windows that barely overlap, such as a whole plane: all lanes work on one.

for each window of the strip:
    partial = merge of its rows, a vector at a time       | a b c d | e f g h | i j . . |
    strip[its lane] = merge of partial's lanes            (a+c, b+d), then (a+c+b+d)
finish and store the strip
"""

from collections.abc import Sequence

from ..ir.types import Element
from ..numerics.value import select
from ..targets.builtin.expr import Expr, Index, State
from ..targets.builtin.finishing import identity
from ..targets.builtin.fold import fold
from ..window.reducer import Reducer
from ..window.size import ceil_div, is_equal, minimum, static_or, volume
from .attempt import Attempt
from .job import Job, lane_axis
from .kernel import Kernel, Problem, lanes_for, room_after, second_try
from .vectors import iota, lanes_between, resized, shuffle

_MAX_TAPS_IN_STRIP = 2**16
"""Longer windows are shared out one by one."""


class AlongWindow(Kernel):
    @staticmethod
    def fits(problem: Problem) -> bool:
        return problem.axes[-1].dilation == 1

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        axis, self.across = self.axes[-1], lane_axis(self.axes)
        most = problem.lanes
        if problem.has_costly_taps:
            most = problem.costly_lanes
        elif static_or(axis.kernel, 0) >= 16 * most and len(problem.exact.identity) == 1:
            most *= 4  # Several registers, so that no merge waits for the one before.
        self.lanes = lanes_for(axis.kernel, most)
        taps = static_or(volume(static_or(each.kernel, 1) for each in self.axes), 0)
        width = lanes_for(self.axes[self.across].outputs, problem.bits // 32)
        self.width = width if taps * width <= _MAX_TAPS_IN_STRIP else 1

    def grid(self) -> list[Index]:
        counts = [axis.outputs for axis in self.axes]
        counts[self.across] = ceil_div(counts[self.across], self.width)
        return counts

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        across, width, problem = self.across, self.width, self.problem
        at = [number * width if i == across else number for i, number in enumerate(cell)]
        origin = [axis.start(window) for axis, window in zip(self.axes, at, strict=True)]
        room = room_after(at[across], self.axes[across].outputs, width)

        def attempt(reducer: Reducer, unroll: int) -> Expr | bool:
            strip = Attempt(job, reducer, self.lanes, unroll, origin)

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

        second_try(attempt(problem.quick, problem.unroll), lambda: attempt(problem.exact, 1))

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
        while lanes > 1:
            lanes //= 2
            low, high = (shuffle(state, state, range(i, i + lanes)) for i in (0, lanes))
            state = strip.reducer.merge(low, high)
        return state
