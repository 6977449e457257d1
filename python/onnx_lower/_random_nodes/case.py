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
from onnx_lower._check.compare import compare, operator_kind, tolerance_for
from onnx_lower.reference._quantized import allowed_results
from onnx_lower.reference._schema import domain_of

ExponentForm = Literal[
    "input", "initializer", "value", "value_float", "value_int", "Identity", "Cast", "CastLike"
]
"""How Pow's exponent reaches the node. All but "input" are constants."""

Dims = list[int | str]

_QUANTIZED_OPERANDS = ("x", "x_scale", "x_zero_point", "y_scale", "y_zero_point")
_OPERANDS = {
    "Pow": ("x", "exponent"),
    "MaxUnpool": ("x", "positions", "output_shape"),
    "QLinearAveragePool": _QUANTIZED_OPERANDS,
    "QLinearGlobalAveragePool": _QUANTIZED_OPERANDS,
}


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
    initializers: frozenset[int] = frozenset()
    """The operands, Pow's aside, that the model holds as constants."""
    omitted: frozenset[int] = frozenset()
    """The optional operands that the node leaves out."""

    @cached_property
    def node(self) -> onnx.NodeProto:
        names = _OPERANDS.get(self.op_type, ("x",))[: len(self.operands[0])]
        inputs = ["" if i in self.omitted else name for i, name in enumerate(names)]
        outputs = ["y", "indices"] if self.indices else ["y"]
        domain = domain_of(self.op_type) or None
        return helper.make_node(
            self.op_type, inputs, outputs, name="node", domain=domain, **self.attributes
        )

    def node_inputs(self, data_set: int) -> list[NDArray[Any] | None]:
        return [None if i in self.omitted else x for i, x in enumerate(self.operands[data_set])]

    @cached_property
    def data_sets(self) -> list[tuple[list[NDArray[Any]], list[NDArray[Any]]]]:
        """The model's inputs, and the reference's outputs for them."""
        return [
            (
                [operands[i] for i in self._fed],
                reference.evaluate(self.node, self.node_inputs(number), self.opset),
            )
            for number, operands in enumerate(self.operands)
        ]

    @cached_property
    def model(self) -> onnx.ModelProto:
        operands, goldens = self.operands[0], self.data_sets[0][1]
        nodes, initializers = self._constant_exponent()
        for i in sorted(self.initializers - self.omitted):
            initializers.append(numpy_helper.from_array(operands[i], self.node.input[i]))
        graph = helper.make_graph(
            [*nodes, self.node],
            self.op_type,
            [_declare(self.node.input[i], operands[i], self._dims(i)) for i in self._fed],
            [_declare(self.node.output[i], y, self._result_dims()) for i, y in enumerate(goldens)],
            initializers,
        )
        opsets = [helper.make_opsetid("", self.opset)]
        if self.node.domain:
            opsets.append(helper.make_opsetid(self.node.domain, 1))
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)

    def mismatch(self, data_set: int, results: Sequence[NDArray[Any]]) -> str | None:
        """What is wrong with the first output that is, if any."""
        goldens = self.data_sets[data_set][1]
        for name, result, golden in zip(self.node.output, results, goldens, strict=True):
            if self.op_type.startswith("QLinear") and result.shape == golden.shape:
                ends = allowed_results(self.op_type, self.node_inputs(data_set), self.attributes)
                golden = np.clip(result, *ends).astype(golden.dtype)
            terms = self.operands[data_set][:1]
            tolerance = tolerance_for(operator_kind(self.op_type), golden, terms)
            if mismatch := compare(result, golden, **vars(tolerance)):
                return f"output {name}: {mismatch}"
        return None

    def __str__(self) -> str:
        operands = []
        for i, operand in enumerate(self.operands[0]):
            sizes = (f"{n}{'?' * ((i, a) in self.dynamic)}" for a, n in enumerate(operand.shape))
            value = f"={operand.tolist()}" if i in self.initializers and operand.size < 7 else ""
            described = f"{operand.dtype}[{','.join(sizes)}]{value}"
            operands.append("none" if i in self.omitted else described)
        details = [f"{name}={value}" for name, value in sorted(self.attributes.items())]
        if self.exponent_form != "input":
            details.append(f"exponent={self.exponent_form}{self.operands[0][1].ravel()[:3]}")
        if self.indices:
            details.append("with Indices")
        return " ".join([f"{self.op_type}-{self.opset}({', '.join(operands)})", *details])

    @property
    def _fed(self) -> list[int]:
        """The operands that are inputs of the model."""
        count = len(self.node.input) if self.exponent_form == "input" else 1
        return [i for i in range(count) if i not in self.initializers | self.omitted]

    def _dims(self, operand: int) -> Dims:
        return [
            f"{self.node.input[operand]}{axis}" if (operand, axis) in self.dynamic else size
            for axis, size in enumerate(self.operands[0][operand].shape)
        ]

    def _result_dims(self) -> Dims:
        shape = self.data_sets[0][1][0].shape
        open_axes = {axis for operand, axis in self.dynamic if operand == 0}
        if "Global" in self.op_type:
            open_axes &= {0, len(shape) - 1 if self.attributes.get("channels_last") else 1}
        elif self.op_type == "Pow" and self.opset >= 7:
            open_axes = {a + len(shape) - self.operands[0][i].ndim for i, a in self.dynamic}
        elif "output_shape" in self.node.input:
            shapes = [goldens[0].shape for _, goldens in self.data_sets]
            open_axes = {a for a, n in enumerate(shape) if any(each[a] != n for each in shapes)}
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
