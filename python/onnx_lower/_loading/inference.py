"""Infer every type afresh, and trust the declared ones only to fill the gaps."""

from collections.abc import Callable, Iterator, Mapping

import onnx

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import (
    all_graphs,
    all_nodes,
    describe_type,
    dims_agree,
    dims_of,
    subgraphs,
    value_types,
)
from onnx_lower._loading.operators import is_ours

Types = Mapping[str, onnx.TypeProto]


def declared_types(model: onnx.ModelProto) -> dict[str, onnx.TypeProto]:
    """A copy of each value's type, less the names that two graphs use for different types."""
    found: dict[str, set[bytes]] = {}
    for graph in all_graphs(model.graph):
        for name, value_type in value_types(graph).items():
            found.setdefault(name, set()).add(value_type.SerializeToString())
    return {
        name: onnx.TypeProto.FromString(types.pop())
        for name, types in found.items()
        if len(types) == 1
    }


def infer(model: onnx.ModelProto, hints: Types | None = None) -> onnx.ModelProto:
    """Forget the types in `model` and return a copy with inferred ones."""
    _forget_types(model)
    model = _run_inference(model)
    if hints and _fill_gaps(model, hints):
        model = _run_inference(model)
    while _fill_gaps(model, _loop_results(model)):
        model = _run_inference(model)
    return model


def without_sizes(types: Types) -> dict[str, onnx.TypeProto]:
    """The element types and ranks alone: those never go stale."""
    ranks = {}
    for name, value_type in types.items():
        ranks[name] = onnx.TypeProto()
        ranks[name].CopyFrom(value_type)
        for dim in ranks[name].tensor_type.shape.dim:
            dim.Clear()
    return ranks


def report_stale_types(
    original: onnx.ModelProto, inferred: Types, note: Callable[[str], None]
) -> bool:
    """Tell the user about types in `original` that contradict `inferred`; True if there are any.

    A result of one of our nodes may be off only in the way that ONNX's own inference is.
    """
    declared = declared_types(original)
    stale = [name for name in inferred if not _agree(declared.get(name), inferred[name])]
    if not stale:
        return False
    copy = onnx.ModelProto()
    copy.CopyFrom(original)
    by_onnx = declared_types(infer(copy))
    from_ceil_mode = {
        name
        for name in stale
        if not _agree(by_onnx.get(name), inferred[name]) and _agree(by_onnx[name], declared[name])
    }

    def contrast(name: str) -> str:
        wrong, right = describe_type(declared[name]), describe_type(inferred[name])
        return f"{name!r} is declared as {wrong} but is {right}"

    for node in filter(is_ours, all_nodes(original.graph.node)):
        operands_are_stale = any(name in stale for name in node.input)
        for name in node.output:
            if name in stale and name not in from_ceil_mode and not operands_are_stale:
                raise InvalidModel(f"{node.op_type} node {node.name!r}: output {contrast(name)}")
    first = next((name for name in stale if name in from_ceil_mode), stale[0])
    cause = (
        "; below opset 22, ONNX's shape inference keeps a ceil_mode window that starts in padding"
        if from_ceil_mode
        else ""
    )
    note(f"repaired {len(stale)} stale shape(s): {contrast(first)}{cause}")
    return True


def _agree(first: onnx.TypeProto | None, second: onnx.TypeProto | None) -> bool:
    if first is None or second is None:
        return True
    elements = {first.tensor_type.elem_type, second.tensor_type.elem_type} - {0}
    return len(elements) <= 1 and dims_agree(dims_of(first), dims_of(second))


def _run_inference(model: onnx.ModelProto) -> onnx.ModelProto:
    try:
        return onnx.shape_inference.infer_shapes(model, data_prop=True)
    except (onnx.shape_inference.InferenceError, ValueError, IndexError, RuntimeError) as error:
        raise InvalidModel(f"its types don't fit together: {error}") from error


def _forget_types(model: onnx.ModelProto) -> None:
    for graph in all_graphs(model.graph):
        graph.ClearField("value_info")
        for value in graph.output if graph is model.graph else (*graph.input, *graph.output):
            if value.type.HasField("tensor_type"):
                value.type.tensor_type.ClearField("shape")
    produced = {name for node in model.graph.node for name in node.output}
    given = value_types(model.graph) | {
        tensor.name: onnx.helper.make_tensor_type_proto(tensor.data_type, tensor.dims)
        for tensor in model.graph.initializer
    }
    for value in model.graph.output:
        if value.name not in produced and value.name in given:
            value.type.CopyFrom(given[value.name])
        elif value.type.HasField("tensor_type"):
            value.ClearField("type")


def _loop_results(model: onnx.ModelProto) -> Types:
    """ONNX gives a Loop's carried results no shape. Each is its first value or the body's last."""
    types, results = declared_types(model), {}
    for node in all_nodes(model.graph.node):
        for body in subgraphs(node) if node.op_type == "Loop" else ():
            for first, last, name in zip(
                node.input[2:], body.output[1:], node.output, strict=False
            ):
                before, after = dims_of(types.get(first, onnx.TypeProto())), dims_of(last.type)
                if before is not None and after is not None and len(before) == len(after):
                    dims = [a if a == b else None for a, b in zip(before, after, strict=True)]
                    element = last.type.tensor_type.elem_type
                    results[name] = onnx.helper.make_tensor_type_proto(element, dims)
    # A name that two graphs use for different things could lead to a wrong type.
    return {name: result for name, result in results.items() if name in types}


def _fill_gaps(model: onnx.ModelProto, hints: Types) -> bool:
    filled = False
    for value in _values_with_entries(model, hints):
        hint = hints.get(value.name)
        if hint is None or not _agree(hint, value.type):
            continue
        known, hinted = dims_of(value.type), dims_of(hint)
        if not value.type.WhichOneof("value") or (known is None and hinted is not None):
            value.type.CopyFrom(hint)
            filled = True
        elif known is not None and hinted is not None:
            for dim, size, hinted_size in zip(
                value.type.tensor_type.shape.dim, known, hinted, strict=True
            ):
                if size is None and hinted_size is not None:
                    dim.dim_value, filled = hinted_size, True
    return filled


def _values_with_entries(model: onnx.ModelProto, hints: Types) -> Iterator[onnx.ValueInfoProto]:
    for graph in all_graphs(model.graph):
        listed = {value.name for value in (*graph.value_info, *graph.output)}
        for node in graph.node:
            for name in node.output:
                if name in hints and name not in listed:
                    graph.value_info.add(name=name)
        yield from (*graph.input, *graph.value_info, *graph.output)
