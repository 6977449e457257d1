"""IREE computes what depends on no argument ahead of time, outside any function."""

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..plans.plans import Plan


def folded_kernel(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if not any(graph.is_fed(read.value) for read in plan.reads):
        yield replace(plan, allows_kernel=False)
