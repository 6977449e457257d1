"""An aten op of ours as a node of a graph: its results by the reference, and their bounds."""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array
from onnx_lower._fuzz.goldens.window_bounds import bound_sum
from onnx_lower.reference import aten


class Size(NamedTuple):
    """An argument that is the size of a tensor's axis at run time."""

    tensor: str
    axis: int


def is_aten(node: onnx.NodeProto) -> bool:
    return node.op_type.startswith("aten.")


def pack(arguments: Sequence[Any]) -> tuple[list[str], dict[str, str]]:
    """A node's inputs and attributes. A string among the arguments names a tensor."""
    inputs: list[str] = []

    def packed(value: Any) -> Any:
        if isinstance(value, str | Size):
            name, axis = (value, None) if isinstance(value, str) else value
            inputs.append(name)
            return {"operand": len(inputs) - 1, "axis": axis}
        return [*map(packed, value)] if isinstance(value, list | tuple) else value

    return inputs, {"arguments": json.dumps(packed(arguments))}


def unpack(
    node: onnx.NodeProto, operands: Sequence[Any], size: Callable[[Any, int], Any]
) -> list[Any]:
    """The op's arguments, with `operands` for its tensors and `size` for their sizes."""

    def unpacked(reference: dict[str, Any]) -> Any:
        operand, axis = operands[reference["operand"]], reference["axis"]
        return operand if axis is None else size(operand, axis)

    return list(json.loads(node.attribute[0].s, object_hook=unpacked))


def evaluate_aten(node: onnx.NodeProto, inputs: Sequence[Array]) -> list[Array]:
    if "max" in node.op_type and "backward" in node.op_type:
        # The reference goes by the indices alone, and so takes operands that don't fit.
        (gradient, x, indices), [y, _] = inputs, evaluate_forward(node, inputs)
        plane = math.prod(x.shape[-_rank(node) :])
        if not gradient.shape == indices.shape == y.shape or (indices >= plane).any():
            raise ValueError(f"the gradient or the indices don't fit an input of {x.shape}")
    return aten.evaluate(node.op_type, *unpack(node, inputs, np.size))


def evaluate_forward(node: onnx.NodeProto, inputs: Sequence[Array]) -> list[Array]:
    """The results of the pool whose gradient `node` is."""
    gradient, x, *others = unpack(node, inputs, np.size)
    arguments = [each for each in others if not isinstance(each, np.ndarray)]
    if "adaptive" in node.op_type:
        arguments = [gradient.shape[-_rank(node) :]]
    return aten.evaluate(node.op_type.removesuffix("_backward"), x, *arguments)


def _rank(node: onnx.NodeProto) -> int:
    return 3 if "3d" in node.op_type else 2


def bound_aten(
    node: onnx.NodeProto, x: Bounds, inputs: Sequence[Array], results: Sequence[Array]
) -> list[Bounds]:
    """Of a pool, its gradient or an unpool: each grows with its first operand `x`.

    Indices count as exact, so a graph takes them only of a value that nothing has rounded.
    """

    def apply(values: Array) -> Array:
        return evaluate_aten(node, [values, *others])[0]

    def in_window(mask: Array) -> Array:
        return apply(mask.astype(np.float64)) > 0 if mask.any() else np.zeros(shape, np.bool_)

    shape, others = results[0].shape, [Bounds.exactly(each).low for each in inputs[1:]]
    if "avg" in node.op_type or "backward" in node.op_type:
        return [bound_sum(x, apply, in_window, results[0].dtype, x.low.size)]
    values = Bounds(apply(x.low), apply(x.high), in_window(x.nan))
    return [values.either_zero(in_window(x.hold(-0.0))), *map(Bounds.exactly, results[1:])]
