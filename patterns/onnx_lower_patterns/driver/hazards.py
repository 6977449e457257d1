"""Finds the graphs in which IREE would miscompile a pool: `Add(a, Transpose(a))` and its kin."""

from collections.abc import Hashable

from ..fusions.graph import Graph
from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import TensorType
from ..plans.plans import Map, WindowReduce

_MAX_FOLLOWED = 64
_UNFUSED = ("Conv", "Gemm", "MatMul", "QLinearConv", "QLinearMatMul", "Shape", "Size")
"""Prefixes of the operators that end a chain of fused ops."""


def is_read_two_ways(plan: WindowReduce, graph: Graph) -> bool:
    """Whether one later node may read the plan's result in two layouts. In doubt, it may."""
    layouts: dict[ir.Value, Hashable] = {}
    waiting: set[Node] = set()

    def reach(value: ir.Value, layout: Hashable) -> None:
        layouts[value] = layout
        users = (user for user in graph.users(value) if user and user not in plan.nodes)
        waiting.update(user for user in users if not _ends_chain(user, graph))

    for output in plan.outputs:
        reach(output.value, _shape(output.value))
    for _ in range(_MAX_FOLLOWED):
        if not waiting:
            break
        waiting.remove(node := min(waiting, key=graph.place))
        layout, *others = {layouts[value] for value in node.operands if value in layouts}
        if others:
            return True
        for result in node.results:
            reach(result, _layout_after(node, result, layout, graph))
    return bool(waiting)


def _ends_chain(node: Node, graph: Graph) -> bool:
    return node.operator.startswith(_UNFUSED) or not isinstance(graph.plans.get(node), Map | None)


def _layout_after(node: Node, result: ir.Value, before: Hashable, graph: Graph) -> Hashable:
    """A token that is equal for values in which the pool's axes lie alike."""
    if graph.kind(node).is_elementwise:
        return before
    return node if node.operator in ("Einsum", "Transpose") else _shape(result)


def _shape(value: ir.Value) -> Hashable:
    tensor = TensorType.of(value.type)
    return tensor.shape if tensor else value
