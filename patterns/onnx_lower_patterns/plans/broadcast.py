"""NumPy's broadcasting, on the sizes that are known at compile time."""

from collections.abc import Sequence

from ..ir.node import Declined
from ..ir.types import Shape, format_shape


def broadcast_shape(shapes: Sequence[Shape]) -> Shape:
    rank = max(map(len, shapes), default=0)
    aligned = [(1,) * (rank - len(shape)) + shape for shape in shapes]
    result = []
    for axis, sizes in enumerate(zip(*aligned, strict=True)):
        fixed = {size for size in sizes if size not in (1, None)}
        if len(fixed) > 1:
            listed = " and ".join(map(format_shape, shapes))
            raise Declined(f"shapes {listed} can't broadcast on axis {axis}")
        result.append(fixed.pop() if fixed else None if None in sizes else 1)
    return tuple(result)
