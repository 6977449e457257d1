"""Smaller models cut from a prepared one: to find the node that fails, or to time a few."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx

from onnx_lower._loading import graphs, operators, weights

# Where a node's result goes when later nodes get the right value under its old name.
_RESULT_SUFFIX = "@result"


@dataclass(frozen=True)
class Part:
    """Some of a model's nodes, by position, connected as in the model."""

    nodes: tuple[int, ...]
    outputs: tuple[str, ...]


@dataclass(frozen=True)
class Slice:
    model: onnx.ModelProto
    outputs: Sequence[str]
    """The name that each output has in the whole model."""


class Slicer:
    """Cuts `model`. `values` holds its inputs and, where known, the right value of each node."""

    def __init__(
        self, model: onnx.ModelProto, values: Mapping[str, Any], *, must_run: bool
    ) -> None:
        """Unless its slices `must_run`, a value of known type can be cut without being known."""
        self._skeleton, self._weights = weights.make_skeleton(model)
        graph = self._skeleton.graph
        self.nodes = list(graph.node)
        self.types = graphs.value_types(graph)
        self.values = {name: v for name, v in values.items() if isinstance(v, np.ndarray)}
        self._reads = [names_read(node) for node in self.nodes]
        self._outputs = {value.name for value in graph.output}
        self._needed = self._outputs.union(*self._reads)
        self._constants = {tensor.name for tensor in graph.initializer}
        for node, reads in zip(self.nodes, self._reads, strict=True):
            if self._constants >= reads or self._is_static_size(node):
                self._constants.update(node.output)
        self._feedable = set(self.values)
        if not must_run:
            ranked = {n for n, each in self.types.items() if graphs.dims_of(each) is not None}
            self._feedable |= ranked - self._constants

    def prefix(self, count: int) -> Part:
        """The first `count` nodes, returning what the others need."""
        wanted = self._outputs.union(*self._reads[count:], self.nodes[count - 1].output)
        results = (name for node in self.nodes[:count] for name in self._results(node))
        return Part(tuple(range(count)), tuple(name for name in results if name in wanted))

    def ending_at(self, last: int, nodes: Collection[int] = ()) -> Part:
        """Node `last`, with those of `nodes` that lead to it."""
        return self.leading_to(self._results(self.nodes[last]), {*nodes, last})

    def group(self, members: Collection[int]) -> Part:
        """These nodes, returning what others read and what none of them does."""
        others = (reads for index, reads in enumerate(self._reads) if index not in members)
        inner = set().union(*(self._reads[i] for i in members)) - self._outputs.union(*others)
        results = (name for i in sorted(members) for name in self.nodes[i].output if name)
        return self.leading_to((name for name in results if name not in inner), members)

    def leading_to(self, outputs: Iterable[str], nodes: Collection[int]) -> Part:
        """Those of `nodes` that `outputs` depend on, and any whose result can't be fed instead."""
        made = {name for index in nodes for name in self.nodes[index].output}
        outputs = tuple(name for name in dict.fromkeys(outputs) if name in made)
        kept, wanted = [], set(outputs)
        for index in reversed(range(len(self.nodes))):
            used = wanted.intersection(self.nodes[index].output)
            if used and (index in nodes or used - self._feedable):
                kept.append(index)
                wanted |= self._reads[index]
        return Part(tuple(reversed(kept)), outputs)

    def without(self, part: Part, removed: Collection[int]) -> Part:
        """Right values replace the results of `removed`. Lost outputs give way to operands."""
        outputs = list(part.outputs)
        if any(name in part.outputs for index in removed for name in self.nodes[index].output):
            read = set().union(*(self._reads[index] for index in removed))
            outputs += (n for i in part.nodes for n in self._results(self.nodes[i]) if n in read)
        return self.leading_to(outputs, set(part.nodes).difference(removed))

    def smaller(self, part: Part) -> Iterator[Part]:
        """`part` less ever shorter runs of its nodes, down to single ones."""
        seen, run = {part}, len(part.nodes)
        while run > 1:
            run = (run + 1) // 2
            for start in range(0, len(part.nodes), run):
                rest = self.without(part, part.nodes[start : start + run])
                if 0 < len(rest.nodes) < len(part.nodes) and rest not in seen:
                    seen.add(rest)
                    yield rest

    def cut(self, part: Part) -> Slice:
        """A lone node of ours gets the opset that it was written for."""
        nodes = [self.nodes[index] for index in part.nodes]
        piece = self._assemble(nodes, {name: name for name in part.outputs})
        if len(nodes) == 1 and not nodes[0].domain and (opset := operators.original_opset(*nodes)):
            piece.model.ClearField("opset_import")
            piece.model.opset_import.add(domain="", version=opset)
            piece.model.graph.node[0].ClearField("metadata_props")
        return piece

    def apart(self, cuts: Collection[str] | None = None) -> Slice:
        """Every node, fed right values in place of the results in `cuts`, or of all known ones."""
        nodes, outputs = deepcopy(self.nodes), {}
        if cuts is None:
            cuts = self._needed & self.values.keys()
        else:
            results = (name for node in nodes for name in node.output if name not in cuts)
            outputs = {name: name for name in results if name in self._outputs}
        for node in nodes:
            for index, name in enumerate(node.output):
                if name in cuts and node.op_type != "Constant":
                    node.output[index] = f"{name}{_RESULT_SUFFIX}"
                    outputs[node.output[index]] = name
        return self._assemble(nodes, outputs)

    def _is_static_size(self, node: onnx.NodeProto) -> bool:
        """A dynamic size must stay one: as a constant, it would be compiled to other code."""
        if node.op_type not in ("Shape", "Size"):
            return False
        dims = graphs.dims_of(self.types.get(node.input[0], onnx.TypeProto()))
        return dims is not None and None not in dims

    def _results(self, node: onnx.NodeProto) -> list[str]:
        tensors = [
            n for n in node.output if n in self.types and self.types[n].tensor_type.elem_type
        ]
        return [name for name in tensors if name in self._needed] or tensors[:1]

    def _assemble(self, nodes: Sequence[onnx.NodeProto], outputs: Mapping[str, str]) -> Slice:
        """Weights and static sizes become constants again, as compilers need them."""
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
        free -= {tensor.name for tensor in graph.initializer}
        operands = [name for node in nodes for name in node.input if name in free]
        for name in dict.fromkeys([*operands, *sorted(free)]):
            if name in self._constants:
                graph.initializer.append(onnx.numpy_helper.from_array(self.values[name], name))
            else:
                graph.input.append(self._declare(name, name))
        graph.output.extend(self._declare(name, origin) for name, origin in outputs.items())
        inner = sorted(produced & self.types.keys() - outputs.keys())
        graph.value_info.extend(onnx.helper.make_value_info(n, self.types[n]) for n in inner)
        return Slice(model, [*outputs.values()])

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
