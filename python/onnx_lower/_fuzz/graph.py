"""A small graph with its data, from which a model, its goldens and their bounds follow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import onnx

from onnx_lower._check import Case, DataSet
from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array
from onnx_lower._fuzz.formats.aten_module import Call, spell, write_module
from onnx_lower._fuzz.formats.onnx_model import Dims, declare, write_model
from onnx_lower._fuzz.goldens.aten_nodes import is_aten, unpack
from onnx_lower._fuzz.goldens.compounds import NORMS, bound, evaluate
from onnx_lower._fuzz.goldens.peaks import narrowed_at_peaks
from onnx_lower.reference._schema import implements, read_attributes

Tensors = Mapping[str, Array]
_MOST_ELEMENTS_SHOWN = 6


def is_ours(node: onnx.NodeProto) -> bool:
    return implements(node) or is_aten(node) or node.op_type in NORMS


@dataclass(frozen=True, eq=False)
class GraphCase:
    nodes: Sequence[onnx.NodeProto]
    """ONNX's, also in an aten case. There, a pool of ours is a node such as "aten.avg_pool2d"."""
    constants: Tensors
    feeds: Sequence[Tensors]
    """The inputs in each data set. An axis is dynamic if its size differs between them."""
    outputs: Sequence[str]
    opset: int
    open_axes: Mapping[tuple[str, int], str] = field(default_factory=dict)
    """More axes that are dynamic, by value and position, with the name of each one's size."""
    declares_inner_values: bool = False
    in_aten: bool = False
    """Whether the case's source is `text`, and not `model`."""
    generic_ops: bool = False
    """Whether `text` has our ops as `torch.operator`s."""
    as_exported: bool = False
    """Whether `text` has what an export adds: symbolic shapes, assertions and decomposed casts."""
    has_bounds: bool = True
    """Without them the judge applies its tolerances, which are tighter for a lone node."""

    @cached_property
    def case(self) -> Case:
        data_sets = [
            DataSet(*each, f"test_data_set_{n}", self.bounds(n) if self.has_bounds else ())
            for n, each in enumerate(self.data_sets)
        ]
        return Case(self.text if self.in_aten else self.model, data_sets)

    @cached_property
    def values(self) -> list[dict[str, Array]]:
        """Every tensor in each data set, rounded after each node."""
        sets = [{**self.constants, **feed} for feed in self.feeds]
        for values in sets:
            for node in self.nodes:
                results = evaluate(node, [*map(values.get, node.input)], self.opset)
                values.update(zip(node.output, results, strict=True))
        return sets

    @cached_property
    def data_sets(self) -> list[tuple[list[Array], list[Array]]]:
        """The inputs, and their goldens."""
        return [
            (list(feed.values()), [values[name] for name in self.outputs])
            for feed, values in zip(self.feeds, self.values, strict=True)
        ]

    @cached_property
    def model(self) -> onnx.ModelProto:
        inner = [name for node in self.nodes for name in node.output if name not in self.outputs]
        return write_model(
            self.nodes,
            (onnx.numpy_helper.from_array(x, name) for name, x in self.constants.items()),
            (map(self._declare, self.feeds[0]), map(self._declare, self.outputs)),
            self.opset,
            map(self._declare, inner if self.declares_inner_values else []),
        )

    @property
    def text(self) -> str:
        types = {name: (x.dtype, self.dims(name)) for name, x in self.values[0].items()}
        signature = [*self.feeds[0]], self.outputs
        return write_module(
            self.calls, self.constants, types, signature, self.generic_ops, self.as_exported
        )

    @cached_property
    def calls(self) -> list[Call]:
        """The nodes as aten ops. One that has no such spelling raises `ValueError`."""
        shapes = {node.output[0] for node in self.nodes if node.op_type == "Shape"}
        shapes |= {x.input[-1] for x in self.nodes if x.op_type in ("ConstantOfShape", "Expand")}
        if shapes & {*self.feeds[0], *self.outputs}:
            raise ValueError("in aten a shape is a list, which can't be an input or an output")
        return [
            spell(node, self.constants, self.values[0], self.as_exported) for node in self.nodes
        ]

    @property
    def operators(self) -> list[str]:
        """Each node's, as a report names it."""
        if self.in_aten:
            return [call.operator for call in self.calls]
        return [node.op_type for node in self.nodes]

    @property
    def our_operators(self) -> list[str]:
        pairs = zip(self.nodes, self.operators, strict=True)
        return sorted({operator for node, operator in pairs if is_ours(node)})

    def dims(self, name: str) -> Dims:
        """Sizes that are equal in each data set get the same name."""
        axes = zip(*(values[name].shape for values in self.values), strict=True)
        return [
            self.open_axes.get((name, axis))
            or (sizes[0] if len(set(sizes)) == 1 else "n" + "_".join(map(str, sizes)))
            for axis, sizes in enumerate(axes)
        ]

    def bounds(self, data_set: int) -> list[Bounds]:
        """What each output may be."""
        values = self.values[data_set]
        bounds = {name: Bounds.exactly(values[name]) for name in [*self.constants, *self.feeds[0]]}
        for node in self.nodes:
            operands, inputs = [*map(bounds.get, node.input)], [*map(values.get, node.input)]
            results = bound(node, operands, inputs, [values[name] for name in node.output])
            results[0] = narrowed_at_peaks(results[0], node, self.nodes, bounds)
            bounds.update(zip(node.output, results, strict=True))
        return [bounds[name] for name in self.outputs]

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
        """As in `Relu Pow(2.0) of float32[3?,8], opset 21`, where 3 is dynamic."""
        nodes = " ".join(map(self._describe_node, self.nodes, self.operators))
        inputs = ", ".join(map(self._describe_input, self.feeds[0]))
        return f"{nodes} of {inputs}" + f", opset {self.opset}" * (not self.in_aten)

    def _describe_node(self, node: onnx.NodeProto, operator: str) -> str:
        details: list[Any] = []
        if is_aten(node):
            arguments = unpack(node, node.input, lambda x, axis: f"{x}.size({axis})")
            details = [each for each in arguments if not isinstance(each, str)]
        elif is_ours(node):
            constants = (self.constants.get(name, np.empty(0)) for name in node.input)
            details = [x.tolist() for x in constants if 0 < x.size <= _MOST_ELEMENTS_SHOWN]
            details += [f"{name}={value}" for name, value in sorted(read_attributes(node).items())]
            details += [f"with {'statistics' if node.op_type in NORMS else 'Indices'}"] * (
                len(node.output) > 1
            )
        return f"{operator}({', '.join(map(str, details))})" if details else operator

    def _describe_input(self, name: str) -> str:
        x = self.feeds[0][name]
        axes = zip(x.shape, self.dims(name), strict=True)
        sizes = (f"{size}{'?' * isinstance(dim, str)}" for size, dim in axes)
        return f"{x.dtype}[{','.join(sizes)}]"

    def _declare(self, name: str) -> onnx.ValueInfoProto:
        return declare(name, self.values[0][name].dtype, self.dims(name))
