"""One node with its operands, from which a model and its goldens follow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from onnx_lower import reference

ExponentForm = Literal[
    "input", "initializer", "value", "value_float", "value_int", "Identity", "Cast", "CastLike"
]
"""How Pow's exponent reaches the node. All but "input" are constants."""

Dims = list[int | str]


@dataclass(frozen=True, eq=False)
class NodeCase:
    op_type: str
    opset: int
    operands: Sequence[Sequence[NDArray[Any]]]
    """The node's operands in each data set, a constant exponent included."""
    attributes: Mapping[str, Any] = field(default_factory=dict)
    dynamic: frozenset[tuple[int, int]] = frozenset()
    """The (operand, axis) pairs whose size the model leaves open."""
    exponent_form: ExponentForm = "input"
    indices: bool = False

    @cached_property
    def node(self) -> onnx.NodeProto:
        inputs = ["x", "exponent"] if self.op_type == "Pow" else ["x"]
        outputs = ["y", "indices"] if self.indices else ["y"]
        return helper.make_node(self.op_type, inputs, outputs, name="node", **self.attributes)

    @cached_property
    def data_sets(self) -> list[tuple[list[NDArray[Any]], list[NDArray[Any]]]]:
        """The model's inputs, and the reference's outputs for them."""
        return [
            (list(each[: self._input_count]), reference.evaluate(self.node, each, self.opset))
            for each in self.operands
        ]

    @cached_property
    def model(self) -> onnx.ModelProto:
        inputs, goldens = self.data_sets[0]
        nodes, initializers = self._constant_exponent()
        graph = helper.make_graph(
            [*nodes, self.node],
            self.op_type,
            [_declare(self.node.input[i], x, self._dims(i)) for i, x in enumerate(inputs)],
            [_declare(self.node.output[i], y, self._result_dims()) for i, y in enumerate(goldens)],
            initializers,
        )
        opsets = [helper.make_opsetid("", self.opset)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)

    def __str__(self) -> str:
        operands = []
        for i, operand in enumerate(self.operands[0]):
            sizes = (f"{n}{'?' * ((i, a) in self.dynamic)}" for a, n in enumerate(operand.shape))
            operands.append(f"{operand.dtype}[{','.join(sizes)}]")
        details = [f"{name}={value}" for name, value in sorted(self.attributes.items())]
        if self.exponent_form != "input":
            details.append(f"exponent={self.exponent_form}{self.operands[0][1].ravel()[:3]}")
        if self.indices:
            details.append("with Indices")
        return " ".join([f"{self.op_type}-{self.opset}({', '.join(operands)})", *details])

    @property
    def _input_count(self) -> int:
        return len(self.node.input) if self.exponent_form == "input" else 1

    def _dims(self, operand: int) -> Dims:
        return [
            f"{self.node.input[operand]}{axis}" if (operand, axis) in self.dynamic else size
            for axis, size in enumerate(self.operands[0][operand].shape)
        ]

    def _result_dims(self) -> Dims:
        shape = self.data_sets[0][1][0].shape
        if self.op_type.startswith("Global") or self.opset < 7:
            rank = 2 if self.op_type.startswith("Global") else len(shape)
            open_axes = {axis for operand, axis in self.dynamic if operand == 0 and axis < rank}
        else:
            open_axes = {a + len(shape) - self.operands[0][i].ndim for i, a in self.dynamic}
        return [f"y{axis}" if axis in open_axes else size for axis, size in enumerate(shape)]

    def _constant_exponent(self) -> tuple[list[onnx.NodeProto], list[onnx.TensorProto]]:
        form, value = self.exponent_form, self.operands[0][-1]
        if form == "input":
            return [], []
        if form == "initializer":
            return [], [numpy_helper.from_array(value, "exponent")]
        if form == "value":
            return [_constant("exponent", value=numpy_helper.from_array(value))], []
        if form in ("value_float", "value_int"):
            return [_constant("exponent", **{form: value.item()})], []
        if form == "Identity":
            wrapper = helper.make_node(form, ["source"], ["exponent"])
            return [wrapper], [numpy_helper.from_array(value, "source")]
        if form == "Cast":
            to = helper.np_dtype_to_tensor_dtype(value.dtype)
            wrapper = helper.make_node(form, ["source"], ["exponent"], to=to)
        else:
            wrapper = helper.make_node(form, ["source", "x"], ["exponent"])
        source = numpy_helper.from_array(value.astype(np.float32))
        return [_constant("source", value=source), wrapper], []


def _constant(name: str, **attribute: Any) -> onnx.NodeProto:
    return helper.make_node("Constant", [], [name], **attribute)


def _declare(name: str, value: NDArray[Any], dims: Dims) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(value.dtype), dims)
