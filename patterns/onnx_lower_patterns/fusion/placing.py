"""Moves a node's plan onto the axes of a group, through the tensors that the two share."""

from __future__ import annotations

import collections
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace

from ..analysis.sizes import Sizes
from ..ir.bindings import ir
from ..ir.node import Declined, Node
from ..ir.types import Shape, TensorType
from ..plans.layout import spanned
from ..plans.plans import Compute, Output, whole_axes
from ..plans.reduce import Reduce
from ..plans.rows import over_rows
from ..plans.splits import by_dim, product, splits_of
from ..plans.terms import Read, Route, Term, moved_axes
from .rules import require_shape

Dims = Sequence[Sequence[int]]
"""For each axis of a tensor, those of a plan that lie in it. There is none if its size is 1."""
_NOT_ELEMENTWISE = "it doesn't take the group's result element by element"


class NeedsSplit(Declined):
    """A node sees one of the group's axes as several, of these sizes or symbols."""

    def __init__(self, axis: int, sizes: Sequence[Hashable]) -> None:
        super().__init__("it splits an axis that the group has whole")
        self.axis, self.sizes = axis, sizes


def dims_of(tensor: Read | Output) -> Dims:
    return [spanned(dim) for dim in by_dim(tensor.axes, tensor.splits)]


def long_axes(shape: Shape) -> set[int]:
    return set(spanned(whole_axes(shape)))


@dataclass
class Placement:
    """A group's space, and where some tensors lie in it."""

    shape: Shape
    tensors: dict[ir.Value, Dims] = field(default_factory=dict)

    def route(self, own: Compute) -> Route:
        """The group's axes for each of the plan's own. Raises `Declined` unless all have some."""
        shape, pairs = own.input_shape, set[tuple[int, tuple[int, ...]]]()
        tensors: list[Read | Output] = [*own.reads, *own.outputs]
        for tensor in (shared := [x for x in tensors if x.value in self.tensors]):
            for mine, theirs in zip(dims_of(tensor), self.tensors[tensor.value], strict=True):
                require_shape(self._product(theirs), (product([shape[a] for a in mine]),))
                parts = _distinct([shape[axis] for axis in mine])
                runs = regrouped(theirs, _distinct(self.shape), parts) if mine[1:] else [theirs]
                pairs |= set(zip(mine, map(tuple, runs), strict=False))
        routes = dict(pairs)
        targets = [axis for run in routes.values() for axis in run]
        if not shared or len(routes) < len(pairs):
            raise Declined(_NOT_ELEMENTWISE)
        if routes.keys() != long_axes(shape) or len(set(targets)) < len(targets):
            raise Declined("it broadcasts the group's result to a larger one")
        return lambda axis: routes.get(axis, ())

    def reshape(self, node: Node, sizes: Sequence[Hashable], known: Sizes) -> Compute:
        """The plan of a node that keeps its elements in order. `sizes` are the group's symbols."""
        source, result = node.operands[0], node.results[0]
        orders = {
            tuple(axis for dim in self.tensors[value] for axis in dim)
            for value in (source, result)
            if value in self.tensors
        }
        if len(orders) != 1:
            raise Declined(_NOT_ELEMENTWISE)
        (order,) = orders

        def seen(value: ir.Value, tensor: TensorType) -> Read:
            wanted = [known.of(value, dim) for dim in range(tensor.rank)]
            dims = self.tensors.get(value) or regrouped(order, sizes, wanted)
            require_shape(tensor.shape, tuple(n for dim in dims for n in self._product(dim)))
            placed = [list[int | None](dim) or [None] for dim in dims]
            axes = tuple(axis for dim in placed for axis in dim)
            shape = tuple(1 if axis is None else self.shape[axis] for axis in axes)
            return Read(value, tensor.element, shape, axes, splits_of(placed))

        read, written = seen(source, node.operand_type(0)), seen(result, node.result_type(0))
        output = Output(read, written.axes, result, written.splits)
        return Compute(shape=self.shape, outputs=(output,), nodes=(node,))

    def _product(self, axes: Sequence[int]) -> Shape:
        return (product([self.shape[axis] for axis in axes]),)


def moved(plan: Compute, route: Route, shape: Shape, along: Sequence[int] | None = None) -> Compute:
    """The same plan in another space. If `along` is given, its reductions take those axes."""
    sizes = dict(enumerate(shape, -len(shape)))

    def move(_: Term, term: Term) -> Term:
        if isinstance(term, Reduce) and along is not None:
            return over_rows(term.body, term.reducer, shape, along)
        return term.moved(route, sizes) if isinstance(term, Read) else term

    outputs = []
    for output in plan.rebuilt(move).outputs:
        axes, splits = moved_axes(output.axes, output.splits, route)
        outputs.append(replace(output, axes=axes, splits=splits))
    return replace(plan, shape=shape, outputs=tuple(outputs))


def regrouped(axes: Sequence[int], sizes: Sequence[Hashable], wanted: Sequence[Hashable]) -> Dims:
    """Deals `axes` out, in their order, to dimensions of the `wanted` sizes.

    A size is a number, or a symbol if it is dynamic. Sizes are matched from both ends. What is left
    in the middle is equal on both sides, since they hold as many elements.
    """
    rest = collections.deque(axes)
    needs = collections.deque((dim, size) for dim, size in enumerate(wanted) if size != 1)
    owners: dict[int, int] = {}
    for end, step in ((0, 1), (-1, -1)):
        while rest and needs:
            (dim, need), size = needs[end], sizes[rest[end]]
            if isinstance(need, int) and isinstance(size, int) and 0 < need != size:
                if size % need == 0:
                    raise NeedsSplit(rest[end], (need, size // need)[::step])
                if need % size:
                    break
                needs[end] = dim, need // size
            elif need == size:
                del needs[end]
            else:
                break
            owners[rest[end]] = dim
            del rest[end]
    if len(rest) == 1 and len(needs) > 1:
        raise NeedsSplit(rest[0], [size for _, size in needs])
    if len(needs) != bool(rest):
        raise Declined("it may move elements between the group's axes")
    for axis in rest:
        owners[axis] = needs[0][0]
    return [[axis for axis in axes if owners[axis] == dim] for dim in range(len(wanted))]


def _distinct(shape: Sequence[int | None]) -> list[Hashable]:
    """The sizes, with a symbol for each dynamic one that equals no other."""
    return [object() if size is None else size for size in shape]
