"""IREE computes what depends on no argument ahead of time, outside any function."""

from dataclasses import replace

from ..analysis.facts import Facts
from ..plans.plans import Plan


def folded_kernel(plan: Plan, facts: Facts) -> Plan | None:
    is_folded = all(facts.origin(read.value).is_constant for read in plan.reads)
    return replace(plan, allows_kernel=False) if is_folded else None
