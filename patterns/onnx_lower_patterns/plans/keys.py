"""A maximum over other numbers that lie in the same order."""

from collections.abc import Callable
from dataclasses import replace

from ..window.reducers import Max
from .plans import WindowReduce
from .terms import Pooled, Term, substitute


def on_keys(
    plan: WindowReduce, key: Callable[[Term], Term], element: Callable[[Term], Term]
) -> WindowReduce:
    """The same `Max`, where `element` undoes `key`."""
    before = key(plan.before)
    largest = element(Pooled(0, before.element))
    after = substitute(plan.after, lambda x: largest if isinstance(x, Pooled) else x)
    fill = [key(plan.margin.fill)] if plan.margin else []
    counts = [count for _, count in plan.parts]
    return replace(plan.with_terms([before, *after, *fill, *counts]), reducer=Max(before.element))
