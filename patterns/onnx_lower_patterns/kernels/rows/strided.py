"""Rows whose elements lie apart, as in a norm over channels: each lane has its own row."""

from collections.abc import Sequence
from dataclasses import replace

from ...plans.rows import Pass
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Index, State
from ...window.size import ceil_div, unflatten_index, volume
from ..kernel import lanes_for
from ..machine import costly_lanes
from .job import Known, RowJob, nth_vector
from .reducers import Reducers

_REGISTERS = 8
"""Strided loads are quicker in long runs."""


class StridedRows:
    def __init__(self, job: RowJob) -> None:
        self.job, self.columns = job, job.runs[-1].size
        parts = max(len(job.quick(work).state_types) + len(job.needs(work)) for work in job.passes)
        registers = _REGISTERS if parts == 1 or job.bits != 256 else _REGISTERS // 2
        lanes = job.register_lanes * (registers if isinstance(self.columns, int) else 4)
        if formulas := [term for work in job.passes for term in job.long_formulas(work)]:
            lanes = costly_lanes(job.bits, formulas)
        if isinstance(self.columns, int):
            while lanes > job.register_lanes and -self.columns % lanes * 6 > self.columns:
                lanes //= 2
        self.lanes = lanes_for(self.columns, lanes)

    def run(self) -> None:
        job = self.job
        grid: list[Index] = [1 if run.is_reduced else run.size for run in job.runs[:-1]]
        grid.append(ceil_div(self.columns, self.lanes))
        for_each(*job.group.share(volume(grid)), lambda i: self._cell(unflatten_index(i, grid)))

    def _cell(self, cell: Sequence[Index]) -> None:
        job, rows = self.job, nth_vector(cell[:-1], cell[-1], self.columns, self.lanes)
        reduced = [number for number, run in enumerate(job.runs) if run.is_reduced]

        def walk_rows(work: Pass, reducers: Reducers, known: Known) -> State:
            def tap(at: Sequence[Index]) -> State:
                return job.step(work, reducers, known, replace(rows, at=at))

            return job.over_reduced(rows.at, reduced, tap, reducers, rows.count)

        job.run(rows, walk_rows)
