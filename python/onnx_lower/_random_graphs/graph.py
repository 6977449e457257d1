"""A small graph with its data, from which a model, its goldens and their bounds follow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import onnx
from onnx import helper, numpy_helper

from onnx_lower._check import Case, DataSet
from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array
from onnx_lower._random_graphs.aten_text import spell, write_module
from onnx_lower._random_graphs.goldens.aten_nodes import is_aten
from onnx_lower._random_graphs.goldens.node_bounds import bound_node
from onnx_lower._random_graphs.goldens.nodes import evaluate_node
from onnx_lower._random_graphs.goldens.peaks import narrowed_at_peaks
from onnx_lower.reference._schema import implements

Tensors = Mapping[str, Array]


@dataclass(frozen=True, eq=False)
class GraphCase:
    nodes: Sequence[onnx.NodeProto]
    constants: Tensors
    feeds: Sequence[Tensors]
    """The inputs in each data set. An axis is dynamic if its size differs between them."""
    outputs: Sequence[str]
    opset: int
    declares_inner_values: bool = False
    in_aten: bool = False
    """Whether the case is `text`, and not `model`."""

    @cached_property
    def values(self) -> list[dict[str, Array]]:
        """Every tensor in each data set, rounded after each node."""
        sets = [{**self.constants, **feed} for feed in self.feeds]
        for values in sets:
            for node in self.nodes:
                results = evaluate_node(node, [*map(values.get, node.input)], self.opset)
                values.update(zip(node.output, results, strict=True))
        return sets

    @cached_property
    def data_sets(self) -> list[tuple[list[Array], list[Array]]]:
        return [
            (list(feed.values()), [values[name] for name in self.outputs])
            for feed, values in zip(self.feeds, self.values, strict=True)
        ]

    @cached_property
    def model(self) -> onnx.ModelProto:
        inner = [name for node in self.nodes for name in node.output if name not in self.outputs]
        graph = helper.make_graph(
            self.nodes,
            "graph",
            [*map(self._declare, self.feeds[0])],
            [*map(self._declare, self.outputs)],
            [numpy_helper.from_array(value, name) for name, value in self.constants.items()],
            value_info=[*map(self._declare, inner if self.declares_inner_values else [])],
        )
        versions = {"": self.opset} | {node.domain: 1 for node in self.nodes if node.domain}
        opsets = [helper.make_opsetid(*each) for each in versions.items()]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)

    @property
    def text(self) -> str:
        signature = [*self.feeds[0]], self.outputs
        return write_module(self.nodes, self.constants, self.values, signature)

    def operator_of(self, node: onnx.NodeProto) -> str:
        """As in a report."""
        return spell(node, self.constants, self.values[0])[0] if self.in_aten else node.op_type

    def bounds(self, data_set: int) -> list[Bounds]:
        """What each output may be."""
        values = self.values[data_set]
        bounds = {name: Bounds.exactly(values[name]) for name in [*self.constants, *self.feeds[0]]}
        for node in self.nodes:
            operands, inputs = [*map(bounds.get, node.input)], [*map(values.get, node.input)]
            results = bound_node(node, operands, inputs, [values[name] for name in node.output])
            results[0] = narrowed_at_peaks(results[0], node, self.nodes, bounds)
            bounds.update(zip(node.output, results, strict=True))
        return [bounds[name] for name in self.outputs]

    def mismatch(self, data_set: int, results: Sequence[Array]) -> str | None:
        goldens, bounds = self.data_sets[data_set][1], self.bounds(data_set)
        data = DataSet(self.data_sets[data_set][0], goldens, bounds=bounds)
        found = Case(self.text if self.in_aten else self.model).mismatch(data, results)
        return str(found) if found else None

    def pruned(self) -> "GraphCase":
        """Without the nodes, constants and inputs that no output needs."""
        needed, nodes = set(self.outputs), []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                needed.update(node.input)
                nodes.append(node)
        constants, *feeds = (
            {name: value for name, value in tensors.items() if name in needed}
            for tensors in [self.constants, *self.feeds]
        )
        return replace(self, nodes=nodes[::-1], constants=constants, feeds=feeds)

    def __str__(self) -> str:
        inputs = []
        for name, value in self.feeds[0].items():
            sizes = ("|".join(map(str, each)) for each in self._sizes(name))
            inputs.append(f"{value.dtype}[{','.join(sizes)}]")
        return f"{' '.join(map(self.operator_of, self.nodes))} of {', '.join(inputs)}"

    def _sizes(self, name: str) -> list[tuple[int, ...]]:
        """For each axis its one size, or its size in each data set."""
        axes = zip(*(values[name].shape for values in self.values), strict=True)
        return [sizes if len(set(sizes)) > 1 else sizes[:1] for sizes in axes]

    def _declare(self, name: str) -> onnx.ValueInfoProto:
        dims = [
            sizes[0] if len(sizes) == 1 else "n" + "_".join(map(str, sizes))
            for sizes in self._sizes(name)
        ]
        element = helper.np_dtype_to_tensor_dtype(self.values[0][name].dtype)
        return helper.make_tensor_value_info(name, element, dims)


def is_ours(node: onnx.NodeProto) -> bool:
    return implements(node) or is_aten(node)
