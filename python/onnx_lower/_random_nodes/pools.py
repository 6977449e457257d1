"""Random pools."""

import itertools
import math
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from onnx_lower import reference
from onnx_lower._random_nodes import choices
from onnx_lower._random_nodes.case import NodeCase
from onnx_lower._random_nodes.choices import DType, Shape, chance

# By number of spatial axes. They keep a case's windows below a few million taps.
_LARGEST_KERNEL = {1: 90, 2: 17, 3: 6, 4: 3}
_LARGEST_OUTER_SIZE = {1: 0, 2: 30, 3: 7, 4: 3}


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
        [[draw_values(rng, op_type, shape, dtype)] for shape in shapes],
        attributes,
        dynamic=frozenset((0, axis) for axis in open_axes),
        indices=schema.max_output == 2 and chance(rng, 0.35),
    )


def draw_window(rng: Random, rank: int) -> dict[str, Any]:
    largest = _LARGEST_KERNEL[rank] if chance(rng, 0.12) else min(4, _LARGEST_KERNEL[rank])
    square = chance(rng, 0.3)

    def per_axis(most: int) -> list[int]:
        values = [rng.randint(1, most) for _ in range(rank)]
        return values[:1] * rank if square else values

    kernel = per_axis(largest)
    window: dict[str, Any] = {"kernel_shape": kernel}
    if chance(rng, 0.75):
        window["strides"] = kernel if chance(rng, 0.15) else per_axis(9 if chance(rng, 0.1) else 3)
    if chance(rng, 0.3):
        window["dilations"] = per_axis(3 if rank < 3 else 2)
    if chance(rng, 0.4):
        window["ceil_mode"] = 1
    if chance(rng, 0.25):
        window["auto_pad"] = rng.choice(["NOTSET", "VALID", *["SAME_UPPER", "SAME_LOWER"] * 2])
    elif chance(rng, 0.2):
        window["pads"] = [size // 2 for size in kernel] * 2
    elif chance(rng, 0.75):
        excess = 2 if chance(rng, 0.25) else -1
        window["pads"] = [rng.randint(0, size + excess) for size in kernel * 2]
    return window


def _draw_reduction(rng: Random, opset: int) -> dict[str, Any]:
    p: float = rng.choice([1, 2, 3, 4, 5, 8, 31])
    if opset == 1:
        p = rng.choice([1.0, 2.0, 3.0, 0.5, 1.5, 2.75])
    drawn = {"count_include_pad": rng.randint(0, 1), "storage_order": rng.randint(0, 1), "p": p}
    return {name: value for name, value in drawn.items() if chance(rng, 0.8)}


def _draw_shape(rng: Random, node: onnx.NodeProto, rank: int) -> Shape:
    planes = [rng.randint(1, 3), rng.randint(1, 19 if rank < 3 and chance(rng, 0.25) else 4)]
    if chance(rng, 0.01):
        planes[rng.randint(0, 1)] = 0
    sizes = [rng.randint(1, _LARGEST_OUTER_SIZE[rank]) for _ in range(rank - 1)]
    sizes.append(choices.draw_width(rng))
    fitting = (
        next(size for size in itertools.count(least) if _holds_a_window(node, rank, axis, size))
        for axis, least in enumerate(sizes)
    )
    return (*planes, *fitting)


def _holds_a_window(node: onnx.NodeProto, rank: int, axis: int, size: int) -> bool:
    try:
        reference.output_shape(node, [1, 1, *(size if a == axis else None for a in range(rank))])
    except ValueError:
        return False
    return True


def draw_shapes(rng: Random, draw: Callable[[], Shape]) -> tuple[list[Shape], list[int]]:
    """A shape for each data set, and the dynamic axes, on which alone they differ."""
    first = draw()
    open_axes: list[int] = []
    if chance(rng, 0.35):
        some = [axis for axis in range(len(first)) if chance(rng, 0.5)]
        open_axes = rng.choice([[0], list(range(len(first))), some, some])
    others = [draw() for _ in range(2 if open_axes else 0)]
    mixed = [tuple(x[a] if a in open_axes else n for a, n in enumerate(first)) for x in others]
    return [first, *mixed], open_axes


def draw_values(rng: Random, op_type: str, shape: Shape, dtype: DType) -> NDArray[Any]:
    generator = choices.value_generator(rng)
    if choices.is_integer(dtype):
        limits = np.iinfo(dtype)
        values = choices.any_integers(generator, shape, dtype)
        return choices.plant(generator, values, [limits.min], rng.choice([0, 0.2, 0.9]))

    values = generator.standard_normal(shape)
    if chance(rng, 0.25):
        values = np.round(values)  # Ties decide the indices.
    if chance(rng, 0.2):
        values = -np.abs(values)  # Padding with zero would win.
    # An average of large values cancels, and then no tolerance relative to the result is fair.
    if "Average" not in op_type and chance(rng, 0.4):
        reach = choices.decades(dtype) - 1
        values *= 10 ** generator.uniform(-reach, reach, shape if chance(rng, 0.4) else None)
    if chance(rng, 0.3):
        specials = choices.SPECIAL_FLOATS if chance(rng, 0.8) else [-np.inf]
        share = rng.choice([3 / max(1, math.prod(shape)), 0.05, 0.6])
        values = choices.plant(generator, values, specials, share)
    return choices.to_float_type(values, dtype)
