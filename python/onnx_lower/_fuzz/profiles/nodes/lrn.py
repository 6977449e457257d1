"""Random LRN nodes."""

from random import Random
from typing import Any

import onnx
from numpy.typing import NDArray

from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.attributes import (
    draw_lrn_attributes,
)
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
    draw_shapes,
    draw_width,
    sometimes_empty,
)
from onnx_lower._fuzz.drawing.values import (
    SPECIAL_FLOATS,
    plant,
    to_float_type,
    value_generator,
)
from onnx_lower._fuzz.node import NodeCase


def draw_lrn(rng: Random) -> NodeCase:
    opset = choices.draw_opset(rng, "LRN")
    dtype = choices.draw_type(rng, onnx.defs.get_schema("LRN", opset))
    spatial_rank = rng.choice([2, 2, 2, 0, 1, 3])
    shapes, open_axes = draw_shapes(rng, lambda: _draw_shape(rng, spatial_rank))
    operands = [[_draw_values(rng, shape, dtype)] for shape in shapes]
    dynamic = frozenset((0, axis) for axis in open_axes)
    return NodeCase("LRN", opset, operands, draw_lrn_attributes(rng), dynamic)


def _draw_shape(rng: Random, spatial_rank: int) -> Shape:
    planes = sometimes_empty(rng, rng.randint(1, 3), rng.randint(1, 40 if chance(rng, 0.4) else 8))
    spatial = (*(rng.randint(1, 5) for _ in range(spatial_rank - 1)), draw_width(rng))
    return (*planes, *spatial[:spatial_rank])


def _draw_values(rng: Random, shape: Shape, dtype: DType) -> NDArray[Any]:
    generator = value_generator(rng)
    # The squares of the largest and the smallest don't fit float16.
    values = generator.standard_normal(shape) * rng.choice([1, 1, 20, 300, 1e-3])
    if chance(rng, 0.3):
        values = values.clip(min=0)
    if chance(rng, 0.25):
        values = plant(generator, values, SPECIAL_FLOATS, rng.choice([0.01, 0.2]))
    return to_float_type(values, dtype)
