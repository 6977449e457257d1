"""Rows whose elements follow each other: all lanes work on one row, a block of rows at a time.

for each pass:
    for each row of the block: partials[row] = merge of the row, a vector at a time
    merge even and odd lanes of all partials, until each row has one lane
    compute what follows from those, for all rows at once
"""

from collections.abc import Sequence

from ...plans.rows import Pass
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Index, State, splat
from ...window.size import (
    ceil_div,
    clamp,
    is_equal,
    maximum,
    minimum,
    static_or,
    unflatten_index,
    volume,
)
from ..kernel import lanes_for
from ..scratch import Scratch
from ..vectors import shuffle
from .job import Known, Lanes, RowJob
from .line import Line
from .reducers import Reducers

_MAX_ROWS = 16
_CACHED_ELEMENTS = 2**12
"""A block of so many stays in the first cache between two passes."""
_SHARED_ELEMENTS = 2**16
"""Longer rows are shared out one by one."""


class ContiguousRows:
    def __init__(self, job: RowJob) -> None:
        self.job = job
        self.across = max(number for number, run in enumerate(job.runs) if not run.is_reduced)
        """The run along which the rows of a block lie."""
        self.lanes = lanes_for(job.runs[-1].size, job.register_lanes)
        self.rows = lanes_for(job.runs[self.across].size, clamp(job.register_lanes, 4, _MAX_ROWS))
        self.partial_lanes = min(self.lanes, self.rows)
        budget = _CACHED_ELEMENTS if job.passes[1:] else _SHARED_ELEMENTS
        self.block = clamp(budget // maximum(job.row_length, 1), 1, self.rows)
        kinds = (each(work).state_types for work in job.passes for each in (job.quick, job.exact))
        self._partials = {
            types: Scratch(job.group, types, self.rows * self.partial_lanes)
            for types in dict.fromkeys(map(tuple, kinds))
        }
        self._needed = {
            work: Scratch(job.group, [term.element.widened for term in job.needs(work)], self.rows)
            for work in job.passes
        }

    def run(self) -> None:
        job = self.job
        grid: list[Index] = [1 if run.is_reduced else run.size for run in job.runs]
        grid[self.across] = ceil_div(grid[self.across], self.block)
        for_each(*job.group.share(volume(grid)), lambda i: self._block(unflatten_index(i, grid)))

    def _block(self, cell: Sequence[Index]) -> None:
        job, total = self.job, self.job.runs[self.across].size
        first, count = cell[self.across] * self.block, minimum(total, self.block)
        if not isinstance(count, int) or static_or(total, 1) % count:
            count = minimum(total - first, self.block)

        def row_at(row: Index) -> list[Index]:
            return [first + row if number == self.across else x for number, x in enumerate(cell)]

        def walk_rows(work: Pass, reducers: Reducers, known: Known) -> State:
            needs, needed = job.needs(work), self._needed[work]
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
                    row * self.partial_lanes, self._row(work, reducers, own, row_at(row))
                )

            for_each(0, count, do_row)
            if not work.reductions:
                return ()
            none = reducers.identity(self.partial_lanes)
            for_each(count, self.rows, lambda row: partials.store(row * self.partial_lanes, none))
            states = [partials.load(i * self.rows, self.rows) for i in range(self.partial_lanes)]
            while states[1:]:
                pairs = zip(states[::2], states[1::2], strict=True)
                states = [self._halved(reducers, a, b) for a, b in pairs]
            return states[0]

        job.run(
            Lanes(row_at(0), self.across, self.rows, count, is_equal(count, self.rows)), walk_rows
        )

    def _halved(self, reducers: Reducers, a: State, b: State) -> State:
        return reducers.merge(*(shuffle(a, b, range(i, 2 * self.rows, 2)) for i in (0, 1)))

    def _row(self, work: Pass, reducers: Reducers, known: Known, at: Sequence[Index]) -> State:
        job = self.job
        outer = [number for number, run in enumerate(job.runs[:-1]) if run.is_reduced]

        def line(own: Sequence[Index]) -> State:
            state = Line(job, work, reducers, known, own).walk(self.lanes)
            return reducers.narrowed(state, self.partial_lanes)

        return job.over_reduced(at, outer, line, reducers, self.partial_lanes)
