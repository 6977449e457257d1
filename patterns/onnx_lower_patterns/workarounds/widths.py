"""With AVX2, IREE halves its tile of 5 or 7 windows to 2, which an odd row has no vectors for."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..analysis.graph import Graph
from ..plans.layout import memory_order
from ..plans.plans import Plan, WindowReduce
from ..targets.builtin.expr import Expr
from ..targets.builtin.tensors import Tensor, crop
from ..targets.linalg.chains import is_one_pool, takes_loops
from ..targets.linalg.pooling import layout_for
from ..window.geometry import Axis

_MIN_ELEMENTS = 2**14


def odd_width(plan: Plan, graph: Graph) -> Iterator[Plan]:
    """Only where the input is copied anyway, since other processors gain nothing."""
    if not isinstance(plan, WindowReduce) or not plan.reducer.merging or takes_loops(plan):
        return
    axes = [plan.axes[axis] for axis in memory_order(plan)]
    if math.prod(size or 0 for size in plan.shape) < _MIN_ELEMENTS:
        return
    if layout_for("sum", axes) == "nhwc" and is_one_pool(plan.reducer, axes):
        width, is_padded = axes[-2].outputs, not all(axis.stays_inside() for axis in axes)
        assert isinstance(width, int)
        if is_padded and width % 2 and (width % 5 == 0 or width % 7 == 0):
            yield replace(plan, on_axes=_with_one_more, on_states=_without_it)


def _with_one_more(axes: Sequence[Axis[Expr]]) -> list[Axis[Expr]]:
    *outer, width, channels = axes
    return [*outer, replace(width, outputs=width.outputs + 1), channels]


def _without_it(states: Tensor) -> Tensor:
    *outer, width, channels = states.sizes
    return crop(states, [0] * len(states.sizes), [*outer, width - 1, channels])
