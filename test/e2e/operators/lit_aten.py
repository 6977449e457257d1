"""The aten ops of the lit files: ours from the reference, their neighbours by PyTorch's docs."""

import math

import numpy as np

from onnx_lower.reference import aten


def _pad(x, pads, value):
    pairs = [*zip(pads[::2], pads[1::2], strict=True), *[(0, 0)] * x.ndim][: x.ndim]
    return np.pad(x, pairs[::-1], constant_values=value or 0)


def _batch_norm(x, weight, bias, mean, variance, training, momentum, eps, cudnn):
    normalized = (np.moveaxis(x, 1, -1) - mean) / np.sqrt(variance + eps)
    return np.moveaxis(normalized * weight + (0 if bias is None else bias), -1, 1)


NEIGHBOURS = {
    **dict.fromkeys(("clone", "contiguous"), lambda x, memory_format: x),
    **dict.fromkeys(("clamp", "hardtanh"), np.clip),
    **dict.fromkeys(("reshape", "view"), np.reshape),
    **{name: getattr(np, name) for name in ("abs", "maximum", "minimum", "sign", "sqrt", "where")},
    **{f"logical_{name}": getattr(np, f"logical_{name}") for name in ("and", "not", "or")},
    **{name: getattr(np.ndarray, f"__{name}__") for name in ("eq", "ge", "gt", "le", "lt", "ne")},
    "add": lambda x, other, alpha: x + alpha * other,
    "batch_norm": _batch_norm,
    "clamp_max": np.minimum,
    "clamp_min": np.maximum,
    "constant_pad_nd": _pad,
    "div": np.divide,
    "flatten": lambda x, first, last: x.reshape(*x.shape[:first], -1, *x.shape[last:][1:]),
    "hardsigmoid": lambda x: np.clip(x / 6 + 0.5, 0, 1),
    "hardswish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
    "leaky_relu": lambda x, slope: np.where(x < 0, x * slope, x),
    "mul": np.multiply,
    "neg": np.negative,
    "pad": lambda x, pads, mode, value: _pad(x, pads, value),
    "permute": np.transpose,
    "reciprocal": np.reciprocal,
    "relu": lambda x: np.maximum(x, 0),
    "relu6": lambda x: np.clip(x, 0, 6),
    "rsqrt": lambda x: x**-0.5,
    "rsub": lambda x, other, alpha: other - alpha * x,
    "size": lambda x, axis: x.shape[axis],
    "squeeze": np.squeeze,
    "sub": lambda x, other, alpha: x - alpha * other,
    "to": lambda x, dtype, *flags: x.astype({6: np.float32}[dtype]),
    "transpose": np.swapaxes,
    "unsqueeze": np.expand_dims,
}


def evaluate(operator, *operands):
    if operator in (*aten.OPERATORS, *aten.NORMS):
        return aten.evaluate(operator, *operands)
    with np.errstate(all="ignore"):
        return [NEIGHBOURS[operator.split(".")[1]](*operands)]


def fitting(operator, operands, has_strays):
    """By position, what replaces a drawn operand: a gradient of the result's shape, and indices.

    Those are a pool's own, or any that lie in the plane.
    """
    generator, rank = np.random.default_rng(0), 3 if "3d" in operator else 2
    if "unpool" in operator:
        shape, position = (*operands[0].shape[:-rank], *operands[2]), 1
        forward, window = f"aten.adaptive_max_pool{rank}d", [operands[0].shape[-rank:]]
    elif operator.endswith("_backward"):
        shape, position = operands[1].shape, len(operands) - 1
        forward, window = operator.removesuffix("_backward"), operands[2:]
        window = window[:-1] if "max" in operator else window
        window = window or [operands[0].shape[-rank:]]
    else:
        return {}
    y, *indices = aten.evaluate(forward, generator.standard_normal(shape), *window)
    found = {} if "unpool" in operator else {0: y.astype(operands[0].dtype)}
    if indices and has_strays:
        indices = [generator.integers(math.prod(shape[-rank:]), size=y.shape)]
    return found | dict(zip([position], indices, strict=False))
