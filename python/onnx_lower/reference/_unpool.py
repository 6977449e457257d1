"""MaxUnpool: each value goes to its flat index in a tensor of zeros."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference._windows import window_axes


def unpool(
    x: NDArray[Any],
    indices: NDArray[Any],
    output_shape: NDArray[Any] | None = None,
    *,
    attributes: Mapping[str, Any],
) -> NDArray[Any]:
    if indices.shape != x.shape:
        raise ValueError(f"the indices have shape {indices.shape}, but the values {x.shape}")
    if output_shape is None:
        shape: Any = default_shape(x.shape, attributes)
    else:
        window_axes(attributes, x.ndim - 2)
        shape = output_shape.tolist()
        if output_shape.shape != (x.ndim,) or min(shape) < 0:
            raise ValueError(f"output_shape is {shape}, but needs {x.ndim} sizes of 0 or more")
    result = np.zeros(math.prod(shape), x.dtype)
    # np.unique finds the first of equal indices, and the last one wins.
    targets, sources = np.unique(indices.ravel()[::-1], return_index=True)
    inside = (targets >= 0) & (targets < result.size)
    result[targets[inside]] = x.ravel()[::-1][sources[inside]]
    return result.reshape(shape)


def default_shape(
    shape: Sequence[int | None], attributes: Mapping[str, Any]
) -> tuple[int | None, ...]:
    """The least shape that a MaxPool with these attributes turns into `shape`."""
    sizes = list(shape[:2])
    for axis, size in zip(window_axes(attributes, len(shape) - 2), shape[2:], strict=True):
        if size is not None:
            size = (size - 1) * axis.stride + axis.kernel - sum(axis.pads)
            if size < 1:
                raise ValueError(f"axis {axis.number} of the result would have size {size}")
        sizes.append(size)
    return tuple(sizes)
