"""Nodes of other domains that ONNX's operators can express. The importer keeps the rest apart."""

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.inferring.facts import FactOf
from onnx_lower._loading.nodes import TARGET_OPSET, Edit, describe
from onnx_lower._loading.operators import CONTRIB_DOMAIN, OPERATORS

# ONNX Runtime's channels-last copy of ONNX's domain, with the same versions.
_NHWC_DOMAIN = "com.ms.internal.nhwc"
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
    if node.domain == _NHWC_DOMAIN and node.op_type in OPERATORS - {"Pow"}:
        _transpose_around(edit, fact_of)
    elif (node.domain, node.op_type) == (CONTRIB_DOMAIN, "NhwcMaxPool"):
        node.op_type, node.version = "MaxPool", TARGET_OPSET
        _transpose_around(edit, fact_of)
    elif node.domain == CONTRIB_DOMAIN and node.op_type in _TWINS:
        node.version = _TWINS[node.op_type]
        if edit.take("channels_last"):
            _transpose_around(edit, fact_of)
        node.domain = ""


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
