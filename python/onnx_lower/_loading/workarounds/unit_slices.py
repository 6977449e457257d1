"""Give a static size to a Slice of one element that is then broadcast.

On a dynamic axis such a Slice has size 1, or 0 if the axis is too short, so it is dynamic too. But
IREE broadcasts only a static 1, and PyTorch exports every MaxPool with indices this way. A Reshape
makes the 1 static, and `assert_pinned` makes the other case an error at run time.
"""

import onnx_ir as ir
from torch_mlir import ir as mlir

from onnx_lower._loading.inferring.facts import FactOf
from onnx_lower._loading.nodes import BROADCASTING, ELEMENTWISE, Edit, is_onnx
from onnx_lower_patterns.ir.node import Node
from onnx_lower_patterns.ir.torch_ops import assert_equal, size_of

PINNED_KEY = "onnx_lower.pinned_axes"
_TO_THE_END = 2**31 - 1


def pin(graph: ir.Graph, fact_of: FactOf) -> bool:
    """Returns whether the graph changed."""
    changed = False
    for node in [node for node in graph.all_nodes() if is_onnx(node, "Slice")]:
        from_end = _unit_axes(node, fact_of)
        if axes := [axis for axis in from_end if _is_broadcast(node.outputs[0], axis, fact_of)]:
            edit, rank = Edit(node), fact_of(node.outputs[0]).rank or 0
            # A 0 keeps its axis as it is.
            edit.then("Reshape", edit.constant("shape", [axis in axes for axis in range(-rank, 0)]))
            node.metadata_props[PINNED_KEY] = " ".join(str(axis + rank) for axis in axes)
            changed = True
    return changed


def assert_pinned(op: mlir.Operation, *axes: int) -> None:
    """Fail the run if the Slice before an imported Reshape is empty. IREE wouldn't."""
    (sliced, _), message = op.operands, "its one element is broadcast, but the axis is too short"
    for axis in axes:
        assert_equal(Node(sliced.owner), size_of(sliced, axis), 1, message)


def _unit_axes(node: ir.Node, fact_of: FactOf) -> list[int]:
    """The dynamic axes on which a Slice takes at most one element, counted from the end."""
    dims = fact_of(node.outputs[0]).dims
    given = {index: fact_of(each).constant for index, each in enumerate(node.inputs) if each}
    lists = {index: each.ravel().tolist() for index, each in given.items() if each is not None}
    if not dims or not given.keys() - {0} <= lists.keys():
        return []
    starts, ends = lists[1], lists[2]
    axes, steps = lists.get(3, range(len(starts))), lists.get(4, [1] * len(starts))
    return [
        axis % len(dims) - len(dims)
        for start, end, axis, step in zip(starts, ends, axes, steps, strict=False)
        if dims[axis % len(dims)] is None
        and step == 1
        and (end >= _TO_THE_END if start == -1 else end == start + 1)
    ]


def _is_broadcast(value: ir.Value, axis: int, fact_of: FactOf) -> bool:
    """Whether the value meets an operand that may be longer on that axis."""
    pending, seen = [value], {value}
    while pending:
        for user in pending.pop().consumers():
            if not is_onnx(user, *BROADCASTING, *ELEMENTWISE) or not user.outputs:
                continue
            others = (fact_of(each).dims or () for each in user.inputs if each not in seen)
            if any(len(dims) >= -axis and dims[axis] != 1 for dims in others):
                return True
            if user.outputs[0] not in seen:
                seen.add(user.outputs[0])
                pending.append(user.outputs[0])
    return False
