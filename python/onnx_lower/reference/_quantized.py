"""ONNX Runtime's quantized averages: dequantize, average and quantize, all in float64."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference._pools import pool

QUANTIZED_POOLS = ("QLinearAveragePool", "QLinearGlobalAveragePool")
# The error of a float32 sum of values that span the type's range, in units of the input's scale.
_SUM_ERROR = 256 * 1e-6


def average(
    op_type: str, inputs: Sequence[NDArray[Any] | None], attributes: Mapping[str, Any]
) -> NDArray[Any]:
    assert inputs[0] is not None
    dtype = inputs[0].dtype
    limits = np.iinfo(dtype)
    steps = np.rint(unrounded_steps(op_type, inputs, attributes))
    return np.asarray(np.clip(steps + parameters(inputs)[3], limits.min, limits.max), dtype)


def unrounded_steps(
    op_type: str, inputs: Sequence[NDArray[Any] | None], attributes: Mapping[str, Any]
) -> NDArray[Any]:
    """The averages in units of the result's scale."""
    assert inputs[0] is not None
    x_scale, x_zero_point, y_scale, _ = parameters(inputs)
    x = inputs[0].astype(np.float64) - x_zero_point
    channels_last = attributes.get("channels_last", 0) and x.ndim > 2
    if channels_last:
        x = np.moveaxis(x, -1, 1)
    steps = pool(op_type, x, attributes)[0] * x_scale / y_scale
    return np.moveaxis(steps, 1, -1) if channels_last else np.asarray(steps)


def parameters(inputs: Sequence[NDArray[Any] | None]) -> list[float]:
    """The input's scale and zero point, then the result's. A zero point left out is 0."""
    given = [*inputs[1:], None][:4]
    if any(each is not None and each.shape not in ((), (1,)) for each in given):
        raise ValueError("each scale and zero point must be a single number")
    return [0.0 if each is None else float(each.item()) for each in given]


def allowed_results(
    op_type: str, inputs: Sequence[Any], attributes: Mapping[str, Any]
) -> list[NDArray[Any]]:
    """The least and the greatest. They differ only where rounding in float32 can cross a tie."""
    x_scale, _, y_scale, y_zero_point = parameters(inputs)
    steps = unrounded_steps(op_type, inputs, attributes)
    error = _SUM_ERROR * abs(x_scale / y_scale)
    limits = np.iinfo(inputs[0].dtype)
    ends = (np.rint(steps + side * error) + y_zero_point for side in (-1, 1))
    return [np.clip(end, limits.min, limits.max).astype(inputs[0].dtype) for end in ends]
