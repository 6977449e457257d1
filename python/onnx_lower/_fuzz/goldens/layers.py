"""The results of Softmax, MatMul and Conv, and their bounds. No pattern of ours takes these."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from numpy.lib.stride_tricks import sliding_window_view

from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array, operator_tolerance
from onnx_lower.reference._schema import read_attributes

LAYERS = ("Softmax", "MatMul", "Conv")


def evaluate_layer(node: onnx.NodeProto, inputs: Sequence[Array]) -> Array:
    """Of float64."""
    attributes = read_attributes(node)
    if node.op_type == "MatMul":
        return np.asarray(np.matmul(*inputs))
    if node.op_type == "Conv":
        return _convolve(inputs[0], inputs[1], **attributes)
    [x], axis = inputs, attributes["axis"]
    powers = np.exp(x - x.max(axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def _convolve(x: Array, weights: Array, pads: list[int], strides: list[int], group: int) -> Array:
    rank = len(strides)
    padded = np.pad(x, [(0, 0), (0, 0), *zip(pads[:rank], pads[rank:], strict=True)])
    windows = sliding_window_view(padded, weights.shape[2:], tuple(range(2, rank + 2)))
    windows = windows[tuple(slice(None, None, step) for step in (1, 1, *strides))]
    windows = windows.reshape(len(x), group, -1, *windows.shape[2:])
    weights = weights.reshape(group, -1, *weights.shape[1:])
    places, taps = "xyz"[:rank], "ijk"[:rank]
    y = np.einsum(f"ngc{places}{taps},gmc{taps}->ngm{places}", windows, weights, optimize=True)
    return np.asarray(y.reshape(len(x), -1, *y.shape[3:]))


def bound_layer(node: onnx.NodeProto, operands: Sequence[Bounds], dtype: np.dtype[Any]) -> Bounds:
    def apply(*inputs: Array) -> Array:
        return evaluate_layer(node, inputs)

    middles = [np.where(x.nan, np.nan, (x.low + x.high) / 2) for x in operands]
    radii = [(x.high - x.low) / 2 for x in operands]
    middle, rtol = apply(*middles), operator_tolerance(dtype).rtol
    if node.op_type == "Softmax":
        # An error in an exponent is a relative one in the power, above and below the line.
        errors = radii[0] + rtol * (1 + np.abs(middles[0]) / 10)
        growth = np.exp(2 * errors.max(read_attributes(node)["axis"], keepdims=True))
        low, high = middle / growth, middle * growth
    else:
        sizes = [*map(np.abs, middles)]
        radius = apply(*map(np.add, sizes, radii)) * (1 + rtol) - apply(*sizes)
        low, high = middle - radius, middle + radius
    result = Bounds(low, high, np.zeros(low.shape, np.bool_))
    return result.anything_where(~np.isfinite(low + high)).either_zero().rounded(dtype)
