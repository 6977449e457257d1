"""Smaller models cut from a prepared one, for finding the node that fails."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx

from onnx_lower._compare import Array
from onnx_lower._loading import graphs, operators, weights

# Where a node's result goes when later nodes get the right value under its old name.
_RESULT_SUFFIX = "@result"


@dataclass(frozen=True)
class Slice:
    model: onnx.ModelProto
    inputs: Sequence[Array]
    outputs: Sequence[str]
    """The name that each output has in the whole model."""


class Slicer:
    """Cuts `model`. `values` holds its inputs and, where known, the right value of each node."""

    def __init__(self, model: onnx.ModelProto, values: Mapping[str, Any]) -> None:
        self._skeleton, self._weights = weights.make_skeleton(model)
        graph = self._skeleton.graph
        self.nodes = list(graph.node)
        self.types = graphs.value_types(graph)
        self.values = {name: v for name, v in values.items() if isinstance(v, np.ndarray)}
        self._outputs = {value.name for value in graph.output}
        self._needed = self._outputs.union(*map(names_read, self.nodes))
        self._constants = {tensor.name for tensor in graph.initializer}
        for node in self.nodes:
            if node.op_type in ("Shape", "Size") or self._constants >= names_read(node):
                self._constants.update(node.output)

    def prefix(self, count: int) -> Slice:
        """The first `count` nodes as they are connected, returning what the others need."""
        wanted = self._outputs.union(
            *map(names_read, self.nodes[count:]), self.nodes[count - 1].output
        )
        nodes = self.nodes[:count]
        outputs = [name for node in nodes for name in self._results(node) if name in wanted]
        return self._assemble(nodes, {name: name for name in outputs}, freeze=False)

    def apart(self) -> Slice:
        """Every node, fed right values in place of its neighbours' results."""
        nodes, outputs = [], {}
        for original in self.nodes:
            node = onnx.NodeProto()
            node.CopyFrom(original)
            nodes.append(node)
            for index, name in enumerate(original.output):
                if name in self.values and name in self._needed and node.op_type != "Constant":
                    node.output[index] = f"{name}{_RESULT_SUFFIX}"
                    outputs[node.output[index]] = name
        return self._assemble(nodes, outputs, freeze=True)

    def alone(self, index: int) -> Slice | None:
        """One node, at the opset it was written for; None if an operand's value is unknown."""
        node = self.nodes[index]
        initializers = {tensor.name for tensor in self._skeleton.graph.initializer}
        if not names_read(node) <= self.values.keys() | initializers:
            return None
        piece = self._assemble([node], {name: name for name in self._results(node)}, freeze=True)
        if operators.is_ours(node) and (opset := operators.original_opset(node)):
            piece.model.ClearField("opset_import")
            piece.model.opset_import.add(domain="", version=opset)
            piece.model.graph.node[0].ClearField("metadata_props")
        return piece

    def _results(self, node: onnx.NodeProto) -> list[str]:
        tensors = [
            n for n in node.output if n in self.types and self.types[n].tensor_type.elem_type
        ]
        return [name for name in tensors if name in self._needed] or tensors[:1]

    def _assemble(
        self, nodes: Sequence[onnx.NodeProto], outputs: Mapping[str, str], *, freeze: bool
    ) -> Slice:
        """With `freeze`, weights and shapes become constants again, as compilers need them."""
        model = onnx.ModelProto(
            ir_version=self._skeleton.ir_version, opset_import=self._skeleton.opset_import
        )
        graph = model.graph
        graph.name = "slice"
        graph.node.extend(nodes)
        produced = {name for node in nodes for name in node.output}
        free = set().union(*map(names_read, nodes)) - produced
        graph.initializer.extend(t for t in self._skeleton.graph.initializer if t.name in free)
        weights.restore_weights(model, self._weights)
        for name in sorted(free - {tensor.name for tensor in graph.initializer}):
            if freeze and name in self._constants:
                graph.initializer.append(onnx.numpy_helper.from_array(self.values[name], name))
            else:
                graph.input.append(self._declare(name, name))
        graph.output.extend(self._declare(name, origin) for name, origin in outputs.items())
        inner = sorted(produced & self.types.keys() - outputs.keys())
        graph.value_info.extend(onnx.helper.make_value_info(n, self.types[n]) for n in inner)
        return Slice(model, [self.values[each.name] for each in graph.input], [*outputs.values()])

    def _declare(self, name: str, origin: str) -> onnx.ValueInfoProto:
        declared = self.types.get(origin, onnx.TypeProto())
        if graphs.dims_of(declared) is None and origin in self.values:
            value = self.values[origin]
            element = onnx.helper.np_dtype_to_tensor_dtype(value.dtype)
            declared = onnx.helper.make_tensor_type_proto(element, [None] * value.ndim)
        return onnx.helper.make_value_info(name, declared)


def names_read(node: onnx.NodeProto) -> set[str]:
    """The node's operands, and the outer values that its subgraphs use."""
    names = set(node.input)
    for graph in graphs.subgraphs(node):
        used = {value.name for value in graph.output}.union(*map(names_read, graph.node))
        names |= used - set(_names_defined(graph))
    return names - {""}


def _names_defined(graph: onnx.GraphProto) -> Iterable[str]:
    yield from (value.name for value in graph.input)
    yield from (tensor.name for tensor in graph.initializer)
    yield from (name for node in graph.node for name in node.output)
