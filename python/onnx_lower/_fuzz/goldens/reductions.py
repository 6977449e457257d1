"""The results of the reductions, and their bounds."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds, hull, over_corners
from onnx_lower._check.compare import Array, operator_tolerance
from onnx_lower._fuzz.goldens.window_bounds import bound_sum, sum_type
from onnx_lower.reference._schema import read_attributes

REDUCTIONS: dict[str, Callable[..., Any]] = {
    "ReduceSum": np.sum,
    "ReduceMean": lambda x, axis, keepdims: (
        np.sum(x, axis, keepdims=keepdims) / np.float64(math.prod(x.shape[a] for a in axis))
    ),
    "ReduceMax": lambda x, axis, keepdims: np.max(x, axis, keepdims=keepdims, initial=-np.inf),
    "ReduceMin": lambda x, axis, keepdims: np.min(x, axis, keepdims=keepdims, initial=np.inf),
    "ReduceL2": lambda x, axis, keepdims: np.sqrt(np.sum(x * x, axis, keepdims=keepdims)),
}


def reduce(node: onnx.NodeProto, x: Array, inputs: Sequence[Any], op_type: str = "") -> Array:
    """Of float64. `inputs` are the node's, of which the second may be its axes."""
    attributes = read_attributes(node)
    axes, keeps = inputs[1] if inputs[1:] else attributes["axes"], attributes.get("keepdims", 1)
    return np.asarray(REDUCTIONS[op_type or node.op_type](x, axis=tuple(axes), keepdims=keeps))


def bound_reduction(node: onnx.NodeProto, x: Bounds, inputs: Sequence[Any]) -> Bounds:
    dtype = inputs[0].dtype

    def reduced(values: Array) -> Array:
        return reduce(node, values, inputs)

    def in_row(mask: Array) -> Array:
        return reduce(node, mask.astype(np.float64), inputs, "ReduceSum") > 0

    if node.op_type in ("ReduceMax", "ReduceMin"):
        result = Bounds(reduced(x.low), reduced(x.high), in_row(x.nan))
        return result.either_zero(in_row(x.hold(-0.0)))
    if node.op_type != "ReduceL2":
        result = bound_sum(x, reduced, in_row, dtype, x.low.size)
        # ONNX leaves the mean of no elements undefined.
        is_open = node.op_type == "ReduceMean" and not x.low.size
        return result.anything_where(np.full(result.low.shape, is_open))
    # A backend's own squares may leave the type's range.
    squares = over_corners(np.square, [x.corners()]).rounded(sum_type(dtype))
    sums = hull(reduce(node, end, inputs, "ReduceSum") for end in (squares.low, squares.high))
    sums = sums.rounded(sum_type(dtype))
    result = Bounds(np.sqrt(sums.low), np.sqrt(sums.high), in_row(x.nan))
    return result.within(operator_tolerance(dtype).rtol).rounded(dtype)
