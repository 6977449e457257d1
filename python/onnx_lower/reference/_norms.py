"""ONNX's and ONNX Runtime's norms, computed in float64 and rounded once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

Array = NDArray[Any]
Attributes = Mapping[str, Any]


def standardize(
    x: Array, axes: Iterable[int], epsilon: float, is_centered: bool = True
) -> tuple[Array, Array, Array]:
    """The standardized values, their mean, and the inverse of their deviation."""
    x, axes = x.astype(np.float64), tuple(axes)
    count = np.prod([x.shape[axis] for axis in axes])
    mean = x.sum(axes, keepdims=True) / count
    mean = mean if is_centered else np.zeros_like(mean)
    deviation = np.sqrt(((x - mean) ** 2).sum(axes, keepdims=True) / count + epsilon)
    return (x - mean) / deviation, mean, 1 / deviation


def standardize_groups(x: Array, groups: int, epsilon: float) -> tuple[Array, Array, Array]:
    """The statistics have the shape [batch, groups]."""
    if x.ndim < 2 or groups < 1 or x.shape[1] % groups:
        raise ValueError(f"{x.shape} has no {groups} groups of channels")
    length = int(np.prod(x.shape[1:])) // groups
    y, mean, inverse = standardize(x.reshape(len(x), groups, length), [2], epsilon)
    return y.reshape(x.shape), mean[..., 0], inverse[..., 0]


def affine(y: Array, weight: Array | None, bias: Array | None) -> Array:
    y = y if weight is None else y * np.broadcast_to(weight.astype(np.float64), y.shape)
    return y if bias is None else y + np.broadcast_to(bias.astype(np.float64), y.shape)


def by_channel(parameter: Array | None, x: Array) -> Array | None:
    return None if parameter is None else parameter.reshape(x.shape[1], *[1] * (x.ndim - 2))


def evaluate(
    op_type: str, inputs: Sequence[Any], attributes: Attributes, opset: int
) -> list[Array]:
    """All outputs that the operator has."""
    given = {"axis": -1, "stash_type": 1, "p": 2, **attributes, "opset": opset}
    given.setdefault("epsilon", float(np.float32(1e-12 if op_type in SKIP_NORMS else 1e-5)))
    return _FUNCTIONS[op_type](given, *inputs)


def _layer(given: Attributes, x: Array, scale: Array, bias: Array | None = None) -> list[Array]:
    y, *statistics = standardize(x, _last_axes(given, x), given["epsilon"])
    stash = onnx.helper.tensor_dtype_to_np_dtype(given["stash_type"])
    return [affine(y, scale, bias).astype(x.dtype), *(each.astype(stash) for each in statistics)]


def _rms(given: Attributes, x: Array, scale: Array) -> list[Array]:
    y, _, inverse = standardize(x, _last_axes(given, x), given["epsilon"], is_centered=False)
    stash = onnx.helper.tensor_dtype_to_np_dtype(given["stash_type"])
    return [affine(y, scale, None).astype(scale.dtype), inverse.astype(stash)]


def _last_axes(given: Attributes, x: Array) -> Sequence[int]:
    if not -x.ndim <= given["axis"] < x.ndim:
        raise ValueError(f"axis is {given['axis']}, but the input has {x.ndim} axes")
    return range(x.ndim)[given["axis"] :]


def _skip(
    given: Attributes,
    x: Array,
    skip: Array,
    gamma: Array,
    beta: Array | None = None,
    bias: Array | None = None,
    is_centered: bool = True,
) -> list[Array]:
    total = affine(affine(x.astype(np.float64), None, skip), None, bias)
    y, *statistics = standardize(total, [-1], given["epsilon"], is_centered)
    y = affine(y, gamma, beta).astype(x.dtype)
    return [y, *(each.astype(np.float32) for each in statistics), total.astype(x.dtype)]


def _skip_rms(
    given: Attributes, x: Array, skip: Array, gamma: Array, bias: Array | None = None
) -> list[Array]:
    return _skip(given, x, skip, gamma, None, bias, is_centered=False)


def _group(given: Attributes, x: Array, scale: Array, bias: Array) -> list[Array]:
    groups = given.get("num_groups", 0)
    y, _, _ = standardize_groups(x, groups, given["epsilon"])
    if given["opset"] < 21:  # It has one scale and one bias for each group.
        scale, bias = (np.repeat(each, x.shape[1] // groups) for each in (scale, bias))
    return [affine(y, by_channel(scale, x), by_channel(bias, x)).astype(x.dtype)]


def _instance(given: Attributes, x: Array, scale: Array, bias: Array) -> list[Array]:
    y, _, _ = standardize(x, range(2, x.ndim), given["epsilon"])
    return [affine(y, by_channel(scale, x), by_channel(bias, x)).astype(x.dtype)]


def _lp(given: Attributes, x: Array) -> list[Array]:
    if given["p"] not in (1, 2):
        raise ValueError(f"p is {given['p']}, but must be 1 or 2")
    wide, add = x.astype(np.float64), np.add if given["p"] == 1 else np.hypot
    length = add.reduce(np.abs(wide), given["axis"], keepdims=True)
    return [np.where(length == 0, 0, wide / length).astype(x.dtype)]


_FUNCTIONS: dict[str, Callable[..., list[Array]]] = {
    "LayerNormalization": _layer,
    "RMSNormalization": _rms,
    "SimplifiedLayerNormalization": _rms,
    "SkipLayerNormalization": _skip,
    "SkipSimplifiedLayerNormalization": _skip_rms,
    "GroupNormalization": _group,
    "InstanceNormalization": _instance,
    "LpNormalization": _lp,
}
NORMS = tuple(_FUNCTIONS)
SKIP_NORMS = tuple(name for name in NORMS if name.startswith("Skip"))
