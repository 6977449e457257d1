"""The max, average and Lp norm of every window, computed in float64 and rounded once."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference._windows import PADDING, Windows, list_windows, window_axes

POOLS = ("MaxPool", "AveragePool", "LpPool", "GlobalMaxPool", "GlobalAveragePool", "GlobalLpPool")


def pool(op_type: str, x: NDArray[Any], attributes: Mapping[str, Any]) -> list[NDArray[Any]]:
    """The pooled values and, for a max, their indices."""
    sizes = x.shape[2:]
    if "Global" in op_type:
        attributes = {**attributes, "kernel_shape": sizes}
    windows = list_windows(window_axes(attributes, x.ndim - 2), sizes)
    planes = x.reshape(math.prod(x.shape[:2]), math.prod(sizes)).astype(np.float64)
    shape = (*x.shape[:2], *windows.shape)

    if op_type.endswith("MaxPool"):
        lowest = np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf
        values, positions = _max(planes, windows, lowest)
        indices = flat_indices(positions, sizes, attributes.get("storage_order", 0))
        return [values.astype(x.dtype).reshape(shape), indices.reshape(shape)]
    if op_type.endswith("AveragePool"):
        counted = windows.positions != PADDING
        if attributes.get("count_include_pad", 0):
            # ONNX Runtime's own operator also counts what ceil_mode adds.
            counted = windows.within_pads | op_type.startswith("QLinear")
        values = _average(planes, windows, counted)
    else:
        values = _lp_norm(planes, windows, attributes.get("p", 2))
    return [values.astype(x.dtype).reshape(shape)]


def _read(plane: NDArray[Any], positions: NDArray[Any], padding: float) -> NDArray[Any]:
    # PADDING is -1, so it selects the appended element.
    return np.take(np.append(plane, padding), positions)


def _max(
    planes: NDArray[Any], windows: Windows, lowest: float
) -> tuple[NDArray[Any], NDArray[Any]]:
    rows = np.arange(len(windows.positions))
    values = np.empty((len(planes), len(rows)))
    winners = np.empty(values.shape, np.int64)
    for i, plane in enumerate(planes):
        taps = _read(plane, windows.positions, lowest)
        # With a NaN in the window the maximum is NaN, which no other tap equals.
        wins = np.isnan(taps) | (taps == taps.max(axis=1, keepdims=True))
        first = np.argmax(wins & (windows.positions != PADDING), axis=1)
        values[i], winners[i] = taps[rows, first], windows.positions[rows, first]
    return values, winners


def flat_indices(
    positions: NDArray[Any], sizes: tuple[int, ...], storage_order: int
) -> NDArray[Any]:
    if storage_order not in (0, 1):
        raise ValueError(f"storage_order is {storage_order}, but must be 0 or 1")
    plane_size = math.prod(sizes)
    numbering = np.arange(plane_size).reshape(sizes, order="F" if storage_order else "C")
    plane_starts = np.arange(len(positions))[:, None] * plane_size
    indices = plane_starts + _read(numbering.ravel(), positions, 0)
    return np.where(positions == PADDING, -1, indices).astype(np.int64)


def _average(planes: NDArray[Any], windows: Windows, counted: NDArray[Any]) -> NDArray[Any]:
    divisors = np.maximum(counted.sum(axis=1), 1)
    return np.array([_read(plane, windows.positions, 0).sum(axis=1) / divisors for plane in planes])


def _lp_norm(planes: NDArray[Any], windows: Windows, p: float) -> NDArray[Any]:
    if not p > 0:
        raise ValueError(f"p is {p}, but must be positive")
    norms = []
    for plane in planes:
        taps = np.abs(_read(plane, windows.positions, 0))
        # Dividing by the largest tap keeps the powers in range.
        peak = taps.max(axis=1)
        scaled = np.sum((taps / peak[:, None]) ** p, axis=1) ** (1 / p)
        norms.append(np.where(np.isfinite(peak) & (peak > 0), peak * scaled, peak))
    return np.array(norms)
