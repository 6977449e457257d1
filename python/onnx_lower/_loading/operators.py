"""Carry the nodes of our operators unchanged through ONNX's converter and shape inference.

The converter would rewrite their attributes, or stop at LpPool-1. Shape inference gets `ceil_mode`
wrong below opset 22. So both see a stand-in: an operator of a private domain that holds the
original node, and whose inference rule is ours.
"""

import functools
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

import onnx
from onnx.defs import OpSchema

from onnx_lower import reference
from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.graphs import (
    Dims,
    all_graphs,
    all_nodes,
    default_opset,
    dims_of,
    subgraphs,
    value_types,
)

OPERATORS = frozenset(
    [
        "Pow",
        *(f"{scope}{kind}Pool" for scope in ("", "Global") for kind in ("Max", "Average", "Lp")),
    ]
)
_DOMAIN = "onnx_lower"
_STAND_IN = "OnnxLowerStandIn"
_OPSET_KEY = "onnx_lower.opset"


def is_ours(node: onnx.NodeProto) -> bool:
    return node.op_type in OPERATORS and node.domain in ("", "ai.onnx")


def original_opset(node: onnx.NodeProto) -> int | None:
    """The opset that a node of ours was written for, in a model that was upgraded since."""
    values = (entry.value for entry in node.metadata_props if entry.key == _OPSET_KEY)
    return next((int(value) for value in values if value.isdecimal()), None)


def hide(model: onnx.ModelProto, opset: int) -> None:
    """Replace our nodes by stand-ins, and have each remember its opset."""
    _register_stand_in()
    model.opset_import.add(domain=_DOMAIN, version=1)
    for node in filter(is_ours, all_nodes(model.graph.node)):
        if original_opset(node) is None:
            node.metadata_props.add(key=_OPSET_KEY, value=str(opset))
        original = node.SerializeToString()
        node.op_type, node.domain = _STAND_IN, _DOMAIN
        node.ClearField("attribute")
        node.attribute.add(name="node", type=onnx.AttributeProto.STRING, s=original)


def reveal(model: onnx.ModelProto) -> None:
    """Undo `hide`."""
    for node in all_nodes(model.graph.node):
        if (node.op_type, node.domain) == (_STAND_IN, _DOMAIN):
            original = onnx.NodeProto.FromString(node.attribute[0].s)
            # The converter may have renamed the values.
            original.input[:], original.output[:] = node.input, node.output
            node.CopyFrom(original)
    model.opset_import.remove(next(each for each in model.opset_import if each.domain == _DOMAIN))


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


def result_dims(node: onnx.NodeProto, operands: Sequence[Dims], opset: int) -> Dims:
    """The shape of the node's outputs. Raises `ValueError` if the node is invalid."""
    if node.op_type != "Pow":
        return reference.output_shape(node, operands[0])
    base, exponent = operands
    if opset < 7:
        return base
    sizes = []
    for pair in zip_longest(reversed(base), reversed(exponent), fillvalue=1):
        fixed = set(pair) - {1, None}
        if len(fixed) > 1:
            raise ValueError(f"shapes {base} and {exponent} can't broadcast")
        sizes.append(fixed.pop() if fixed else None if None in pair else 1)
    return tuple(reversed(sizes))


def check_shapes(graph: onnx.GraphProto, outer_types: Mapping[str, onnx.TypeProto]) -> None:
    """Refuse a node of ours whose operands or window give it no result."""
    types = {**outer_types, **value_types(graph)}
    for node in graph.node:
        for subgraph in subgraphs(node):
            check_shapes(subgraph, types)
        shapes = [dims_of(types.get(name, onnx.TypeProto())) for name in node.input]
        known = [dims for dims in shapes if dims is not None]
        if is_ours(node) and len(known) == len(shapes):
            try:
                result_dims(node, known, original_opset(node) or 0)
            except ValueError as error:
                raise InvalidModel(f"{node.op_type} node {node.name!r}: {error}") from error


@functools.cache
def _register_stand_in() -> None:
    values = OpSchema.FormalParameter(
        "values",
        "T",
        param_option=OpSchema.FormalParameterOption.Variadic,
        is_homogeneous=False,
        min_arity=0,
    )
    every_type = onnx.defs.get_schema("Identity").type_constraints[0].allowed_type_strs
    schema = OpSchema(
        _STAND_IN,
        _DOMAIN,
        1,
        inputs=[values],
        outputs=[values],
        type_constraints=[("T", every_type, "")],
        attributes=[OpSchema.Attribute("node", OpSchema.AttrType.STRING, "")],
    )
    schema.set_type_and_shape_inference_function(_infer)
    onnx.defs.register_schema(schema)


def _infer(context: Any) -> None:
    node = onnx.NodeProto.FromString(context.get_attribute("node").s)
    types = [context.get_input_type(index) for index in range(context.get_num_inputs())]
    if not types or types[0] is None or not types[0].tensor_type.elem_type:
        return
    operands = [dims for each in types if each and (dims := dims_of(each)) is not None]
    try:
        known = len(operands) == len(types)
        dims = result_dims(node, operands, original_opset(node) or 0) if known else None
    except (ValueError, TypeError):
        # An invalid node keeps its declared type, and is diagnosed where it is lowered.
        dims = None
    elements = (types[0].tensor_type.elem_type, onnx.TensorProto.INT64)
    for index, element in enumerate(elements[: context.get_num_outputs()]):
        result = onnx.helper.make_tensor_type_proto(element, dims)
        _keep_names_of_sizes(result, types, node)
        context.set_output_type(index, result)


def _keep_names_of_sizes(
    result: onnx.TypeProto, operands: Sequence[onnx.TypeProto], node: onnx.NodeProto
) -> None:
    """Later nodes can infer more if they know that the batch is still the same batch."""
    dims = result.tensor_type.shape.dim
    for axis, dim in enumerate(dims if node.op_type == "Pow" else dims[:2]):
        if not dim.HasField("dim_value"):
            from_end = axis - len(dims)
            shapes = (operand.tensor_type.shape.dim for operand in operands)
            sources = (shape[from_end] for shape in shapes if len(shape) >= -from_end)
            names = {source.dim_param for source in sources if source.dim_value != 1}
            if len(names) == 1 and "" not in names:
                dim.dim_param = names.pop()
