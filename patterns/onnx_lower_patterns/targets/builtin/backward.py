"""The sizes and windows of a plan that runs backward, checked against its inputs."""

from ...plans.backward import Backward, Scatter
from ...plans.plans import Plan
from ...plans.reduce import Given
from ...window.geometry import Axis
from ...window.size import is_static, minimum
from .bridge import Inputs, output_size
from .control import require
from .expr import Expr, Index


def checked_axes(plan: Plan, inputs: Inputs) -> list[Axis[Expr]]:
    """Each has the output's size, and a window for each value."""
    backward = Backward.of(plan)
    counts = list(inputs[backward.values].sizes)
    if isinstance(plan, Scatter):
        for axis, other in enumerate(inputs[plan.indices].sizes):
            _require_same(counts[axis], other, plan.unlike_indices)
            counts[axis] = minimum(counts[axis], other)  # In bounds even without the check.

    def lookup(given: Given) -> Index:
        tensor = inputs[given.read]
        return tensor[given.at] if given.dim is None else tensor.sizes[given.dim]

    axes = []
    for axis, (window, count) in enumerate(zip(backward.windows, counts, strict=True)):
        size = backward.size(axis, count, lookup, output_size)
        if check := backward.count_check(axis, size):
            _require_same(count, *check)
            if window.is_unpooled:  # The smaller keeps all in bounds even without the check.
                size = count = size if size is count or is_static(size) else minimum(size, count)
        axes.append(window.counted(size, count))
    return axes


def _require_same(a: Index, b: Index, message: str) -> None:
    if a is not b and isinstance(is_same := a == b, Expr):
        require(is_same, message)
