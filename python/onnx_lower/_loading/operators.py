"""Which nodes are ours. The loader never folds one, and upgrades one only for other lowerings."""

import onnx
import onnx_ir as ir

from onnx_lower._loading.graphs import all_graphs, default_opset, dims_of, value_types
from onnx_lower_patterns.frontends.onnx import ops

CONTRIB_DOMAIN = "com.microsoft"
OPSET_KEY = "onnx_lower.opset"
_DOMAINS = {name: "" if onnx.defs.has(name) else CONTRIB_DOMAIN for name in ops.OPERATORS}


def is_ours(node: onnx.NodeProto | ir.Node) -> bool:
    """Our patterns lower or diagnose such a node, at the opset that it was written for."""
    return _DOMAINS.get(node.op_type) == node.domain


def original_opset(node: onnx.NodeProto) -> int | None:
    """The opset that a node of ours was written for, in a model that was upgraded since."""
    values = (entry.value for entry in node.metadata_props if entry.key == OPSET_KEY)
    return next((int(value) for value in values if value.isdecimal()), None)


def upgrade(model: onnx.ModelProto) -> None:
    """Rewrite our nodes for the model's opset. Only LpPool-1 and Pow-1 differ from their heirs."""
    for graph in list(all_graphs(model.graph)):
        for position, node in reversed(list(enumerate(graph.node))):
            if not is_ours(node):
                continue
            is_legacy_pow = node.op_type == "Pow" and (original_opset(node) or 0) < 7
            node.ClearField("metadata_props")
            for attribute in node.attribute:
                if attribute.name == "p" and attribute.HasField("f") and attribute.f.is_integer():
                    attribute.CopyFrom(onnx.helper.make_attribute("p", int(attribute.f)))
            if is_legacy_pow and (default_opset(model) or 0) >= 13:
                _align_exponent(graph, position)


def _align_exponent(graph: onnx.GraphProto, position: int) -> None:
    """Replace Pow-1's `axis` by trailing axes of size 1 on the exponent."""
    node, types = graph.node[position], value_types(graph)
    base, exponent = (dims_of(types.get(name, onnx.TypeProto())) for name in node.input)
    if base is None or exponent is None:
        return
    axis = next((each.i for each in node.attribute if each.name == "axis"), len(base))
    node.ClearField("attribute")
    if axes := list(range(len(exponent), len(base) - axis)):
        aligned, axes_name = f"{node.output[0]}:exponent", f"{node.output[0]}:axes"
        element = types[node.input[1]].tensor_type.elem_type
        dims = (*exponent, *(1 for _ in axes))
        graph.value_info.append(onnx.helper.make_tensor_value_info(aligned, element, dims))
        graph.initializer.append(
            onnx.helper.make_tensor(axes_name, onnx.TensorProto.INT64, [len(axes)], axes)
        )
        unsqueeze = onnx.helper.make_node(
            "Unsqueeze", [node.input[1], axes_name], [aligned], aligned
        )
        node.input[1] = aligned
        graph.node.insert(position, unsqueeze)
