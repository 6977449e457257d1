"""IREE folds a tensor of one value to a fill, and then sums that as if it had one element."""

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.constants import constant_values
from ..numerics.power_methods import Power
from ..plans.layout import spanned
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import poolings
from ..plans.terms import Call, Number, Read, Term, reads_of, walk
from .fences import fenced
from .guard import Patch, Remedy
from .readers import first_readers

_MAX_FOLLOWED = 16


def constant_result(plan: Plan, graph: Graph) -> Iterator[Patch]:
    for output in plan.outputs:
        is_constant = any(map(_is_one, walk([output.term])))
        if is_constant and first_readers([output.value], graph, Kind.COPY, Kind.REDUCTION):
            yield Patch(output.value, may_be_filled=True)


def filled_taps(plan: Plan, graph: Graph) -> Iterator[Remedy]:
    for step in poolings(plan):
        if step.reducer.idempotent or _varies([step.before], graph):
            continue
        if isinstance(plan, WindowReduce) and any(map(_is_one, walk([plan.before]))):
            yield replace(plan, on_taps=fenced)
        else:
            yield from (Patch(read.value, may_be_filled=True) for read in _spanning([step.before]))


def _is_one(term: Term) -> bool:
    if not isinstance(term, Call) or not isinstance(term.function, Power):
        return False
    base = term.arguments[0]
    return term.function.constant == 0 or (isinstance(base, Number) and base.value == 1)


def _spanning(terms: list[Term]) -> list[Read]:
    """The tensors of several elements that the terms depend on."""
    leaves = [term for term in walk(terms, stop=_is_one) if isinstance(term, Read)]
    return [read for read in reads_of(leaves) if spanned(read.axes)]


def _varies(terms: list[Term], graph: Graph) -> bool:
    """False if all that the terms depend on may be filled with one value."""
    pending: list[ir.Value] = [read.value for read in _spanning(terms)]
    for _ in range(_MAX_FOLLOWED):
        if not pending:
            return False
        node = graph.producer(value := pending.pop())
        plan, kind = graph.plans.get(node) if node else None, graph.kind(node)
        if isinstance(plan, Map):
            pending += [read.value for read in _spanning(plan.after)]
        elif node and kind.is_elementwise:
            pending += node.operands
        elif node and kind.only_moves_data and kind not in (Kind.CONSTANT, Kind.FILL):
            pending += node.operands[:1]
        elif kind is not Kind.FILL and not _may_be_splat(value):
            return True
    return True


def _may_be_splat(value: ir.Value) -> bool:
    if not str(value.type).startswith("!torch.vtensor"):
        return True
    values = constant_values(value)
    return values is not None and bool((values == values[:1]).all())
