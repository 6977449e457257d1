"""A long formula that keeps the order of its arguments is computed after a maximum, not before.

max(tanh(x) * 2 + bias)  =  tanh(max(x)) * 2 + bias        for one bias in all of a window
"""

import math
from dataclasses import replace

from ..numerics.elementary import Elementary
from ..plans.plans import P
from ..plans.reduce import Reduce
from ..plans.terms import Call, Number, Term, is_cast, reads_of, rebuilt, symbol_of, walk
from ..window.reducers import Max

_RISING = {
    **dict.fromkeys((Elementary.TANH, Elementary.SIGMOID, Elementary.ERF), 1.0),
    **dict.fromkeys((Elementary.EXP, Elementary.EXPM1), math.inf),
}
"""Each gives NaN only for NaN. With a bound on its size."""
_LARGEST_HALF = 65504
"""A number below it is finite in every float type."""


def with_maximum_first(plan: P) -> P:
    pool = plan.pool
    if pool is None or type(pool.reducer) is not Max or pool.margin or not pool.is_never_empty():
        return plan
    if (found := _rising(pool.body, pool)) is None or _is_fixed(found[0], pool):
        return plan
    start, _ = found
    largest = replace(pool, body=start, reducer=pool.reducer.on(start.element))
    (after,) = rebuilt([pool.body], lambda old, new: largest if old is start else new)
    return plan.replacing(pool, after)


def _rising(term: Term, pool: Reduce) -> tuple[Term, float] | None:
    """The argument of the long formula with which the term rises, and a bound on the term."""
    if not isinstance(term, Call) or not term.element.is_float:
        return None
    x, *others = term.arguments
    symbol = symbol_of(term)
    if isinstance(term.function, Elementary):
        return (x, _RISING[term.function]) if term.function in _RISING else None
    if symbol in ("+", "*") and _is_fixed(x, pool):
        x, others = others[0], [x]
    is_arithmetic = symbol in ("+", "-", "*", "/") and _is_fixed(others[0], pool)
    if not (is_arithmetic or is_cast(term)) or (found := _rising(x, pool)) is None:
        return None
    start, bound = found
    if is_arithmetic:
        number = others[0].value if isinstance(others[0], Number) else math.nan
        if symbol in ("*", "/"):
            if not 1 / _LARGEST_HALF < number < _LARGEST_HALF:
                return None
            bound *= number if symbol == "*" else 1 / number
        elif math.isfinite(number):
            bound += abs(number)
        elif bound == math.inf:  # Two infinities might make a NaN of a tap that isn't the largest.
            return None
        else:
            bound = math.inf
    return start, bound if bound < _LARGEST_HALF else math.inf


def _is_fixed(term: Term, pool: Reduce) -> bool:
    """Whether it has one value for all the taps of a window."""
    axes = (axis for read in reads_of([term]) for axis in read.axes if axis is not None)
    has_statistics = any(isinstance(each, Reduce) for each in walk([term]))
    return not has_statistics and all(pool.windows[axis].is_unpooled for axis in axes)
