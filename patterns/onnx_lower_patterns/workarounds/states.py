"""IREE's Vulkan backend has no room for a state of dynamic size that isn't a result of its own."""

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..plans.plans import Plan, WindowReduce
from ..plans.rows import as_rows
from ..plans.terms import is_costly
from ..targets.linalg.chains import takes_loops

_VECTORIZED_TAPS = 16
"""IREE vectorizes no body that has a loop."""


def dynamic_states(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if isinstance(plan, WindowReduce) and None in plan.shape and not takes_loops(plan):
        reducer = plan.reducer
        gives_state = reducer.picks_element and reducer.element is reducer.compute
        if len(reducer.identity) > 1 and not gives_state and not as_rows(plan):
            is_long = reducer.is_costly or is_costly([plan.before])
            yield replace(plan, unrolled_taps=1 if is_long else _VECTORIZED_TAPS)
