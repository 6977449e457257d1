"""ONNX's broadcasting, on the sizes that are known at compile time."""

from collections.abc import Sequence

from ..node import Declined
from ..types import Shape, format_shape


def trailing_axes(shapes: Sequence[Shape]) -> tuple[int, ...]:
    """Where each shape begins in the result when all are aligned at their ends."""
    rank = max(map(len, shapes))
    return tuple(rank - len(shape) for shape in shapes)


def broadcast_shape(shapes: Sequence[Shape], first_axes: Sequence[int]) -> Shape:
    rank = max(map(len, shapes))
    aligned = [
        (1,) * first + shape + (1,) * (rank - first - len(shape))
        for shape, first in zip(shapes, first_axes, strict=True)
    ]
    result = []
    for axis, sizes in enumerate(zip(*aligned, strict=True)):
        fixed = {size for size in sizes if size not in (1, None)}
        if len(fixed) > 1:
            listed = " and ".join(map(format_shape, shapes))
            raise Declined(f"shapes {listed} can't broadcast on axis {axis}")
        result.append(fixed.pop() if fixed else None if None in sizes else 1)
    return tuple(result)
