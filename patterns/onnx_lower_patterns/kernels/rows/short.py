"""Rows shorter than a vector: several lie end to end in one wide vector.

| a a a b b b c c c d d d |    formulas work on this, as it lies in memory
| a     b     c     d     |    a reduction merges three such picks
"""

from collections.abc import Sequence
from dataclasses import replace

from ...plans.rows import Sweep
from ...plans.terms import is_costly
from ...schedules.machine import lanes_for
from ...schedules.rows import MAX_SHORT_ROW, RowNest
from ...schedules.schedule import Tiling
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.fold import merge_tree
from ...window.size import ceil_div, is_at_most, static_or
from ..vectors import repeated, shuffle
from .kernel import Known, Lanes, RowKernel, nth_vector
from .reducers import Reducers

_FEW_ROWS = 255
"""A tensor's last vector is loaded lane by lane, which so few rows don't make up for."""


class ShortRows(RowKernel):
    @classmethod
    def choose(cls, nest: RowNest) -> Tiling | None:
        """Its tile is the rows of one vector."""
        *_, across, last = nest.dims
        if last.is_parallel or not across.is_parallel or not is_at_most(last.size, _longest(nest)):
            return None
        rows = lanes_for(across.size, min(nest.register_lanes, 16))
        used = rows * static_or(last.size, 1)
        # A power of two: at a branch, LLVM takes other widths apart.
        return Tiling(lanes_for(used, 2 * used), rows)

    def grid(self) -> list[Index]:
        *outer, rows, _ = self.row_counts()
        return [*outer, ceil_div(rows, self.tiling.tile), 1]

    def compute(self, cell: Sequence[Index]) -> None:
        length, width = static_or(self.dims[-1].size, 1), self.lanes
        used = self.tiling.tile * length
        rows = nth_vector(cell[:-2], cell[-2], self.dims[-2].size, self.tiling.tile)
        rows = replace(rows, at=[*rows.at, 0])

        def spread(x: Expr) -> Expr:
            return repeated(x, length, width) if x.lanes else x

        def walk_rows(sweep: Sweep, reducers: Reducers, known: Known) -> State:
            needs = {id(term): spread(known[id(term)]) for term in self.nest.statistics_in(sweep)}

            def step(at: Sequence[Index]) -> State:
                is_safe = rows.is_safe and used == width
                lanes = Lanes(at, -1, width, rows.room * length, is_safe, (rows.count, length))
                return self.step(sweep, reducers, needs, lanes)

            wide = self.over_reduced(rows.at, self.reduced_dims(-2), step, reducers, width)
            columns = [shuffle(wide, wide, range(i, used, length)) for i in range(length)]
            return merge_tree(reducers.merge, columns.__getitem__, range(length))

        self.compute_rows(rows, walk_rows)


def _longest(nest: RowNest) -> int:
    """With AVX-512 any row that fills no register, since one shuffle picks any lanes of two."""
    is_few = is_at_most(nest.dims[-2].size, _FEW_ROWS)
    if nest.machine.bits < 512 or is_few or is_costly(nest.kept):  # It keeps nothing in scratch.
        return MAX_SHORT_ROW
    return min(nest.register_lanes, 16) - 1
