"""The cost rule: a group should move fewer bytes than its nodes do one by one."""

from __future__ import annotations

import math

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import Element, Shape, TensorType
from ..plans.layout import follows, memory_order
from ..plans.plans import Compute, Plan
from ..plans.terms import Call, is_cast, symbol_of, walk

_DYNAMIC_SIZE = 64
"""What a dynamic size counts as."""
_MIN_LARGE = 2**14
_MAX_CHAIN = 64
"""How many nodes back the rule looks for what a backend fuses by itself."""


def bytes_saved(plan: Plan, graph: Graph) -> float:
    """What the nodes that the plan replaces read and write, less what the plan does.

    A tensor that lies in another order than the plan's input counts three times, for its
    transposing. An output that a node reads counts twice, which leaves a widening cast to it.
    """
    if writes_bools(plan):
        return -math.inf
    order, nodes = memory_order(plan), replaced(plan, graph)
    total = sum(_bytes(value) for node in nodes for value in {*node.operands, *node.results})
    for read in plan.reads:
        total -= _bytes(read.value) * (1 if follows(read.axes, order) else 3)
    for output in plan.outputs:
        is_read = any(user and user not in plan.nodes for user in graph.users(output.value))
        total -= _bytes(output.value) * (is_read + (1 if follows(output.axes, order) else 3))
    return total


def writes_bools(plan: Plan) -> bool:
    """No group may, since how they are stored is the backend's choice."""
    return any(term.element is Element.BOOL for term in plan.formulas)


def remaining(plan: Plan, graph: Graph) -> set[Node]:
    """The producers that the plan computes again, and that stay for other users or its reads."""
    outputs, stays = {output.value for output in plan.outputs}, set[Node]()
    read = {each.value for each in plan.reads}
    for node in sorted(plan.nodes[1:], key=graph.place, reverse=True):
        inner = {value for i, value in enumerate(node.results) if node.has_result(i)} - outputs
        others = set(plan.nodes) - stays
        if inner & read or any(graph.is_used_beyond(value, others) for value in inner):
            stays.add(node)
    return stays


def replaced(plan: Plan, graph: Graph) -> list[Node]:
    """The plan's nodes, but for those that remain."""
    stays = remaining(plan, graph)
    return [node for node in plan.nodes if node not in stays]


def is_large(shape: Shape) -> bool:
    """Whether a kernel over it may save more time than its launch takes."""
    return _elements(shape) >= _MIN_LARGE


def is_cheap(formula: Compute) -> bool:
    """Whether it only casts, adds and multiplies, so that it may be repeated for each element."""
    calls = (term for term in walk(formula.formulas) if isinstance(term, Call))
    return all(is_cast(call) or symbol_of(call) in ("+", "-", "*") for call in calls)


def widens(formula: Compute) -> bool:
    """Whether its result takes more bytes than all that it reads."""
    return (
        sum(_bytes(read.value) for read in formula.reads) < _bytes(formula.outputs[0].value) * 0.75
    )


def is_fused_for_free(node: Node, graph: Graph, formula: Compute | None = None) -> bool:
    """Whether a foreign node ends a chain that a backend adds to the loop of, say, a Conv.

    Its `formula` may come from a caller's fusion, which the graph doesn't know.
    """
    for _ in range(_MAX_CHAIN):
        if graph.kind(node).only_moves_data or node in graph.plans:
            break
        link, formula = formula or graph.known_formula(node), None
        if link is None:
            return True
        largest = max((read.value for read in link.reads), key=_bytes, default=None)
        producer = None if largest is None or widens(link) else graph.producer(largest)
        if producer is None or graph.is_used_beyond(largest, [node]):
            return False
        node = producer
    return False


def is_cancelled(node: Node, graph: Graph) -> bool:
    """Whether a Transpose only undoes those that follow the loops of, say, some Convs.

    A backend moves Transposes through elementwise nodes and Concat, and drops such pairs.
    """
    if graph.kind(node) is not Kind.TRANSPOSE or (undoing := graph.known_formula(node)) is None:
        return False
    pending = [graph.producer(node.operands[0])]
    for _ in range(_MAX_CHAIN):
        if not pending:
            return True
        if (earlier := pending.pop()) is None or earlier in graph.plans:
            return False
        link, kind = graph.known_formula(earlier), graph.kind(earlier)
        if kind is Kind.CONCAT:
            pending += map(graph.producer, earlier.operands)
        elif link is None or not link.reads:
            return False
        elif kind is Kind.TRANSPOSE:
            source = graph.producer(earlier.operands[0])
            if not (_undoes(undoing, link) and source and is_fused_for_free(source, graph)):
                return False
        elif kind.only_moves_data:
            return False
        else:
            pending.append(graph.producer(max((read.value for read in link.reads), key=_bytes)))
    return False


def _undoes(second: Compute, first: Compute) -> bool:
    there, back = first.reads[0].axes, second.reads[0].axes
    pairs = enumerate(there, -len(there))
    return len(there) == len(back) and all(a is None or back[a] == home for home, a in pairs)


def _bytes(value: ir.Value) -> float:
    tensor = TensorType.of(value.type)
    return _elements(tensor.shape) * max(tensor.element.bits // 8, 1) if tensor else 0


def _elements(shape: Shape) -> int:
    return math.prod(_DYNAMIC_SIZE if n is None else n for n in shape)
