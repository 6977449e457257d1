"""The plan that reduces rows and broadcasts the results back, as a normalization does."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from ..ir.node import Declined
from ..ir.types import Shape
from ..window.geometry import Window
from ..window.reducer import Reducer
from .layout import spanned
from .plans import Map, Output, Plan, WindowReduce, require_term, shape_of, whole_outputs
from .terms import Call, Pooled, Read, Term, reads_of, rebuilt, substitute, walk


@dataclass(frozen=True)
class Reduction:
    """The function of a term that merges its argument over a whole row."""

    reducer: Reducer

    def __call__(self, x: object) -> NoReturn:
        raise TypeError("a term with reduce_row needs map_rows")


@dataclass(frozen=True, eq=False, kw_only=True)
class Rowwise(Plan):
    """outputs[i] = after(reduce(inputs[j] for j in the row of i), ..., inputs[i])

    An output has all of the plan's axes, or one element for each row.
    """

    along: tuple[int, ...]
    """The axes that a row takes whole."""
    is_aligned: bool = True
    """False if a dynamic size may turn out to be 1, and then broadcasts ahead of all else."""

    @property
    def row_shape(self) -> Shape:
        return tuple(
            1 if a in self.along else n for a, n in enumerate(self.shape, -len(self.shape))
        )

    @property
    def reductions(self) -> list[Call]:
        return [term for term in walk(self.after) if isinstance(term, Call) and reducer_of(term)]

    def is_per_row(self, output: Output) -> bool:
        return not any(axis in self.along for axis in output.axes)

    def varying(self) -> set[int]:
        """The ids of the terms that differ along a row."""
        found: set[int] = set()
        for term in walk(self.after):
            if isinstance(term, Read):
                varies = any(axis in self.along for axis in term.axes)
            else:
                varies = not reducer_of(term) and any(id(x) in found for x in _arguments(term))
            found |= {id(term)} if varies else set()
        return found

    def depths(self) -> dict[int, int]:
        """For the id of each term, how many passes over its row it waits for."""
        found: dict[int, int] = {}
        for term in walk(self.after):
            waits = max((found[id(x)] for x in _arguments(term)), default=0)
            found[id(term)] = waits + bool(reducer_of(term))
        return found

    def passes(self) -> list[Sweep]:
        """Each output with all axes is written in the first pass that can."""
        depths, reductions = self.depths(), self.reductions
        passes = [
            Sweep(
                [term for term in reductions if depths[id(term)] == depth + 1],
                [x for x in self.outputs if depths[id(x.term)] == depth and not self.is_per_row(x)],
            )
            for depth in range(max(depths.values()) + 1)
        ]
        return [each for each in passes if each.terms]

    def pooling(self, reduction: Call) -> WindowReduce:
        """One of its reductions, as a plan of its own."""
        reducer = reducer_of(reduction)
        assert reducer
        return WindowReduce(
            shape=self.row_shape,
            outputs=whole_outputs([Pooled(0, reduction.element)], self.row_shape),
            name=self.name,
            options=self.options,
            input_shape=self.shape,
            before=reduction.arguments[0],
            windows=tuple(
                Window(None if a in self.along else 1) for a in range(-len(self.shape), 0)
            ),
            reducer=reducer,
        )

    def in_steps(self, store: Callable[[WindowReduce], Read]) -> Map:
        """What is left, once `store` has computed each reduction into a tensor."""

        def stored(_: Term, term: Term) -> Term:
            return (
                store(self.pooling(term)) if isinstance(term, Call) and reducer_of(term) else term
            )

        rest = self.with_terms(rebuilt(self.after, stored))
        shape = self.row_shape if all(map(self.is_per_row, self.outputs)) else self.shape
        return Map(shape=shape, outputs=rest.outputs, options=self.options, is_aligned=True)


@dataclass(frozen=True, eq=False)
class Sweep:
    """One walk along a row."""

    reductions: Sequence[Call]
    outputs: Sequence[Output]

    @property
    def terms(self) -> list[Term]:
        return [*(x.arguments[0] for x in self.reductions), *(x.term for x in self.outputs)]


def reduce_row(x: Term, reducer: Reducer) -> Term:
    """The reduction of `x` over its row. `map_rows` says which axes those are."""
    require_term("reduce_row takes", x)
    if not isinstance(reducer, Reducer) or reducer.element is not x.element:
        raise TypeError(f"the elements are {x.element}, but the reducer is {reducer}")
    if reducer.has_positions or len(reducer.result_types) != 1:
        raise TypeError(f"{reducer} must give one result, and take no positions")
    return Call(Reduction(reducer), (x,), reducer.result_types[0])


def map_rows(term: Term, axes: Iterable[int], keep_axes: bool = True) -> Rowwise:
    """The plan that computes `term`, where a row takes these axes of its inputs' broadcast.

    A term that is the same along a row has size 1 on them, or without `keep_axes` lacks them.
    """
    require_term("map_rows takes", term)
    shape, axes = shape_of([term]), list(axes)
    rank = len(shape)
    along = sorted({axis % rank - rank for axis in axes if -rank <= axis < rank})
    if len(along) < len(axes):
        raise Declined(f"axes = {axes}: must be different ones of {rank} axes")
    plan = Rowwise(shape=shape, outputs=whole_outputs([term], shape), along=tuple(along))
    if not plan.reductions:
        raise TypeError("map_rows takes a term that has a reduce_row")
    for each in plan.reductions:
        if axes_of(each.arguments[0], along) != set(spanned(plan.outputs[0].axes)):
            raise TypeError("reduce_row takes a term that has all axes of the inputs")
    if id(term) in plan.varying():
        if axes_of(term, along) != set(spanned(plan.outputs[0].axes)):
            raise TypeError("map_rows takes a term that has all axes of a row, or none")
        return plan
    pairs = enumerate(whole_outputs([term], plan.row_shape)[0].axes, -rank)
    kept = tuple(own for axis, own in pairs if keep_axes or axis not in along)
    return replace(plan, outputs=(Output(term, kept),))


def as_rows(plan: Plan) -> Rowwise | None:
    """The same plan, if its windows are rows."""
    if not isinstance(plan, WindowReduce):
        return plan if isinstance(plan, Rowwise) else None
    reducer, rank = plan.reducer, len(plan.shape)
    pairs = dict(enumerate(zip(plan.windows, plan.input_shape, strict=True), -rank))
    is_plain = not (plan.margin or reducer.has_positions or len(reducer.result_types) != 1)
    if not is_plain or not all(_takes_axis(w, n) or w.is_unpooled for w, n in pairs.values()):
        return None
    result = reduce_row(plan.before, reducer)
    terms = substitute(plan.after, lambda x: result if isinstance(x, Pooled) else x)
    return Rowwise(
        shape=plan.input_shape,
        outputs=tuple(replace(x, term=term) for x, term in zip(plan.outputs, terms, strict=True)),
        nodes=plan.nodes,
        name=plan.name,
        options=plan.options,
        along=tuple(axis for axis, pair in pairs.items() if _takes_axis(*pair)),
    )


def _takes_axis(window: Window, size: int | None) -> bool:
    is_bare = not (window.pad_begin or window.pad_end) and window.auto_pad in ("NOTSET", "VALID")
    is_filled = is_bare and window.dilation == 1 and window.kernel == size and (size or 0) > 1
    return window.is_whole or is_filled


def poolings(plan: Plan) -> list[WindowReduce]:
    """Each reduction that a plan does, as a plan of its own."""
    if isinstance(plan, Rowwise):
        return [plan.pooling(each) for each in plan.reductions]
    return [plan] if isinstance(plan, WindowReduce) else []


def takes_planes(plan: Rowwise) -> bool:
    """Whether a row has the spatial axes of a tensor, with its channels first or last."""
    rank = len(plan.shape)
    first, last = tuple(range(2 - rank, 0)), tuple(range(1 - rank, -1))
    return (rank > 2 and plan.along == first) or (rank > 3 and plan.along == last)


def reducer_of(term: Term) -> Reducer | None:
    function = term.function if isinstance(term, Call) else None
    return function.reducer if isinstance(function, Reduction) else None


def axes_of(term: Term, along: Collection[int]) -> set[int]:
    """Those along which it varies."""
    inner = {axis for read in reads_of([term]) for axis in spanned(read.axes) if axis not in along}
    reads = (x for x in walk([term], stop=lambda x: bool(reducer_of(x))) if isinstance(x, Read))
    return inner.union(*(spanned(read.axes) for read in reads))


def _arguments(term: Term) -> Sequence[Term]:
    return term.arguments if isinstance(term, Call) else ()
