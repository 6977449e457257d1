"""The short way to describe a graph that is one node of ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from onnx_lower._check import Case
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower.reference._schema import domain_of

ExponentForm = Literal[
    "input", "initializer", "value", "value_float", "value_int", "Identity", "Cast", "CastLike"
]
"""How Pow's exponent reaches the node. All but "input" are constants."""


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

    @cached_property
    def graph(self) -> GraphCase:
        names, (nodes, constants) = self.node.input, self._constant_exponent()
        constants |= {
            names[i]: self.operands[0][i] for i in sorted(self.initializers - self.omitted)
        }
        count = len(names) if self.exponent_form == "input" else 1
        fed = [i for i in range(count) if i not in self.initializers | self.omitted]
        feeds = [{names[i]: operands[i] for i in fed} for operands in self.operands]
        open_axes = {(names[i], axis): f"{names[i]}{axis}" for i, axis in self.dynamic}
        for axis in self._open_result_axes():
            open_axes |= {(name, axis): f"y{axis}" for name in self.node.output}
        nodes, outputs = [*nodes, self.node], [*self.node.output]
        return GraphCase(nodes, constants, feeds, outputs, self.opset, open_axes, has_bounds=False)

    @property
    def case(self) -> Case:
        return self.graph.case

    @property
    def model(self) -> onnx.ModelProto:
        return self.graph.model

    @property
    def data_sets(self) -> list[tuple[list[NDArray[Any]], list[NDArray[Any]]]]:
        return self.graph.data_sets

    def __str__(self) -> str:
        return str(self.graph)

    def _open_result_axes(self) -> set[int]:
        ranks = [x.ndim for x in self.operands[0]]
        open_axes = {axis for operand, axis in self.dynamic if operand == 0}
        if "Global" in self.op_type:
            return open_axes & {0, ranks[0] - 1 if self.attributes.get("channels_last") else 1}
        if self.op_type == "Pow" and self.opset >= 7:
            return {axis + max(ranks) - ranks[i] for i, axis in self.dynamic}
        # With an `output_shape`, an axis is dynamic only where the data sets differ on it.
        return set() if "output_shape" in self.node.input else open_axes

    def _constant_exponent(self) -> tuple[list[onnx.NodeProto], dict[str, NDArray[Any]]]:
        form, value = self.exponent_form, self.operands[0][-1]
        if form == "input":
            return [], {}
        if form == "initializer":
            return [], {"exponent": value}
        if form == "value":
            return [_constant("exponent", value=numpy_helper.from_array(value))], {}
        if form in ("value_float", "value_int"):
            return [_constant("exponent", **{form: value.item()})], {}
        if form == "Identity":
            wrapper = helper.make_node(form, ["source"], ["exponent"])
            return [wrapper], {"source": value}
        if form == "Cast":
            to = helper.np_dtype_to_tensor_dtype(value.dtype)
            wrapper = helper.make_node(form, ["source"], ["exponent"], to=to)
        else:
            wrapper = helper.make_node(form, ["source", "x"], ["exponent"])
        source = numpy_helper.from_array(value.astype(np.float32))
        return [_constant("source", value=source), wrapper], {}


def _constant(name: str, **attribute: Any) -> onnx.NodeProto:
    return helper.make_node("Constant", [], [name], **attribute)
