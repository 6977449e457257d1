"""Checks a node against ONNX's schema for its opset."""

from collections.abc import Sequence
from typing import Any

import onnx
from numpy.typing import NDArray

from onnx_lower.reference._pools import POOLS


def read_attributes(node: onnx.NodeProto) -> dict[str, Any]:
    values = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    return {name: v.decode() if isinstance(v, bytes) else v for name, v in values.items()}


def check_operands(node: onnx.NodeProto, inputs: Sequence[NDArray[Any]], opset: int) -> None:
    """Raise `ValueError` unless the opset allows these attributes, inputs and outputs."""
    if node.op_type not in ("Pow", *POOLS) or node.domain not in ("", "ai.onnx"):
        raise ValueError(f"the reference doesn't implement {node.op_type}")
    if opset < 1:
        raise ValueError(f"there is no opset {opset}")
    schema = onnx.defs.get_schema(node.op_type, opset)
    subject = f"{node.op_type} at opset {opset}"

    if len(inputs) != len(schema.inputs):
        raise ValueError(f"{subject} takes {len(schema.inputs)} inputs, not {len(inputs)}")
    if not schema.min_output <= len(node.output) <= schema.max_output:
        raise ValueError(f"{subject} can't have {len(node.output)} outputs")
    for attribute in node.attribute:
        declared = schema.attributes.get(attribute.name)
        if declared is None:
            raise ValueError(f"{subject} has no attribute {attribute.name}")
        if declared.type.value != attribute.type:  # type: ignore[attr-defined]
            raise ValueError(f"{subject} needs {attribute.name} to be {declared.type}")

    allowed = {each.type_param_str: each.allowed_type_strs for each in schema.type_constraints}
    bound: dict[str, str] = {}
    for formal, value in zip(schema.inputs, inputs, strict=True):
        element = onnx.TensorProto.DataType.Name(onnx.helper.np_dtype_to_tensor_dtype(value.dtype))
        actual = f"tensor({element.lower()})"
        same_as_earlier_input = bound.setdefault(formal.type_str, actual) == actual
        if actual not in allowed[formal.type_str] or not same_as_earlier_input:
            raise ValueError(f"{subject} doesn't allow {value.dtype} for input {formal.name}")
