"""Random pools."""

import itertools
from random import Random
from typing import Any

import onnx

from onnx_lower import reference
from onnx_lower._fuzz.drawing import choices
from onnx_lower._fuzz.drawing.attributes import (
    draw_window,
)
from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.shapes import (
    Shape,
    draw_pooled_shape,
    draw_shapes,
)
from onnx_lower._fuzz.drawing.values import (
    draw_pooled_values,
)
from onnx_lower._fuzz.node import NodeCase


def draw_pool(rng: Random, op_type: str) -> NodeCase:
    opset = choices.draw_opset(rng, op_type)
    schema = onnx.defs.get_schema(op_type, opset)
    return draw_pool_of(rng, schema, opset, choices.draw_type(rng, schema))


def draw_pool_of(rng: Random, schema: onnx.defs.OpSchema, opset: int, dtype: DType) -> NodeCase:
    """A pool of one operand, channels first, with attributes that `schema` has."""
    op_type = schema.name
    rank = rng.choice([1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4])
    wanted = draw_window(rng, rank) | _draw_reduction(rng, opset)
    attributes = {name: value for name, value in wanted.items() if name in schema.attributes}
    node = onnx.helper.make_node(op_type, ["x"], ["y"], **attributes)

    shapes, open_axes = draw_shapes(rng, lambda: _draw_shape(rng, node, rank))
    return NodeCase(
        op_type,
        opset,
        [
            [draw_pooled_values(rng, shape, dtype, is_moderate="Average" in op_type)]
            for shape in shapes
        ],
        attributes,
        dynamic=frozenset((0, axis) for axis in open_axes),
        indices=schema.max_output == 2 and chance(rng, 0.35),
    )


def _draw_reduction(rng: Random, opset: int) -> dict[str, Any]:
    p: float = rng.choice([1, 2, 3, 4, 5, 8, 31])
    if opset == 1:
        p = rng.choice([1.0, 2.0, 3.0, 0.5, 1.5, 2.75])
    drawn = {"count_include_pad": rng.randint(0, 1), "storage_order": rng.randint(0, 1), "p": p}
    return {name: value for name, value in drawn.items() if chance(rng, 0.8)}


def _draw_shape(rng: Random, node: onnx.NodeProto, rank: int) -> Shape:
    batch, channels, *sizes = draw_pooled_shape(rng, rank)
    fitting = (
        next(size for size in itertools.count(least) if _holds_a_window(node, rank, axis, size))
        for axis, least in enumerate(sizes)
    )
    return (batch, channels, *fitting)


def _holds_a_window(node: onnx.NodeProto, rank: int, axis: int, size: int) -> bool:
    try:
        reference.output_shape(node, [1, 1, *(size if a == axis else None for a in range(rank))])
    except ValueError:
        return False
    return True
