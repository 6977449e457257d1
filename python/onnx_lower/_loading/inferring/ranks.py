"""Ranks that inference loses: find them from what follows, or say where they were lost."""

from collections.abc import Iterator

import onnx_ir as ir

from onnx_lower._loading.inferring.facts import FactOf, Sizes
from onnx_lower._loading.nodes import BROADCASTING, ELEMENTWISE, attribute, describe, is_onnx
from onnx_lower._loading.operators import is_ours

_KEEP_RANK = (
    *ELEMENTWISE,
    *("DequantizeLinear", "QuantizeLinear", "Pad", "Slice", "Softmax", "Transpose", "LRN"),
    *("GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool"),
)
_WINDOWED = ("AveragePool", "Conv", "LpPool", "MaxPool", "MaxUnpool")


def recover(value: ir.Value, fact_of: FactOf) -> Sizes | None:
    """The sizes of a value whose producer's rule gives it no rank."""
    rank = _expected_rank(value, fact_of)
    if rank is None:
        return None
    node = value.producer()
    if node and squeezes_every_one(node) and (source := fact_of(node.inputs[0]).sizes):
        kept = tuple(size for size in source if size != 1)
        if len(kept) == rank:
            return kept
    return ("",) * rank


def squeezes_every_one(node: ir.Node) -> bool:
    return is_onnx(node, "Squeeze") and not any(node.inputs[1:])


def _expected_rank(value: ir.Value, fact_of: FactOf) -> int | None:
    """The rank that is declared for the value, or that follows from its users."""
    # Each entry has the value's rank, provided that this exceeds the number beside it.
    pending, seen = [(value, -1)], {value}
    while pending:
        current, floor = pending.pop()
        if current.shape is not None and len(current.shape) > floor:
            return len(current.shape)
        for user, index in current.uses():
            kernel = attribute(user, "kernel_shape")
            slides = is_onnx(user, *_WINDOWED) and index == 0 and isinstance(kernel, tuple | list)
            if slides and len(kernel) + 2 > floor:
                return len(kernel) + 2
            other = _rank_beside(user, index, fact_of)
            if other is not None and user.outputs and user.outputs[0] not in seen:
                seen.add(user.outputs[0])
                pending.append((user.outputs[0], max(floor, other)))
    return None


def _rank_beside(user: ir.Node, index: int, fact_of: FactOf) -> int | None:
    """The rank up to which the user's result may owe its rank to another operand."""
    if is_onnx(user, *_KEEP_RANK):
        return -1 if index == 0 else None
    if not is_onnx(user, *BROADCASTING) or len(user.inputs) != 2:
        return None
    other = user.inputs[1 - index]
    if other is None or other is user.inputs[index]:
        return -1
    rank = fact_of(other).rank
    if rank is None and (producer := other.producer()) and is_onnx(producer, "Constant"):
        tensor = attribute(producer, "value")  # The walk may not have reached it yet.
        return None if tensor is None else len(tensor.shape)
    return rank


def losses(graph: ir.Graph, fact_of: FactOf) -> Iterator[str]:
    """A message for each node that loses a rank which a node of ours needs."""
    reported = set()
    for node in graph.all_nodes():
        for value in node.inputs if is_ours(node) else ():
            if value is None or fact_of(value).rank is not None:
                continue
            origin = _origin(value, fact_of)
            if origin not in reported and (culprit := origin.producer()):
                reported.add(origin)
                yield (
                    f"{describe(node)} needs the rank of {value.name!r}, which is lost at "
                    f"{describe(culprit)}: {_remedy(culprit)}declare the type and shape of "
                    f"{origin.name!r} in the graph's value_info"
                )


def _origin(value: ir.Value, fact_of: FactOf) -> ir.Value:
    while (node := value.producer()) and (
        unranked := [v for v in node.inputs if v is not None and fact_of(v).rank is None]
    ):
        value = unranked[0]
    return value


def _remedy(node: ir.Node) -> str:
    if squeezes_every_one(node):
        return "give it axes, export with static input shapes, or "
    if is_onnx(node, "If"):
        return "give both branches one rank, export with static input shapes, or "
    return ""
