"""Random LRN nodes."""

from random import Random
from typing import Any

import onnx
from numpy.typing import NDArray

from onnx_lower._random_nodes import choices
from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.choices import DType, Shape, chance
from onnx_lower._random_nodes.pools import draw_shapes


def draw_lrn(rng: Random) -> NodeCase:
    opset = choices.draw_opset(rng, "LRN")
    dtype = choices.draw_type(rng, onnx.defs.get_schema("LRN", opset))
    spatial_rank = rng.choice([2, 2, 2, 0, 1, 3])
    shapes, open_axes = draw_shapes(rng, lambda: _draw_shape(rng, spatial_rank))
    operands = [[_draw_values(rng, shape, dtype)] for shape in shapes]
    dynamic = frozenset((0, axis) for axis in open_axes)
    return NodeCase("LRN", opset, operands, draw_lrn_attributes(rng), dynamic)


def draw_lrn_attributes(rng: Random) -> dict[str, Any]:
    """`alpha` and `bias` have one sign, or their sum would cancel and no tolerance be fair."""
    size = rng.randint(1, 70) if chance(rng, 0.1) else rng.choice([5, 3, 1, 2, 4, 6, 7, 9])
    drawn = {
        "alpha": rng.choice([1.0, 2e-4, 0.05, 0.3, 7.0, 0.0]),
        "beta": rng.choice([0.5, 0.75, 1.0, 2.0, 0.3, 1.7, 0.0, -0.5, -1.0]),
        "bias": rng.choice([2.0, 1.0, 0.5, 1e-3, 0.0]),
    }
    if chance(rng, 0.04):
        return {"size": size, **drawn, "alpha": -drawn["alpha"], "bias": -drawn["bias"]}
    return {"size": size} | {name: value for name, value in drawn.items() if chance(rng, 0.8)}


def _draw_shape(rng: Random, spatial_rank: int) -> Shape:
    planes = [rng.randint(1, 3), rng.randint(1, 40 if chance(rng, 0.4) else 8)]
    if chance(rng, 0.01):
        planes[rng.randint(0, 1)] = 0
    spatial = (*(rng.randint(1, 5) for _ in range(spatial_rank - 1)), choices.draw_width(rng))
    return (*planes, *spatial[:spatial_rank])


def _draw_values(rng: Random, shape: Shape, dtype: DType) -> NDArray[Any]:
    generator = choices.value_generator(rng)
    # The squares of the largest and the smallest don't fit float16.
    values = generator.standard_normal(shape) * rng.choice([1, 1, 20, 300, 1e-3])
    if chance(rng, 0.3):
        values = values.clip(min=0)
    if chance(rng, 0.25):
        values = choices.plant(generator, values, choices.SPECIAL_FLOATS, rng.choice([0.01, 0.2]))
    return choices.to_float_type(values, dtype)
