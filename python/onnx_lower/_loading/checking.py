"""What makes a model invalid, beyond being unreadable."""

import math
from collections.abc import Callable

import onnx

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import (
    all_graphs,
    all_nodes,
    describe_type,
    dims_of,
    subgraphs,
    value_types,
)

MAX_ELEMENTS = 2**32
"""The most elements that one tensor may have."""


def check_structure(model: onnx.ModelProto) -> None:
    """ONNX's checker, except that an input or output may have an unknown rank."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    for value in (*copy.graph.input, *copy.graph.output):
        if value.type.HasField("tensor_type"):
            value.type.tensor_type.shape.SetInParent()
    try:
        onnx.checker.check_model(copy)
    except (onnx.checker.ValidationError, ValueError) as error:
        raise InvalidModel(one_line(error)) from error


def check_types(model: onnx.ModelProto, note: Callable[[str], None]) -> None:
    """Refuse a model with a node whose operands or attributes ONNX's inference rejects."""
    try:
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError) as error:
        # The nodes after the first wrong one only complain about its missing type.
        cause = str(error).strip().splitlines()[0]
        if not any(any(subgraphs(node)) for node in model.graph.node):
            raise InvalidModel(cause) from error
        # Exporters leave branches that would be invalid if they were ever taken.
        note(f"ONNX's shape inference objects: {cause}")


def check_names(model: onnx.ModelProto) -> None:
    for node in all_nodes(model.graph.node):
        for name in (node.name, node.op_type, node.domain, *node.input, *node.output):
            # Protobuf hands over as bytes what it can't decode.
            if not isinstance(name, str):
                raise InvalidModel(f"the name {name!r} is not UTF-8")


def check_sizes(model: onnx.ModelProto) -> None:
    for graph in all_graphs(model.graph):
        for name, value_type in value_types(graph).items():
            if value_type.tensor_type.elem_type not in (0, *onnx.helper.get_all_tensor_dtypes()):
                raise InvalidModel(f"{name!r} has an unknown element type")
            if math.prod(size or 1 for size in dims_of(value_type) or ()) > MAX_ELEMENTS:
                raise InvalidModel(
                    f"{name!r} is {describe_type(value_type)}, "
                    f"past the limit of {MAX_ELEMENTS} elements in a tensor"
                )


def one_line(error: BaseException) -> str:
    return " ".join(str(error).split())
