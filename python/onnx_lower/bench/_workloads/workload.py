"""A small model with its inputs and the results that it must give."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any

import numpy as np
import onnx
from numpy.typing import DTypeLike
from torch_mlir import ir

from onnx_lower._check import DataSet, Judge, Rule
from onnx_lower._check.compare import Array, Mismatch
from onnx_lower._check.graphs import Graph, Source, read_graph
from onnx_lower._check.judge import TIGHT, Execute
from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import import_for

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Workload:
    name: str
    description: str
    source: Source
    inputs: Sequence[Array]
    compute_goldens: Callable[[], Sequence[Array]]
    in_pytorch: Callable[..., Any] | None = None
    """From the module `torch` and the inputs to the results. Without it the model is translated."""
    rule: Rule = TIGHT
    execute: Execute | None = None
    unread: Collection[int] = ()
    """The inputs that it takes only for their shape."""

    @property
    def is_onnx(self) -> bool:
        return isinstance(self.source, onnx.ModelProto)

    @cached_property
    def graph(self) -> Graph:
        return read_graph(self.source)

    @property
    def model(self) -> onnx.ModelProto:
        """For MLIR, a model without nodes that has its signature."""
        return self.graph.signature

    def module(self, target: str) -> ir.Module:
        return import_for(prepare_model(self.model) if self.is_onnx else self.source, target)

    def bytes_moved(self) -> int:
        read = (x for number, x in enumerate(self.inputs) if number not in self.unread)
        return sum(array.nbytes for array in (*read, *self.goldens))

    @cached_property
    def goldens(self) -> Sequence[Array]:
        return self.compute_goldens()

    def mismatch(self, results: Sequence[Array]) -> Mismatch | None:
        return self._judge.verdict(results, self.execute)

    @cached_property
    def _judge(self) -> Judge:
        """One for all contestants, who then share the runs of the reference."""
        return Judge(self.graph, DataSet(self.inputs, self.goldens), self.rule)

    def repeated(self, copies: int) -> "Workload":
        """`copies` of the graph side by side. Each has its own inputs, so none can be merged."""
        if copies == 1:
            return self
        model = onnx.ModelProto()
        model.CopyFrom(self.model)
        model.graph.CopyFrom(onnx.GraphProto(name=self.model.graph.name))
        for number in range(copies):
            model.graph.MergeFrom(onnx.compose.add_prefix_graph(self.model.graph, f"{number}/"))
        return replace(
            self,
            source=model,
            inputs=[array.copy() for _ in range(copies) for array in self.inputs],
            compute_goldens=lambda: [*self.goldens] * copies,
            in_pytorch=self.in_pytorch and partial(_in_turn, self.in_pytorch, len(self.inputs)),
        )


def _in_turn(function: Callable[..., Any], operands: int, torch: Any, *inputs: Any) -> list[Any]:
    return [function(torch, *inputs[i : i + operands]) for i in range(0, len(inputs), operands)]


def other_sizes(usual: Shape, seed: int | None, name: str) -> Shape:
    """All sizes but the batch's, at 0.6 to 1.4 times the usual ones."""
    if seed is None:
        return usual
    random = Random(f"{seed} {name}")
    return (usual[0], *(round(size * random.uniform(0.6, 1.4)) for size in usual[1:]))


def random_array(shape: Sequence[int], dtype: DTypeLike = np.float32) -> Array:
    """Standard normal, or the whole range of an 8-bit integer."""
    random = np.random.default_rng(0)
    if np.dtype(dtype) in (np.int8, np.uint8):
        return random.integers(0, 256, shape, np.uint8).view(dtype)
    return np.asarray(random.standard_normal(shape)).astype(dtype)


def describe(model: onnx.ModelProto, inputs: Sequence[Array]) -> str:
    """As in `float32[1,8,9,9]: Relu, MaxPool(kernel_shape=[2, 2])`."""
    operands = ", ".join(f"{x.dtype}[{','.join(map(str, x.shape))}]" for x in inputs)
    nodes = (node for node in model.graph.node if node.op_type != "Constant")
    return f"{operands}: {', '.join(map(_describe_node, nodes))}"


def _describe_node(node: onnx.NodeProto) -> str:
    attributes = ", ".join(str(onnx.helper.printable_attribute(a)) for a in node.attribute)
    return node.op_type + (f"({attributes.replace(' = ', '=')})" if attributes else "")
