"""What a backend could fuse with each value: one pass down the block, and one back up.

A backend fuses through elementwise nodes, reshapes and transposes. So a value's sources and
readers are those nodes, and the first others beyond them, however far away.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..ir.bindings import ir
from ..ir.constants import constant_values
from ..ir.node import Node
from ..ir.types import Shape, TensorType, spelling
from ..plans.plans import Plan
from ..plans.terms import has_constant_power
from .graph import Graph
from .neighbours import Kind

_MOVES = frozenset({Kind.RESHAPE, Kind.TRANSPOSE})
_JOINS = frozenset({Kind.ELEMENTWISE, Kind.CONCAT})
_MAY_FILL = frozenset({Kind.CONSTANT, Kind.COPY, Kind.FILL, Kind.SIZES, Kind.UNKNOWN})
_BY_NAME = {
    "func.return": Kind.RETURN,
    "torch.prim.NumToTensor.Scalar": Kind.FILL,
    "torch.prim.ListConstruct": Kind.LIST,
    "torch.vtensor.literal": Kind.CONSTANT,
}


class Origin(NamedTuple):
    """The defaults are for a value of which nothing is known."""

    sources: frozenset[Kind] = frozenset({Kind.UNKNOWN})
    is_constant: bool = False
    """Whether it is known at compile time."""
    has_data: bool = False
    """Whether an argument's elements go into it, and not just sizes."""
    varies: bool = False
    """Whether it follows from arguments in a way that keeps its elements apart."""
    result_of_ours: ir.Value | None = None
    """One that is among its sources."""


class Readers(NamedTuple):
    kinds: frozenset[Kind] = frozenset()
    after_move: frozenset[Kind] = frozenset()
    """Those that lie beyond a reshape or a transposing."""
    has_two_layouts: bool = False
    """Whether one of them may read it both as it is and reshaped or transposed."""


_ARGUMENT = Origin(frozenset({Kind.ARGUMENT}), has_data=True, varies=True)
_UNKNOWN_READER = Readers(frozenset({Kind.UNKNOWN}))


class Facts:
    def __init__(self, graph: Graph, groups: Mapping[Node, Plan]) -> None:
        """`groups` has the plan that takes the place of each node that is replaced."""
        self.graph, self._groups = graph, groups
        self._origins: dict[ir.Value, Origin] = {}
        self._readers: dict[ir.Operation, Readers] = {}
        self._reductions: dict[ir.Value, list[Node]] = defaultdict(list)
        self._unaligned: dict[ir.Value, list[Node]] = defaultdict(list)
        kinds = {op: self._kind(op) for op in graph.ops}
        for op, kind in kinds.items():
            self._visit_down(op, kind)
        for op, kind in reversed(kinds.items()):
            beyond = [self.readers(result) for result in op.results] if kind.is_fused else []
            if kind in _MOVES:
                beyond = [each._replace(after_move=each.kinds) for each in beyond]
            self._readers[op] = _joined([Readers(frozenset({kind})), *beyond])

    def origin(self, value: ir.Value) -> Origin:
        return self._origins.get(value) or (_ARGUMENT if _is_public_argument(value) else Origin())

    def may_be_filled(self, value: ir.Value) -> bool:
        """Whether a backend may find that all its elements are one value."""
        if self.origin(value).varies:
            return False
        values = constant_values(value)  # Only on demand, since weights take long to read.
        return values is None or bool((values == values[:1]).all())

    def is_local(self, value: ir.Value) -> bool:
        """Whether an op of this block gives it."""
        return value in self._origins

    def readers(self, value: ir.Value, apart_from: Collection[Node] = ()) -> Readers:
        graph = self.graph
        ops = {op for op in graph.uses(value) if not apart_from or graph.node(op) not in apart_from}
        each = [self._readers.get(op, _UNKNOWN_READER) for op in ops]
        joined = _joined(each)
        is_shared = sum(reader.kinds != {Kind.SIZES} for reader in each) > 1
        if is_shared and (joined.after_move & _JOINS or Kind.UNKNOWN in joined.kinds):
            return joined._replace(has_two_layouts=True)
        return joined

    def is_replaced(self, node: Node) -> bool:
        return node in self._groups

    def reductions_of(self, result: ir.Value) -> Sequence[Node]:
        """Those that are left to the backend, and have this result of ours among their sources."""
        return self._reductions.get(result, ())

    def unaligned_readers_of(self, result: ir.Value) -> Sequence[Node]:
        """Likewise the first elementwise nodes in which dynamic sizes meet that may differ."""
        return self._unaligned.get(result, ())

    def _kind(self, op: ir.Operation) -> Kind:
        node = self.graph.node(op)
        if node is None:
            is_number = op.name.startswith("torch.constant.")
            return Kind.CONSTANT if is_number else _BY_NAME.get(op.name, Kind.UNKNOWN)
        if node in self._groups and not self._groups[node].is_elementwise:
            return Kind.GROUP
        return self.graph.kind(node)

    def _visit_down(self, op: ir.Operation, kind: Kind) -> None:
        node = self.graph.node(op)
        values = node.operands if node else list(op.operands)
        operands = [self.origin(value) for value in values]
        tensors = {value: self.origin(value) for value in _data_operands(values, kind)}
        fused = list(tensors.values()) if kind.is_fused else []
        is_dynamic = any(None in (_shape(value) or ()) for value in tensors)
        inputs = self.graph.broadcast(node) if node and is_dynamic else None
        is_unaligned = bool(inputs and not self.graph.is_aligned(inputs))
        results_of_ours = (x.result_of_ours for x in tensors.values())
        ours = next((value for value in results_of_ours if value is not None), None)
        if node and ours is not None and node not in self._groups:
            self._reductions[ours] += [node] if kind is Kind.REDUCTION else []
            self._unaligned[ours] += [node] if is_unaligned else []
        if is_unaligned or not kind.is_fused:
            ours = None
        for result in node.results if node else op.results:
            self._origins[result] = Origin(
                sources=frozenset({kind}).union(*(x.sources for x in fused)),
                is_constant=_is_folded(op, kind, operands),
                has_data=kind not in (Kind.SIZES, Kind.FILL) and any(x.has_data for x in operands),
                varies=self._varies(result, node, kind, tensors),
                result_of_ours=result if node in self._groups else ours,
            )

    def _varies(
        self, result: ir.Value, node: Node | None, kind: Kind, tensors: Mapping[ir.Value, Origin]
    ) -> bool:
        plan = self.graph.plans.get(node) if node else None
        if kind in _MAY_FILL or (plan and has_constant_power(plan.terms)):
            return False
        if kind.is_elementwise:  # What is broadcast is the same along some axis.
            return any(x.varies and _shape(value) == _shape(result) for value, x in tensors.items())
        return all(x.varies for x in tensors.values())


def _data_operands(operands: Sequence[ir.Value], kind: Kind) -> list[ir.Value]:
    """Those whose elements it takes, and not its weights, axes or sizes."""
    takes_all = kind.is_elementwise or kind in (Kind.CONCAT, Kind.LIST, Kind.GROUP)
    return [value for value in operands[: None if takes_all else 1] if _has_axes(value)]


def _shape(value: ir.Value) -> Shape | None:
    tensor = TensorType.of(value.type)
    return tensor.shape if tensor else None


def _joined(readers: Sequence[Readers]) -> Readers:
    joined, *others = readers or [Readers()]
    for each in others:
        joined = Readers(
            joined.kinds | each.kinds,
            joined.after_move | each.after_move,
            joined.has_two_layouts or each.has_two_layouts,
        )
    return joined


def _is_folded(op: ir.Operation, kind: Kind, operands: Sequence[Origin]) -> bool:
    """Static sizes are constants, whatever the tensor holds."""
    shaped = op.operands if kind is Kind.SIZES else op.results if kind is Kind.FILL else None
    tensor = TensorType.of(shaped[0].type) if shaped else None
    if tensor and None not in tensor.shape:
        return True
    return all(each.is_constant for each in operands) and not op.regions


def _has_axes(value: ir.Value) -> bool:
    """Whether it may hold several elements. A list of tensors does."""
    tensor = TensorType.of(value.type)
    return bool(set(tensor.shape) - {1}) if tensor else "tensor" in spelling(value.type)


def _is_public_argument(value: ir.Value) -> bool:
    """A backend inlines a private function, and then fuses across its arguments."""
    if not isinstance(value, ir.BlockArgument):
        return False
    owner = value.owner.owner.operation
    is_private = "sym_visibility" in owner.attributes
    return bool(owner.name == "func.func" and not is_private)
