"""IREE's Vulkan backend has no room for a state of dynamic size that isn't a result of its own."""

from collections.abc import Iterator
from dataclasses import replace

from ..fusions.graph import Graph
from ..numerics.log_exp import FORMATS
from ..plans.plans import Plan, WindowReduce
from ..plans.rows import as_rows
from ..targets.linalg.chains import takes_loops
from ..window.norms import EuclideanNorm
from .fences import fenced


class _NormWithOwnFills(EuclideanNorm):
    """Equal fills would become one. The last sum counts only when it dwarfs its start."""

    @property
    def identity(self) -> tuple[float, ...]:
        return -0.0, 0, FORMATS[self.compute].smallest_normal


def dynamic_states(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if not isinstance(plan, WindowReduce) or None not in plan.shape or takes_loops(plan):
        return
    reducer = plan.reducer
    if len(reducer.identity) > 1 and not reducer.has_positions and not as_rows(plan):
        if isinstance(reducer, EuclideanNorm):
            reducer = _NormWithOwnFills(reducer.element, reducer.p)
        yield replace(plan, reducer=reducer, on_states=fenced)
