"""torch-mlir's clamp turns NaN into its lower bound, which a fused one doesn't."""

from collections.abc import Iterator

from ..analysis.facts import Facts
from ..analysis.neighbours import Kind
from ..ir.types import TensorType
from ..numerics.value import select
from ..plans.plans import Plan
from ..plans.terms import Read
from .workaround import Ops, Patch


def clamped_nan(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Patch]:
    graph = facts.graph
    beside = [graph.producer(read.value) for read in plan.reads]
    beside += [user for output in plan.outputs for user in graph.users(output.value)]
    for node in beside:
        if node and graph.kind(node) is Kind.CLAMP and not facts.is_replaced(node):
            source, result = (TensorType.of(v[0].type) for v in (node.operands, node.results))
            if source and source == result and source.element.is_float:
                x, y = Read.of(node.operands[0], source), Read.of(node.results[0], source)
                yield Patch(y.value, select(x.is_nan(), x, y))
