"""The bounds of the results of the pools, LRN and MaxUnpool."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds, hull, over_corners
from onnx_lower._check.compare import Array, limits, operator_tolerance
from onnx_lower.reference import _lrn, _pools, _unpool
from onnx_lower.reference._quantized import allowed_results
from onnx_lower.reference._schema import read_attributes
from onnx_lower.reference._windows import PADDING, list_windows, window_axes

Attributes = Mapping[str, Any]


def bound_windows(
    node: onnx.NodeProto, operands: Sequence[Any], inputs: Sequence[Any], golden: Array
) -> list[Bounds]:
    op_type, attributes, x = node.op_type, read_attributes(node), operands[0]
    if op_type == "LRN":
        return [_normalize(x, attributes, golden.dtype)]
    if op_type == "MaxUnpool":
        return [_unpooled(x, operands[1], golden.shape, attributes)]
    if op_type.startswith("QLinear"):
        allowed = (allowed_results(op_type, [end, *inputs[1:]], attributes) for end in x.corners())
        return [hull(result for each in allowed for result in each)]

    def pool(values: Array, op_type: str = op_type) -> Array:
        return _pools.pool(op_type, values, attributes)[0]

    def in_window(mask: Array) -> Array:
        if not mask.any():
            return np.zeros(golden.shape, np.bool_)
        return (
            pool(mask.astype(np.uint8), "GlobalMaxPool" if "Global" in op_type else "MaxPool") > 0
        )

    if op_type.endswith("AveragePool"):
        return [bound_sum(x, pool, in_window, golden.dtype, x.low[:1, :1].size)]
    ends = x if op_type.endswith("MaxPool") else over_corners(np.abs, [x.corners()])
    low = pool(ends.low)
    result = Bounds(low, pool(ends.high) if x.uncertain.any() else low, in_window(x.nan))
    if op_type.endswith("LpPool"):
        return [result.within(operator_tolerance(golden.dtype).rtol).rounded(golden.dtype)]
    if x.is_float:
        result = result.either_zero(in_window(x.hold(-0.0)))
    return [result, _winners(x, attributes, golden.shape)] if len(node.output) > 1 else [result]


def sum_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype(np.float64 if dtype == np.float64 else np.float32)


def bound_sum(
    x: Bounds,
    pool: Callable[[Array], Array],
    in_window: Callable[[Array], Array],
    dtype: np.dtype[Any],
    most_terms: int,
) -> Bounds:
    """The sum's error is relative to the magnitudes in the window, however they cancel."""
    rtol = operator_tolerance(sum_type(dtype)).rtol
    ends = x.within(rtol)
    low, high = pool(ends.low), pool(ends.high)
    may_cancel = in_window(ends.low == -np.inf) & in_window(ends.high == np.inf)
    result = Bounds(low, high, in_window(x.nan) | may_cancel)
    largest = float(limits(sum_type(dtype)).max)
    sizes = np.maximum(np.abs(x.low), np.abs(x.high))
    unsure_infinity = np.isinf(sizes) & (x.low != x.high)
    may_overflow = np.isfinite(sizes) & (sizes > largest / max(1, most_terms))
    result = result.anything_where(in_window(unsure_infinity | may_overflow))
    return result.either_zero().rounded(dtype)


def _winners(x: Bounds, attributes: Attributes, shape: tuple[int, ...]) -> Bounds:
    """A tap can win if it can beat all before it, and equal all after it."""
    sizes = x.low.shape[2:]
    windows = list_windows(window_axes(attributes, len(sizes)), sizes)
    real = windows.positions != PADDING
    # Ranks from 1, with NaN on top. Padding has rank 0.
    ends = np.stack([x.low, np.where(x.nan, np.nan, x.high)])
    ranks = np.unique(ends, return_inverse=True)[1].reshape(2, -1, np.prod(sizes)) + 1
    low, high = np.where(real, ranks[..., windows.positions], 0)
    before = np.maximum.accumulate(np.pad(low, [(0, 0), (0, 0), (1, 0)]), axis=2)[..., :-1]
    can_win = (high > before) & (high >= low.max(axis=2, keepdims=True))
    positions = np.broadcast_to(windows.positions.ravel(), (len(low), real.size))
    order = attributes.get("storage_order", 0)
    indices = _pools.flat_indices(positions, sizes, order).reshape(low.shape)
    last = np.where(can_win, indices, -1).max(axis=2, keepdims=True)
    first = np.where(can_win, indices, last).min(axis=2)
    return Bounds(first.reshape(shape), last.reshape(shape), np.zeros(shape, np.bool_))


def _normalize(x: Bounds, attributes: Attributes, dtype: np.dtype[Any]) -> Bounds:
    """Holds where `alpha` and `bias` have one sign, as they are drawn."""
    wide = sum_type(dtype)
    squares = over_corners(np.square, [x.corners()]).rounded(wide)
    divisors = hull(_lrn.divisor(each, attributes) for each in squares.corners()).rounded(wide)
    result = over_corners(np.divide, [x.corners(), divisors.corners()])
    # An end that is NaN hides how far the numbers beside it reach.
    result = result.anything_where(divisors.nan & ~np.isnan(divisors.low))
    return result.within(operator_tolerance(dtype).rtol).rounded(dtype)


def _unpooled(x: Bounds, indices: Bounds, shape: tuple[int, ...], attributes: Attributes) -> Bounds:
    parts = (x.low, x.high, x.nan)
    result = Bounds(
        *(_unpool.unpool(p, indices.low, np.array(shape), attributes=attributes) for p in parts)
    )
    reached = np.zeros(result.low.size, np.bool_)
    unsure = indices.uncertain
    for first, last in zip(
        indices.low[unsure].tolist(), indices.high[unsure].tolist(), strict=True
    ):
        reached[max(first, 0) : max(last + 1, 0)] = True
    return result.anything_where(reached.reshape(shape))
