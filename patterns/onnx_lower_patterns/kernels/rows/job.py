"""A `Rowwise` inside its dispatch: what a pass computes, apart from how it walks a row."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...numerics.elementary import Elementary
from ...numerics.value import select
from ...plans.layout import memory_order
from ...plans.plans import Output
from ...plans.rows import Pass, Rowwise, reducer_of
from ...plans.terms import Axes, Pooled, Term, evaluate, is_long_formula, reads_of, rebuilt, walk
from ...targets.builtin.control import when
from ...targets.builtin.expr import Expr, Index, State, constant, exact_power, splat
from ...targets.builtin.fold import fold_window
from ...window.geometry import Axis
from ...window.reducer import Place
from ...window.size import flat_index, is_equal, volume
from ..bounds import overlapping
from ..job import Operand
from ..launcher import Workgroup
from ..machine import takes_quick_powers, vector_bits
from ..power import branching_power
from ..vectors import any_lane, guarded_load, load, repeated, shuffle
from .reducers import Reducers

Known = dict[int, Expr]
"""The values of terms, by their ids."""
Walk = Callable[[Pass, Reducers, Known], State]
"""Does a pass over some rows, and gives a lane of state for each."""


@dataclass(frozen=True, eq=False)
class Run:
    """Neighbouring axes that every tensor has or lacks together, as one."""

    axis: int | None
    """The first of them."""
    size: Index
    is_reduced: bool


@dataclass(frozen=True, eq=False)
class Lanes:
    """Elements that follow each other on one run."""

    at: Sequence[Index]
    run: int
    count: int
    room: Index
    """How many of them exist, at the most."""
    is_safe: bool = True
    """Whether all may be loaded."""
    short: tuple[int, int] | None = None
    """Where they hold whole rows: how many, and how long those are. Further lanes are spare."""


def nth_vector(outer: Sequence[Index], number: Index, total: Index, count: int) -> Lanes:
    """Of `count` rows each, along a last coordinate. A static run's last vector goes back."""
    first = number * count
    if isinstance(total, int) and total >= count:
        return Lanes([*outer, overlapping(first, total, count)], len(outer), count, count)
    room = total if isinstance(total, int) else total - first
    return Lanes([*outer, first], len(outer), count, room, is_safe=False)


class RowJob:
    def __init__(self, plan: Rowwise, group: Workgroup) -> None:
        self.plan, self.group, self.passes = plan, group, plan.passes()
        self.runs = _runs(plan, group.sizes)
        self.bits = vector_bits(plan)
        self.row_length = volume(run.size for run in self.runs if run.is_reduced)
        self._power = branching_power if takes_quick_powers(plan) else exact_power
        self._sources = list(zip(plan.reads, group.sources, strict=True))
        self._depths, varying = plan.depths(), plan.varying()
        self._statistics = [
            term
            for term in walk(plan.after)
            if self._depths[id(term)] and id(term) not in varying and term.element.bits > 1
        ]
        """The terms that have one value for each row. Bools are cheap to compute again."""
        self._is_statistic = {id(term) for term in self._statistics}

    @property
    def register_lanes(self) -> int:
        elements = [term.element.widened for term in walk(self.plan.after)]
        elements += [e for each in self.passes for e in self.exact(each).state_types]
        return self.bits // max(8, *(element.bits for element in elements))

    def exact(self, work: Pass) -> Reducers:
        return Reducers([reducer for term in work.reductions if (reducer := reducer_of(term))])

    def quick(self, work: Pass) -> Reducers:
        return self.exact(work).quick()

    def long_formulas(self, work: Pass) -> list[Term]:
        return [x for x in self._walk(work.terms) if is_long_formula(x) and not self._stops(x)]

    def needs(self, work: Pass) -> list[Term]:
        """The values for each row that a pass uses."""
        return [term for term in self._walk(work.terms) if self._stops(term)]

    def step(
        self, work: Pass, reducers: Reducers, known: Known, lanes: Lanes, inside: Expr | bool = True
    ) -> State:
        """Writes some elements of the pass's outputs, and gives their states."""
        values = self._compute(work.terms, known, lanes)
        for output, value in zip(work.outputs, values[len(work.reductions) :], strict=True):
            self._store(output, value, lanes)
        return reducers.lift(values[: len(work.reductions)], lanes.count, inside)

    def over_reduced(
        self,
        at: Sequence[Index],
        runs: Sequence[int],
        tap: Callable[[list[Index]], State],
        reducers: Reducers,
        lanes: int,
    ) -> State:
        """Merges `tap(coordinates)` along some runs."""
        axes: list[Axis[Expr]] = [Axis(self.runs[i].size, 1, self.runs[i].size) for i in runs]

        def placed(own: Sequence[Index]) -> State:
            moved = dict(zip(runs, own, strict=True))
            return tap([moved.get(i, x) for i, x in enumerate(at)])

        ranges = [(0, axis.size) for axis in axes]
        empty = reducers.identity(lanes)
        return fold_window(axes, [0] * len(axes), ranges, placed, empty, reducers.merge)

    def run(self, rows: Lanes, walk_rows: Walk) -> None:
        known: Known = {}
        for depth, work in enumerate(self.passes, 1):
            results = self._reduce(work, known, walk_rows)
            known |= {id(x): value for x, value in zip(work.reductions, results, strict=True)}
            due = [x for x in self._statistics if self._depths[id(x)] == depth]
            known |= dict(zip(map(id, due), self._compute(due, known, rows), strict=True))
        outputs = [output for output in self.plan.outputs if self.plan.is_per_row(output)]
        values = self._compute([output.term for output in outputs], known, rows)
        for output, value in zip(outputs, values, strict=True):
            self._store(output, value, rows)

    def _reduce(self, work: Pass, known: Known, walk_rows: Walk) -> State:
        place = Place[Expr](lambda _: [self.row_length], list, list)

        def finished(reducers: Reducers) -> tuple[State, list[Expr | None]]:
            states = reducers.split(walk_rows(work, reducers, known))
            pairs = list(zip(reducers.reducers, states, strict=True))
            return tuple(r.finish(x, place)[0] for r, x in pairs), [r.doubt(x) for r, x in pairs]

        quick, doubts = finished(self.quick(work))
        if all(doubt is None for doubt in doubts):
            return quick

        def mended() -> State:
            triples = zip(doubts, finished(self.exact(work))[0], quick, strict=True)
            return tuple(
                old if doubt is None else select(doubt, new, old) for doubt, new, old in triples
            )

        raised = functools.reduce(Expr.__or__, (x for x in doubts if x is not None))
        return when(any_lane(raised), mended, lambda: quick)

    def _compute(self, terms: Sequence[Term], known: Known, lanes: Lanes) -> list[Expr]:
        numbers = {key: number for number, key in enumerate(known)}
        terms = rebuilt(
            terms,
            lambda old, new: Pooled(numbers[id(old)], old.element) if id(old) in known else new,
        )
        loaded = []
        for read in reads_of(terms):
            tensor = next(tensor for other, tensor in self._sources if other.is_same(read))
            operand = Operand(tensor, self._spans(read.axes), [run.size for run in self.runs])
            loaded.append((read, _load(operand, lanes)))
        values = list(known.values())
        return evaluate(terms, loaded, values, constant, self._power, Elementary.formula)

    def _store(self, output: Output, value: Expr, lanes: Lanes) -> None:
        own = [
            (x, run)
            for x, run, spans in zip(lanes.at, self.runs, self._spans(output.axes), strict=True)
            if spans
        ]
        offset = flat_index([x for x, _ in own], [run.size for _, run in own])
        target = self.group.outputs[self.plan.outputs.index(output)]
        used = lanes.short and math.prod(lanes.short)
        target.store(offset, splat(value, lanes.count), lanes.room, used)

    def _spans(self, axes: Axes) -> list[bool]:
        return [run.axis is not None and run.axis in axes for run in self.runs]

    def _stops(self, term: Term) -> bool:
        return id(term) in self._is_statistic

    def _walk(self, terms: Sequence[Term]) -> list[Term]:
        return walk(terms, stop=self._stops)


def _load(operand: Operand, lanes: Lanes) -> Expr:
    tensor, spans, offset = operand.tensor, operand.spans, operand.offset(lanes.at)
    vector = load if lanes.is_safe else guarded_load
    if lanes.short is None or spans[-2] == spans[-1]:
        return vector(tensor, offset, lanes.count) if spans[lanes.run] else tensor[[offset]]
    rows, length = lanes.short
    if spans[-2]:
        return repeated(vector(tensor, offset, rows), length, lanes.count)
    row = (load(tensor, offset, length),)
    return shuffle(row, row, [lane % length for lane in range(lanes.count)])[0]


def _runs(plan: Rowwise, sizes: Sequence[Index]) -> list[Run]:
    """Outermost first. There is one of each kind at the least."""
    runs: list[Run] = []
    for axis in (axis for axis in memory_order(plan) if not is_equal(sizes[axis], 1)):
        run = Run(axis, sizes[axis], axis in plan.along)
        if runs and _is_alike(plan, runs[-1], run):
            run = Run(runs[-1].axis, runs.pop().size * run.size, run.is_reduced)
        runs.append(run)
    missing = [kind for kind in (True, False) if all(run.is_reduced != kind for run in runs)]
    return [*(Run(None, 1, kind) for kind in missing), *runs]


def _is_alike(plan: Rowwise, a: Run, b: Run) -> bool:
    are_read_alike = all((a.axis in read.axes) == (b.axis in read.axes) for read in plan.reads)
    return are_read_alike and a.is_reduced == b.is_reduced
