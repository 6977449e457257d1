"""The kernel for small planes, whose rows would leave most lanes idle: each lane has a plane.

for each group of planes:
    transpose them onto the stack, so that an element of all planes is one vector
    for each window: merge its taps, and finish it
    transpose the results back, and store them
"""

import itertools
from collections.abc import Callable, Sequence

from ..numerics.value import select
from ..targets.builtin.control import all_of, for_each, when
from ..targets.builtin.expr import Expr, Index, State, as_expr, splat
from ..targets.builtin.finishing import Site, finish, identity
from ..targets.builtin.fold import fold_window, merge_tree
from ..window.geometry import Axis
from ..window.reducer import Reducer
from ..window.reducers import Sum
from ..window.size import (
    ceil_div,
    flat_index,
    is_at_most,
    is_static,
    maximum,
    minimum,
    static_or,
    volume,
)
from .bounds import overlapping
from .job import Job, Operand
from .kernel import Kernel, Problem
from .scratch import Scratch
from .vectors import any_lane, guarded_load, load, transposed

_STACK_BYTES = 30_000
"""IREE allows a kernel 32 KiB by default."""
_INPUT_SHARE = 0.56
"""Of the stack, where sizes are dynamic: 16x16 to 8x8 fits, and so does 14x14 to 14x14."""
_MAX_UNROLLED_TAPS = 27


class PlaneLanes(Kernel):
    @staticmethod
    def fits(problem: Problem) -> bool:
        """With dynamic sizes, `may_run` has the last word."""
        work, (outer, *axes), reducer = problem.work, problem.axes, problem.exact
        if work.done or work.left or not axes or not outer.is_unpooled or axes[-1].is_unpooled:
            return False
        is_storable = len(reducer.identity) == 1 or reducer.nests
        if not is_storable or problem.has_costly_taps or problem.has_costly_outputs:
            return False
        for read in (*work.before, *work.after):
            spans = [any(axis in read.axes for axis in run.members) for run in problem.runs]
            if any(spans[1:]) and not all(spans):
                return False
        return PlaneLanes(problem).may_run() is not False

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        reducer = problem.exact
        self._stored = reducer if len(reducer.identity) == 1 else Sum(reducer.element)
        """Whose states lie on the stack. For a state of several parts, the elements do."""
        self.lanes = min(max(problem.lanes, 4), 16)
        self.planes, self.windows = self.axes[0].size, self.axes[1:]
        self.size = volume(axis.size for axis in self.windows)
        self.outputs = volume(axis.outputs for axis in self.windows)
        bits = max(element.bits for element in (*reducer.state_types, *reducer.result_types))
        self._room = _STACK_BYTES * 8 // (self.lanes * max(bits, 32))
        self._most = static_or(self.size, int(self._room * _INPUT_SHARE))
        self._most_outputs = static_or(self.outputs, self._room - self._most)

    def may_run(self) -> Expr | bool:
        last, lanes = self.windows[-1], self.lanes
        leaves_lanes_idle = not is_static(last.size) or not last.is_regular
        leaves_lanes_idle |= is_at_most(last.outputs, lanes // 4)
        if not leaves_lanes_idle or self._most + self._most_outputs > self._room:
            return False
        is_small = all_of(self.size <= self._most, self.outputs <= self._most_outputs)
        return all_of(is_small, self.planes >= lanes, self.size >= lanes, self.outputs > 0)

    def grid(self) -> list[Index]:
        return [ceil_div(self.planes, self.lanes)]

    def run_or(self, other: Kernel, job: Job) -> None:
        def run(kernel: Kernel) -> State:
            kernel.run(job)
            return ()

        reducer, lanes = self.problem.exact, self.lanes
        self._taps = Scratch(job.group, self._stored.state_types, (self._most + 1) * lanes)
        self._kept = reducer.result_types[0].widened
        self._results = Scratch(job.group, [self._kept], max(self._most_outputs, lanes) * lanes)
        self._tile = Scratch(job.group, [self._kept], lanes * lanes)
        when(self.may_run(), lambda: run(self), lambda: run(other))

    def compute(self, job: Job, cell: Sequence[Index]) -> None:
        lanes = self.lanes
        first = overlapping(cell[0] * lanes, self.planes, lanes)
        self._taps.store(self._most * lanes, identity(self._stored, lanes))
        for_each(0, self.size, lambda start: self._read(job, first, start), lanes)
        _nested([axis.outputs for axis in self.windows], lambda at: self._pool(job, at))
        for_each(0, self.outputs, lambda start: self._write(job, first, start), lanes)

    def _read(self, job: Job, first: Index, start: Index) -> None:
        lanes, start = self.lanes, overlapping(start, self.size, self.lanes)

        def state(plane: Index) -> Expr:
            loaded = [self._load(x, plane, self.size, start, load) for x in job.taps]
            return splat(job.lift(self._stored, loaded, None)[0], lanes)

        for i, column in enumerate(transposed([state(first + lane) for lane in range(lanes)])):
            self._taps.store((start + i) * lanes, (column,))

    def _pool(self, job: Job, at: Sequence[Index]) -> None:
        exact = self.problem.exact

        def count(number: int, axis: Axis[Expr], with_padding: bool) -> Index:
            return axis.count(at[number - 1], with_padding)

        def finished(reducer: Reducer, state: State) -> State:
            site = Site([run.windows for run in job.runs], count, list, job.group.sizes)
            return finish(job.work.plan, reducer, state, site, job.fill())

        first = exact if self._stored is exact else self.problem.quick
        results = finished(first, state := self._merged(first, at, _MAX_UNROLLED_TAPS))
        if (doubt := first.doubt(state)) is not None:
            quick = results
            results = when(
                any_lane(doubt), lambda: finished(exact, self._merged(exact, at, 0)), lambda: quick
            )
        place = flat_index(at, [axis.outputs for axis in self.windows])
        self._results.store(place * self.lanes, (results[0].to(self._kept),))

    def _merged(self, reducer: Reducer, at: Sequence[Index], unroll: int) -> State:
        axes, lanes = self.windows, self.lanes

        def tap(offset: Index) -> State:
            stored = self._taps.load(offset, lanes)
            if self._stored is reducer:
                return stored
            return reducer.on(stored[0].element).lift(stored[0], None)

        taps = volume(axis.kernel for axis in axes)
        if all(axis.is_regular for axis in axes) and is_at_most(taps, unroll):
            steps = [self._steps(number, window) for number, window in enumerate(at)]
            offsets = [sum(each[1:], each[0]) for each in itertools.product(*steps)]
            if not all(axis.stays_inside() for axis in axes):
                offsets = [minimum(offset, self._most * lanes) for offset in offsets]
            return merge_tree(reducer.merge, lambda i: tap(offsets[i]), range(len(offsets)))
        ranges = [axis.taps(window) for axis, window in zip(axes, at, strict=True)]
        sizes, empty = [axis.size for axis in axes], identity(reducer, lanes)
        return fold_window(
            axes, at, ranges, lambda own: tap(flat_index(own, sizes) * lanes), empty, reducer.merge
        )

    def _steps(self, number: int, window: Index) -> list[Index]:
        """What each tap along an axis adds to an offset. Padding leads past the plane's end."""
        axis = self.windows[number]
        stride = volume(each.size for each in self.windows[number + 1 :]) * self.lanes
        taps = [axis.start(window) + i * axis.dilation for i in range(static_or(axis.kernel, 0))]
        if axis.stays_inside():
            return [tap * stride for tap in taps]
        inside = [(as_expr(tap) >= 0) & (as_expr(tap) < axis.size) for tap in taps]
        pairs = zip(inside, taps, strict=True)
        return [
            select(is_in, as_expr(tap * stride), self._most * self.lanes) for is_in, tap in pairs
        ]

    def _write(self, job: Job, first: Index, start: Index) -> None:
        lanes, plan = self.lanes, job.work.plan
        start = maximum(overlapping(start, self.outputs, lanes), 0)
        known = min(static_or(self.outputs, lanes), lanes)
        rows = [self._results.load((start + i % known) * lanes, lanes)[0] for i in range(lanes)]
        for lane, row in enumerate(transposed(rows)):
            self._tile.store(lane * lanes, (row,))

        def do_plane(lane: Index) -> None:
            plane, room = first + lane, minimum(self.outputs, lanes)
            pooled = self._tile.load(lane * lanes, lanes)[0].to(plan.reducer.result_types[0])
            loaded = [self._load(x, plane, self.outputs, start, guarded_load) for x in job.extras]
            results = job.compute(plan.after, job.work.after, loaded, (pooled,))
            for output, result in zip(job.group.outputs, results, strict=True):
                output.store(plane * self.outputs + start, splat(result, lanes), room)

        for_each(0, lanes, do_plane)

    def _load(
        self, operand: Operand, plane: Index, size: Index, start: Index, read: Callable[..., Expr]
    ) -> Expr:
        if operand.spans[-1]:
            return read(operand.tensor, plane * size + start, self.lanes)
        return operand.tensor[[plane if operand.spans[0] else 0]]


def _nested(counts: Sequence[Index], body: Callable[[Sequence[Index]], None]) -> None:
    if counts:
        for_each(0, counts[0], lambda i: _nested(counts[1:], lambda at: body([i, *at])))
    else:
        body([])
