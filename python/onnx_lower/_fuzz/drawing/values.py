"""The elements of tensors."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower._check.compare import limits
from onnx_lower._fuzz.drawing.choices import DType, chance, is_integer
from onnx_lower._fuzz.drawing.shapes import Shape

SPECIAL_FLOATS = (0.0, -0.0, np.inf, -np.inf, np.nan)


def value_generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(32))


def to_float_type(values: NDArray[Any], dtype: DType) -> NDArray[Any]:
    """Round to `dtype` and flush subnormal numbers, which a runtime may read as zero."""
    smallest = float(limits(dtype).smallest_normal)
    with np.errstate(over="ignore"):
        return np.where(np.abs(values) < smallest, np.copysign(0, values), values).astype(dtype)


def any_integers(generator: np.random.Generator, shape: Shape, dtype: DType) -> NDArray[Any]:
    ends = np.iinfo(dtype)
    return np.asarray(generator.integers(ends.min, ends.max, shape, dtype, endpoint=True))


def decades(dtype: DType) -> float:
    """Ten to this power, and its inverse, are normal numbers of the float type."""
    return -math.log10(float(limits(dtype).smallest_normal))


def plant(
    generator: np.random.Generator, values: NDArray[Any], specials: Sequence[float], share: float
) -> NDArray[Any]:
    """Replace about `share` of the values with picks from `specials`."""
    picks = generator.choice(np.array(specials, values.dtype), values.shape)
    return np.where(generator.random(values.shape) < share, picks, values)


def draw_pooled_values(
    rng: Random, shape: Shape, dtype: DType, *, is_moderate: bool
) -> NDArray[Any]:
    """What tells a pool's faults. A sum needs moderate values: large ones cancel in it."""
    generator = value_generator(rng)
    if is_integer(dtype):
        least = np.iinfo(dtype).min
        values = any_integers(generator, shape, dtype)
        return plant(generator, values, [least], rng.choice([0, 0.2, 0.9]))

    values = generator.standard_normal(shape)
    if chance(rng, 0.25):
        values = np.round(values)  # Ties decide the indices.
    if chance(rng, 0.2):
        values = -np.abs(values)  # Padding with zero would win.
    if not is_moderate and chance(rng, 0.4):
        reach = decades(dtype) - 1
        values *= 10 ** generator.uniform(-reach, reach, shape if chance(rng, 0.4) else None)
    if chance(rng, 0.3):
        specials = SPECIAL_FLOATS if chance(rng, 0.8) else [-np.inf]
        share = rng.choice([3 / max(1, math.prod(shape)), 0.05, 0.6])
        values = plant(generator, values, specials, share)
    return to_float_type(values, dtype)
