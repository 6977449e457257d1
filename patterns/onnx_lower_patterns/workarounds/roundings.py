"""Hazards in formulas: IREE skips a rounding wherever it sees both sides of it."""

import math
from collections.abc import Callable

from ..analysis.facts import Facts
from ..analysis.neighbours import Kind
from ..ir.types import Element
from ..numerics.value import select
from ..plans.plans import Plan
from ..plans.rows import Rows
from ..plans.terms import (
    Call,
    Rounding,
    Term,
    is_cast,
    is_costly,
    is_exact,
    reads_of,
    symbol_of,
    walk,
)

_NAN_BITS = 0x7FC00000


def skipped_cast(plan: Plan, facts: Facts) -> Plan | None:
    def is_hazard(term: Term) -> bool:
        return isinstance(term, Call) and term.function == Rounding(Element.BFLOAT16)

    return _pinned(plan, is_hazard)


def two_values(plan: Plan, facts: Facts) -> Plan | None:
    graph = facts.graph
    rows, pool = Rows.innermost(plan), plan.pool
    calls = [term for term in walk(plan.formulas, nested=bool(rows)) if isinstance(term, Call)]
    inner = {id(argument) for call in calls for argument in call.arguments}
    added = {id(x) for call in calls if symbol_of(call) in ("+", "-") for x in call.arguments}
    shared = set()
    for output in plan.outputs:
        is_narrow, key = output.term.element.bits == 16, id(output.term)
        if key in (inner if is_narrow else added):
            shared.add(key)
        users = [user for user in graph.users(output.value) if user not in plan.nodes]
        is_reduced = any(graph.kind(user) is Kind.REDUCTION for user in users)
        if is_reduced and any(graph.kind(user).is_elementwise for user in users):
            shared.add(key)  # IREE computes it again for each, and may merge it into a sum.
    if pool is not None and pool.reducer.picks_element:
        if pool.reducer.has_positions and pool.body.element.bits == 16:
            shared.add(id(pool.body))  # Of elements that round alike, the first must win.
        taps = {read.value for read in pool.reads}
        if any(read.value in taps for read in reads_of(plan.formulas)):
            shared |= added  # A maximum may meet the element that it is, computed a second time.
    if rows:
        stored = [x for x in rows.repeated if is_costly([x])]  # So computed only once.
        once = {*map(id, walk(stored))} - {id(x) for x in stored if x.element.bits == 16}
        shared |= {
            id(x)
            for x in rows.shared
            if id(x) not in once
            if x.element.bits == 16 or (id(x) in added and _is_product(x))
        }
    statistics = rows.depths if rows else {}  # A reduction rounds too.
    return _pinned(
        plan, lambda x: id(x) in shared and (statistics.get(id(x), 0) > 0 or not is_exact(x))
    )


def _is_product(term: Term) -> bool:
    """Whether its last step may be one. A formula of several steps may."""
    if is_cast(term) and term.operands[0].element.bits == 16:
        return False  # The 16-bit value is pinned itself.
    return symbol_of(term) not in ("+", "-", "/", "max", "min")


def _pinned(plan: Plan, is_hazard: Callable[[Term], bool]) -> Plan | None:
    hazards = {id(x) for x in walk(plan.terms) if x.element.is_float and is_hazard(x)}
    if not hazards:
        return None
    return plan.rebuilt(lambda old, x: _pin(x) if id(old) in hazards else x)


def _pin(x: Term) -> Term:
    """The same value, in a form whose last rounding can't be merged into what follows."""
    if x.element is not Element.BFLOAT16 or not isinstance(x, Call):
        # One NaN for another. LLVM would see through `is_nan` where it knows the operands.
        integer = Element[f"INT{x.element.bits}"]
        return select(x.bitcast(integer) & integer.highest == integer.highest, math.nan, x)
    # IREE computes on bfloat16 in float32, so only integers can round to it.
    wide = _unrounded(x)
    bits = wide.bitcast(Element.INT32)
    nearest_even = select(wide.is_nan(), _NAN_BITS, bits + 0x7FFF + (bits >> 16 & 1))
    # With the mask last, LLVM sees that the cast has nothing left to round.
    return (nearest_even & -0x10000).bitcast(wide.element).to(x.element)


def _unrounded(x: Call) -> Term:
    is_cast = isinstance(x.function, Rounding)
    return (x.arguments[0] if is_cast else x).to(Element.FLOAT32)
