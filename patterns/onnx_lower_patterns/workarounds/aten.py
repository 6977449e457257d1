"""Hazards in what IREE makes of the `torch` target's aten ops."""

import functools
import math
import operator
from dataclasses import replace
from typing import TypeGuard

from ..analysis.facts import Facts
from ..ir.types import Element
from ..numerics.power_methods import Power
from ..numerics.value import select
from ..plans.plans import Plan
from ..plans.terms import Call, Term, walk
from ..schedules.aten import has_aten_pool, pads_itself, with_explicit_pads
from ..schedules.schedule import Constraints
from ..targets.aten.tensor import Tensor, arange, forbid
from ..window.size import is_at_most, is_equal

_NEEDS_FLOAT64 = ": needs float64; compile with --iree-input-demote-f64-to-f32=false"
_MAX_EXPONENT = 64
"""From here on, and below 0, an integer's power is 0, ±1 or saturated in any precision."""


def lone_window(plan: Plan, facts: Facts) -> Constraints | None:
    if plan.pool is not None and has_aten_pool(pool := with_explicit_pads(plan.pool)):
        lone = [axis for axis in pool.axes if is_equal(axis.outputs, 1)]
        if any(is_at_most(a.reach - a.pad_begin * pads_itself(pool), -1) for a in lone):
            return Constraints(allows_lone_window=False)
    return None


def narrowed_float64(plan: Plan, facts: Facts) -> Plan | None:
    """Whole exponents take integer arithmetic. For all else, the call checks the precision."""

    def checked(x: Tensor, *needs_precision: Tensor) -> Tensor:
        # A literal would be compared before it is narrowed.
        flags = (arange(1) + (2**24 + 1)).to(Element.FLOAT64) == 2**24
        forbid(functools.reduce(operator.and_, needs_precision, flags), plan.name + _NEEDS_FLOAT64)
        return x

    def exact(old: Term, term: Term) -> Term:
        if not _is_wide_power(term):
            return term
        assert isinstance(term.function, Power)
        x, y, known = term.arguments[0], term.arguments[-1], term.function.constant
        if known is not None and known % 1:
            return Call(checked, (term,), term.element)
        if known is not None:
            return _saturated_power(x, x.number(int(known), Element.UINT8))
        is_small = (y >= 0) & (y < _MAX_EXPONENT)
        is_whole = is_small & (y.apply("math.floor") == y)
        whole = _saturated_power(x, select(is_whole, y, 0).to(Element.UINT8))
        return select(is_whole, whole, Call(checked, (term, is_small ^ is_whole), term.element))

    safer = plan
    if (pool := plan.pool) is not None:
        element = pool.reducer.element
        if pool.reducer.compute is Element.FLOAT64 and element is not Element.FLOAT64:
            safer = plan.replacing(pool, replace(pool, body=Call(checked, (pool.body,), element)))
    if any(map(_is_wide_power, walk(plan.terms))):
        safer = safer.rebuilt(exact)
    return None if safer is plan else safer


def _is_wide_power(term: Term) -> TypeGuard[Call]:
    """Whether it is an integer to a float power, on which float64's precision can tell."""
    if not isinstance(term, Call) or not isinstance(power := term.function, Power):
        return False
    is_mixed = power.exponent.is_float and not power.base.is_float
    return is_mixed and 0 <= (power.constant or 0) < _MAX_EXPONENT


def _saturated_power(x: Term, n: Term) -> Term:
    """A logarithm finds what is far out of range. What is just outside wraps to the wrong sign."""
    wrapped, is_negative = x**n, (x < 0) & (n.to(Element.INT32) & 1 == 1)
    log = x.to(Element.FLOAT32).abs().apply("math.log") * n.to(Element.FLOAT32)
    is_outside = (log > math.log(1.5 * x.element.highest)) | (wrapped < 0) ^ is_negative
    limit = select(is_negative, x.like(x.element.lowest), x.element.highest)
    return select(is_outside, limit, wrapped)
