"""The bounds of a node's results, from those of its operands."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds, hull, over_corners
from onnx_lower._check.compare import Array, operator_tolerance
from onnx_lower._fuzz.goldens import aten_nodes, layers, nodes, reductions, window_bounds
from onnx_lower.reference._pow import power
from onnx_lower.reference._schema import implements

_ROUNDING = ("Add", "Sub", "Mul", "Div", "LeakyRelu", "Sqrt", "Reciprocal", "DequantizeLinear")
_ELEMENTARY = ("Exp", "Log", "Softplus", "Sigmoid", "Tanh", "Erf")
_WRAPPING = ("Add", "Sub", "Mul", "Neg", "Abs", "Cast", "Pow")
# ONNX doesn't say which zero these give for -0.
_CHOOSING = ("Relu", "LeakyRelu", "Clip", "Sign", "Min", "Max")
# Nor what these give for NaN. ONNX Runtime keeps it, and IREE computes as below.
_DROPPING_NAN: dict[str, Callable[..., Any]] = {
    "Min": np.fmin,
    "Max": np.fmax,
    "Clip": lambda x, low=None, high=None: np.fmin(
        x if low is None else np.fmax(x, low), np.inf if high is None else high
    ),
    "Sign": lambda x: np.nan_to_num(np.sign(x)),
}


def bound_node(
    node: onnx.NodeProto, operands: Sequence[Any], inputs: Sequence[Any], results: Sequence[Array]
) -> list[Bounds]:
    """`inputs` and `results` are the goldens, which give the types and shapes."""
    with np.errstate(all="ignore"):
        if node.op_type in ("Shape", "ConstantOfShape"):
            return [Bounds.exactly(results[0])]
        if node.op_type in (*nodes.ELEMENTWISE, "Pow"):
            return [_elementwise(node, operands, results[0].dtype)]
        if node.op_type in reductions.REDUCTIONS:
            return [reductions.bound_reduction(node, operands[0], inputs)]
        if node.op_type in layers.LAYERS:
            return [layers.bound_layer(node, operands, results[0].dtype)]
        if aten_nodes.is_aten(node):
            return aten_nodes.bound_aten(node, operands[0], inputs, results)
        if implements(node):
            return window_bounds.bound_windows(node, operands, inputs, results[0])
        return [Bounds(*(_move(node, operands, part) for part in ("low", "high", "nan")))]


def _move(node: onnx.NodeProto, operands: Sequence[Any], part: str) -> Array:
    moved = nodes.moved_operands(node)
    parts = [x and getattr(x, part if i in moved else "low") for i, x in enumerate(operands)]
    return nodes.move(node, parts)


def _elementwise(node: onnx.NodeProto, operands: Sequence[Any], dtype: np.dtype[Any]) -> Bounds:
    op_type = node.op_type
    if op_type == "Equal":
        return _equal(*operands)
    function = power if op_type == "Pow" else nodes.formula(node)
    turns = (-0.0, 0.0, 1.0) if op_type == "Pow" else (-0.0, 0.0)  # 1 ** NaN is 1.
    corners = [[None] if x is None else x.corners(turns) for x in operands]
    result = over_corners(function, corners)
    if op_type in _DROPPING_NAN and result.nan.any():
        result = hull([*result.corners(), *over_corners(_DROPPING_NAN[op_type], corners).corners()])
    if not result.is_float:
        return _integer_result(op_type, operands, result)
    if op_type == "Pow":
        base, exponent = operands
        # A negative base's sign jumps with every whole exponent.
        result = result.anything_where(np.signbit(base.low) & exponent.uncertain)
        return result.within(operator_tolerance(dtype).rtol).rounded(dtype)
    if op_type in _ELEMENTARY:
        return result.within(operator_tolerance(dtype).rtol).rounded(dtype)
    if op_type in _CHOOSING:
        for operand in filter(None, operands):
            result = result.either_zero(operand.hold(-0.0))
    if op_type in ("DequantizeLinear", "LeakyRelu"):
        result = result.either_zero()
    return result.rounded(dtype) if op_type in _ROUNDING else result.flushed(dtype)


def _equal(a: Bounds, b: Bounds) -> Bounds:
    possible = np.asarray((a.low <= b.high) & (b.low <= a.high))
    certain = np.asarray(possible & ~a.uncertain & ~b.uncertain)
    return Bounds(certain, possible, np.zeros_like(possible))


def _integer_result(op_type: str, operands: Sequence[Any], result: Bounds) -> Bounds:
    x, dtype = operands[0], result.low.dtype
    if dtype == np.bool_:
        if op_type != "Cast":
            return result
        return Bounds(result.low & ~x.hold(0), result.high, result.nan)
    if op_type == "QuantizeLinear":
        return result.anything_where(x.nan)
    if op_type == "Cast":
        limits = np.iinfo(dtype)
        fits = (x.low >= limits.min) & (x.high <= limits.max) & ~x.nan
        return result if np.all(fits) else result.anything_where(~fits & (x.is_float | x.uncertain))
    for operand in operands if op_type in _WRAPPING else ():
        result = result.anything_where(operand.uncertain)
    return result
