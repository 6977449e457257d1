"""The result of one node: ours by the reference, its neighbours' by NumPy."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._check.compare import Array, is_float
from onnx_lower._fuzz.goldens.aten_nodes import evaluate_aten, is_aten
from onnx_lower._fuzz.goldens.layers import LAYERS, evaluate_layer
from onnx_lower._fuzz.goldens.reductions import REDUCTIONS, reduce
from onnx_lower.reference._schema import implements, read_attributes

_COMPARISONS = {"Equal": np.equal, "Greater": np.greater, "Less": np.less}
_FORMULAS: dict[str, Callable[..., Any]] = {
    # Only aten has an `alpha`.
    "Add": lambda x, y, alpha=1: x + alpha * y,
    "Sub": lambda x, y, alpha=1: x - alpha * y,
    "Mul": np.multiply,
    "Div": np.divide,
    "Neg": np.negative,
    "Abs": np.abs,
    "Relu": lambda x: np.where(x < 0, 0, x),
    "LeakyRelu": lambda x, alpha=0.009999999776482582: np.where(x < 0, alpha * x, x),
    "Clip": lambda x, low=None, high=None: np.clip(x, low, high),
    "Sign": np.sign,
    "Sqrt": np.sqrt,
    "Reciprocal": np.reciprocal,
    "Exp": np.exp,
    "Log": np.log,
    "Softplus": lambda x: np.logaddexp(0, x),
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Tanh": np.tanh,
    "Erf": np.vectorize(math.erf, [np.float64]),
    "Min": np.minimum,
    "Max": np.maximum,
    "Where": np.where,
    **_COMPARISONS,
}
ELEMENTWISE = (*_FORMULAS, "Cast", "DequantizeLinear", "QuantizeLinear")


def evaluate_node(node: onnx.NodeProto, inputs: Sequence[Any], opset: int) -> list[Array]:
    """Rounded to the result's type. A node that doesn't fit its inputs raises `ValueError`."""
    if implements(node):
        return reference.evaluate(node, inputs, opset)
    if node.op_type == "Shape":
        return [np.array(inputs[0].shape, np.int64)]
    if is_aten(node):
        return evaluate_aten(node, inputs)
    if node.op_type == "Constant":
        return [_constant(node.attribute[0])]
    if node.op_type in ("Identity", "CastLike"):
        return [inputs[0].astype(inputs[-1].dtype)]
    if node.op_type == "ConstantOfShape":
        return [np.full(inputs[0], _constant(node.attribute[0])[0])]
    if node.op_type not in (*ELEMENTWISE, *REDUCTIONS, *LAYERS):
        return [move(node, inputs)]
    with np.errstate(all="ignore"):
        if node.op_type in REDUCTIONS:
            return [reduce(node, widen(inputs[0]), inputs).astype(inputs[0].dtype)]
        if node.op_type in LAYERS:
            return [evaluate_layer(node, [*map(widen, inputs)]).astype(inputs[0].dtype)]
        unrounded = formula(node)(*map(widen, inputs))
        return [np.asarray(unrounded).astype(result_type(node, inputs))]


def _constant(attribute: onnx.AttributeProto) -> Array:
    value = onnx.helper.get_attribute_value(attribute)
    if attribute.name == "value":
        return onnx.numpy_helper.to_array(value)
    return np.array(value, {"value_float": np.float32, "value_int": np.int64}[attribute.name])


def widen(x: Any) -> Any:
    return x.astype(np.float64) if x is not None and is_float(x.dtype) else x


def result_type(node: onnx.NodeProto, inputs: Sequence[Any]) -> np.dtype[Any]:
    if node.op_type == "Cast":
        return onnx.helper.tensor_dtype_to_np_dtype(read_attributes(node)["to"])
    if node.op_type == "QuantizeLinear":
        return np.dtype(inputs[2].dtype if len(inputs) > 2 else np.uint8)
    if node.op_type in _COMPARISONS:
        return np.dtype(np.bool_)
    return np.result_type(inputs[1 if node.op_type in ("Where", "DequantizeLinear") else 0].dtype)


def formula(node: onnx.NodeProto) -> Callable[..., Any]:
    """An elementwise node as a function of operands whose floats are float64."""
    attributes = read_attributes(node)
    if node.op_type == "Cast":
        dtype = result_type(node, [])
        return lambda x: widen(np.asarray(x).astype(dtype))
    function = {**_FORMULAS, "DequantizeLinear": _dequantize, "QuantizeLinear": _quantize}
    return lambda *operands: function[node.op_type](*operands, **attributes)


def _dequantize(x: Array, scale: Array, zero_point: Any = None, axis: int = 1) -> Any:
    offset = 0 if zero_point is None else _along(zero_point, axis, x)
    return (x.astype(np.float64) - offset) * _along(scale, axis, x)


def _quantize(x: Array, scale: Array, zero_point: Any = None, axis: int = 1) -> Any:
    if zero_point is None:
        zero_point = np.zeros_like(scale, np.uint8)
    limits = np.iinfo(zero_point.dtype)
    steps = np.rint((x / _along(scale, axis, x)).astype(np.float32)) + _along(zero_point, axis, x)
    return np.clip(steps, limits.min, limits.max).astype(zero_point.dtype)


def _along(parameter: Array, axis: int, x: Array) -> Array:
    if parameter.ndim == 0:
        return parameter
    if parameter.shape != (x.shape[axis],):
        raise ValueError(f"{parameter.size} parameters don't fit axis {axis} of {x.shape}")
    return parameter.reshape(-1, *[1] * (x.ndim - 1 - axis % x.ndim))


def moved_operands(node: onnx.NodeProto) -> Sequence[int]:
    """Which inputs of a node that only moves elements are those elements."""
    return {"Concat": range(len(node.input)), "Pad": (0, 2)}.get(node.op_type, (0,))


def move(node: onnx.NodeProto, inputs: Sequence[Any]) -> Array:
    attributes = read_attributes(node)
    x = inputs[0]
    match node.op_type:
        case "Transpose":
            return np.array(np.transpose(x, attributes.get("perm")), order="C")
        case "Squeeze":
            return np.asarray(np.squeeze(x, tuple(inputs[1])))
        case "Unsqueeze":
            return np.expand_dims(x, tuple(inputs[1]))
        case "Reshape":
            return np.reshape(x, [size or x.shape[a] for a, size in enumerate(inputs[1])])
        case "Flatten":
            return np.reshape(x, (np.prod(x.shape[: attributes["axis"]], dtype=int), -1))
        case "Expand":
            return np.array(np.broadcast_to(x, inputs[1]))
        case "Concat":
            return np.concatenate(inputs, attributes["axis"])
        case "Resize":
            return np.repeat(x.repeat(int(inputs[2][2]), 2), int(inputs[2][3]), 3)
        case "Slice":
            return _slice(*inputs)
        case "Pad":
            return _pad(attributes, *inputs)
    raise ValueError(f"random graphs have no {node.op_type}")


def _slice(x: Array, starts: Array, ends: Array, axes: Array, steps: Any = None) -> Array:
    index = [slice(None)] * x.ndim
    for i, axis in enumerate(axes):
        index[axis] = slice(starts[i], ends[i], 1 if steps is None else steps[i])
    return x[tuple(index)].copy()


def _pad(
    attributes: Mapping[str, Any], x: Array, pads: Array, value: Any = None, axes: Any = None
) -> Array:
    widths = np.zeros((x.ndim, 2), int)
    widths[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    cuts = np.maximum(-widths, 0)
    if np.any(cuts.sum(axis=1) >= x.shape):
        raise ValueError(f"pads {pads} leave nothing of {x.shape}")
    x = x[tuple(slice(low, size - high) for (low, high), size in zip(cuts, x.shape, strict=True))]
    mode = attributes.get("mode", "constant")
    if mode == "constant":
        return np.pad(x, widths + cuts, constant_values=0 if value is None else value)
    if mode != "edge" and np.any(widths.max(axis=1) >= x.shape):
        raise ValueError(f"runtimes disagree on pads {pads} in mode {mode} for {x.shape}")
    return np.asarray(np.pad(x, widths + cuts, mode))
