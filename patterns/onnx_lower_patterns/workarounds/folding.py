"""IREE computes what depends on no argument ahead of time, outside any function."""

from ..analysis.facts import Facts
from ..plans.plans import Plan
from ..schedules.schedule import Constraints


def folded_kernel(plan: Plan, facts: Facts) -> Constraints | None:
    is_folded = all(facts.origin(read.value).is_constant for read in plan.reads)
    return Constraints(allows_kernel=False) if is_folded else None
