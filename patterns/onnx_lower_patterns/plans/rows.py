"""Plans whose reductions take the same axes whole, and may broadcast back, as in a norm."""

from __future__ import annotations

import collections
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NoReturn

from ..ir.node import Declined
from ..ir.types import Shape
from ..window.geometry import Window
from ..window.reducer import Reducer
from .layout import spanned
from .plans import Compute, Output, Plan, require_reducer, require_term, shape_of, whole_axes
from .reduce import Reduce
from .splits import splits_of
from .terms import Call, Read, Term, is_cast, reads_of, rebuilt, walk


@dataclass(frozen=True, eq=False)
class Sweep:
    """One walk along a row."""

    reductions: Sequence[Reduce]
    outputs: Sequence[Output]

    @property
    def terms(self) -> list[Term]:
        return [*(x.body for x in self.reductions), *(x.term for x in self.outputs)]


@dataclass(frozen=True, eq=False)
class Rows:
    """What follows from a plan's rows. An output has all axes, or one element for each row."""

    plan: Plan
    along: tuple[int, ...]
    """The axes that a row takes whole."""

    @staticmethod
    def of(plan: Plan) -> Rows | None:
        kinds = {(each.input_shape, each.row_axes) for each in plan.reductions}
        along = kinds.pop()[1] if len(kinds) == 1 else None
        return None if along is None else Rows(plan, along)

    @staticmethod
    def innermost(plan: Plan) -> Rows | None:
        """Those of its first reduction, also where another kind of reduction holds that."""
        along = plan.reductions[0].row_axes if plan.reductions else None
        return None if along is None else Rows(plan, along)

    @property
    def takes_planes(self) -> bool:
        """Whether a row has the spatial axes of a tensor, with its channels first or last."""
        rank = len(self.plan.shape)
        first, last = tuple(range(2 - rank, 0)), tuple(range(1 - rank, -1))
        return (rank > 2 and self.along == first) or (rank > 3 and self.along == last)

    def is_per_row(self, output: Output) -> bool:
        return not any(axis in self.along for axis in output.axes)

    @cached_property
    def varying(self) -> set[int]:
        """The ids of the terms that differ along a row."""
        found: set[int] = set()
        for term in walk(self.plan.terms):
            is_along = isinstance(term, Read) and any(axis in self.along for axis in term.axes)
            if is_along or any(id(x) in found for x in term.operands):
                found.add(id(term))
        return found

    @cached_property
    def depths(self) -> dict[int, int]:
        """For the id of each term, how many sweeps it waits for."""
        found: dict[int, int] = {}
        for term in walk(self.plan.formulas, nested=True):
            waits = max((found[id(x)] for x in (*term.operands, *term.nested)), default=0)
            found[id(term)] = waits + isinstance(term, Reduce)
        return found

    def is_statistic(self, term: Term) -> bool:
        """Whether it is worth keeping for each row, as a mean or its root is, but not a bool."""
        return (
            bool(self.depths[id(term)]) and id(term) not in self.varying and term.element.bits > 1
        )

    @cached_property
    def sweeps(self) -> list[Sweep]:
        """Each output with all axes is written in the first sweep that can."""
        depths, whole = self.depths, [x for x in self.plan.outputs if not self.is_per_row(x)]
        sweeps = [
            Sweep(
                [term for term in self.plan.reductions if depths[id(term)] == depth + 1],
                [output for output in whole if depths[id(output.term)] == depth],
            )
            for depth in range(max(depths.values()) + 1)
        ]
        return [each for each in sweeps if each.terms]

    @cached_property
    def shared(self) -> list[Term]:
        """The terms that vary along a row, and that several sweeps need."""
        walks = (walk(x.terms, stop=lambda x: id(x) not in self.varying) for x in self.sweeps)
        counts = collections.Counter(id(term) for each in walks for term in each)
        return [x for x in walk(self.plan.terms) if counts[id(x)] > 1 and id(x) in self.varying]

    @cached_property
    def repeated(self) -> list[Term]:
        """The last shared terms that wait for no statistic, each before it is widened."""
        early = {id(x) for x in self.shared if not self.depths[id(x)] and x.element.bits > 1}

        def is_last(term: Term) -> bool:
            widens = is_cast(term) and term.operands[0].element.bits < term.element.bits
            return id(term) in early and not widens

        terms = [term for sweep in self.sweeps for term in sweep.terms]
        return list(filter(is_last, walk(terms, stop=is_last)))


@dataclass(frozen=True)
class _OverRow:
    """Stands for a `Reduce`, until `map_rows` says which axes a row takes."""

    reducer: Reducer

    def __call__(self, x: object) -> NoReturn:
        raise TypeError("a term with reduce_row needs map_rows, or axes of its own")


def reduce_row(x: Term, reducer: Reducer, axes: Iterable[int] | None = None) -> Term:
    """The reduction of `x` over its row, which takes `axes`, or else those of `map_rows`."""
    require_reducer(reducer, require_term("reduce_row takes", x))
    if reducer.has_positions or len(reducer.result_types) != 1:
        raise TypeError(f"{reducer} must give one result, and take no positions")
    if axes is None:
        return Call(_OverRow(reducer), (x,), reducer.result_types[0])
    shape = shape_of([x])
    return over_rows(x, reducer, shape, _from_the_end(axes, len(shape)))


def over_rows(body: Term, reducer: Reducer, shape: Shape, along: Sequence[int]) -> Reduce:
    windows = tuple(Window(None if axis in along else 1) for axis in range(-len(shape), 0))
    return Reduce(body, shape, windows, reducer)


def row_shape(shape: Shape, along: Sequence[int]) -> Shape:
    return tuple(1 if axis in along else n for axis, n in enumerate(shape, -len(shape)))


def map_rows(
    term: Term | Sequence[Term], axes: Iterable[int], keep_axes: bool = True, groups: int = 1
) -> Compute:
    """The plan that computes one term or several, where a row takes `axes` of their inputs.

    A term that is the same along a row has size 1 on them, or without `keep_axes` lacks them.
    The first of the axes is cut into `groups` equal parts, each of which has rows of its own.
    """
    given = term if isinstance(term, Sequence) else [term]
    terms = [require_term("map_rows takes", each) for each in given]
    rank = max((len(shape_of([read])) for read in reads_of(terms)), default=0)
    own = _from_the_end(axes, rank)
    dims: list[tuple[int, ...]] = [(axis,) for axis in range(-rank, 0)]
    if groups != 1:
        terms, dims = _in_groups(terms, rank, own, groups)
    shape, along = shape_of(terms), sorted(dims[axis][-1] for axis in own)

    def bound(_: Term, new: Term) -> Term:
        if isinstance(new, Call) and isinstance(new.function, _OverRow):
            return over_rows(new.arguments[0], new.function.reducer, shape, along)
        return new

    def output_of(formula: Term) -> Output:
        if _varies_along(formula) & set(along):
            if _varies_along(formula) != set(spanned(whole_axes(shape))):
                raise TypeError("map_rows takes a term that has all axes of a row, or none")
            kept = dims
        else:
            kept = [tuple(axis for axis in dim if axis not in along) for dim in dims]
        placed = [[a if shape[a] != 1 else None for a in dim] or [None] * keep_axes for dim in kept]
        placed = [dim for dim in placed if dim]
        return Output(formula, tuple(a for dim in placed for a in dim), splits=splits_of(placed))

    plan = Compute(shape=shape, outputs=tuple(map(output_of, rebuilt(terms, bound))))
    if not plan.reductions:
        raise TypeError("map_rows takes a term that has a reduce_row")
    if Rows.of(plan) is None or plan.reductions[0].row_axes != tuple(along):
        raise TypeError("the reduce_rows of one map_rows must all take its axes")
    if any(_varies_along(x.body) != set(spanned(whole_axes(shape))) for x in plan.reductions):
        raise TypeError("reduce_row takes a term that has all axes of the inputs")
    return tightened(plan)


def tightened(plan: Compute) -> Compute:
    """A plan over rows, in the least space that its outputs need."""
    rows, shape = Rows.of(plan), plan.input_shape
    is_per_row = rows and all(map(rows.is_per_row, plan.outputs))
    return replace(plan, shape=row_shape(shape, rows.along) if rows and is_per_row else shape)


def _from_the_end(axes: Iterable[int], rank: int) -> list[int]:
    axes = list(axes)
    own = [axis % rank - rank for axis in axes if -rank <= axis < rank]
    if len(set(own)) < len(axes):
        raise Declined(f"axes = {axes}: must be different ones of {rank} axes")
    return own


def _in_groups(
    terms: Sequence[Term], rank: int, axes: Sequence[int], groups: int
) -> tuple[list[Term], list[tuple[int, ...]]]:
    """The terms with the first of the axes split in two, and the new axes for each old one."""
    if not axes or groups < 1:
        raise Declined(f"groups = {groups}: must be at least 1, and needs an axis to cut")
    cut = axes[0]
    dims: list[tuple[int, ...]] = [
        (a - 1, a) if a == cut else (a - (a < cut),) for a in range(-rank, 0)
    ]

    def split(_: Term, read: Term) -> Term:
        if not isinstance(read, Read):
            return read
        sizes: dict[int, int | None] = {}
        if cut in read.axes:
            size = read.shape[read.axes.index(cut)]
            if size is not None and size % groups:
                raise Declined(f"an axis of size {size} can't be cut into {groups} equal groups")
            sizes = {cut - 1: groups, cut: size and size // groups}
        return read.moved(dims.__getitem__, sizes)

    return rebuilt(terms, split), dims


def _varies_along(term: Term) -> set[int]:
    reductions = (x for x in walk([term]) if isinstance(x, Reduce))
    each = [*(read.axes for read in reads_of([term])), *(whole_axes(x.shape) for x in reductions)]
    return {axis for axes in each for axis in spanned(axes)}
