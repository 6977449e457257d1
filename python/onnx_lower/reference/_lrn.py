"""LRN, computed in float64 and rounded once."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference._pow import power

# Float attributes are float32, and so are their defaults.
_DEFAULTS = {"alpha": float(np.float32(1e-4)), "beta": 0.75, "bias": 1.0}


def normalize(x: NDArray[Any], attributes: Mapping[str, Any]) -> NDArray[Any]:
    wide = x.astype(np.float64)
    return np.asarray(wide / divisor(wide * wide, attributes)).astype(x.dtype)


def divisor(squares: NDArray[np.float64], attributes: Mapping[str, Any]) -> NDArray[Any]:
    given = {**_DEFAULTS, **attributes}
    if "size" not in given:
        raise ValueError("size is missing")
    size = given["size"]
    if size < 1:
        raise ValueError(f"size is {size}, but must be positive")
    if squares.ndim < 2:
        raise ValueError("LRN's input needs a batch and a channel axis")
    sums = np.empty_like(squares)
    for channel in range(squares.shape[1]):
        first, last = max(0, channel - (size - 1) // 2), channel + size // 2
        sums[:, channel] = squares[:, first : last + 1].sum(axis=1)
    return power(given["bias"] + given["alpha"] / size * sums, np.array(given["beta"]))
