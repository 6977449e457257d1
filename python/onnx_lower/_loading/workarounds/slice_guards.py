"""Check at run time that the slices which `unit_slices` pinned are not empty. IREE doesn't."""

import onnx
from torch_mlir import ir

from onnx_lower._loading.workarounds.unit_slices import PINNED_KEY

_CARRIER = "onnx_lower_pinned"
_MESSAGE = "a Slice of one element is broadcast, but its axis is too short to hold that element"


def mark(node: onnx.NodeProto) -> None:
    """The importer drops a node's metadata, so the axes travel as an attribute."""
    for entry in (entry for entry in node.metadata_props if entry.key == PINNED_KEY):
        axes = [int(axis) for axis in entry.value.split() if axis.isdecimal()]
        node.attribute.add(name=_CARRIER, type=onnx.AttributeProto.INTS, ints=axes)


def guard(op: ir.Operation) -> ir.WalkResult:
    carrier = f"torch.onnx.{_CARRIER}"
    if carrier in op.attributes:
        with op.context, op.location, ir.InsertionPoint(op):
            for axis in op.attributes[carrier]:
                size = _create("aten.size.int", "int", op.operands[0], _integer(axis.value))
                holds = _create("aten.eq.int", "bool", size, _integer(1))
                message = {"message": ir.StringAttr.get(_MESSAGE)}
                ir.Operation.create("torch.runtime.assert", operands=[holds], attributes=message)
        del op.attributes[carrier]
    return ir.WalkResult.ADVANCE


def _integer(value: int) -> ir.Value:
    number = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), value)
    return _create("constant.int", "int", value=number)


def _create(name: str, result: str, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    results = [ir.Type.parse(f"!torch.{result}")]
    return ir.Operation.create(f"torch.{name}", results, list(operands), attributes).result
