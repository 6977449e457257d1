"""Operators, mostly old versions, that `onnx.reference` lacks or gives the newest meaning."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from onnx_lower._check.compare import Array

Attributes = Mapping[str, Any]
Run = Callable[[onnx.NodeProto, Sequence[Array], Attributes], tuple[Array, ...]]


def _newest(op_type: str, *inputs: Array | None, **attributes: Any) -> Array:
    feeds = {f"x{index}": x for index, x in enumerate(inputs) if x is not None}
    names = [f"x{index}" if x is not None else "" for index, x in enumerate(inputs)]
    node = onnx.helper.make_node(op_type, names, ["y"], **attributes)
    [result] = ReferenceEvaluator(node).run(None, feeds)
    return np.asarray(result)


def _from_axis(operand: Array, axis: int, rank: int) -> Array:
    """`operand`, shaped so that its first axis broadcasts along `axis`."""
    return operand.reshape(operand.shape + (1,) * (rank - axis - operand.ndim))


def _binary(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    first, second = inputs
    if given.get("broadcast") and "axis" in given:
        second = _from_axis(second, given["axis"] % max(first.ndim, 1), first.ndim)
    return (_newest(node.op_type, first, second),)


def _prelu(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    x, slope = inputs
    return (_newest("PRelu", x, _from_axis(slope, 1, x.ndim) if slope.ndim == 1 else slope),)


def _over_rows(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    """All axes from `axis` on count as one."""
    [x], axis = inputs, given.get("axis", 1)
    rows = x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))
    return (_newest(node.op_type, rows, axis=1).reshape(x.shape),)


def _batch_norm(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    if any(node.output[1:]):
        raise NotImplementedError("BatchNormalization in training mode, below opset 14")
    x, *parameters = inputs
    scale, bias, mean, variance = (_from_axis(each, 1, x.ndim) for each in parameters)
    result = scale * (x - mean) / np.sqrt(variance + given.get("epsilon", 1e-5)) + bias
    return (result.astype(x.dtype),)


def _dropout(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array, ...]:
    return inputs[0], np.ones_like(inputs[0])


def _resize(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    """Upsample and Resize-10. Their text leaves the coordinates open: these are ONNX Runtime's."""
    x = inputs[0]
    scales = np.asarray(inputs[1] if len(inputs) > 1 else given["scales"], np.float32)
    for axis in np.flatnonzero(scales != 1):
        x = _newest(
            "Resize",
            *(x, None, scales[[axis]]),
            axes=[int(axis)],
            mode=given.get("mode", "nearest"),
            coordinate_transformation_mode="asymmetric",
            nearest_mode="floor" if scales[axis] > 1 else "ceil",
        )
    return (x,)


def _roi_align(node: onnx.NodeProto, inputs: Sequence[Array], given: Attributes) -> tuple[Array]:
    mode = "output_half_pixel"
    return (_newest("RoiAlign", *inputs, coordinate_transformation_mode=mode, **given),)


def _as_newest(op_type: str) -> Run:
    return lambda node, inputs, given: (_newest(op_type, *inputs, **given),)


def run_qlinear(op: Any, *inputs: Any, **given: Any) -> tuple[Array]:
    """ONNX Runtime's operators take each operand, and the result, with a scale and a zero point."""
    op_type = op.onnx_node.op_type.removeprefix("QLinear")
    if op_type == "Concat":
        scale, zero, *operands = inputs
    else:
        end = len(inputs) // 3 * 3
        operands, (scale, zero) = list(inputs[:end]), (*inputs[end:], None)[:2]
    reals = [_newest("DequantizeLinear", *operands[i : i + 3]) for i in range(0, len(operands), 3)]
    zero = np.zeros((), operands[0].dtype) if zero is None else zero
    return (_newest("QuantizeLinear", _newest(op_type, *reals, **given), scale, zero),)


QLINEAR_OPERATORS = [f"QLinear{name}" for name in ("Add", "Mul", "Sigmoid", "LeakyRelu", "Concat")]
_BINARY = ("Add", "Sub", "Mul", "Div", "And", "Or", "Xor", "Equal", "Greater", "Less")
OLD_OPERATORS: dict[str, tuple[int, Run]] = {
    **dict.fromkeys(_BINARY, (7, _binary)),
    **dict.fromkeys(("Softmax", "LogSoftmax", "Hardmax"), (13, _over_rows)),
    **dict.fromkeys(("Resize", "Upsample"), (11, _resize)),
    "PRelu": (7, _prelu),
    "BatchNormalization": (14, _batch_norm),
    "DequantizeLinear": (19, _as_newest("DequantizeLinear")),
    "Dropout": (7, _dropout),
    "RoiAlign": (16, _roi_align),
    "Scatter": (11, _as_newest("ScatterElements")),
}
"""For each operator, the first opset that `onnx.reference` gets right, and what runs below it."""
