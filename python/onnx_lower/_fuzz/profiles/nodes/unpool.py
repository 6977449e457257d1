"""Random MaxUnpool nodes."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
    draw_shapes,
    draw_width,
    sometimes_empty,
)
from onnx_lower._fuzz.drawing.values import (
    draw_pooled_values,
    plant,
    value_generator,
)
from onnx_lower._fuzz.node import NodeCase
from onnx_lower.reference._unpool import default_shape

_LARGEST_OUTER_SIZE = {1: 0, 2: 9, 3: 3, 4: 2}
_POSITIONS, _OUTPUT_SHAPE = 1, 2


def draw_unpool(rng: Random) -> NodeCase:
    opset = choices.draw_opset(rng, "MaxUnpool")
    dtype = choices.draw_type(rng, onnx.defs.get_schema("MaxUnpool", opset))
    rank = rng.choice([2, 2, 2, 2, 1, 1, 3, 4])
    attributes = _draw_window(rng, rank)
    shapes, open_axes = draw_shapes(rng, lambda: _draw_shape(rng, rank))

    given_shape = chance(rng, 0.45)
    results = [_draw_result(rng, shape, attributes, given_shape) for shape in shapes]
    initializers = set()
    if given_shape and all(each == results[0] for each in results) and chance(rng, 0.7):
        initializers.add(_OUTPUT_SHAPE)
    if not open_axes and chance(rng, 0.1):
        initializers.add(_POSITIONS)
    operands = [
        [
            draw_pooled_values(rng, shape, dtype, is_moderate=False),
            _draw_positions(rng, shape, math.prod(result)),
            *([np.array(result, np.int64)] if given_shape else []),
        ]
        for shape, result in zip(shapes, results, strict=True)
    ]
    dynamic = frozenset((operand, axis) for operand in (0, _POSITIONS) for axis in open_axes)
    return NodeCase(
        "MaxUnpool", opset, operands, attributes, dynamic, initializers=frozenset(initializers)
    )


def _draw_window(rng: Random, rank: int) -> dict[str, Any]:
    kernel = [rng.randint(1, 4 if rank < 3 else 2) for _ in range(rank)]
    window = {"kernel_shape": kernel}
    if chance(rng, 0.8):
        window["strides"] = kernel if chance(rng, 0.5) else [rng.randint(1, 3) for _ in kernel]
    if chance(rng, 0.4):
        before = [rng.randint(0, size - 1) for size in kernel]
        after = [rng.randint(0, size - 1 - pad) for size, pad in zip(kernel, before, strict=True)]
        window["pads"] = before + after
    return window


def _draw_shape(rng: Random, rank: int) -> Shape:
    planes = sometimes_empty(rng, rng.randint(1, 3), rng.randint(1, 4))
    outer = [rng.randint(1, _LARGEST_OUTER_SIZE[rank]) for _ in range(rank - 1)]
    return (*planes, *outer, draw_width(rng))


def _draw_result(rng: Random, shape: Shape, window: Mapping[str, Any], given: bool) -> Shape:
    least: Any = default_shape(shape, window)
    return (*least[:2], *(size + (rng.randint(0, 2) if given else 0) for size in least[2:]))


def _draw_positions(rng: Random, shape: Shape, result_size: int) -> NDArray[Any]:
    generator = value_generator(rng)
    # Few targets make many collisions.
    targets = max(1, min(result_size, 5) if chance(rng, 0.1) else result_size)
    positions = generator.integers(0, targets, shape)
    if chance(rng, 0.4):
        positions = np.sort(positions, axis=None).reshape(shape)
    # 2**32 would be inside if it were narrowed.
    outside = [-1, -1, result_size, result_size + 1, -result_size - 1, 2**32, -(2**63), 2**63 - 1]
    return plant(generator, positions, outside, 0.15 if chance(rng, 0.35) else 0)
