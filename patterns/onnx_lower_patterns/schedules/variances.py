"""A row that doesn't stay in the cache gets its mean and its variance from one sweep."""

import math
from dataclasses import replace

from ..numerics.power_methods import Power
from ..plans.plans import P
from ..plans.reduce import Reduce
from ..plans.terms import Call, Term, is_same, symbol_of
from ..window.reducers import Mean, Sum
from ..window.variance import SquaredDeviations

_MIN_LENGTH = 2**18
"""A shorter row is read again from the cache, which costs less than merging its parts does."""


def with_variances_in_one_sweep(plan: P) -> P:
    def changed(_: Term, term: Term) -> Term:
        if not isinstance(term, Reduce) or (x := _deviating(term)) is None:
            return term
        return replace(term, body=x, reducer=SquaredDeviations(x.element, term.reducer))

    has_any = any(_deviating(each) is not None for each in plan.reductions)
    return plan.rebuilt(changed) if has_any else plan


def _deviating(total: Reduce) -> Term | None:
    """The x of `sum((x - mean(x)) ** 2)`, if that is over long rows."""
    length = math.prod(total.input_shape[axis] or 1 for axis in total.row_axes or ())
    if length < _MIN_LENGTH or type(total.reducer) not in (Sum, Mean) or total.element.bits < 32:
        return None
    if (deviation := _squared(total.body)) is None or symbol_of(deviation) != "-":
        return None
    x, mean = deviation.operands
    if not isinstance(mean, Reduce) or mean.reducer != Mean(x.element):
        return None
    return x if mean.row_axes == total.row_axes and is_same(x, mean.body) else None


def _squared(term: Term) -> Term | None:
    if isinstance(term, Call) and isinstance(term.function, Power):
        return term.arguments[0] if term.function.constant == 2 else None
    return term.operands[0] if symbol_of(term) == "*" and is_same(*term.operands) else None
