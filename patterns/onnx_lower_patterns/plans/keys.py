"""A maximum over other numbers that lie in the same order."""

from collections.abc import Callable
from dataclasses import replace

from ..window.reducers import Max
from .plans import P
from .reduce import Reduce
from .terms import Term


def on_keys(
    plan: P, pool: Reduce, key: Callable[[Term], Term], element: Callable[[Term], Term]
) -> P:
    """The plan with the same `Max`, where `element` undoes `key`."""
    keys = key(pool.body)
    margin = pool.margin and replace(pool.margin, fill=key(pool.margin.fill))
    largest = replace(pool, body=keys, reducer=Max(keys.element), margin=margin)
    return plan.replacing(pool, element(largest))
