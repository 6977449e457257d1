"""What makes a model invalid, beyond being unreadable."""

import math

import onnx
import onnx_ir as ir

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import (
    all_graphs,
    all_model_nodes,
    describe_type,
    dims_of,
    value_types,
)
from onnx_lower._loading.inferring import our_shapes
from onnx_lower._loading.inferring.facts import Fact, FactOf
from onnx_lower._loading.nodes import describe, is_onnx, lone_proto
from onnx_lower._loading.operators import is_ours
from onnx_lower_patterns.kit import Declined

MAX_ELEMENTS = 2**32
"""The most elements that one tensor may have."""
_UNCHECKED_DOMAIN = "onnx_lower.unchecked"


def check_structure(model: onnx.ModelProto) -> None:
    """ONNX's checker on all but the operators. An input needs no rank, an output no type."""
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    for value in copy.graph.input:
        if value.type.HasField("tensor_type"):
            value.type.tensor_type.shape.SetInParent()
    for value in copy.graph.output:
        value.type.CopyFrom(Fact.tensor(onnx.TensorProto.FLOAT, ()).type)
    for node in all_model_nodes(copy):
        node.domain = _UNCHECKED_DOMAIN
    owners: list[onnx.ModelProto | onnx.FunctionProto] = [copy, *copy.functions]
    for owner in owners:
        owner.opset_import.add(domain=_UNCHECKED_DOMAIN, version=1)
    try:
        onnx.checker.check_model(copy)
    except (onnx.checker.ValidationError, ValueError) as error:
        raise InvalidModel(one_line(error)) from error


def check_operators(graph: ir.Graph) -> None:
    """ONNX's checker on each node that isn't ours, at that node's own opset."""
    context = onnx.checker.C.CheckerContext()
    context.ir_version = onnx.IR_VERSION
    for node in graph.all_nodes():
        if node.version is None:
            raise InvalidModel(f"{describe(node)}: no opset of {node.domain or 'ONNX'} is imported")
        if any(attribute.is_ref() for attribute in node.attributes.values()):
            raise InvalidModel(f"{describe(node)} refers to an attribute, but is in no function")
        if not node.domain and any(isinstance(a.value, bytes) for a in node.attributes.values()):
            raise InvalidModel(f"{describe(node)} has an attribute that is not UTF-8")
        if not is_ours(node):
            # ONNX's checker refuses the older version as deprecated, but it has the same form.
            least = 21 if is_onnx(node, "GroupNormalization") and node.version >= 18 else 0
            context.opset_imports = {node.domain: max(node.version, least)}
            try:
                onnx.checker.check_node(lone_proto(node), context)
            except (onnx.checker.ValidationError, ValueError) as error:
                raise InvalidModel(f"{describe(node)}: {one_line(error)}") from error


def check_our_shapes(graph: ir.Graph, fact_of: FactOf) -> None:
    """Refuse a node of ours whose operands or window give it no result."""
    for node in filter(is_ours, graph.all_nodes()):
        try:
            our_shapes.result_sizes(node, [fact_of(value) for value in node.inputs])
        except (ValueError, Declined) as error:
            raise InvalidModel(f"{describe(node)}: {error}") from error


def check_outputs(graph: ir.Graph, fact_of: FactOf) -> None:
    for value in graph.outputs:
        if not fact_of(value).is_typed:
            raise InvalidModel(f"output {value.name!r} has no type, and none can be inferred")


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
