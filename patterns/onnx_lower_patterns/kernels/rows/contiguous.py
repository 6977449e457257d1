"""Rows whose elements follow each other: all lanes work on one row, a block of rows at a time.

for each sweep:
    for each row of the block: partials[row] = merge of the row, a vector at a time
    merge even and odd lanes of all partials, until each row has one lane
    compute what follows from those, for all rows at once
"""

from collections.abc import Sequence

from ...ir.types import Element
from ...plans.rows import Sweep
from ...schedules.machine import SCRATCH_BYTES, lanes_for, scratch_bytes
from ...schedules.rows import RowNest, most_kept
from ...schedules.schedule import ScratchSizes, Tiling
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Expr, Index, State, splat
from ...window.size import (
    S,
    Size,
    ceil_div,
    clamp,
    is_equal,
    maximum,
    minimum,
    static_or,
    unflatten_index,
    volume,
)
from ..launcher import Workgroup
from ..operands import Layout
from ..vectors import shuffle
from .kernel import Known, Lanes, RowKernel
from .line import Line
from .reducers import Reducers

_MIN_ROWS = 4
_MAX_ROWS = 64
"""Between two sweeps each step waits for the one before, so many short rows share that wait."""
_MAX_DYNAMIC_ROWS = 16
_CACHED_ELEMENTS = 2**12
"""A block of so many stays in the first cache between two sweeps."""
_SHARED_ELEMENTS = 2**16
"""Longer rows are shared out one by one."""


class ContiguousRows(RowKernel):
    @classmethod
    def choose(cls, nest: RowNest) -> Tiling | None:
        """Its tile is the most rows of a block: fewer, if their many states need the scratch."""
        if nest.dims[-1].is_parallel:
            return None
        lanes = lanes_for(nest.dims[-1].size, nest.register_lanes)
        fitting = static_or(_block(nest, nest.row_length, _MAX_ROWS), _MAX_DYNAMIC_ROWS)
        rows = lanes_for(
            volume(nest.dims[number].size for number in _across(nest)),
            lanes_for(fitting, _MAX_ROWS),
        )
        while rows > _MIN_ROWS and scratch_bytes(_scratch(nest, lanes, rows)) > SCRATCH_BYTES:
            rows //= 2
        return Tiling(lanes, rows, nest.registers_in_step, _scratch(nest, lanes, rows))

    def __init__(self, nest: RowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.across, self.rows = _across(nest), tiling.tile
        self.total = volume(self.dims[number].size for number in self.across)
        self.partial_lanes = min(self.lanes, self.rows)
        self.block = _block(nest, self.row_length, self.rows)
        scratch = iter(self.scratch)
        self._kept = next(scratch)
        self._partials = {types: next(scratch) for types in _state_types(nest)}
        self._statistics = {sweep: next(scratch) for sweep in nest.sweeps}

    def grid(self) -> list[Index]:
        grid = [1 if number in self.across else n for number, n in enumerate(self.row_counts())]
        grid[self.across[-1]] = ceil_div(self.total, self.block)
        return grid

    def compute(self, cell: Sequence[Index]) -> None:
        last = self.across[-1]
        first, count = cell[last] * self.block, minimum(self.total, self.block)
        if not isinstance(count, int) or static_or(self.total, 1) % count:
            count = minimum(self.total - first, self.block)

        def placed(coordinates: Sequence[Index]) -> list[Index]:
            own = dict(zip(self.across, coordinates, strict=True))
            return [own.get(number, x) for number, x in enumerate(cell)]

        def walk_rows(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            needs, needed = self.nest.statistics_in(sweep), self._statistics[sweep]
            partials = self._partials[tuple(reducers.state_types)]
            needed.store(
                0, tuple(splat(known[id(x)], self.rows).to(x.element.widened) for x in needs)
            )

            def do_row(row: Index) -> None:
                pairs = zip(needs, needed.load(row, None), strict=True)
                own = {id(x): y.to(x.element) for x, y in pairs}
                at = placed(unflatten_index(first + row, [self.dims[i].size for i in self.across]))
                partials.store(row * self.partial_lanes, self._row(sweep, reducers, own, row, at))

            for_each(0, count, do_row)
            return self._merged(reducers, count) if sweep.reductions else ()

        at = placed([*[0] * len(self.across[1:]), first])
        self.compute_rows(Lanes(at, last, self.rows, count, is_equal(count, self.rows)), walk_rows)

    def _merged(self, reducers: Reducers, count: Index) -> State:
        """The partials are a queue: two vectors leave it, and one with half their lanes joins."""
        queue = self._partials[tuple(reducers.state_types)]
        width, end = min(self.rows, self.nest.register_lanes), self.rows * self.partial_lanes
        none = reducers.identity(self.partial_lanes)
        for_each(count, self.rows, lambda row: queue.store(row * self.partial_lanes, none))

        def halve(done: Index) -> None:
            a, b = (queue.load(done * 2 + i, width) for i in (0, width))
            even, odd = (shuffle(a, b, range(i, 2 * width, 2)) for i in (0, 1))
            queue.store(done + end, reducers.merge(even, odd))

        for_each(0, end - self.rows, halve, width)
        return queue.load(2 * (end - self.rows), self.rows)

    def _row(
        self, sweep: Sweep, reducers: Reducers, known: Known, row: Index, at: Sequence[Index]
    ) -> State:
        def step(lanes: Lanes, inside: Expr | bool) -> State:
            own = known | self._kept_values(sweep, row, lanes)
            return self.step(sweep, reducers, own, lanes, inside)

        def line(own: Sequence[Index]) -> State:
            state = Line(self, sweep, reducers, step, own).walk(self.lanes)
            return reducers.narrowed(state, self.partial_lanes)

        return self.over_reduced(at, self.reduced_dims(-1), line, reducers, self.partial_lanes)

    def _kept_values(self, sweep: Sweep, row: Index, lanes: Lanes) -> Known:
        """The first sweep computes them, and the others load them."""
        if not (terms := self.nest.kept):
            return {}
        within = Layout([not dim.is_parallel for dim in self.dims], [x.size for x in self.dims])
        offset = row * self.row_length + within.offset(lanes.at)
        if sweep is self.nest.sweeps[0]:
            values = tuple(splat(x, lanes.count) for x in self.values(terms, {}, lanes))
            self._kept.store(offset, values)
        else:
            values = self._kept.load(offset, lanes.count)
        return dict(zip(map(id, terms), values, strict=True))


def _block(nest: RowNest, length: Size[S], most: int) -> Size[S]:
    budget = min(_CACHED_ELEMENTS, most_kept(nest.kept)) if nest.sweeps[1:] else _SHARED_ELEMENTS
    return clamp(budget // maximum(length, 1), 1, most)


def _across(nest: RowNest) -> list[int]:
    """The dimensions along which the rows of a block lie: the last parallel one, or all of them.

    A few rows, such as the groups of a GroupNorm, go on into the next batch item. For that, each
    tensor with one element for a row must have them all in order, or be one number.
    """
    parallel = [number for number, dim in enumerate(nest.dims) if dim.is_parallel]
    spans = ({nest.dims[i].runs_along(axes) for i in parallel} for axes in nest.per_row_axes)
    is_static = all(isinstance(nest.dims[number].size, int) for number in parallel[1:])
    is_few = static_or(nest.dims[parallel[-1]].size, _MAX_ROWS) < _MAX_ROWS
    is_few &= not nest.runs_batch_innermost
    return parallel if is_few and is_static and all(len(x) == 1 for x in spans) else parallel[-1:]


def _state_types(nest: RowNest) -> list[tuple[Element, ...]]:
    """Sweeps whose states have the same types share their partials."""
    exact = [Reducers(nest.reducers(sweep)) for sweep in nest.sweeps]
    return list(dict.fromkeys(tuple(y.state_types) for x in exact for y in (x.fast(), x)))


def _scratch(nest: RowNest, lanes: int, rows: int) -> ScratchSizes:
    """The kept terms of a block, its partials, and for each sweep the statistics that it reads."""
    length = static_or(nest.row_length, 0)
    overhang = lanes_for(nest.dims[-1].size, nest.machine.bits)
    kept = tuple(x.element for x in nest.kept), _block(nest, length, rows) * length + overhang
    partials = [(types, 2 * rows * min(lanes, rows)) for types in _state_types(nest)]
    read = [tuple(x.element.widened for x in nest.statistics_in(sweep)) for sweep in nest.sweeps]
    return (kept, *partials, *((types, rows) for types in read))
