"""Kernels multiply where they can, since a division takes several times longer."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..numerics import division
from ..numerics.power_methods import Power
from ..plans.plans import P
from ..plans.rows import Rows
from ..plans.terms import Call, Term, symbol_of, walk
from .machine import Machine

_MIN_LENGTH = 32
"""A shorter row saves less than the reciprocal of a statistic costs."""
_MAX_EXPONENT = 0.8
"""Up to it, a power of any float has a reciprocal that is normal."""


def with_fewer_divisions(plan: P) -> P:
    terms = walk(plan.formulas, nested=True)
    quotients = {id(x) for x in terms if symbol_of(x) == "/" and x.element.bits >= 32}
    if not quotients or not Machine.of(plan.options).has_fma:
        return plan
    uses = Counter(map(id, (*plan.formulas, *(x for y in terms for x in y.operands or y.nested))))
    rows = Rows.of(plan)
    length = math.prod(plan.input_shape[x] or _MIN_LENGTH for x in rows.along) if rows else 0

    def changed(old: Term, new: Term) -> Term:
        if id(old) not in quotients:
            return new
        x, divisor = new.operands
        if uses[id(old.operands[1])] == 1 and (inverse := _inverse_root(divisor)) is not None:
            return x * inverse
        is_in_row = rows and id(old) in rows.varying and rows.is_statistic(old.operands[1])
        return _by_reciprocal(x, divisor) if is_in_row and length >= _MIN_LENGTH else new

    return plan.rebuilt(changed)


def _inverse_root(term: Term) -> Term | None:
    """`x ** -0.75` for `x ** 0.75`, as in LRN. Its formula is no longer."""
    if not isinstance(term, Call) or not isinstance(power := term.function, Power):
        return None
    if not power.is_costly or not power.constant or abs(power.constant) > _MAX_EXPONENT:
        return None
    return Call(replace(power, constant=-power.constant), term.arguments, term.element)


def _by_reciprocal(x: Term, divisor: Term) -> Term:
    """The factor, the head and the tail are statistics too, so a row computes them once."""

    def call(function: Callable[..., Any], *arguments: Term) -> Term:
        return Call(function, arguments, x.element)

    factor = call(division.moderating_factor, divisor)
    moderate = divisor * factor
    head = call(division.head_of_reciprocal, moderate)
    tail = call(division.tail_of_any_reciprocal, moderate, head)
    return call(division.times_reciprocal, x * factor, head, tail)
