"""Random quantized averages."""

from dataclasses import replace
from random import Random

import numpy as np

from onnx_lower._fuzz.drawing.attributes import (
    draw_quantization,
)
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.node import NodeCase
from onnx_lower._fuzz.profiles.nodes.pools import draw_pool_of
from onnx_lower.reference._schema import schema_of


def draw_quantized_pool(rng: Random, op_type: str) -> NodeCase:
    opset = rng.choice([21, 13, 17, 22])
    dtype = np.dtype(rng.choice(["uint8", "int8"]))
    case = draw_pool_of(rng, schema_of(op_type, opset), opset, dtype)
    parameters = draw_quantization(rng, dtype)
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
