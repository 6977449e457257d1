"""A plan says what a node or a group computes. It knows no operator and no target."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from ..ir.bindings import ir
from ..ir.types import Shape, TensorType
from ..options import Options
from ..window.geometry import Window
from ..window.reducer import Reducer
from .broadcast import broadcast_shape
from .limits import check_windows
from .reduce import Given, Reduce
from .splits import Splits, unsplit
from .terms import Axes, Change, Read, Term, reads_of, rebuilt, walk


@dataclass(frozen=True, eq=False)
class Output:
    term: Term
    axes: Axes
    value: ir.Value = None
    """The result of a node that it stands for. The driver fills it in."""
    splits: Splits = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Plan:
    """A `Compute`, a `Scatter` or a `FractionalPool`."""

    shape: Shape
    """The space that the outputs' terms range over."""
    outputs: tuple[Output, ...]
    nodes: tuple[Any, ...] = ()
    """Handles of the op that was read, and then of those that were fused with it."""
    name: str = ""
    """What a run-time message calls the plan."""
    options: Options = field(default_factory=Options)
    is_native: bool = False
    """Whether its op is one of torch's that backends get right, so that `torch` leaves it."""

    @property
    def formulas(self) -> list[Term]:
        """The term of each output."""
        return [output.term for output in self.outputs]

    @cached_property
    def reductions(self) -> list[Reduce]:
        """Each comes after those that its body holds."""
        return [term for term in walk(self.formulas, nested=True) if isinstance(term, Reduce)]

    @property
    def terms(self) -> list[Term]:
        """The roots of all that it computes or reads, in whichever space."""
        bodies = [each.body for each in self.reductions]
        return [*bodies, *self.formulas, *(x for each in self.reductions for x in each.nested[1:])]

    @cached_property
    def reads(self) -> list[Read]:
        return reads_of(self.terms)

    @property
    def input_shape(self) -> Shape:
        """The space that it reduces, or else its own."""
        return self.reductions[-1].input_shape if self.reductions else self.shape

    @property
    def is_elementwise(self) -> bool:
        return False

    @cached_property
    def pool(self) -> Reduce | None:
        """The reduction that has a window for each point of the plan, if there is just one.

        Its body is then the plan's *prologue*, and the formulas are its *epilogue*.
        """
        outer = [term for term in walk(self.formulas) if isinstance(term, Reduce)]
        is_pool = len(outer) == 1 and outer[0].shape == self.shape and not self.is_backward
        return outer[0] if is_pool else None

    @property
    def is_backward(self) -> bool:
        """Whether it goes from a value for each window to the elements under the windows."""
        return any(each.transposed_to is not None for each in self.reductions)

    def output_type(self, output: Output) -> TensorType:
        shape = tuple(1 if axis is None else self.shape[axis] for axis in output.axes)
        return TensorType(unsplit(shape, output.splits), output.term.element)

    def negative_size(self, axis: int) -> str:
        """The message of the run-time check on a size that the caller gives."""
        return f"{self.name}: the output's size on axis {axis % len(self.shape)} is negative"

    def rebuilt(self, change: Change) -> Self:
        """The plan with `change(old, old on its changed parts)` in the place of each term."""
        pairs = zip(self.outputs, rebuilt(self.formulas, change), strict=True)
        return replace(self, outputs=tuple(replace(old, term=term) for old, term in pairs))

    def replacing(self, term: Term, by: Term) -> Self:
        return self.rebuilt(lambda old, new: by if old is term else new)

    def with_reads(self, change: Callable[[Read], Term]) -> Self:
        return self.rebuilt(lambda _, term: change(term) if isinstance(term, Read) else term)


P = TypeVar("P", bound=Plan)


@dataclass(frozen=True, eq=False, kw_only=True)
class Compute(Plan):
    """outputs[i] = term at i, where a term may hold any number of `Reduce`s."""

    forbidden: tuple[Term, str] | None = None
    """A condition that fails the call if it holds anywhere, and the message."""
    is_aligned: bool = False
    """Whether no dynamic size can turn out to be 1 and broadcast. The driver works it out."""

    @property
    def is_elementwise(self) -> bool:
        return not self.reductions

    def with_reads(self, change: Callable[[Read], Term]) -> Self:
        plan = super().with_reads(change)
        if self.forbidden is None:
            return plan
        condition, message = self.forbidden
        (condition,) = rebuilt([condition], lambda _, x: change(x) if isinstance(x, Read) else x)
        return replace(plan, forbidden=(condition, message))


def map_elements(
    term: Term, shape: Shape | None = None, forbidden: tuple[Term, str] | None = None
) -> Compute:
    """The plan that computes `term` at each point of `shape`, by default that of its inputs."""
    require_term("map_elements takes", term)
    shape = shape_of([term]) if shape is None else shape
    return Compute(shape=shape, outputs=whole_outputs([term], shape), forbidden=forbidden)


def reduce_windows(
    before: Term,
    windows: Sequence[Window],
    reducer: Reducer,
    after: Callable[..., Term] | None = None,
    parts: Sequence[tuple[int, Read]] = (),
) -> Compute:
    """The plan that reduces windows of `before`. `after` maps the results to one output.

    `parts` has each axis whose number of adaptive windows comes at run time, and that scalar.
    """
    require_term("reduce_windows takes", before)
    shape = shape_of([before])
    check_windows(windows, TensorType(shape, before.element))
    require_reducer(reducer, before)
    settled = tuple(window.settled(size) for window, size in zip(windows, shape, strict=True))
    given = tuple((axis, Given(count)) for axis, count in parts)
    pool = Reduce(before, shape, settled, reducer, given=given)
    results = pool.results
    formulas = results if after is None else [require_term("`after` must give", after(*results))]
    return Compute(shape=pool.shape, outputs=whole_outputs(formulas, pool.shape))


def shape_of(terms: Sequence[Term]) -> Shape:
    """The broadcast of the tensors that the terms read, and of their reductions' results."""
    shapes = [term.shape for term in walk(terms) if isinstance(term, Reduce)]
    for read in reads_of(terms):
        sizes = {axis: n for axis, n in zip(read.axes, read.shape, strict=True) if axis is not None}
        rank = max([len(read.shape), *(-axis for axis in sizes)])
        shapes.append(tuple(sizes.get(axis, 1) for axis in range(-rank, 0)))
    return broadcast_shape(shapes)


def whole_axes(shape: Shape) -> Axes:
    """Those of a tensor that holds a whole space, in its order."""
    return tuple(None if size == 1 else axis for axis, size in enumerate(shape, -len(shape)))


def whole_outputs(terms: Sequence[Term], shape: Shape) -> tuple[Output, ...]:
    return tuple(Output(term, whole_axes(shape)) for term in terms)


def require_term(who: str, term: Term) -> Term:
    if not isinstance(term, Term):
        raise TypeError(f"{who} a Term, such as read_input's, not a {type(term).__name__}")
    return term


def require_reducer(reducer: Reducer, body: Term) -> None:
    if not isinstance(reducer, Reducer) or reducer.element is not body.element:
        raise TypeError(f"the elements are {body.element}, but the reducer is {reducer}")
