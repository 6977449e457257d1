"""Finishes rows that an earlier stage has reduced in pieces, one for each of its workgroups."""

from collections.abc import Sequence

from ...plans.rows import Sweep
from ...schedules.rows import PIECES, RowNest
from ...schedules.schedule import Tiling
from ...targets.builtin.expr import Index, State
from ...targets.builtin.fold import fold
from ..vectors import load
from .kernel import Known, Lanes, RowKernel
from .reducers import Reducers


class MergePieces(RowKernel):
    has_fast_path = False

    @classmethod
    def choose(cls, nest: RowNest) -> Tiling | None:
        return Tiling(lanes=1) if nest.stage.done else None

    def grid(self) -> list[Index]:
        return self.row_counts()

    def compute(self, cell: Sequence[Index]) -> None:
        def walk(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            states = self.group.sources[: len(reducers.state_types)]

            def piece(number: Index) -> State:
                return tuple(load(part, self.state_offset(number, cell), 1) for part in states)

            return fold(0, PIECES, PIECES, piece, reducers.identity(1), reducers.merge)

        self.compute_rows(Lanes(cell, dim=0, count=1, room=1), walk)
