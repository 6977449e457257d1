"""Turns the reciprocal of one element into a quotient.

torch-mlir puts an assertion into a reciprocal's loop. IREE can't erase such a loop, and may go on
fusing it with a formula of ours for ever. No barrier holds on `torch` for a single element.
"""

from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.torch_ops import literal, torch_op
from ..ir.types import TensorType


def _as_quotient(node: Node) -> ir.Value | None:
    x, y = node.operands[0], node.results[0]
    tensor = TensorType.of(y.type)
    if not tensor or x.type != y.type or not tensor.element.is_float or set(tensor.shape) - {1}:
        return None
    with ir.InsertionPoint(node.op), node.op.location:
        return torch_op("aten.div.Tensor", y.type, literal(1, tensor), x)


AS_QUOTIENTS = dict.fromkeys(("Reciprocal", "aten.reciprocal"), _as_quotient)
