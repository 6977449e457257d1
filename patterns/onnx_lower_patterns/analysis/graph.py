"""The nodes of one block, before anything in it has changed."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Collection, Mapping, Sequence

from ..ir.annotations import is_read, readers_of
from ..ir.bindings import ir
from ..ir.node import Declined, Node
from ..ir.types import TensorType
from ..plans.plans import Compute, Output, Plan, shape_of
from ..plans.results import bind_results
from ..plans.rows import Rows
from ..plans.terms import Read
from .neighbours import Kind, Neighbours
from .sizes import Sizes

MAX_TENSORS = 30
"""More in a group would spill their addresses, and a kernel can't have more than 32."""


class Graph:
    def __init__(
        self,
        places: Mapping[ir.Operation, int],
        nodes: Sequence[Node],
        plans: Mapping[Node, Plan],
        neighbours: Neighbours,
        trusts_declared_sizes: bool = False,
    ) -> None:
        """`places` numbers the block's ops, but for those that are dead already."""
        self.plans = plans
        """What each node that has a pattern computes by itself."""
        self.nodes, self.neighbours = nodes, neighbours
        self.trusts_declared_sizes = trusts_declared_sizes
        """Only where a backend checks the sizes that meet, so that a wrong call fails safely."""
        self._places = places
        self._nodes = {node.op: node for node in nodes}
        self._uses: dict[ir.Value, list[ir.Operation]] = {}
        self._broadcasts: dict[Node, Compute | None] = {}
        self._formulas: dict[Node, Plan | str] = {}

    @property
    def ops(self) -> Collection[ir.Operation]:
        return self._places.keys()

    def node(self, op: ir.Operation) -> Node | None:
        return self._nodes.get(op)

    def producer(self, value: ir.Value) -> Node | None:
        return self._nodes.get(value.owner.operation) if isinstance(value, ir.OpResult) else None

    def users(self, value: ir.Value) -> list[Node | None]:
        """The node behind each use, or None for any other op."""
        return [self._nodes.get(op) for op in self.uses(value)]

    def uses(self, value: ir.Value) -> list[ir.Operation]:
        if value not in self._uses:
            self._uses[value] = readers_of(value)
        return self._uses[value]

    def is_used_beyond(self, value: ir.Value, nodes: Collection[Node]) -> bool:
        return any(self._nodes.get(op) not in nodes for op in self.uses(value))

    def kind(self, node: Node | None) -> Kind:
        if node and node in self.plans and self.plans[node].is_elementwise:
            return Kind.ELEMENTWISE
        return self.neighbours.kinds.get(node.operator if node else "", Kind.UNKNOWN)

    def place(self, node: Node) -> int:
        return self._places[node.op]

    def first_other_use(self, value: ir.Value, nodes: Collection[Node]) -> int | None:
        """The place of the first op that uses `value`, or holds a use, apart from these nodes."""
        others = (op for op in self.uses(value) if self._nodes.get(op) not in nodes)
        return min(map(self.place_of_use, others), default=None)

    def place_of_use(self, op: ir.Operation) -> int:
        """That of the op, or of the one that holds it. One in another block comes last."""
        while op is not None and op not in self._places:
            op = op.parent
        return len(self._places) if op is None else self._places[op]

    def is_reshape(self, node: Node) -> bool:
        """Whether its result has the elements of its first input, in their order."""
        if test := self.neighbours.reshapes.get(node.operator):
            with contextlib.suppress(Declined):
                return test(node)
        return self.kind(node) is Kind.RESHAPE

    def formula(self, node: Node) -> Compute | None:
        """The node as an elementwise plan, if it is of a kind that can be one."""
        plan = self._read(node, self.neighbours.formulas)
        return plan if isinstance(plan, Compute) and plan.is_elementwise else None

    def rows(self, node: Node) -> Rows | None:
        """The node as a plan over rows, if it is of a kind that can be one."""
        plan = self._read(node, self.neighbours.reductions)
        return Rows.of(plan) if plan else None

    def known_formula(self, node: Node) -> Compute | None:
        with contextlib.suppress(Declined):
            return self.formula(node)
        return None

    def known_rows(self, node: Node) -> Rows | None:
        with contextlib.suppress(Declined):
            return self.rows(node)
        return None

    def _read(self, node: Node, readers: Mapping[str, Callable[[Node], Plan]]) -> Plan | None:
        if node in self.plans or node.operator not in readers:
            return self.plans.get(node)
        if node not in self._formulas:
            try:
                self._formulas[node] = checked_formula(node, readers[node.operator])
            except Declined as reason:
                self._formulas[node] = str(reason)
        if isinstance(plan := self._formulas[node], str):
            raise Declined(plan)
        return plan

    def broadcast(self, node: Node) -> Compute | None:
        """An elementwise node's inputs, each broadcast along the dynamic axes that it has."""
        if node not in self._broadcasts:
            kind = self.kind(node)
            # With an `axis`, inputs are placed by that and not from the end.
            is_numpy = kind is Kind.ELEMENTWISE and node.attribute("axis") is None
            inputs = node.operands if is_numpy else node.operands[:1]
            self._broadcasts[node] = _broadcast(node, inputs) if kind.is_elementwise else None
        return self._broadcasts[node]

    @functools.cached_property
    def sizes(self) -> Sizes:
        return Sizes(self)

    def is_aligned(self, plan: Plan) -> bool:
        """Whether the sizes that meet on each axis are known to be equal, so none broadcasts."""
        is_static = None not in plan.shape and all(None not in x.shape for x in plan.reads)
        return is_static or self.sizes.is_aligned(plan)


Fusion = Callable[[Plan, Node, Graph], Plan | None]
"""Gives the plan with one neighbour fused, or None if that is not its kind.

It raises `Declined` to say why a neighbour of its kind must stay.
"""


def checked_formula(node: Node, read: Callable[[Node], Plan]) -> Plan:
    if len(node.operands) > MAX_TENSORS:
        raise Declined(f"it has more than {MAX_TENSORS} inputs")
    plan = read(node)
    if not node.results or any(map(is_read, node.results[len(plan.outputs) :])):
        raise Declined(f"it has {len(node.results)} outputs")
    return bind_results(plan, node)


def _broadcast(node: Node, inputs: Sequence[ir.Value]) -> Compute | None:
    types = {value: TensorType.of(value.type) for value in inputs}
    reads = [Read.of(value, tensor) for value, tensor in types.items() if tensor]
    try:
        shape = shape_of(reads)
    except Declined:
        return None
    outputs = tuple(Output(read, read.axes, read.value) for read in reads)
    return Compute(shape=shape, outputs=outputs, name=node.operator, options=node.options)
