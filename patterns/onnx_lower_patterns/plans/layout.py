"""The order in which a plan's axes lie in memory."""

from collections.abc import Sequence

from .plans import Plan
from .terms import Axes


def memory_order(plan: Plan) -> list[int]:
    """The plan's axes, outermost first, as they lie in the input that spans the most of them."""
    stored = max((spanned(read.axes) for read in plan.reads), key=len, default=[])
    others = iter(stored)
    return [next(others) if axis in stored else axis for axis in range(-len(plan.shape), 0)]


def spanned(axes: Axes) -> list[int]:
    return [axis for axis in axes if axis is not None]


def follows(axes: Axes, order: Sequence[int]) -> bool:
    """Whether a tensor lies in this order, so that it needs no transposing."""
    return spanned(axes) == [axis for axis in order if axis in axes]
