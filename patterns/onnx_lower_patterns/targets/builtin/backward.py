"""The sizes and windows of a plan that runs backward, checked against its inputs."""

from ...plans.backward import Backward, Scatter
from ...window.geometry import Axis
from ...window.size import is_static, minimum
from .bridge import Inputs, output_size
from .control import require
from .expr import Expr, Index


def checked_axes(plan: Backward, inputs: Inputs) -> list[Axis[Expr]]:
    """Each has the output's size, and a window for each value."""
    counts = list(inputs[plan.values].sizes)
    for axis, other in enumerate(inputs[plan.indices].sizes if isinstance(plan, Scatter) else ()):
        _require_same(counts[axis], other, f"{plan.name}: the indices must have the input's shape")
        if isinstance(other, Expr) or isinstance(counts[axis], Expr):
            counts[axis] = minimum(counts[axis], other)  # In bounds even without the check.
    axes = []
    for axis, (window, count) in enumerate(zip(plan.windows, counts, strict=True)):
        size = _size(plan, inputs, axis, count)
        is_outer = isinstance(plan, Scatter) and axis < len(counts) - plan.plane_rank
        if is_outer or (not isinstance(plan, Scatter) and window.kernel is not None):
            message = f"{plan.name}: the number of windows on axis {axis} doesn't fit the size"
            _require_same(count, window.over(size).outputs, message)
            if window.is_unpooled:  # The smaller keeps all in bounds even without the check.
                size = count = size if size is count or is_static(size) else minimum(size, count)
        axes.append(window.counted(size, count))
    return axes


def _size(plan: Backward, inputs: Inputs, axis: int, count: Index) -> Index:
    known, given = plan.shape[axis], plan.given[axis]
    if known is not None:
        return known
    if given and given.dim is not None:
        return inputs[given.read].sizes[given.dim]
    if not given and plan.windows[axis].is_unpooled:
        return count
    size = inputs[given.read][given.at] if given else plan.windows[axis].covered(count)
    return output_size(plan, axis, size)


def _require_same(a: Index, b: Index, message: str) -> None:
    if a is not b and isinstance(is_same := a == b, Expr):
        require(is_same, message)
