"""The nest that reduces whole axes. It sweeps a row several times, while that is in the cache."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..plans.layout import spanned
from ..plans.plans import Compute, Output
from ..plans.rows import Rows, Sweep
from ..plans.terms import Term, is_long_formula, walk
from ..window.reducer import Reducer
from ..window.size import S, Size, static_or
from .dims import Dim, parallel, whole
from .machine import workgroups_for
from .nest import Nest, formula_cost

SQUARE_SIDE = 8
"""Of the squares that are transposed in registers."""


class RowNest(Nest[Compute]):
    """A *statistic* is a term that has one value for each row, such as a mean or its root."""

    @cached_property
    def rows(self) -> Rows:
        rows = Rows.of(self.plan)
        assert rows
        return rows

    @property
    def sweeps(self) -> list[Sweep]:
        return self.rows.sweeps

    @property
    def row_outputs(self) -> list[Output]:
        """Those with one element for each row. The sweeps write the others."""
        return [output for output in self.plan.outputs if self.rows.is_per_row(output)]

    @cached_property
    def register_lanes(self) -> int:
        elements = [term.element.widened for term in walk(self.plan.terms)]
        elements += [e for x in self.sweeps for each in self.reducers(x) for e in each.state_types]
        return self.machine.bits // max(8, *(element.bits for element in elements))

    def transposes(self, output: Output) -> bool:
        return self.transposes_last_sweep and output in self.sweeps[-1].outputs

    @cached_property
    def transposes_last_sweep(self) -> bool:
        """Whether rows that lie apart are written as contiguous ones: NCHW to NHWC."""
        *outer, row, across = self.dims
        last = self.sweeps[-1]
        if last.reductions or not across.is_parallel or row.is_parallel:
            return False
        swapped = [axis for dim in (*outer, across, row) for axis in dim.members]
        is_wanted = all(
            spanned(output.axes) == swapped != self._merged_axes for output in last.outputs
        )
        return is_wanted and static_or(row.size, 0) >= SQUARE_SIDE

    @property
    def _merged_axes(self) -> list[int]:
        return [axis for dim in self.dims for axis in dim.members]

    def reducers(self, sweep: Sweep) -> list[Reducer]:
        return [each.reducer for each in sweep.reductions]

    def statistics_after(self, sweeps: int) -> list[Term]:
        """Those that can be computed once so many sweeps are done, and no sooner."""
        terms = filter(self.rows.is_statistic, walk(self.plan.formulas, nested=True))
        return [term for term in terms if self.rows.depths[id(term)] == sweeps]

    def statistics_in(self, sweep: Sweep) -> list[Term]:
        return [term for term in self._terms_in(sweep) if self.rows.is_statistic(term)]

    def long_formulas(self, sweep: Sweep) -> list[Term]:
        """Those that it computes for each element."""
        terms = self._terms_in(sweep)
        return [
            term for term in terms if is_long_formula(term) and not self.rows.is_statistic(term)
        ]

    def single_dims(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        return [
            Dim.of((axis,), whole(size) if axis in self.rows.along else parallel(size))
            for axis, size in enumerate(sizes, -len(sizes))
        ]

    def dims_over(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        """There is a reduced one and a parallel one at the least."""
        dims = super().dims_over(sizes) if self.stage.groups else []
        unit: Dim[S] = Dim.of((), parallel(1))
        missing = (kind for kind in (False, True) if all(x.is_parallel != kind for x in dims))
        return [*(replace(unit, is_parallel=kind) for kind in missing), *dims]

    def output_sizes(self, sizes: Sequence[Size[S]]) -> Sequence[Size[S]]:
        return sizes

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        return workgroups_for(written + read + inputs + formula_cost(self.plan.terms, inputs))

    def _terms_in(self, sweep: Sweep) -> list[Term]:
        return walk(sweep.terms, stop=self.rows.is_statistic)
