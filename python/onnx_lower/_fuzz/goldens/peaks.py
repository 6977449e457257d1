"""A tensor has one value, so at a peak it equals its own maximum, however it was rounded."""

from collections.abc import Mapping, Sequence

import numpy as np
import onnx

from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._check.compare import Array
from onnx_lower.reference._schema import read_attributes
from onnx_lower.reference._windows import list_windows, window_axes

_OF_EQUAL_OPERANDS = {"Equal": True, "Greater": False, "Less": False, "Sub": 0.0}


def narrowed_at_peaks(
    result: Bounds,
    node: onnx.NodeProto,
    nodes: Sequence[onnx.NodeProto],
    bounds: Mapping[str, Bounds],
) -> Bounds:
    """The bounds of `node`'s result, given that it may compare a value with its pooled form."""
    for each in (each for each in nodes if each.op_type == "ReduceMax"):
        if node.op_type == "Sub" and [*node.input] == [each.input[0], each.output[0]]:
            x, top = bounds[each.input[0]], bounds[each.output[0]]
            if x.low.ndim == top.low.ndim:
                return _at_peaks(result, _tops_its_row(x, top), 0.0)
    for pool in (each for each in nodes if each.op_type == "MaxPool"):
        if node.op_type in _OF_EQUAL_OPERANDS and {*node.input} == {pool.input[0], pool.output[0]}:
            x = bounds[pool.input[0]]
            if x.is_float and x.low.shape == bounds[pool.output[0]].low.shape:
                return _at_peaks(result, _surely_peaks(x, pool), _OF_EQUAL_OPERANDS[node.op_type])
    return result


def _at_peaks(result: Bounds, is_peak: Array, known: float) -> Bounds:
    low, high = (np.where(is_peak, known, end) for end in (result.low, result.high))
    return Bounds(low, high, result.nan & ~is_peak)


def _tops_its_row(x: Bounds, top: Bounds) -> Array:
    """Where an element alone can be its row's maximum."""
    row = tuple(axis for axis, size in enumerate(top.low.shape) if size == 1)
    may_win = x.high >= top.low
    is_alone = (may_win.sum(row, keepdims=True) == 1) & ~top.nan
    return np.asarray(may_win & is_alone & np.isfinite(x.low) & np.isfinite(x.high) & (x.low != 0))


def _surely_peaks(x: Bounds, pool: onnx.NodeProto) -> Array:
    """Where an element lies in the window at its own place, and is above all others there."""
    sizes = x.low.shape[2:]
    taps = list_windows(window_axes(read_attributes(pool), len(sizes)), sizes).positions
    is_own = taps == np.arange(len(taps))[:, None]
    highs = np.where(x.nan, np.inf, x.high).reshape(-1, len(taps))
    # The padding's position is -1, which selects the appended element.
    rivals = [np.where(is_own, -np.inf, np.append(high, -np.inf)[taps]).max(1) for high in highs]
    is_above = (x.low.reshape(highs.shape) > rivals) & np.isfinite(highs) & is_own.any(1)
    return np.asarray(is_above.reshape(x.low.shape))
