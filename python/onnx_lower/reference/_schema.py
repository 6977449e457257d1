"""Checks a node against ONNX's schema for its opset."""

from collections.abc import Sequence
from typing import Any

import onnx
from numpy.typing import NDArray
from onnx.defs import OpSchema

from onnx_lower.reference._norms import SKIP_NORMS
from onnx_lower.reference._pools import POOLS
from onnx_lower.reference._quantized import QUANTIZED_POOLS

OPERATORS = ("Pow", *POOLS, "LRN", "MaxUnpool", *QUANTIZED_POOLS)


def domain_of(op_type: str) -> str:
    return "com.microsoft" if op_type in (*QUANTIZED_POOLS, *SKIP_NORMS) else ""


def implements(node: onnx.NodeProto) -> bool:
    domain = "" if node.domain == "ai.onnx" else node.domain
    return node.op_type in OPERATORS and domain == domain_of(node.op_type)


def schema_of(op_type: str, opset: int) -> OpSchema:
    """`opset` is ONNX's. The quantized pools have one version, whatever it is."""
    if op_type in QUANTIZED_POOLS:
        return _quantized_schema(op_type)
    if opset < 1:
        raise ValueError(f"there is no opset {opset}")
    if not onnx.defs.has(op_type, opset):
        raise ValueError(f"opset {opset} has no {op_type}")
    return onnx.defs.get_schema(op_type, opset)


def _quantized_schema(op_type: str) -> OpSchema:
    formal, kind = OpSchema.FormalParameter, OpSchema.AttrType
    attributes = {"channels_last": kind.INT}
    zero_point = OpSchema.FormalParameterOption.Single
    if "Global" not in op_type:
        zero_point = OpSchema.FormalParameterOption.Optional
        attributes |= dict.fromkeys(["kernel_shape", "strides", "pads"], kind.INTS)
        attributes |= dict.fromkeys(["ceil_mode", "count_include_pad"], kind.INT)
        attributes["auto_pad"] = kind.STRING
    inputs = [formal("X", "T")]
    for side in "xy":
        inputs.append(formal(f"{side}_scale", "S"))
        inputs.append(formal(f"{side}_zero_point", "T", param_option=zero_point))
    return OpSchema(
        op_type,
        domain_of(op_type),
        1,
        inputs=inputs,
        outputs=[formal("Y", "T")],
        type_constraints=[
            ("T", ["tensor(uint8)", "tensor(int8)"], ""),
            ("S", ["tensor(float)"], ""),
        ],
        attributes=[OpSchema.Attribute(*each, required=False) for each in attributes.items()],
    )


def read_attributes(node: onnx.NodeProto) -> dict[str, Any]:
    values = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    return {name: v.decode() if isinstance(v, bytes) else v for name, v in values.items()}


def check_operands(node: onnx.NodeProto, inputs: Sequence[NDArray[Any] | None], opset: int) -> None:
    """Raise `ValueError` unless the opset allows these attributes, inputs and outputs."""
    if not implements(node):
        raise ValueError(f"the reference doesn't implement {node.op_type}")
    schema = schema_of(node.op_type, opset)
    subject = f"{node.op_type} at opset {opset}"

    if not schema.min_input <= len(inputs) <= schema.max_input:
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
    for formal, value in zip(schema.inputs, inputs, strict=False):
        if value is None:
            if formal.option != OpSchema.FormalParameterOption.Optional:
                raise ValueError(f"{subject} needs its input {formal.name}")
            continue
        element = onnx.TensorProto.DataType.Name(onnx.helper.np_dtype_to_tensor_dtype(value.dtype))
        actual = f"tensor({element.lower()})"
        same_as_earlier_input = bound.setdefault(formal.type_str, actual) == actual
        if actual not in allowed[formal.type_str] or not same_as_earlier_input:
            raise ValueError(f"{subject} doesn't allow {value.dtype} for input {formal.name}")
