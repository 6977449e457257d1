"""Which nodes are ours. The loader never folds one, and upgrades one only for other lowerings."""

import onnx
import onnx_ir as ir

from onnx_lower._loading.nodes import TARGET_OPSET, Edit, attribute
from onnx_lower_patterns.frontends.onnx import ops

CONTRIB_DOMAIN = "com.microsoft"
OPSET_KEY = "onnx_lower.opset"
# ONNX's own norms may be left to a backend, so they are checked and upgraded like any other node.
_DOMAINS = {
    name: "" if onnx.defs.has(name) else CONTRIB_DOMAIN
    for name in ops.OPERATORS
    if not (name in ops.NORMS and onnx.defs.has(name))
}
_DOMAINS["SimplifiedLayerNormalization"] = ""  # ONNX Runtime has put it into ONNX's domain.


def is_ours(node: onnx.NodeProto | ir.Node) -> bool:
    """Our patterns lower or diagnose such a node, at the opset that it was written for."""
    return _DOMAINS.get(node.op_type) == node.domain


def original_opset(node: onnx.NodeProto) -> int | None:
    """The opset that a node of ours was written for, in a model that was upgraded since."""
    values = (entry.value for entry in node.metadata_props if entry.key == OPSET_KEY)
    return next((int(value) for value in values if value.isdecimal()), None)


def upgrade(model: onnx.ModelProto) -> None:
    """Rewrite our nodes for the model's opset. Only LpPool-1 and Pow-1 differ from their heirs."""
    editable = ir.serde.deserialize_model(model)
    for edit in [Edit(node) for node in editable.graph.all_nodes() if is_ours(node)]:
        opset = int(edit.node.metadata_props.pop(OPSET_KEY, TARGET_OPSET))
        if isinstance(p := attribute(edit.node, "p"), float) and p.is_integer():
            edit.set(p=int(p))
        if edit.node.op_type == "Pow" and opset < 7:
            _align_exponent(edit)
    model.CopyFrom(ir.serde.serialize_model(editable))


def _align_exponent(edit: Edit) -> None:
    """Replace Pow-1's `axis` by trailing axes of size 1 on the exponent."""
    base, exponent = edit.operand(0), edit.operand(1)
    if base.shape is None or exponent.shape is None:
        return
    axes = range(len(exponent.shape), len(base.shape) - edit.take("axis", len(base.shape)))
    edit.node.attributes.clear()
    if axes:
        aligned = edit.add("Unsqueeze", exponent, edit.constant("axes", axes))
        aligned.type, aligned.shape = exponent.type, ir.Shape([*exponent.shape, *[1] * len(axes)])
        edit.set_input(1, aligned)
