"""Rows whose elements lie apart, as in a norm over channels: each lane has its own row."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from ...plans.rows import Sweep
from ...schedules.machine import lanes_for, lanes_wasting_little
from ...schedules.rows import SQUARE_SIDE, RowNest
from ...schedules.schedule import Tiling
from ...targets.builtin.control import for_each, when
from ...targets.builtin.expr import Expr, Index, State, splat
from ...window.size import ceil_div, flat_index
from ..bounds import overlapping
from ..launcher import Buffer
from ..vectors import shuffle, transposed
from .kernel import Known, Lanes, RowKernel, nth_vector
from .reducers import Reducers

_REGISTERS = 8
"""Strided loads are faster in long runs."""
_STREAMED_BITS = 1024 * 8
"""So long a run loads as fast as a plain stream. That is worth keeping some states on the stack."""
_TOGETHER = 4
"""So many elements of a row share one load and one store of a state on the stack."""
_MAX_TRANSPOSED = 32
"""Each lane has a store of its own in the code."""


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
        if parts == 1 and len(nest.sweeps) == 1 and not nest.sweeps[0].outputs:
            registers = _STREAMED_BITS // machine.bits
        lanes = nest.register_lanes * (registers if isinstance(columns, int) else 4)
        if formulas := [term for sweep in nest.sweeps for term in nest.long_formulas(sweep)]:
            lanes = machine.formula_lanes(formulas)
        elif isinstance(columns, int):
            lanes = lanes_wasting_little(columns, lanes, nest.register_lanes)
        lanes = lanes_for(columns, lanes)
        if nest.transposes_last_sweep:
            lanes = min(max(lanes, SQUARE_SIDE), _MAX_TRANSPOSED)
        is_spilled = lanes > _REGISTERS * nest.register_lanes
        return Tiling(lanes, tile=lanes, unroll=_TOGETHER if is_spilled else 1)

    def grid(self) -> list[Index]:
        *outer, columns = self.row_counts()
        return [*outer, ceil_div(columns, self.lanes)]

    def compute(self, cell: Sequence[Index]) -> None:
        rows = nth_vector(cell[:-1], cell[-1], self.dims[-1].size, self.lanes)

        def walk_rows(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            if self.nest.transposes_last_sweep and sweep is self.nest.sweeps[-1]:
                return self._write_transposed(sweep, known, rows)

            def tap(at: Sequence[Index]) -> State:
                return self.step(sweep, reducers, known, replace(rows, at=at))

            dims, together = self.reduced_dims(), self.tiling.unroll
            return self.over_reduced(rows.at, dims, tap, reducers, rows.count, together)

        self.compute_rows(rows, walk_rows)

    def _write_transposed(self, sweep: Sweep, known: Known, rows: Lanes) -> State:
        """Computes a few elements of each row, transposes them in squares, and stores those."""
        *outer_sizes, length, count = (dim.size for dim in self.dims)

        def write(buffer: Buffer, vectors: Sequence[Expr], at: Sequence[Index]) -> None:
            *outer, start, first = at
            for corner in range(0, rows.count, SQUARE_SIDE):
                square = shuffle(
                    tuple(vectors), tuple(vectors), range(corner, corner + SQUARE_SIDE)
                )
                for lane, piece in enumerate(transposed(square), corner):
                    offset = flat_index(
                        [*outer, first + lane, start], [*outer_sizes, count, length]
                    )
                    when(lane < rows.room, functools.partial(_store, buffer, offset, piece))

        def step(at: Sequence[Index], start: Index) -> None:
            *outer, _, first = at
            start = overlapping(start, length, SQUARE_SIDE)
            places = (replace(rows, at=[*outer, start + i, first]) for i in range(SQUARE_SIDE))
            computed = [self.values(sweep.terms, known, place) for place in places]
            for output, *vectors in zip(sweep.outputs, *computed, strict=True):
                vectors = [splat(x, rows.count) for x in vectors]
                write(self.buffer(output), vectors, [*outer, start, first])

        def along_last(at: Sequence[Index]) -> State:
            for_each(0, length, functools.partial(step, at), SQUARE_SIDE)
            return ()

        return self.over_reduced(
            rows.at, self.reduced_dims(-2), along_last, Reducers([]), rows.count
        )


def _store(buffer: Buffer, offset: Index, x: Expr) -> State:
    buffer.store(offset, x, SQUARE_SIDE)
    return ()
