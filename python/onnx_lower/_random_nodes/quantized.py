"""Random quantized averages."""

from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.choices import DType, chance
from onnx_lower._random_nodes.pools import draw_pool_of
from onnx_lower.reference._schema import schema_of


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
