"""Nodes of other domains that ONNX's operators can express. The importer keeps the rest apart."""

from onnx import TensorProto

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.inferring.facts import FactOf
from onnx_lower._loading.nodes import TARGET_OPSET, Edit, describe
from onnx_lower._loading.operators import CONTRIB_DOMAIN

# ONNX Runtime's channels-last copy of ONNX's domain, with the same versions.
_NHWC_DOMAIN = "com.ms.internal.nhwc"
_POOLS = [f"{scope}{kind}Pool" for scope in ("", "Global") for kind in ("Average", "Lp", "Max")]
# The opset in which ONNX's operator means what com.microsoft's of that name does.
_TWINS = {
    "DequantizeLinear": 21,
    "GatherND": 11,
    "Gelu": 20,
    "GridSample": 16,
    "QLinearConv": 10,
    "QuantizeLinear": 21,
    "Trilu": 14,
}


def translate(edit: Edit, fact_of: FactOf) -> None:
    node = edit.node
    if node.domain == _NHWC_DOMAIN and node.op_type in _POOLS:
        _transpose_around(edit, fact_of)
    elif (node.domain, node.op_type) == (CONTRIB_DOMAIN, "NhwcMaxPool"):
        node.op_type, node.version = "MaxPool", TARGET_OPSET
        _transpose_around(edit, fact_of)
    elif (node.domain, node.op_type) == (CONTRIB_DOMAIN, "QGemm"):
        _quantized_gemm(edit)
    elif node.domain == CONTRIB_DOMAIN and node.op_type in _TWINS:
        node.version = _TWINS[node.op_type]
        if node.op_type == "GatherND" and fact_of(edit.operand(1)).element == TensorProto.INT32:
            edit.set_input(1, edit.add("Cast", edit.operand(1), to=TensorProto.INT64))
        if edit.take("channels_last"):
            _transpose_around(edit, fact_of)
        node.domain = ""


def _quantized_gemm(edit: Edit) -> None:
    """As ONNX Runtime computes it: exact sums of integers, and then one factor."""
    inputs = dict(enumerate(edit.node.inputs))
    factors = []
    for index, flag in ((0, "transA"), (3, "transB")):
        matrix, zero = (
            edit.add("Cast", edit.operand(index + k), to=TensorProto.INT32) for k in (0, 2)
        )
        matrix = edit.add("Transpose", matrix, perm=[1, 0]) if edit.take(flag) else matrix
        factors.append(edit.add("Sub", matrix, zero))
    sums = edit.add("MatMul", *factors)
    sums = edit.add("Add", sums, inputs[6]) if inputs.get(6) else sums
    sums = edit.add("Cast", sums, to=TensorProto.FLOAT)
    scale = edit.add("Mul", edit.constant("alpha", edit.take("alpha", 1), "f"), edit.operand(1))
    scale = edit.add("Mul", scale, edit.operand(4))
    if not inputs.get(8):
        edit.become("Mul", sums, scale)
        return
    steps = edit.add("Mul", sums, edit.add("Div", scale, edit.operand(7)))
    zero = edit.add("Reshape", inputs[8], edit.constant("scalar", []))
    edit.become("QuantizeLinear", steps, edit.constant("one", 1, "f"), zero)


def _transpose_around(edit: Edit, fact_of: FactOf) -> None:
    """Compute a channels-last node as ONNX's, between two Transposes."""
    if len(edit.node.outputs) != 1:
        raise InvalidModel(f"{describe(edit.node)}: channels-last Indices are not supported")
    source = edit.operand(0)
    if (rank := fact_of(source).rank or 0) < 3:
        raise InvalidModel(
            f"{describe(edit.node)}: declare a shape of rank 3 or more for its input"
        )
    edit.set_input(0, edit.add("Transpose", source, perm=[0, rank - 1, *range(1, rank - 1)]))
    edit.then("Transpose", perm=[0, *range(2, rank), 1])
