"""PyTorch's norms and variances, computed in float64 and rounded once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from onnx_lower.reference._norms import Array, affine, by_channel, standardize, standardize_groups

Optional = Array | None
Axes = Sequence[int] | None


def _layer_norm(
    x: Array, shape: Sequence[int], weight: Optional, bias: Optional, eps: float
) -> tuple[Array, ...]:
    y, mean, inverse = standardize(x, _last_axes(x, shape), eps)
    return _rounded(x, weight, affine(y, weight, bias), mean, inverse)


def _rms_norm(
    x: Array, shape: Sequence[int], weight: Optional, eps: float | None
) -> tuple[Array, ...]:
    wide = np.float64 if x.dtype == np.float64 else np.float32
    eps = float(np.finfo(wide).eps) if eps is None else eps
    y, _, inverse = standardize(x, _last_axes(x, shape), eps, is_centered=False)
    return affine(y, weight, None).astype(x.dtype), inverse.astype(wide)


def _last_axes(x: Array, shape: Sequence[int]) -> range:
    if not shape or x.shape[-len(shape) :] != tuple(shape):
        raise ValueError(f"{x.shape} doesn't end with {shape}")
    return range(-len(shape), 0)


def _group_norm(
    x: Array, groups: int, weight: Optional, bias: Optional, eps: float
) -> tuple[Array, ...]:
    y, mean, inverse = standardize_groups(x, groups, eps)
    return _rounded(x, weight, _by_channels(y, weight, bias), mean, inverse)


def _instance_norm(x: Array, weight: Optional, bias: Optional, *others: Any) -> Array:
    mean, variance, use_input_stats, _, eps, _ = others
    if use_input_stats:
        y, _, _ = standardize(x, range(2, x.ndim), eps)
    else:
        y = _by_channels(x.astype(np.float64), None, -mean)
        y = _by_channels(y, (variance.astype(np.float64) + eps) ** -0.5, None)
    return _by_channels(y, weight, bias).astype(x.dtype)


def _batch_norm(x: Array, weight: Optional, bias: Optional, *others: Any) -> tuple[Array, ...]:
    y, mean, inverse = standardize(x, [0, *range(2, x.ndim)], others[-1])
    return _rounded(x, weight, _by_channels(y, weight, bias), mean.ravel(), inverse.ravel())


def _by_channels(y: Array, weight: Optional, bias: Optional) -> Array:
    return affine(y, by_channel(weight, y), by_channel(bias, y))


def _rounded(x: Array, weight: Optional, y: Array, *statistics: Array) -> tuple[Array, ...]:
    dtype = (x if weight is None else weight).dtype
    return y.astype(x.dtype), *(each.astype(dtype) for each in statistics)


def _variance(
    name: str, x: Array, dim: Axes, correction: float | None, keepdim: bool
) -> tuple[Array, ...]:
    wide, axes = x.astype(np.float64), _axes(x, dim)
    count = np.ones_like(wide).sum(axes, keepdims=True)
    mean = wide.sum(axes, keepdims=True) / count
    degrees = np.maximum(count - (1 if correction is None else correction), 0)
    variance = ((wide - mean) ** 2).sum(axes, keepdims=True) / degrees
    results = [np.sqrt(variance) if "std" in name else variance, mean][: 1 + ("mean" in name)]
    return tuple(np.asarray(y if keepdim else y.squeeze(axes)).astype(x.dtype) for y in results)


def _variance_of_all(name: str, x: Array, unbiased: bool) -> tuple[Array, ...]:
    return _variance(name, x, None, unbiased, False)


def _vector_norm(
    x: Array, order: float | None = 2, dim: Axes = None, keepdim: bool = False, dtype: Any = None
) -> Array:
    sizes, order = np.abs(x.astype(np.float64)), 2 if order is None else order
    along: dict[str, Any] = {"axis": _axes(x, dim), "keepdims": keepdim}
    if order == 0:
        result = (sizes != 0).sum(**along)
    elif np.isinf(order):
        result = (np.max if order > 0 else np.min)(sizes, **along)
    else:
        result = (sizes**order).sum(**along) ** (1 / order)
    return np.asarray(result).astype({6: np.float32, 7: np.float64}.get(dtype, x.dtype))


def _axes(x: Array, dim: Axes) -> tuple[int, ...]:
    return tuple(dim if dim and x.ndim else range(x.ndim))


_VARIANCES: dict[str, Callable[..., Any]] = {
    "": _variance_of_all,
    ".dim": _variance,
    ".correction": _variance,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "layer_norm": lambda *arguments: _layer_norm(*arguments[:-1])[0],
    "native_layer_norm": _layer_norm,
    "rms_norm": lambda *arguments: _rms_norm(*arguments)[0],
    "_fused_rms_norm": _rms_norm,
    "group_norm": lambda *arguments: _group_norm(*arguments[:-1])[0],
    "native_group_norm": lambda x, w, b, *others: _group_norm(x, others[-2], w, b, others[-1]),
    "instance_norm": _instance_norm,
    "_native_batch_norm_legit.no_stats": _batch_norm,
    **{
        name + form: partial(function, name)
        for name in ("var", "std", "var_mean", "std_mean")
        for form, function in _VARIANCES.items()
    },
    **dict.fromkeys(("linalg_vector_norm", "norm.Scalar", "norm.ScalarOpt_dim"), _vector_norm),
}
