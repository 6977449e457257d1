"""LayerNormalization, RMSNormalization, and ONNX Runtime's older name for that."""

from dataclasses import replace

from .... import kit
from ....kit import Node, Operator, Plan, Schema
from ...norms import normalize
from ..norms import ALL_FLOATS, axis_of, broadcast_input, epsilon, stash_type, widened_input


def _read(node: Node) -> Plan:
    is_centered = node.operator == "LayerNormalization"
    scale, bias = broadcast_input(node, 1), broadcast_input(node, 2)
    result = normalize(widened_input(node), epsilon(node), scale, bias, is_centered)
    y, mean, inverse = result.to(node.operand_type(1).element, stash_type(node))
    outputs = [y, mean, inverse] if is_centered else [y, inverse]
    return kit.map_rows(outputs[: len(node.results)], range(axis_of(node), 0))


_RMS = Schema(23, (ALL_FLOATS,) * 2, ("axis", "epsilon", "stash_type"))
_LAYER = replace(_RMS, since=17, inputs=(ALL_FLOATS,) * 3, max_outputs=3, optional_inputs=(2,))
LAYER_NORM = Operator("LayerNormalization", (_LAYER,), _read)
RMS_NORM = Operator("RMSNormalization", (_RMS,), _read)
SIMPLIFIED_LAYER_NORM = Operator(
    "SimplifiedLayerNormalization", (replace(_RMS, since=1, max_outputs=2),), _read
)
