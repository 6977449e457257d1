"""Settle the ways in which exporters spell the same thing."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import onnx
import onnx_ir as ir

from onnx_lower._loading import graphs
from onnx_lower._loading.errors import InvalidModel, Note

# Weights that are no inputs need IR version 4, and a node's metadata needs 10.
_IR_VERSION = 10
_REMARKS = ("doc_string", "producer_name", "producer_version", "value")
_WINDOW_ATTRIBUTES = ("auto_pad", "strides", "dilations", "pads", "output_padding")


def settle_text(message: Any) -> None:
    """Refuse a name that isn't UTF-8, and drop such a remark. Protobuf hands both over as bytes."""
    for field, content in message.ListFields():
        items = content if field.is_repeated else [content]
        if field.type == field.TYPE_MESSAGE:
            for item in items:
                settle_text(item)
        elif field.type == field.TYPE_STRING:
            for text in (item for item in items if not isinstance(item, str)):
                if field.name not in _REMARKS:
                    raise InvalidModel(f"the name {text!r} is not UTF-8")
                message.ClearField(field.name)


def settle_inputs(model: onnx.ModelProto, fed: Collection[str]) -> None:
    """Make each input with an initializer one or the other."""
    graph = model.graph
    required = [value.name for value in graphs.runtime_inputs(graph)]
    inputs = required + [value.name for value in graphs.default_inputs(model)]
    for name in fed:
        if name not in inputs:
            raise InvalidModel(f"there is no input {name!r} to feed; the inputs are {inputs}")
    for position in reversed(range(len(graph.initializer))):
        if graph.initializer[position].name in fed:
            del graph.initializer[position]
    # Below IR version 4, a subgraph lists its initializers as inputs too.
    for each in graphs.all_model_graphs(model):
        remaining = graphs.runtime_inputs(each)
        each.ClearField("input")
        each.input.extend(remaining)


def fix_input_shapes(graph: onnx.GraphProto, shapes: Mapping[str, Sequence[int | None]]) -> None:
    inputs = {value.name: value.type for value in graph.input}
    for name, shape in shapes.items():
        if name not in inputs:
            raise InvalidModel(f"there is no input {name!r}; the inputs are {list(inputs)}")
        if not graphs.dims_agree(graphs.dims_of(inputs[name]), tuple(shape)):
            declared = graphs.describe_type(inputs[name])
            raise InvalidModel(f"input {name!r} is {declared}, so it can't have shape {shape}")
        element = inputs[name].tensor_type.elem_type
        inputs[name].CopyFrom(onnx.helper.make_tensor_type_proto(element, shape))
    # An input may be declared a second time, as an output.
    for value in (*graph.value_info, *graph.output):
        if value.name in inputs:
            value.type.CopyFrom(inputs[value.name])


def normalize(model: onnx.ModelProto, note: Note) -> None:
    graph = model.graph
    graph.name = graph.name or "main"
    model.ir_version = max(model.ir_version, _IR_VERSION)
    owners: list[onnx.ModelProto | onnx.FunctionProto] = [model, *model.functions]
    for owner in owners:
        _import_opsets_once(owner, note)
    for node in graphs.all_model_nodes(model):
        _tidy_node(node)
    if any(each.sparse_initializer for each in graphs.all_model_graphs(model)):
        raise InvalidModel("sparse initializers are not supported")


def drop_idle_attributes(graph: ir.Graph) -> None:
    """As ONNX Runtime does, ignore a tool's private attributes, and empty ones of a window."""
    for node in graph.all_nodes():
        for name, attribute in list(node.attributes.items()):
            of_window = name in _WINDOW_ATTRIBUTES and node.op_type != "Pad"
            if name.startswith("__") or (of_window and attribute.value in ("", (), [])):
                del node.attributes[name]


def _import_opsets_once(owner: onnx.ModelProto | onnx.FunctionProto, note: Note) -> None:
    versions: dict[str, int] = {}
    for entry in owner.opset_import:
        domain = "" if entry.domain == "ai.onnx" else entry.domain
        if not 0 <= entry.version < 2**31:
            raise InvalidModel(f"{entry.version} is no version of an opset")
        if versions.get(domain, entry.version) != entry.version:
            note(
                f"{domain or 'ONNX'} is imported at opset {versions[domain]} and at "
                f"{entry.version}; the last counts, as in ONNX Runtime"
            )
        versions[domain] = entry.version
    owner.ClearField("opset_import")
    owner.opset_import.extend(onnx.helper.make_opsetid(*entry) for entry in versions.items())


def _tidy_node(node: onnx.NodeProto) -> None:
    # For a Split, the number of outputs has a meaning.
    while node.output and not node.output[-1] and node.op_type != "Split":
        node.output.pop()
    if not node.name:
        node.name = f"{node.op_type}:{next(filter(None, node.output), '')}"
