"""Cuts a plan that reduces more than once into plans that pass tensors to each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .plans import Compute, P, whole_outputs
from .reduce import Reduce
from .rows import Rows, tightened
from .terms import Read, Term, rebuilt, walk


def in_steps(plan: Compute, store: Callable[[Compute], Read]) -> Compute:
    """What is left, once `store` has computed each reduction but the plan's pool into a tensor."""

    def stored(old: Term, new: Term) -> Term:
        if not isinstance(new, Reduce) or old is plan.pool:
            return new
        return store(replace(plan, shape=new.shape, outputs=whole_outputs([new], new.shape)))

    return plan.rebuilt(stored)


def statistics_of(plan: Compute) -> Compute | None:
    """The plan for the statistics that a pool's prologue needs, if it holds a norm."""
    assert plan.pool is not None
    prologue, shape = plan.pool.body, plan.input_shape
    rows = Rows.of(replace(plan, shape=shape, outputs=whole_outputs([prologue], shape)))
    if rows is None or rows.plan.input_shape != shape:
        return None
    needed = list(filter(rows.is_statistic, walk([prologue], stop=rows.is_statistic)))
    return tightened(replace(plan, outputs=whole_outputs(needed, rows.plan.reductions[0].shape)))


def with_stored(plan: P, terms: Sequence[Term], reads: Sequence[Read]) -> P:
    """The plan whose prologue reads these terms, which an earlier step has stored."""
    stored = {id(term): read for term, read in zip(terms, reads, strict=True)}
    assert plan.pool is not None
    (prologue,) = rebuilt([plan.pool.body], lambda old, new: stored.get(id(old), new))
    return plan.replacing(plan.pool, replace(plan.pool, body=prologue))
