"""Steps of a network that are other people's: convolutions, products, fills and upsampling."""

import math

import numpy as np
from onnx import numpy_helper

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
)
from onnx_lower._fuzz.drawing.values import (
    value_generator,
)


def softmax(draft: Draft, x: str) -> str:
    rank = _rank_of_wide_floats(draft, x)
    return draft.add("Softmax", x, axis=draft.rng.choice([-1, -1, draft.rng.randrange(rank)]))


def matmul(draft: Draft, x: str) -> str:
    """With weights, or with itself transposed, as attention does."""
    rng, rank = draft.rng, _rank_of_wide_floats(draft, x)
    require(rank > 1)
    if rank - 1 in draft.dynamic_axes(x) or chance(rng, 0.2):
        perm = [*range(rank - 2), rank - 1, rank - 2]
        return draft.add("MatMul", x, draft.add("Transpose", x, perm=perm))
    size = draft.axes(x)[-1][0]
    shape = (size, rng.choice([size, size, rng.randint(1, 40)]))
    return draft.add("MatMul", x, _weights(draft, x, shape, size))


def conv(draft: Draft, x: str) -> str:
    rng, rank = draft.rng, _rank_of_wide_floats(draft, x) - 2
    require(rank in (1, 2) and 1 not in draft.dynamic_axes(x))
    channels, kernel = draft.axes(x)[1][0], rng.choice([1, 1, 3])
    group = channels if chance(rng, 0.2) else 1
    filters = channels if group > 1 or chance(rng, 0.7) else rng.randint(1, 16)
    shape = (filters, channels // group, *[kernel] * rank)
    strides = [1 if draft.keeps_shape else rng.choice([1, 1, 2])] * rank
    weights = _weights(draft, x, shape, math.prod(shape[1:]))
    y = draft.add("Conv", x, weights, pads=[kernel // 2] * 2 * rank, strides=strides, group=group)
    require(draft.dynamic_axes(y) == draft.dynamic_axes(x))
    return y


def fill(draft: Draft, x: str) -> str:
    """One number in the shape of `x`."""
    require(is_float(draft.dtype(x)) and draft.axes(x))
    asks = draft.dynamic_axes(x) or chance(draft.rng, 0.3)
    shape = draft.add("Shape", x) if asks else draft.constant(draft.tensors(x)[0].shape)
    value = np.array([draft.rng.choice([1, 2.5, 0.25, -3])], draft.dtype(x))
    return draft.add("ConstantOfShape", shape, value=numpy_helper.from_array(value))


def upsample(draft: Draft, x: str) -> str:
    require(is_float(draft.dtype(x)) and len(draft.axes(x)) == 4)
    scales = draft.constant([1, 1, 2, 2], np.float32)
    modes = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return draft.add("Resize", x, "", scales, mode="nearest", **modes)


def _rank_of_wide_floats(draft: Draft, x: str) -> int:
    """A backend may sum 16-bit floats in their own type, which no bound allows."""
    require(is_float(draft.dtype(x)) and draft.dtype(x).itemsize > 2 and draft.axes(x))
    return len(draft.axes(x))


def _weights(draft: Draft, x: str, shape: Shape, terms: int) -> str:
    values = value_generator(draft.rng).standard_normal(shape) / math.sqrt(terms)
    if chance(draft.rng, 0.3):
        return draft.input([values.astype(draft.dtype(x))] * len(draft.values))
    return draft.constant(values, draft.dtype(x))
