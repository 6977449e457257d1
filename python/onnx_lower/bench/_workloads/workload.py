"""A small static model with its inputs and the results that it must give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import onnx
from numpy.typing import DTypeLike

from onnx_lower._compare import Array, Kind, Mismatch, compare, tolerance_for
from onnx_lower.e2e._run.rounding import Rounding

# These only move, choose or compare elements, which leaves no room for rounding.
_EXACT = {
    *("Constant", "Pad", "Reshape", "Slice", "Squeeze", "Transpose", "Unsqueeze"),
    *("Abs", "Cast", "Clip", "Equal", "GlobalMaxPool", "MaxPool", "MaxUnpool", "Relu"),
}
_CANCELLING = ("AveragePool", "Add", "Sub")


@dataclass(frozen=True)
class Workload:
    name: str
    description: str
    model: onnx.ModelProto
    inputs: Sequence[Array]
    compute_goldens: Callable[[], Sequence[Array]]

    @cached_property
    def goldens(self) -> Sequence[Array]:
        return self.compute_goldens()

    def mismatch(self, results: Sequence[Array]) -> Mismatch | None:
        """How the first wrong one of `results` differs."""
        operators = {node.op_type for node in self.model.graph.node}
        rounding = Rounding(self.model, self.inputs)
        for value, result, golden in zip(
            self.model.graph.output, results, self.goldens, strict=True
        ):
            tolerance = tolerance_for(_kind(operators), golden, self.inputs)
            found = compare(result, golden, rtol=tolerance.rtol, atol=tolerance.atol)
            if found and (
                found.wrong is None
                or rounding.objection(value.name, result, golden, tolerance) is not None
            ):
                return found
        return None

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
            model=model,
            inputs=[array.copy() for _ in range(copies) for array in self.inputs],
            compute_goldens=lambda: [*self.goldens] * copies,
        )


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


def _kind(operators: set[str]) -> Kind:
    if operators <= _EXACT:
        return "exact"
    return "sum" if any(operator.endswith(_CANCELLING) for operator in operators) else "power"
