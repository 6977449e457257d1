"""Small questions about a node of onnx-ir, and edits that keep its results in place."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import ArrayLike, DTypeLike

from onnx_lower._loading.errors import InvalidModel

TARGET_OPSET = 22
"""IREE lowers many operators only from opset 13 or so on."""
ELEMENTWISE = (
    *("Abs", "Cast", "Clip", "Erf", "Exp", "Identity", "LeakyRelu", "Log", "Neg", "Not"),
    *("Reciprocal", "Relu", "Sigmoid", "Sqrt", "Tanh"),
)
BROADCASTING = (
    *("Add", "Sub", "Mul", "Div", "Mod", "Pow", "Max", "Min", "Sum", "Mean", "Where"),
    *("And", "Or", "Xor", "Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"),
)


def describe(node: ir.Node) -> str:
    return f"{node.domain}{'.' if node.domain else ''}{node.op_type} node {node.name!r}"


def is_onnx(node: ir.Node, *operators: str) -> bool:
    return not node.domain and node.op_type in operators


def opset_of(node: ir.Node) -> int:
    """The version of its domain that the node is written for. Inlining sets it on every node."""
    return node.version or 0


def bodies(node: ir.Node) -> Iterator[ir.Graph]:
    for attribute in node.attributes.values():
        if attribute.type == ir.AttributeType.GRAPH:
            yield attribute.as_graph()
        elif attribute.type == ir.AttributeType.GRAPHS:
            yield from attribute.as_graphs()


def is_used(value: ir.Value) -> bool:
    return bool(value.uses()) or value.is_graph_output()


def attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    return node.attributes[name].value if name in node.attributes else default


def lone_proto(node: ir.Node) -> onnx.NodeProto:
    """The node alone: its values are named by position, and its bodies are empty."""
    proto = onnx.helper.make_node(
        node.op_type,
        ["" if value is None else f"input {index}" for index, value in enumerate(node.inputs)],
        [f"output {index}" for index in range(len(node.outputs))],
        node.name,
        domain=node.domain,
    )
    for each in node.attributes.values():
        if each.type == ir.AttributeType.GRAPH:
            proto.attribute.add(name=each.name, type=onnx.AttributeProto.GRAPH).g.name = "body"
        else:
            proto.attribute.append(ir.serde.serialize_attribute(each))
    return proto


def add_constant(graph: ir.Graph, name: str, array: np.ndarray[Any, Any]) -> ir.Value:
    while name in graph.initializers:
        name += "_"
    tensor = ir.tensor(array)
    value = ir.val(name, tensor.dtype, array.shape, const_value=tensor)
    graph.register_initializer(value)
    return value


class Edit:
    """Rewrites one node in place. New nodes go before it, so its results stay the same values."""

    def __init__(self, node: ir.Node) -> None:
        assert node.graph is not None
        self.node, self.graph = node, node.graph
        self.added: list[ir.Node] = []
        self._subject = f"{describe(node)} of opset {opset_of(node)}"

    def refusal(self, reason: str) -> InvalidModel:
        return InvalidModel(f"{self._subject} can't be upgraded: {reason}")

    def operand(self, index: int) -> ir.Value:
        value = self.node.inputs[index] if index < len(self.node.inputs) else None
        if value is None:
            raise self.refusal(f"input {index} is missing")
        return value

    def take(self, name: str, default: Any = None) -> Any:
        """Remove an attribute and return its value."""
        return self.node.attributes.pop(name).value if name in self.node.attributes else default

    def set(self, **attributes: Any) -> None:
        for each in ir.convenience.convert_attributes(attributes):
            self.node.attributes[each.name] = each

    def set_inputs(self, *values: ir.Value | None) -> None:
        self.node.resize_inputs(len(values))
        for index, value in enumerate(values):
            self.node.replace_input_with(index, value)

    def set_input(self, index: int, value: ir.Value | None) -> None:
        self.node.resize_inputs(max(index + 1, len(self.node.inputs)))
        self.node.replace_input_with(index, value)

    def constant(self, role: str, data: ArrayLike, dtype: DTypeLike = np.int64) -> ir.Value:
        return add_constant(self.graph, f"{self.node.name}:{role}", np.array(data, dtype))

    def add(self, operator: str, *inputs: ir.Value | None, **attributes: Any) -> ir.Value:
        name = f"{self.node.name}:{operator}"
        return self._insert(operator, inputs, attributes, name, TARGET_OPSET).outputs[0]

    def become(self, operator: str, *inputs: ir.Value | None, **attributes: Any) -> None:
        self.node.domain, self.node.op_type, self.node.version = "", operator, TARGET_OPSET
        self.node.attributes.clear()
        self.set(**attributes)
        self.set_inputs(*inputs)

    def then(self, operator: str, *more_inputs: ir.Value | None, **attributes: Any) -> ir.Node:
        """Pass the node's one result through `operator`. Returns the node as it was."""
        node = self.node
        first = self._insert(node.op_type, node.inputs, node.attributes, node.name, node.version)
        node.name = f"{node.name}:{operator}"
        self.become(operator, first.outputs[0], *more_inputs, **attributes)
        return first

    def _insert(
        self,
        operator: str,
        inputs: Sequence[ir.Value | None],
        attributes: Mapping[str, Any],
        name: str | None,
        opset: int | None,
    ) -> ir.Node:
        new = ir.node(operator, inputs, attributes, name=name, version=opset)
        new.outputs[0].name = f"{self.node.outputs[0].name}:{len(self.added)}"
        self.graph.insert_before(self.node, new)
        self.added.append(new)
        return new
