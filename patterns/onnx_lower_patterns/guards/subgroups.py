"""IREE's Vulkan backend spreads a reduction over a subgroup if its step is one op."""

from collections.abc import Iterator
from dataclasses import replace

from ..fusions.graph import Graph
from ..numerics.value import V, select
from ..plans.plans import Plan, WindowReduce
from ..window.reducers import Max
from ..window.size import is_equal, static_or, volume

_SMALLEST_SUBGROUP = 8


class _MaxInOneLane(Max):
    """A step that uses the total twice is left alone."""

    merging = None

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return (select(a[0].is_nan(), a[0], a[0].maximum(b[0])),)


def dropped_nan(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if (
        isinstance(plan, WindowReduce)
        and type(plan.reducer) is Max
        and plan.before.element.is_float
    ):
        pooled = [axis for axis in plan.axes if not is_equal(axis.kernel, 1)]
        taps = volume(static_or(axis.kernel, 0) for axis in pooled)
        if taps % _SMALLEST_SUBGROUP == 0 and all(is_equal(axis.outputs, 1) for axis in pooled):
            yield replace(plan, reducer=_MaxInOneLane(plan.reducer.element))
