"""The nodes that `--locate` found, in words."""

from collections.abc import Sequence

import onnx

from onnx_lower._check.cutting import Part, Slicer
from onnx_lower._loading.graphs import describe_type, dims_of

_NODES_LISTED = 12


def describe_node(index: int, slicer: Slicer) -> str:
    node = slicer.nodes[index]
    lines = [
        _title(index, slicer),
        f"  ({_types(node.input, slicer)}) -> {_types(node.output, slicer)}",
    ]
    if node.attribute:
        lines.append("  " + " ".join(f"{a.name}={_describe_attribute(a)}" for a in node.attribute))
    return "\n".join(lines)


def describe_range(suspects: Sequence[int], slicer: Slicer) -> str:
    if len(suspects) == 1:
        return f"{_title(suspects[0], slicer)}, perhaps with nodes before it"
    first, last = (_title(index, slicer) for index in (suspects[0], suspects[-1]))
    return f"one of {len(suspects)} nodes from {first} to {last}"


def list_nodes(part: Part, slicer: Slicer) -> str:
    nodes = [slicer.nodes[index] for index in part.nodes]
    lines = [f"  {node.op_type} {node.name!r}" for node in nodes[-_NODES_LISTED:]]
    if earlier := len(nodes) - len(lines):
        lines.insert(0, f"  ... {earlier} earlier nodes")
    return "\n".join(lines)


def _title(index: int, slicer: Slicer) -> str:
    node = slicer.nodes[index]
    return f"{node.op_type} node {node.name!r} ({index + 1} of {len(slicer.nodes)})"


def _types(names: Sequence[str], slicer: Slicer) -> str:
    return ", ".join(_describe_value(name, slicer) for name in names if name)


def _describe_value(name: str, slicer: Slicer) -> str:
    """As in `float32[N,8,?,?] as 2x8x1x1`: a dynamic size's value is often the cause."""
    declared, value = slicer.types.get(name, onnx.TypeProto()), slicer.values.get(name)
    if value is None or not value.ndim or dims_of(declared) == value.shape:
        return describe_type(declared)
    return f"{describe_type(declared)} as {'x'.join(map(str, value.shape))}"


def _describe_attribute(attribute: onnx.AttributeProto) -> str:
    if attribute.HasField("g") or attribute.HasField("t"):
        return "<graph>" if attribute.HasField("g") else "<tensor>"
    value = onnx.helper.get_attribute_value(attribute)
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return text.replace(", ", ",")[:80]
