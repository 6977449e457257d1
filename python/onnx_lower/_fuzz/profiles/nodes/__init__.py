"""One ONNX node of ours, of any opset, with any valid attributes, types and values."""

from collections.abc import Sequence
from random import Random

import onnx_lower
from onnx_lower._fuzz.node import NodeCase
from onnx_lower._fuzz.profiles.nodes.lrn import draw_lrn
from onnx_lower._fuzz.profiles.nodes.pools import draw_pool
from onnx_lower._fuzz.profiles.nodes.power import draw_pow
from onnx_lower._fuzz.profiles.nodes.quantized import draw_quantized_pool
from onnx_lower._fuzz.profiles.nodes.unpool import draw_unpool

# Roughly in proportion to how many ways each operator has of going wrong.
_WEIGHTS = {
    "Pow": 6,
    "MaxPool": 5,
    "AveragePool": 4,
    "LpPool": 4,
    "GlobalMaxPool": 1,
    "GlobalAveragePool": 1,
    "GlobalLpPool": 1,
    "LRN": 2,
    "MaxUnpool": 2,
    "QLinearAveragePool": 2,
    "QLinearGlobalAveragePool": 1,
}
OPERATORS = tuple(name for name in _WEIGHTS if name in onnx_lower.OPERATORS)


def random_case(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> NodeCase:
    """Case number `index` of the series `seed`. It doesn't depend on the cases before it."""
    return draw_case(Random(f"{seed}/{index}"), operators)


def draw_case(rng: Random, operators: Sequence[str] = OPERATORS) -> NodeCase:
    """Every choice comes from `rng` and none is retried, so Hypothesis can drive and shrink it."""
    op_type = rng.choice([name for name in operators for _ in range(_WEIGHTS[name])])
    if op_type.endswith("Pool"):
        return (draw_quantized_pool if op_type.startswith("QLinear") else draw_pool)(rng, op_type)
    return {"Pow": draw_pow, "LRN": draw_lrn, "MaxUnpool": draw_unpool}[op_type](rng)
