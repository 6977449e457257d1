"""The random choices that all operators share: opset, element type, width and values."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower._check.compare import limits

DType = np.dtype[Any]
Shape = tuple[int, ...]

SPECIAL_FLOATS = (0.0, -0.0, np.inf, -np.inf, np.nan)


def chance(rng: Random, probability: float) -> bool:
    # False at the low end of the range, which is where Hypothesis shrinks to.
    return rng.random() > 1 - probability


def draw_opset(rng: Random, op_type: str) -> int:
    """Mostly a recent opset, since the old ones have few types and attributes."""
    newest = onnx.defs.onnx_opset_version()
    oldest = next(opset for opset in range(1, newest) if onnx.defs.has(op_type, opset))
    if chance(rng, 0.35):
        return onnx.defs.get_schema(op_type, rng.randint(oldest, newest)).since_version
    return rng.randint(22 if chance(rng, 0.6) else oldest, newest)


def allowed_types(schema: onnx.defs.OpSchema, operand: int) -> list[DType]:
    parameter = schema.inputs[operand].type_str
    [constraint] = [each for each in schema.type_constraints if each.type_param_str == parameter]
    names = sorted(each[len("tensor(") : -1].upper() for each in constraint.allowed_type_strs)
    codes = map(onnx.TensorProto.DataType.Value, names)
    return [onnx.helper.tensor_dtype_to_np_dtype(code) for code in codes]


def draw_type(rng: Random, schema: onnx.defs.OpSchema) -> DType:
    """A type for the first operand, most often float32."""
    return rng.choice(allowed_types(schema, 0)) if chance(rng, 0.65) else np.dtype(np.float32)


def draw_width(rng: Random) -> int:
    """A size for the innermost axis, on either side of every vector width."""
    return rng.randint(1, 70 if chance(rng, 0.6) else 9)


def value_generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(32))


def is_integer(dtype: DType) -> bool:
    return dtype.kind in "iu"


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
