"""Takes the step out of a slice along an axis of size 1, where it selects nothing.

IREE drops that axis, and then disagrees with itself about the layout. Whether it gets there depends
on what it fuses with the slice, so a barrier of ours may bring it out.
"""

from collections.abc import Callable, Sequence

from ..ir.bindings import ir
from ..ir.constants import constant_integers, constant_number
from ..ir.node import Node
from ..ir.torch_ops import literal, operand
from ..ir.types import TensorType

_STEP = 4
"""The operand's number in both dialects."""


def _are_idle(node: Node, axes: Sequence[int], steps: Sequence[int]) -> bool:
    tensor = TensorType.of(node.operands[0].type)
    if tensor is None or len(axes) != len(steps):
        return False
    ones = {i - back for i, n in enumerate(tensor.shape) if n == 1 for back in (0, tensor.rank)}
    strided = [(axis, step) for axis, step in zip(axes, steps, strict=True) if step != 1]
    return bool(strided) and all(axis in ones and step > 1 for axis, step in strided)


def _in_aten(node: Node) -> None:
    axis, step = constant_number(node.operands[1]), constant_number(node.operands[_STEP])
    if isinstance(axis, int) and isinstance(step, int) and _are_idle(node, [axis], [step]):
        with ir.InsertionPoint(node.op), node.op.location:
            node.op.operands[_STEP] = operand(1)


def _in_onnx(node: Node) -> None:
    steps = constant_integers(node.operands[_STEP]) if node.has_operand(_STEP) else None
    if steps is None:
        return
    axes = constant_integers(node.operands[3]) if node.has_operand(3) else range(len(steps))
    if axes is not None and _are_idle(node, axes, steps):
        with ir.InsertionPoint(node.op), node.op.location:
            node.op.operands[_STEP] = literal(1, node.operand_type(_STEP))


IDLE_STEPS: dict[str, Callable[[Node], None]] = {"aten.slice.Tensor": _in_aten, "Slice": _in_onnx}
