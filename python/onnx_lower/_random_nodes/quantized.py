"""Random quantized averages, and the results that count as right for one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.choices import DType, chance
from onnx_lower._random_nodes.pools import draw_pool_of
from onnx_lower.reference import _quantized
from onnx_lower.reference._schema import schema_of

# A float32 sum of values that span the type's range, in units of the input's scale.
_SUM_ERROR = 256 * 1e-6


def draw_quantized_pool(rng: Random, op_type: str) -> NodeCase:
    opset = rng.choice([21, 13, 17, 22])
    dtype = np.dtype(rng.choice(["uint8", "int8"]))
    case = draw_pool_of(rng, schema_of(op_type, opset), opset, dtype)
    parameters = draw_parameters(rng, dtype)
    case = replace(
        case,
        operands=[[x, *parameters] for [x] in case.operands],
        initializers=frozenset(i for i in range(1, 5) if not chance(rng, 0.05)),
        omitted=frozenset(i for i in (2, 4) if "Global" not in op_type and chance(rng, 0.1)),
    )
    if not chance(rng, 0.5):
        return case
    last = case.operands[0][0].ndim - 1
    return replace(
        case,
        operands=[[np.moveaxis(x, 1, -1).copy(), *rest] for x, *rest in case.operands],
        attributes={**case.attributes, "channels_last": 1},
        dynamic=frozenset((0, {0: 0, 1: last}.get(a, a - 1)) for _, a in case.dynamic),
    )


def draw_parameters(rng: Random, dtype: DType) -> list[NDArray[Any]]:
    """The input's scale and zero point, then the result's."""
    limits = np.iinfo(dtype)
    scale = rng.choice([0.05, 0.25, 1.0, rng.uniform(0.004, 0.3)])
    points = [(limits.min + limits.max + 1) // 2, limits.min, rng.randint(limits.min, limits.max)]
    before = [np.array(scale, np.float32), np.array(rng.choice(points), dtype)]
    if not chance(rng, 0.65):
        return before * 2
    ratio = rng.choice([1, 2, 0.5, rng.uniform(0.1, 3)])
    return [*before, np.array(scale * ratio, np.float32), np.array(rng.choice(points), dtype)]


def allowed_results(
    op_type: str, inputs: Sequence[Any], attributes: Mapping[str, Any]
) -> list[NDArray[Any]]:
    """The least and the greatest. They differ only where rounding in float32 can cross a tie."""
    x_scale, _, y_scale, y_zero_point = _quantized.parameters(inputs)
    steps = _quantized.unrounded_steps(op_type, inputs, attributes)
    error = _SUM_ERROR * abs(x_scale / y_scale)
    limits = np.iinfo(inputs[0].dtype)
    ends = (np.rint(steps + side * error) + y_zero_point for side in (-1, 1))
    return [np.clip(end, limits.min, limits.max).astype(inputs[0].dtype) for end in ends]
