"""Seeded random valid nodes of our operators, as one-node models with inputs and goldens.

case = random_case(seed, index)
for inputs, goldens in case.data_sets:
    ...  # run case.model
for candidate in smaller_cases(case):
    ...  # keep the first that still fails, and repeat
"""

from collections.abc import Sequence
from random import Random

from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.pools import draw_pool
from onnx_lower._random_nodes.power import draw_pow
from onnx_lower._random_nodes.shrink import smaller_cases

__all__ = ["OPERATORS", "NodeCase", "draw_case", "random_case", "smaller_cases"]

# Roughly in proportion to how many ways each operator has of going wrong.
_WEIGHTS = {
    "Pow": 6,
    "MaxPool": 5,
    "AveragePool": 4,
    "LpPool": 4,
    "GlobalMaxPool": 1,
    "GlobalAveragePool": 1,
    "GlobalLpPool": 1,
}
OPERATORS = tuple(_WEIGHTS)


def random_case(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> NodeCase:
    """Case number `index` of the series `seed`. It doesn't depend on the cases before it."""
    return draw_case(Random(f"{seed}/{index}"), operators)


def draw_case(rng: Random, operators: Sequence[str] = OPERATORS) -> NodeCase:
    """Every choice comes from `rng` and none is retried, so Hypothesis can drive and shrink it."""
    op_type = rng.choice([name for name in operators for _ in range(_WEIGHTS[name])])
    return draw_pow(rng) if op_type == "Pow" else draw_pool(rng, op_type)
