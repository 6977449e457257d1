"""Cuts a plan that reduces more than once into plans that pass tensors to each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .layout import memory_order
from .plans import Compute, Output, P, whole_outputs
from .reduce import Reduce
from .rows import Rows, tightened
from .terms import Read, Term, is_costly, walk


def in_steps(plan: Compute, store: Callable[[Compute], Read]) -> Compute:
    """What is left, once `store` has computed each reduction but the plan's pool into a tensor."""

    def stored(old: Term, new: Term) -> Term:
        if not isinstance(new, Reduce) or old is plan.pool:
            return new
        return store(replace(plan, shape=new.shape, outputs=whole_outputs([new], new.shape)))

    return plan.rebuilt(stored)


def statistics_of(plan: Compute) -> Compute | None:
    """The plan for the statistics of its innermost rows, as far as the rest needs them."""
    rows, shape = Rows.innermost(plan), plan.input_shape
    if rows is None or any(each.input_shape != shape for each in plan.reductions):
        return None
    later: set[int] = set()
    for term in walk(plan.formulas, nested=True):
        is_other = isinstance(term, Reduce) and term.row_axes != rows.along
        if is_other or any(id(x) in later for x in term.operands or term.nested):
            later.add(id(term))

    def is_stored(term: Term) -> bool:
        return id(term) not in later and rows.is_statistic(term)

    needed = list(filter(is_stored, walk(plan.formulas, stop=is_stored, nested=True)))
    return tightened(replace(plan, outputs=whole_outputs(needed, plan.reductions[0].shape)))


def prologue_of(plan: Compute) -> Compute:
    """The plan that stores each tap of a pool, or the long formulas that several sweeps need.

    It does so in the order in which the input lies.
    """
    rows = Rows.of(plan)
    terms = [x for x in rows.repeated if is_costly([x])] if rows else [plan.reductions[0].body]
    axes = tuple(None if plan.input_shape[axis] == 1 else axis for axis in memory_order(plan))
    outputs = tuple(Output(term, axes) for term in terms)
    return Compute(shape=plan.input_shape, outputs=outputs, options=plan.options)


def with_stored(plan: P, terms: Sequence[Term], reads: Sequence[Read]) -> P:
    """The plan that reads these terms, which an earlier step has stored."""
    stored = {id(term): read for term, read in zip(terms, reads, strict=True)}
    return plan.rebuilt(lambda old, new: stored.get(id(old), new))
