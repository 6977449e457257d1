"""A `Scatter` as `aten.scatter` into a flat tensor, with a spare element for stray indices."""

from ...numerics.value import select
from ...plans.plans import Scatter
from ...window.size import maximum, volume
from .bridge import as_stored
from .ops import Dim, Int, require
from .shaping import flatten, narrow, split_axis
from .tensor import Tensor, as_size, filled


def emit_scatter(plan: Scatter) -> list[Tensor]:
    values, indices, sizes = as_stored(plan.values), as_stored(plan.indices), _sizes(plan)
    for axis in range(len(sizes)):
        own, other = sorted(
            (values.size(axis), indices.size(axis)), key=lambda n: isinstance(n, int)
        )
        if isinstance(own, Int):
            require(own.is_size(other), f"{plan.name}: the indices must have the input's shape")
    if 0 in (*plan.shape, *values.shape, *indices.shape):
        return [filled("zeros", sizes, values.element)]
    length, targets = volume(sizes), flatten(indices)
    spare = as_size(length)
    targets = select((targets >= 0) & (targets < spare), targets, spare)
    blank = filled("zeros", [length + 1], values.element)
    flat = Tensor.of("scatter.src", blank.shape, blank.element, blank, 0, targets, flatten(values))
    return [split_axis(narrow(flat, 0, 0, length), 0, sizes)]


def _sizes(plan: Scatter) -> list[Dim]:
    sizes: list[Dim] = []
    for axis, (known, window) in enumerate(zip(plan.shape, plan.windows, strict=True)):
        if known is not None:
            size: Dim = known
        elif plan.sizes is None:
            size = window.covered(as_stored(plan.values).size(axis))
        else:
            given = as_stored(plan.sizes)
            size = Int.of("item", Tensor.of("select.int", (), given.element, given, 0, axis))
        if isinstance(size, Int):
            message = f"{plan.name}: the output's size on axis {axis} is negative"
            require(size.compare("ge", 0), message)
        sizes.append(maximum(size, 0))
    return sizes
