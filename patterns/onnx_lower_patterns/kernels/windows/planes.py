"""The kernel for small planes, whose rows would leave most lanes idle: each lane has a plane.

for each group of planes:
    transpose them into scratch, so that an element of all planes is one vector
    for each window: merge its taps, and finish it
    transpose the results back, and store them
"""

import itertools
from collections.abc import Callable, Sequence

from ...numerics.value import select
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.control import all_of, for_each
from ...targets.builtin.expr import Expr, Index, State, as_expr, splat
from ...targets.builtin.finishing import WindowSite, identity
from ...targets.builtin.fold import fold_window, merge_tree
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.reducers import Sum
from ...window.size import (
    ceil_div,
    flat_index,
    is_at_most,
    is_static,
    maximum,
    minimum,
    static_or,
    volume,
)
from ..bounds import overlapping
from ..fallback import Condition, fast_or_exact
from ..launcher import Workgroup
from ..operands import Operand
from ..vectors import transposed
from .kernel import WindowKernel

_PLANE_BYTES = 30_000
"""For the taps and the results of all lanes."""
_INPUT_SHARE = 0.56
"""Of those, where sizes are dynamic: 16x16 to 8x8 fits, and so does 14x14 to 14x14."""
_MAX_UNROLLED_TAPS = 27


class PlaneLanes(WindowKernel):
    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        """Its tile is the most elements that a plane may have."""
        if not _is_suitable(nest):
            return None
        (planes, *axes), lanes = nest.axes, min(max(nest.register_lanes, 4), 16)
        last = axes[-1]
        if is_static(last.size) and last.is_regular and not is_at_most(last.outputs, lanes // 4):
            return None  # A row has enough windows for the lanes.
        size, outputs = volume(x.size for x in axes), volume(x.outputs for x in axes)
        most, most_outputs = _capacity(nest, lanes)
        is_too_small = is_at_most(planes.size, lanes - 1) or is_at_most(size, lanes - 1)
        if is_too_small or most_outputs < 1 or most + most_outputs > _room(nest, lanes):
            return None
        results = (nest.exact.result_types[0].widened,)
        scratch = (
            (tuple(_stored(nest).state_types), (most + 1) * lanes),
            (results, max(most_outputs, lanes) * lanes),
            (results, lanes * lanes),
        )
        is_conditional = not is_static(planes.size, size, outputs)
        return Tiling(lanes, most, _MAX_UNROLLED_TAPS, scratch, is_conditional)

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.planes, self.windows = self.axes[0].size, self.axes[1:]
        self.size = volume(axis.size for axis in self.windows)
        self.outputs = volume(axis.outputs for axis in self.windows)
        self._stored, self._kept = _stored(nest), nest.exact.result_types[0].widened
        self._most, self._most_outputs = _capacity(nest, self.lanes)
        self._taps, self._results, self._tile = self.scratch

    def may_run(self) -> Condition:
        lanes = self.lanes
        is_small = all_of(self.size <= self._most, self.outputs <= self._most_outputs)
        return all_of(is_small, self.planes >= lanes, self.size >= lanes, self.outputs > 0)

    def grid(self) -> list[Index]:
        return [ceil_div(self.planes, self.lanes)]

    def compute(self, cell: Sequence[Index]) -> None:
        lanes = self.lanes
        first = overlapping(cell[0] * lanes, self.planes, lanes)
        self._taps.store(self._most * lanes, identity(self._stored, lanes))
        for_each(0, self.size, lambda start: self._read(first, start), lanes)
        _nested([axis.outputs for axis in self.windows], lambda at: self._pool(at))
        for_each(0, self.outputs, lambda start: self._write(first, start), lanes)

    def _read(self, first: Index, start: Index) -> None:
        lanes, start = self.lanes, overlapping(start, self.size, self.lanes)

        def state(plane: Index) -> Expr:
            loaded = [self._load(x, plane, self.size, start, True) for x in self.tap_operands]
            return splat(self.lift(self._stored, loaded, None)[0], lanes)

        for i, column in enumerate(transposed([state(first + lane) for lane in range(lanes)])):
            self._taps.store((start + i) * lanes, (column,))

    def _pool(self, at: Sequence[Index]) -> None:
        exact = self.nest.exact

        def count(number: int, axis: Axis[Expr], with_padding: bool) -> Index:
            return axis.count(at[number - 1], with_padding)

        def finished(reducer: Reducer, state: State) -> State:
            site = WindowSite([dim.windows for dim in self.dims], count, list, self.group.sizes)
            return self.finish(reducer, state, site)

        first = exact if self._stored is exact else self.nest.fast
        state = self._merged(first, at, self.tiling.unroll)
        results = fast_or_exact(
            finished(first, state),
            first.needs_fallback(state),
            lambda: finished(exact, self._merged(exact, at, 0)),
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

    def _write(self, first: Index, start: Index) -> None:
        lanes, operands = self.lanes, self.epilogue_operands
        start = maximum(overlapping(start, self.outputs, lanes), 0)
        known = min(static_or(self.outputs, lanes), lanes)
        rows = [self._results.load((start + i % known) * lanes, lanes)[0] for i in range(lanes)]
        for lane, row in enumerate(transposed(rows)):
            self._tile.store(lane * lanes, (row,))

        def do_plane(lane: Index) -> None:
            plane, room = first + lane, minimum(self.outputs, lanes)
            pooled = self._tile.load(lane * lanes, lanes)[0].to(self.nest.exact.result_types[0])
            loaded = [self._load(x, plane, self.outputs, start, False) for x in operands]
            results = self.epilogue(loaded, (pooled,))
            for output, result in zip(self.group.outputs, results, strict=True):
                output.store(plane * self.outputs + start, splat(result, lanes), room)

        for_each(0, lanes, do_plane)

    def _load(
        self, operand: Operand, plane: Index, size: Index, start: Index, is_safe: bool
    ) -> Expr:
        spans = operand.layout.spans
        offset = plane * size + start if spans[-1] else plane if spans[0] else 0
        return operand.load(offset, -1, self.lanes, is_safe)


def _is_suitable(nest: WindowNest) -> bool:
    (outer, *axes), reducer = nest.axes, nest.exact
    if not nest.is_only_stage or not axes or not outer.is_unpooled or axes[-1].is_unpooled:
        return False
    is_storable = len(reducer.identity) == 1 or reducer.nests
    if not is_storable or nest.has_costly_prologue:
        return False
    # A tensor must have a whole plane, or one element for it.
    reads = (*nest.input_reads, *nest.output_reads)
    spans = ([dim.runs_along(read.axes) for dim in nest.dims] for read in reads)
    return all(all(each) or not any(each[1:]) for each in spans)


def _stored(nest: WindowNest) -> Reducer:
    """Whose states lie in scratch. For a state of several parts, the elements do."""
    return nest.exact if len(nest.exact.identity) == 1 else Sum(nest.exact.element)


def _room(nest: WindowNest, lanes: int) -> int:
    bits = max(element.bits for element in (*nest.exact.state_types, *nest.exact.result_types))
    return _PLANE_BYTES * 8 // (lanes * max(bits, 32))


def _capacity(nest: WindowNest, lanes: int) -> tuple[int, int]:
    """The most elements of a plane, and the most windows."""
    axes, room = nest.axes[1:], _room(nest, lanes)
    most = static_or(volume(axis.size for axis in axes), int(room * _INPUT_SHARE))
    return most, static_or(volume(axis.outputs for axis in axes), room - most)


def _nested(counts: Sequence[Index], body: Callable[[Sequence[Index]], None]) -> None:
    if counts:
        for_each(0, counts[0], lambda i: _nested(counts[1:], lambda at: body([i, *at])))
    else:
        body([])
