"""Chances, opsets and element types."""

from random import Random
from typing import Any

import numpy as np
import onnx

DType = np.dtype[Any]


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


def is_integer(dtype: DType) -> bool:
    return dtype.kind in "iu"
