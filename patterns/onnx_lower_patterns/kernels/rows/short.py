"""Rows shorter than a vector: several lie end to end in one wide vector.

| a a a b b b c c c d d d |    formulas work on this, as it lies in memory
| a     b     c     d     |    a reduction merges three such picks
"""

from collections.abc import Sequence
from dataclasses import replace

from ...plans.rows import Pass
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.fold import merge_tree
from ...window.size import ceil_div, is_at_most, static_or, unflatten_index, volume
from ..kernel import lanes_for
from ..vectors import repeated, shuffle
from .job import Known, Lanes, RowJob, nth_vector
from .reducers import Reducers

_MAX_LENGTH = 7


class ShortRows:
    @staticmethod
    def fits(job: RowJob) -> bool:
        *_, across, last = job.runs
        return last.is_reduced and not across.is_reduced and is_at_most(last.size, _MAX_LENGTH)

    def __init__(self, job: RowJob) -> None:
        self.job, self.total, self.length = job, job.runs[-2].size, static_or(job.runs[-1].size, 1)
        self.rows = lanes_for(self.total, min(job.register_lanes, 16))

    def run(self) -> None:
        job = self.job
        grid: list[Index] = [1 if run.is_reduced else run.size for run in job.runs]
        grid[-2] = ceil_div(self.total, self.rows)
        for_each(*job.group.share(volume(grid)), lambda i: self._block(unflatten_index(i, grid)))

    def _block(self, cell: Sequence[Index]) -> None:
        job, length, used = self.job, self.length, self.rows * self.length
        rows = nth_vector(cell[:-2], cell[-2], self.total, self.rows)
        rows = replace(rows, at=[*rows.at, 0])
        width = lanes_for(used, 2 * used)  # At a branch, LLVM takes other widths apart.
        outer = [number for number, run in enumerate(job.runs[:-2]) if run.is_reduced]

        def spread(x: Expr) -> Expr:
            return repeated(x, length, width) if x.lanes else x

        def walk_rows(work: Pass, reducers: Reducers, known: Known) -> State:
            needs = {id(term): spread(known[id(term)]) for term in job.needs(work)}

            def step(at: Sequence[Index]) -> State:
                is_safe = rows.is_safe and used == width
                lanes = Lanes(at, -1, width, rows.room * length, is_safe, (rows.count, length))
                return job.step(work, reducers, needs, lanes)

            wide = job.over_reduced(rows.at, outer, step, reducers, width)
            columns = [shuffle(wide, wide, range(i, used, length)) for i in range(length)]
            return merge_tree(reducers.merge, columns.__getitem__, range(length))

        job.run(rows, walk_rows)
