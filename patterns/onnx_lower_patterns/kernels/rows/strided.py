"""Rows whose elements lie apart, as in a norm over channels: each lane has its own row."""

from collections.abc import Sequence
from dataclasses import replace

from ...plans.rows import Sweep
from ...schedules.machine import lanes_for, lanes_wasting_little
from ...schedules.rows import RowNest
from ...schedules.schedule import Tiling
from ...targets.builtin.expr import Index, State
from ...window.size import ceil_div
from .kernel import Known, RowKernel, nth_vector
from .reducers import Reducers

_REGISTERS = 8
"""Strided loads are faster in long runs."""


class StridedRows(RowKernel):
    @classmethod
    def choose(cls, nest: RowNest) -> Tiling | None:
        if not nest.dims[-1].is_parallel:
            return None
        columns, machine = nest.dims[-1].size, nest.machine
        parts = max(
            len(Reducers(nest.reducers(sweep)).fast().state_types) + len(nest.statistics_in(sweep))
            for sweep in nest.sweeps
        )
        registers = _REGISTERS if parts == 1 or machine.registers > 16 else _REGISTERS // 2
        lanes = nest.register_lanes * (registers if isinstance(columns, int) else 4)
        if formulas := [term for sweep in nest.sweeps for term in nest.long_formulas(sweep)]:
            lanes = machine.formula_lanes(formulas)
        if isinstance(columns, int):
            lanes = lanes_wasting_little(columns, lanes, nest.register_lanes)
        lanes = lanes_for(columns, lanes)
        return Tiling(lanes, tile=lanes)

    def grid(self) -> list[Index]:
        *outer, columns = self.row_counts()
        return [*outer, ceil_div(columns, self.lanes)]

    def compute(self, cell: Sequence[Index]) -> None:
        rows = nth_vector(cell[:-1], cell[-1], self.dims[-1].size, self.lanes)

        def walk_rows(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            def tap(at: Sequence[Index]) -> State:
                return self.step(sweep, reducers, known, replace(rows, at=at))

            return self.over_reduced(rows.at, self.reduced_dims(), tap, reducers, rows.count)

        self.compute_rows(rows, walk_rows)
