"""The nest that reduces whole axes. It sweeps a row several times, while that is in the cache."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..ir.types import Element
from ..plans.layout import spanned
from ..plans.plans import Compute, Output
from ..plans.rows import Rows, Sweep
from ..plans.terms import (
    Axes,
    Read,
    Term,
    is_cast,
    is_costly,
    is_exact,
    is_long_formula,
    reads_of,
    walk,
)
from ..window.reducer import Reducer
from ..window.size import S, Size, Unknown, is_at_most, static_or, volume
from ..window.variance import SquaredDeviations
from .dims import Dim, parallel, whole
from .machine import SCRATCH_BYTES, workgroups_for
from .nest import Nest, formula_cost

SQUARE_SIDE = 8
"""Of the squares that are transposed in registers."""
MAX_SHORT_ROW = 7
"""So few elements in a row fill no vector."""
PIECES = 32
"""A few long rows are cut into so many, which threads can share."""
_MIN_CUT_ELEMENTS = 2**18
_MAX_CUT_ROWS = 7
_KEPT_BYTES = SCRATCH_BYTES * 3 // 4


def most_kept(terms: Sequence[Term]) -> int:
    """How many elements of each of these fit the scratch."""
    return _KEPT_BYTES // max(sum(x.element.bits // 8 for x in terms), 1)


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
    def per_row_axes(self) -> list[Axes]:
        """Those of the tensors that are read or written once for each row."""
        statistics = filter(self.rows.is_statistic, walk(self.plan.formulas, nested=True))
        reads = reads_of([*statistics, *(output.term for output in self.row_outputs)])
        return [*(read.axes for read in reads), *(output.axes for output in self.row_outputs)]

    @property
    def input_reads(self) -> list[Read]:
        return reads_of(self.plan.formulas) if self.stage.done else self.plan.reads

    @property
    def state_types(self) -> Sequence[Element]:
        return [element for each in self.plan.reductions for element in each.reducer.state_types]

    @property
    def row_length(self) -> Size[Unknown]:
        return volume(dim.size for dim in self.dims if not dim.is_parallel)

    @cached_property
    def row_count(self) -> Size[Unknown]:
        return volume(dim.size for dim in self.dims if dim.is_parallel)

    @cached_property
    def kept(self) -> list[Term]:
        """What the first sweep leaves in scratch for the others, since a load costs less."""
        if self.dims[-1].is_parallel or is_at_most(self.dims[-1].size, MAX_SHORT_ROW):
            return []
        wide: list[Term] = []
        narrow: list[Term] = []
        for term in self.rows.repeated:
            is_computed = is_costly([term]) or (term.element.bits == 16 and not is_exact(term))
            own, cast = [term] if is_computed else [], self._widening(term)
            narrow += own
            wide += own if cast is None else [cast]
        fitting = (x for x in (wide, narrow) if is_at_most(self.row_length, most_kept(x)))
        return next(fitting, [])

    def _widening(self, term: Term) -> Term | None:
        """The cast through which alone all sweeps read a 16-bit float. Each cast takes time."""
        later = walk([x for sweep in self.sweeps[1:] for x in sweep.terms])
        readers = [x for x in later if any(y is term for y in x.operands)]
        if len(readers) != 1 or not any(x is readers[0] for x in self.rows.shared):
            return None
        widens = is_cast(readers[0]) and readers[0].element.bits > term.element.bits == 16
        return readers[0] if widens and term.element.is_float else None

    @property
    def axes_to_cut(self) -> frozenset[int]:
        """Those of a dimension, if the rows are too few to keep several threads busy."""
        # Rows that lie apart share a vector, and so a thread.
        most = _MAX_CUT_ROWS * (self.register_lanes if self.dims[-1].is_parallel else 1)
        elements = volume(static_or(dim.size, 1) for dim in self.dims)
        if not is_at_most(self.row_count, most) or is_at_most(elements, _MIN_CUT_ELEMENTS - 1):
            return frozenset()
        long = (x for x in self.dims if not x.is_parallel and static_or(x.size, 0) >= PIECES)
        return frozenset(next((dim.members for dim in long), ()))

    @cached_property
    def runs_batch_innermost(self) -> bool:
        """Whether a batch item's weights outgrow the first cache, while those of a group don't."""
        batch, *rest = self.dims
        weights = (x for x in self.plan.reads if not batch.runs_along(x.axes))
        sizes = (volume(n or 1 for n in x.shape) * x.element.bits // 8 for x in weights)
        has_groups = batch.is_parallel and any(dim.is_parallel for dim in rest[:-1])
        return has_groups and not is_at_most(sum(sizes), SCRATCH_BYTES // 2)

    @property
    def registers_in_step(self) -> int:
        """Along a row. A step ends in a merge with all before it, which for a variance is dear."""
        has_variance = any(isinstance(x.reducer, SquaredDeviations) for x in self.plan.reductions)
        return 8 if has_variance else 4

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
        return list(filter(self.rows.is_statistic, walk(sweep.terms, stop=self.rows.is_statistic)))

    def long_formulas(self, sweep: Sweep) -> list[Term]:
        """Those that it computes for each element."""
        if sweep is self.sweeps[0]:
            terms = walk([*sweep.terms, *self.kept], stop=self.rows.is_statistic)
        else:
            kept = set(map(id, self.kept))
            terms = walk(sweep.terms, stop=lambda x: id(x) in kept or self.rows.is_statistic(x))
            terms = [term for term in terms if id(term) not in kept]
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
        if not self.stage.left:
            return sizes
        own = [1 if axis in self.rows.along else n for axis, n in enumerate(sizes, -len(sizes))]
        own[min(self.stage.left)] = PIECES
        return own

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        if self.stage.left or self.stage.done:
            return PIECES if self.stage.left else 1
        return workgroups_for(written + read + inputs + formula_cost(self.plan.terms, inputs))
