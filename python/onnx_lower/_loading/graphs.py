"""Walks over an ONNX graph and the graphs nested in it, and questions about their values."""

from collections.abc import Iterable, Iterator

import onnx

Dims = tuple[int | None, ...]


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        if attribute.HasField("g"):
            yield attribute.g
        yield from attribute.graphs


def all_graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    yield graph
    for node in graph.node:
        for subgraph in subgraphs(node):
            yield from all_graphs(subgraph)


def all_nodes(nodes: Iterable[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    for node in nodes:
        yield node
        for subgraph in subgraphs(node):
            yield from all_nodes(subgraph.node)


def all_model_nodes(model: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    """The nodes of the graph and of the local functions."""
    for body in (model.graph.node, *(function.node for function in model.functions)):
        yield from all_nodes(body)


def all_model_graphs(model: onnx.ModelProto) -> Iterator[onnx.GraphProto]:
    yield model.graph
    for node in all_model_nodes(model):
        yield from subgraphs(node)


def all_tensors(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    for graph in all_model_graphs(model):
        yield from graph.initializer
    for node in all_model_nodes(model):
        yield from (attribute.t for attribute in node.attribute if attribute.HasField("t"))


def runtime_inputs(graph: onnx.GraphProto) -> list[onnx.ValueInfoProto]:
    """The inputs that a caller feeds. Old exporters list the weights as inputs too."""
    initialized = {tensor.name for tensor in graph.initializer}
    return [value for value in graph.input if value.name not in initialized]


def default_inputs(model: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    """The inputs that a caller may leave out: from IR version 4, those with initializers."""
    initialized = {tensor.name for tensor in model.graph.initializer if model.ir_version >= 4}
    return [value for value in model.graph.input if value.name in initialized]


def fed_inputs(model: onnx.ModelProto, count: int) -> list[onnx.ValueInfoProto]:
    """The inputs that `count` values feed by position: the required ones, then the defaults."""
    required = runtime_inputs(model.graph)
    spare = max(count - len(required), 0)
    names = {value.name for value in (*required, *default_inputs(model)[:spare])}
    return [value for value in model.graph.input if value.name in names]


def value_types(graph: onnx.GraphProto) -> dict[str, onnx.TypeProto]:
    """The known type of every value of `graph`, nested graphs aside."""
    types = {
        tensor.name: onnx.helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
        for tensor in graph.initializer
    }
    for value in (*graph.value_info, *graph.output, *graph.input):
        if value.type.WhichOneof("value"):
            types[value.name] = value.type
    return types


def dims_of(value_type: onnx.TypeProto) -> Dims | None:
    """A tensor type's sizes, with None for a dynamic one. None if the rank is unknown."""
    if not value_type.tensor_type.HasField("shape"):
        return None
    return tuple(
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else None
        for dim in value_type.tensor_type.shape.dim
    )


def dims_agree(first: Dims | None, second: Dims | None) -> bool:
    if first is None or second is None:
        return True
    return len(first) == len(second) and all(
        a is None or b is None or a == b for a, b in zip(first, second, strict=True)
    )


def describe_type(value_type: onnx.TypeProto) -> str:
    """As in `float32[batch,3,?,?]`."""
    tensor = value_type.tensor_type
    if not tensor.elem_type:
        return value_type.WhichOneof("value") or "no type"
    name = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type).name
    if not tensor.HasField("shape"):
        return f"{name}[*]"
    sizes = (
        str(dim.dim_value) if dim.HasField("dim_value") else _size_name(dim.dim_param)
        for dim in tensor.shape.dim
    )
    return f"{name}[{','.join(sizes)}]"


def _size_name(name: str) -> str:
    # Shape inference makes up the names that start with "unk__".
    return name if name and not name.startswith("unk__") else "?"


def default_opset(model: onnx.ModelProto) -> int | None:
    versions = (entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))
    return next(versions, None)
