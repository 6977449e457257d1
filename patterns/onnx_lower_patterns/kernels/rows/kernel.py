"""What the kernels for rows share: what a sweep computes, apart from how it walks a row."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...numerics.value import select
from ...plans.plans import Output
from ...plans.rows import Sweep
from ...plans.terms import Axes, Read, Term, reads_of, walk
from ...schedules.rows import PIECES, RowNest
from ...schedules.schedule import Tiling
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Expr, Index, State, splat
from ...targets.builtin.fold import fold_window
from ...window.reducer import Place
from ...window.size import ceil_div, flat_index, minimum, unflatten_index, volume
from ..bounds import overlapping
from ..fallback import fast_or_exact
from ..kernel import Kernel
from ..launcher import Buffer, Workgroup
from ..operands import Layout, Operand
from ..vectors import load, repeated, resized, shuffle
from .reducers import Reducers

Known = dict[int, Expr]
"""The values of statistics, by their terms' ids."""
Walk = Callable[[Sweep, Reducers, Known], State]
"""Does a sweep over some rows, and gives a lane of state for each."""


@dataclass(frozen=True, eq=False)
class Lanes:
    """Elements that follow each other along one dimension."""

    at: Sequence[Index]
    dim: int
    count: int
    room: Index
    """How many of them exist, at the most."""
    is_safe: bool = True
    """Whether all may be loaded."""
    short: tuple[int, int] | None = None
    """Where they hold whole rows: how many, and how long those are. Further lanes are spare."""


class Span(NamedTuple):
    """The part of a dimension that a workgroup walks."""

    first: Index
    length: Index


def nth_vector(outer: Sequence[Index], number: Index, total: Index, count: int) -> Lanes:
    """Of `count` rows each, along a last coordinate. A static dimension's last vector goes back."""
    first = number * count
    if isinstance(total, int) and total >= count:
        return Lanes([*outer, overlapping(first, total, count)], len(outer), count, count)
    room = total if isinstance(total, int) else total - first
    return Lanes([*outer, first], len(outer), count, room, is_safe=False)


class RowKernel(Kernel[RowNest]):
    takes = RowNest
    has_fast_path: ClassVar[bool] = True

    def __init__(self, nest: RowNest, tiling: Tiling, group: Workgroup) -> None:
        self.dims = nest.dims_over(group.sizes)
        super().__init__(nest, tiling, group)
        self.row_length = volume(dim.size for dim in self.dims if not dim.is_parallel)
        self.spans = [
            self._piece(dim.size, nest.register_lanes if dim is self.dims[-1] else 1)
            if dim.runs_along(tuple(nest.stage.left))
            else Span(0, dim.size)
            for dim in self.dims
        ]

    def _piece(self, size: Index, alignment: int) -> Span:
        length = ceil_div(size, PIECES * alignment) * alignment
        first = minimum(self.group.number * length, size)
        return Span(first, minimum(size - first, length))

    def run(self) -> None:
        """Where rows are cut, a workgroup has a piece of each, and else a share of them."""
        grid, step = self.grid(), -1 if self.nest.runs_batch_innermost else 1
        share = (0, volume(grid)) if self.nest.stage.left else self.group.share(volume(grid))
        for_each(*share, lambda i: self.compute(unflatten_index(i, grid[::step])[::step]))

    def state_offset(self, piece: Index, at: Sequence[Index]) -> Index:
        parallel = [number for number, dim in enumerate(self.dims) if dim.is_parallel]
        sizes = [self.dims[number].size for number in parallel]
        return flat_index([piece, *(at[number] for number in parallel)], [PIECES, *sizes])

    def row_counts(self) -> list[Index]:
        """The grid in which each cell is one row."""
        return [dim.size if dim.is_parallel else 1 for dim in self.dims]

    def reduced_dims(self, stop: int | None = None) -> list[int]:
        return [number for number, dim in enumerate(self.dims[:stop]) if not dim.is_parallel]

    def compute_rows(self, rows: Lanes, walk_rows: Walk) -> None:
        """All the sweeps over some rows, one in each lane, and the statistics between them."""
        if self.nest.stage.left:
            return self._store_states(rows, walk_rows)
        known: Known = {}
        for done, sweep in enumerate(self.nest.sweeps, 1):
            results = self._reduce(sweep, known, walk_rows)
            known |= {id(x): value for x, value in zip(sweep.reductions, results, strict=True)}
            due = self.nest.statistics_after(done)
            known |= dict(zip(map(id, due), self.values(due, known, rows), strict=True))
        outputs = self.nest.row_outputs
        values = self.values([output.term for output in outputs], known, rows)
        for output, value in zip(outputs, values, strict=True):
            self._store(output, value, rows)

    def step(
        self,
        sweep: Sweep,
        reducers: Reducers,
        known: Known,
        lanes: Lanes,
        inside: Expr | bool = True,
    ) -> State:
        """Writes some elements of the sweep's outputs, and gives their states."""
        values = self.values(sweep.terms, known, lanes)
        for output, value in zip(sweep.outputs, values[len(sweep.reductions) :], strict=True):
            self._store(output, value, lanes)
        return reducers.lift(values[: len(sweep.reductions)], lanes.count, inside)

    def over_reduced(
        self,
        at: Sequence[Index],
        dims: Sequence[int],
        tap: Callable[[list[Index]], State],
        reducers: Reducers,
        lanes: int,
        together: int = 1,
    ) -> State:
        """Merges `tap(coordinates)` along some dimensions."""
        axes = [self.dims[number].axis for number in dims]

        def placed(own: Sequence[Index]) -> State:
            moved = dict(zip(dims, own, strict=True))
            return tap([moved.get(i, x) for i, x in enumerate(at)])

        spans = [self.spans[number] for number in dims]
        ranges = [(first, first + length) for first, length in spans]
        empty = reducers.identity(lanes)
        return fold_window(
            axes, [0] * len(axes), ranges, placed, empty, reducers.merge, together=together
        )

    def _store_states(self, rows: Lanes, walk_rows: Walk) -> None:
        (sweep,) = self.nest.sweeps
        exact = Reducers(self.nest.reducers(sweep))
        if exact.results_stand_for_elements:  # So the fast path serves a piece too.
            states = exact.lift(self._reduce(sweep, {}, walk_rows), rows.count, True)
        else:
            states = walk_rows(sweep, exact, {})
        for buffer, part in zip(self.group.outputs, states, strict=True):
            buffer.store(self.state_offset(self.group.number, rows.at), part, rows.room)

    def _reduce(self, sweep: Sweep, known: Known, walk_rows: Walk) -> State:
        place = Place[Expr](lambda _: [self.row_length], list, list)
        exact = Reducers(self.nest.reducers(sweep))

        def finished(reducers: Reducers) -> tuple[State, list[Expr | None]]:
            states = reducers.split(walk_rows(sweep, reducers, known))
            pairs = list(zip(reducers.reducers, states, strict=True))
            return tuple(r.finish(x, place)[0] for r, x in pairs), [
                r.needs_fallback(x) for r, x in pairs
            ]

        def mended() -> State:
            """Only suspect rows change, so that a row's value doesn't depend on its neighbours."""
            triples = zip(suspects, finished(exact)[0], fast, strict=True)
            return tuple(old if bad is None else select(bad, new, old) for bad, new, old in triples)

        if not self.has_fast_path:
            return finished(exact)[0]
        fast, suspects = finished(exact.fast())
        masks = [mask for mask in suspects if mask is not None]
        return fast_or_exact(fast, functools.reduce(Expr.__or__, masks) if masks else None, mended)

    def values(self, terms: Sequence[Term], known: Known, lanes: Lanes) -> State:
        needed = walk(terms, stop=lambda x: id(x) in known)
        reads, loaded = reads_of(x for x in needed if isinstance(x, Read)), []
        own = self.nest.input_reads  # They follow the states of an earlier stage.
        sources = list(zip(reversed(own), reversed(self.group.sources), strict=False))
        for read in reads:
            tensor = next(tensor for other, tensor in sources if other.is_same(read))
            loaded.append(_load(Operand(tensor, self._layout(read.axes)), lanes))
        return self.evaluate(terms, reads, loaded, known)

    def buffer(self, output: Output) -> Buffer:
        return self.group.outputs[self.nest.plan.outputs.index(output)]

    def _store(self, output: Output, value: Expr, lanes: Lanes) -> None:
        offset = self._layout(output.axes).offset(lanes.at)
        used = lanes.short and math.prod(lanes.short)
        self.buffer(output).store(offset, splat(value, lanes.count), lanes.room, used)

    def _layout(self, axes: Axes) -> Layout:
        return Layout.of(axes, self.dims, [dim.size for dim in self.dims])


def _load(operand: Operand, lanes: Lanes) -> Expr:
    spans, offset = operand.layout.spans, operand.layout.offset(lanes.at)
    if lanes.short is None and isinstance(lanes.room, int) and 0 < lanes.room < lanes.count:
        # A guarded load would take a tensor that is as short as the row lane by lane.
        x = operand.load(offset, lanes.dim, lanes.room, is_safe=True)
        return resized(x, lanes.count) if x.lanes else x
    if lanes.short is None or spans[-2] == spans[-1]:
        return operand.load(offset, lanes.dim, lanes.count, lanes.is_safe)
    rows, length = lanes.short
    if spans[-2]:
        return repeated(operand.load(offset, -2, rows, lanes.is_safe), length, lanes.count)
    row = (load(operand.tensor, offset, length),)
    return shuffle(row, row, [lane % length for lane in range(lanes.count)])[0]
