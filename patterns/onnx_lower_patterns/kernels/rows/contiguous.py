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
from ...schedules.rows import RowNest
from ...schedules.schedule import ScratchSizes, Tiling
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Index, State, splat
from ...window.size import (
    ceil_div,
    clamp,
    is_equal,
    maximum,
    minimum,
    static_or,
)
from ..launcher import Workgroup
from ..vectors import shuffle
from .kernel import Known, Lanes, RowKernel
from .line import Line
from .reducers import Reducers

_MIN_ROWS = 4
_MAX_ROWS = 16
_REGISTERS = 4
"""In one step along a row, so that no merge waits for the one before."""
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
        most = max(min(nest.register_lanes, _MAX_ROWS), _MIN_ROWS)
        rows = lanes_for(nest.dims[_across(nest)].size, most)
        while rows > _MIN_ROWS and scratch_bytes(_scratch(nest, lanes, rows)) > SCRATCH_BYTES:
            rows //= 2
        return Tiling(lanes, rows, _REGISTERS, _scratch(nest, lanes, rows))

    def __init__(self, nest: RowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        self.across, self.rows = _across(nest), tiling.tile
        self.partial_lanes = min(self.lanes, self.rows)
        budget = _CACHED_ELEMENTS if nest.sweeps[1:] else _SHARED_ELEMENTS
        self.block = clamp(budget // maximum(self.row_length, 1), 1, self.rows)
        scratch = iter(self.scratch)
        self._partials = {types: next(scratch) for types in _state_types(nest)}
        self._statistics = {sweep: next(scratch) for sweep in nest.sweeps}

    def grid(self) -> list[Index]:
        grid = self.row_counts()
        grid[self.across] = ceil_div(grid[self.across], self.block)
        return grid

    def compute(self, cell: Sequence[Index]) -> None:
        total = self.dims[self.across].size
        first, count = cell[self.across] * self.block, minimum(total, self.block)
        if not isinstance(count, int) or static_or(total, 1) % count:
            count = minimum(total - first, self.block)

        def row_at(row: Index) -> list[Index]:
            return [first + row if number == self.across else x for number, x in enumerate(cell)]

        def walk_rows(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            needs, needed = self.nest.statistics_in(sweep), self._statistics[sweep]
            partials = self._partials[tuple(reducers.state_types)]
            needed.store(
                0, tuple(splat(known[id(x)], self.rows).to(x.element.widened) for x in needs)
            )

            def do_row(row: Index) -> None:
                own = {
                    id(x): y.to(x.element)
                    for x, y in zip(needs, needed.load(row, None), strict=True)
                }
                partials.store(
                    row * self.partial_lanes, self._row(sweep, reducers, own, row_at(row))
                )

            for_each(0, count, do_row)
            if not sweep.reductions:
                return ()
            none = reducers.identity(self.partial_lanes)
            for_each(count, self.rows, lambda row: partials.store(row * self.partial_lanes, none))
            states = [partials.load(i * self.rows, self.rows) for i in range(self.partial_lanes)]
            while states[1:]:
                pairs = zip(states[::2], states[1::2], strict=True)
                states = [self._halved(reducers, a, b) for a, b in pairs]
            return states[0]

        self.compute_rows(
            Lanes(row_at(0), self.across, self.rows, count, is_equal(count, self.rows)), walk_rows
        )

    def _halved(self, reducers: Reducers, a: State, b: State) -> State:
        return reducers.merge(*(shuffle(a, b, range(i, 2 * self.rows, 2)) for i in (0, 1)))

    def _row(self, sweep: Sweep, reducers: Reducers, known: Known, at: Sequence[Index]) -> State:
        def line(own: Sequence[Index]) -> State:
            state = Line(self, sweep, reducers, known, own).walk(self.lanes)
            return reducers.narrowed(state, self.partial_lanes)

        return self.over_reduced(at, self.reduced_dims(-1), line, reducers, self.partial_lanes)


def _across(nest: RowNest) -> int:
    """The dimension along which the rows of a block lie."""
    return max(number for number, dim in enumerate(nest.dims) if dim.is_parallel)


def _state_types(nest: RowNest) -> list[tuple[Element, ...]]:
    """Sweeps whose states have the same types share their partials."""
    exact = [Reducers(nest.reducers(sweep)) for sweep in nest.sweeps]
    return list(dict.fromkeys(tuple(y.state_types) for x in exact for y in (x.fast(), x)))


def _scratch(nest: RowNest, lanes: int, rows: int) -> ScratchSizes:
    """The partials of a block, and then for each sweep the statistics that it reads."""
    partials = [(types, rows * min(lanes, rows)) for types in _state_types(nest)]
    read = [tuple(x.element.widened for x in nest.statistics_in(sweep)) for sweep in nest.sweeps]
    return (*partials, *((types, rows) for types in read))
