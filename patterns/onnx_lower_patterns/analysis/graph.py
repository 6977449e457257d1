"""The nodes of one block, before anything in it has changed."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence

from ..ir.bindings import ir
from ..ir.node import Declined, Node, is_dead
from ..ir.types import TensorType
from ..plans.plans import Map, Output, Plan, WindowReduce, shape_of
from ..plans.results import bind_results
from ..plans.rows import Rowwise, as_rows
from ..plans.terms import Read, reads_of
from .neighbours import Kind, Neighbours

MAX_TENSORS = 30
"""More in a group would spill their addresses, and a kernel can't have more than 32."""
_MAX_TRACE = 32
"""How many nodes back a dynamic size is followed."""


class Graph:
    def __init__(
        self,
        places: Mapping[ir.Operation, int],
        nodes: Sequence[Node],
        plans: Mapping[Node, Plan],
        neighbours: Neighbours,
    ) -> None:
        """`places` numbers the block's ops, but for those that are dead already."""
        self.plans = plans
        """What each node that has a pattern computes by itself."""
        self.nodes, self.neighbours = nodes, neighbours
        self.replaced: set[Node] = set()
        """The nodes that groups take the place of. The driver fills it once those have grown."""
        self._places = places
        self._nodes = {node.op: node for node in nodes}
        self._sizes: dict[tuple[ir.Value, int], Hashable] = {}
        self._uses: dict[ir.Value, list[ir.Operation]] = {}
        self._broadcasts: dict[Node, Map | None] = {}
        self._formulas: dict[Node, Plan | str] = {}

    def producer(self, value: ir.Value) -> Node | None:
        return self._nodes.get(value.owner.operation) if isinstance(value, ir.OpResult) else None

    def users(self, value: ir.Value) -> list[Node | None]:
        """The node behind each use, or None for any other op."""
        return [self._nodes.get(op) for op in self.uses(value)]

    def uses(self, value: ir.Value) -> list[ir.Operation]:
        if value not in self._uses:
            self._uses[value] = [op for use in value.uses if not is_dead(op := use.owner.operation)]
        return self._uses[value]

    def is_used_beyond(self, value: ir.Value, nodes: Collection[Node]) -> bool:
        return any(self._nodes.get(op) not in nodes for op in self.uses(value))

    def is_fed(self, value: ir.Value) -> bool:
        """Whether it depends on an argument's elements, or on a dynamic size."""
        return value not in self._constants

    @functools.cached_property
    def _constants(self) -> set[ir.Value]:
        found: set[ir.Value] = set()
        for op in self._places:
            kind = self.kind(self._nodes.get(op))
            shaped = {Kind.SIZES: op.operands, Kind.FILL: op.results}.get(kind)
            tensor = TensorType.of(shaped[0].type) if shaped else None
            is_static = tensor is not None and None not in tensor.shape
            if is_static or (not op.regions and found.issuperset(op.operands)):
                found.update(op.results)
        return found

    def kind(self, node: Node | None) -> Kind:
        if isinstance(self.plans.get(node) if node else None, Map):
            return Kind.ELEMENTWISE
        return self.neighbours.kinds.get(node.operator if node else "", Kind.UNKNOWN)

    def place(self, node: Node) -> int:
        return self._places[node.op]

    def first_other_use(self, value: ir.Value, nodes: Collection[Node]) -> int | None:
        """The place of the first op that uses `value`, or holds a use, apart from these nodes."""
        places = []
        for op in self.uses(value):
            if self._nodes.get(op) not in nodes:
                while op is not None and op not in self._places:
                    op = op.parent
                places.append(len(self._places) if op is None else self._places[op])
        return min(places, default=None)

    def formula(self, node: Node) -> Map | None:
        """The node as a `Map`, if it is of a kind that can be one."""
        plan = self._read(node, self.neighbours.formulas)
        return plan if isinstance(plan, Map) else None

    def rows(self, node: Node) -> Rowwise | None:
        """The node as a `Rowwise`, if it is of a kind that can be one."""
        plan = self._read(node, self.neighbours.reductions)
        return as_rows(plan) if plan else None

    def known_formula(self, node: Node) -> Map | None:
        with contextlib.suppress(Declined):
            return self.formula(node)
        return None

    def known_rows(self, node: Node) -> Rowwise | None:
        with contextlib.suppress(Declined):
            return self.rows(node)
        return None

    def _read(self, node: Node, readers: Mapping[str, Callable[[Node], Plan]]) -> Plan | None:
        if node in self.plans or node.operator not in readers:
            return self.plans.get(node)
        if node not in self._formulas:
            try:
                self._formulas[node] = _checked_formula(node, readers[node.operator])
            except Declined as reason:
                self._formulas[node] = str(reason)
        if isinstance(plan := self._formulas[node], str):
            raise Declined(plan)
        return plan

    def broadcast(self, node: Node) -> Map | None:
        """An elementwise node's inputs, each stretched along the dynamic axes that it has."""
        if node not in self._broadcasts:
            kind = self.kind(node)
            # With an `axis`, inputs are placed by that and not from the end.
            is_numpy = kind is Kind.ELEMENTWISE and node.attribute("axis") is None
            inputs = node.operands if is_numpy else node.operands[:1]
            self._broadcasts[node] = _broadcast(node, inputs) if kind.is_elementwise else None
        return self._broadcasts[node]

    def is_aligned(self, plan: Plan) -> bool:
        """Whether the sizes that meet on each axis are known to be equal, so none broadcasts."""
        if not isinstance(plan, WindowReduce):
            return all(len(self._met(plan, axis)) <= 1 for axis in _axes(plan))
        inner = all(len(self._met_in_taps(plan, axis)) <= 1 for axis in _axes(plan))
        return inner and all(len(self._met(plan, axis)) <= 1 for axis in _axes(plan))

    def _met(self, plan: Plan, axis: int, depth: int = 0) -> set[Hashable]:
        """The different sizes on one axis of the plan's outputs."""
        sizes = self._spanning(reads_of(plan.after), plan.shape[axis], axis, depth)
        if isinstance(plan, WindowReduce) and plan.windows[axis].parts is None:
            sizes.add(dict(plan.parts)[axis].value)
        elif isinstance(plan, WindowReduce) and plan.shape[axis] is None:
            window, taps = plan.windows[axis], self._met_in_taps(plan, axis, depth)
            is_kept = window.keeps_size and not any(plan.widths[axis])
            sizes |= {size if is_kept else (window, plan.widths[axis], size) for size in taps}
        return sizes

    def _met_in_taps(self, plan: WindowReduce, axis: int, depth: int = 0) -> set[Hashable]:
        return self._spanning(reads_of([plan.before]), plan.input_shape[axis], axis, depth)

    def _spanning(
        self, reads: Sequence[Read], known: int | None, axis: int, depth: int
    ) -> set[Hashable]:
        sizes = {self._size(r, r.axes.index(axis), depth) for r in reads if axis in r.axes}
        return sizes if known is None else sizes | {known}

    def _size(self, read: Read, dim: int, depth: int) -> Hashable:
        """A number, or a token that is equal for sizes that must be."""
        if read.shape[dim] is not None:
            return read.shape[dim]
        key = (read.value, dim)
        if key not in self._sizes:
            traced = self._traced(read, dim, depth + 1) if depth < _MAX_TRACE else set()
            is_traced = len(traced) == 1 and not any(isinstance(size, int) for size in traced)
            self._sizes[key] = traced.pop() if is_traced else key
        return self._sizes[key]

    def _traced(self, read: Read, dim: int, depth: int) -> set[Hashable]:
        node = self.producer(read.value)
        plan = node and (self.plans.get(node) or self.known_formula(node) or self.known_rows(node))
        if node and not plan and (inputs := self.broadcast(node)):
            return self._met(inputs, dim - len(read.shape), depth)
        if not isinstance(plan, Map | WindowReduce | Rowwise):
            return set()
        axes = [output.axes[dim] for output in plan.outputs if output.value == read.value]
        return self._met(plan, axes[0], depth) if axes and axes[0] is not None else set()


Fusion = Callable[[Plan, Node, Graph], Plan | None]
"""Gives the plan with one neighbour taken in, or None if that is not its kind.

It raises `Declined` to say why a neighbour of its kind must stay.
"""


def _checked_formula(node: Node, read: Callable[[Node], Plan]) -> Plan:
    if len(node.results) != 1:
        raise Declined(f"it has {len(node.results)} outputs")
    if len(node.operands) > MAX_TENSORS:
        raise Declined(f"it has more than {MAX_TENSORS} inputs")
    return bind_results(read(node), node)


def _broadcast(node: Node, inputs: Sequence[ir.Value]) -> Map | None:
    types = {value: TensorType.of(value.type) for value in inputs}
    reads = [Read.of(value, tensor) for value, tensor in types.items() if tensor]
    try:
        shape = shape_of(reads)
    except Declined:
        return None
    outputs = tuple(Output(read, read.axes, read.value) for read in reads)
    return Map(shape=shape, outputs=outputs, name=node.operator, options=node.options)


def _axes(plan: Plan) -> range:
    return range(-len(plan.shape), 0)
