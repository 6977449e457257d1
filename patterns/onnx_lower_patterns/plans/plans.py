"""Plans, and the two kinds that run forward. They know no operator and no target."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, cast

from ..ir.bindings import ir
from ..ir.types import Shape, TensorType
from ..options import Options
from ..window.geometry import Axis, Window
from ..window.reducer import Reducer
from ..window.size import Unknown
from .broadcast import broadcast_shape
from .limits import check_windows
from .terms import Axes, Pooled, Read, Term, reads_of, substitute


@dataclass(frozen=True, eq=False)
class Output:
    term: Term
    axes: Axes
    value: ir.Value = None
    """The result of a node that it stands for. The driver fills it in."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Plan:
    shape: Shape
    """The space that the outputs' terms range over."""
    outputs: tuple[Output, ...]
    nodes: tuple[Any, ...] = ()
    """Handles of the op that was read, and then of those that fusions took in."""
    name: str = ""
    """What a run-time message calls the plan."""
    options: Options = field(default_factory=Options)
    allows_kernel: bool = True
    is_native: bool = False
    """Whether its op is one of torch's that backends get right, so that `torch` leaves it."""

    @property
    def after(self) -> list[Term]:
        return [output.term for output in self.outputs]

    @property
    def terms(self) -> list[Term]:
        """All that it computes or reads. The outputs' are among them."""
        return self.after

    @property
    def reads(self) -> list[Read]:
        return reads_of(self.terms)

    def output_type(self, output: Output) -> TensorType:
        shape = tuple(1 if axis is None else self.shape[axis] for axis in output.axes)
        return TensorType(shape, output.term.element)

    def negative_size(self, axis: int) -> str:
        """The message of the run-time check on a size that the caller gives."""
        return f"{self.name}: the output's size on axis {axis % len(self.shape)} is negative"

    def with_terms(self, terms: Sequence[Term]) -> Self:
        pairs = zip(self.outputs, terms, strict=True)
        return replace(self, outputs=tuple(replace(old, term=term) for old, term in pairs))

    def substituted(self, leaf: Callable[[Term], Term]) -> Self:
        """The plan with `leaf` applied to each read, number and pooled result."""
        return self.with_terms(substitute(self.terms, leaf))


@dataclass(frozen=True, eq=False, kw_only=True)
class Map(Plan):
    """outputs[i] = after(inputs[i])"""

    forbidden: tuple[Term, str] | None = None
    """A condition that fails the call if it holds anywhere, and the message."""
    is_aligned: bool = False
    """Whether no dynamic size can turn out to be 1 and broadcast. The driver works it out."""
    is_isolated: bool = False
    """Whether a backend has no neighbour to fuse it with. The driver works it out."""

    def substituted(self, leaf: Callable[[Term], Term]) -> Self:
        plan = super().substituted(leaf)
        if self.forbidden is None:
            return plan
        condition, message = self.forbidden
        return replace(plan, forbidden=(substitute([condition], leaf)[0], message))


@dataclass(frozen=True, eq=False)
class Margin:
    """Elements of one value around the input. Unlike padding, they are data."""

    widths: tuple[tuple[int, int], ...]
    fill: Term


@dataclass(frozen=True, eq=False, kw_only=True)
class WindowReduce(Plan):
    """outputs[i] = after(reduce(before(inputs[j]) for j in window i), inputs[i])"""

    input_shape: Shape
    before: Term
    windows: tuple[Window, ...]
    reducer: Reducer
    margin: Margin | None = None
    parts: tuple[tuple[int, Read], ...] = ()
    """Each axis whose number of adaptive windows comes at run time, and that scalar."""
    unrolled_taps: int | None = None
    """A workaround sets it to get loops over the taps, of which so many are written out."""
    allows_aten_pool: bool = True

    @property
    def terms(self) -> list[Term]:
        fills = [self.margin.fill] if self.margin else []
        return [self.before, *self.after, *fills, *(count for _, count in self.parts)]

    @property
    def widths(self) -> tuple[tuple[int, int], ...]:
        """The margin before and after the input, on each axis."""
        return self.margin.widths if self.margin else ((0, 0),) * len(self.shape)

    @property
    def axes(self) -> list[Axis[Unknown]]:
        """The windows over the input, with the margin as more padding."""
        sizes: list[int | Unknown] = [Unknown() if n is None else n for n in self.input_shape]
        triples = zip(self.windows, sizes, self.widths, strict=True)
        return [w.over(n + sum(ends), Unknown()).cropped_to(n, *ends) for w, n, ends in triples]

    @property
    def most_taps(self) -> float:
        """A bound on the taps of one window, margin included: `inf` where none is known."""
        triples = zip(self.windows, self.input_shape, self.widths, strict=True)
        return math.prod(
            w.kernel or (math.inf if n is None else n + sum(ends)) for w, n, ends in triples
        )

    def is_never_empty(self) -> bool:
        """Whether every window is known to hold data."""
        triples = zip(self.windows, self.input_shape, self.widths, strict=True)
        return all(w.is_never_empty(n if n is None else n + sum(both)) for w, n, both in triples)

    def with_terms(self, terms: Sequence[Term]) -> Self:
        rest = iter(terms)
        before, after = next(rest), [next(rest) for _ in self.outputs]
        margin = self.margin and replace(self.margin, fill=next(rest))
        parts = tuple((axis, cast(Read, next(rest))) for axis, _ in self.parts)
        return replace(super().with_terms(after), before=before, margin=margin, parts=parts)


def map_elements(
    term: Term, shape: Shape | None = None, forbidden: tuple[Term, str] | None = None
) -> Map:
    """The plan that computes `term` at each point of `shape`, by default that of its inputs."""
    require_term("map_elements takes", term)
    shape = shape_of([term]) if shape is None else shape
    return Map(shape=shape, outputs=whole_outputs([term], shape), forbidden=forbidden)


def reduce_windows(
    before: Term,
    windows: Sequence[Window],
    reducer: Reducer,
    after: Callable[..., Term] | None = None,
) -> WindowReduce:
    """The plan that reduces windows of `before`. `after` maps the results to one output."""
    require_term("reduce_windows takes", before)
    input_shape = shape_of([before])
    check_windows(windows, TensorType(input_shape, before.element))
    if not isinstance(reducer, Reducer) or reducer.element is not before.element:
        raise TypeError(f"the elements are {before.element}, but the reducer is {reducer}")
    windows = [window.settled(size) for window, size in zip(windows, input_shape, strict=True)]
    shape = tuple(window.outputs(size) for window, size in zip(windows, input_shape, strict=True))
    pooled = [Pooled(index, element) for index, element in enumerate(reducer.result_types)]
    results = pooled if after is None else [require_term("`after` must give", after(*pooled))]
    return WindowReduce(
        shape=shape,
        outputs=whole_outputs(results, shape),
        input_shape=input_shape,
        before=before,
        windows=tuple(windows),
        reducer=reducer,
    )


def shape_of(terms: Sequence[Term]) -> Shape:
    """The broadcast of the tensors that the terms read."""
    shapes = []
    for read in reads_of(terms):
        sizes = {axis: n for axis, n in zip(read.axes, read.shape, strict=True) if axis is not None}
        rank = max([len(read.shape), *(-axis for axis in sizes)])
        shapes.append(tuple(sizes.get(axis, 1) for axis in range(-rank, 0)))
    return broadcast_shape(shapes)


def whole_outputs(terms: Sequence[Term], shape: Shape) -> tuple[Output, ...]:
    axes = tuple(None if size == 1 else axis for axis, size in enumerate(shape, -len(shape)))
    return tuple(Output(term, axes) for term in terms)


def require_term(who: str, term: Term) -> Term:
    if not isinstance(term, Term):
        raise TypeError(f"{who} a Term, such as read_input's, not a {type(term).__name__}")
    return term
