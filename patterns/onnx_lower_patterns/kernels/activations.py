"""Finds steps of a formula that together have a shorter one, however a model spells them."""

import math
from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any

from ..numerics.division import divided_by_moderate, gains_from_reciprocal
from ..numerics.elementary import (
    MISH_GATE_IS_ONE,
    Elementary,
    log1p_of_exp,
    normal_cdf,
    tanh_gate,
    tanh_of_softplus,
)
from ..plans.terms import Call, Number, Term, is_same, is_select, symbol_of, walk


def with_whole_activations(
    terms: Sequence[Term], known: Container[int], has_fma: bool
) -> list[Term]:
    """`known` has the ids of the terms whose values are at hand. They stay as they are."""
    shortener = _Shortener(known, has_fma)
    for old in walk(terms, stop=lambda x: id(x) in known):
        is_open = isinstance(old, Call) and id(old) not in known
        shortener.new[id(old)] = shortener.shortened(old) if is_open else old
    return [shortener.new[id(term)] for term in terms]


class _Shortener:
    """Each part of a match passes None on, and looks into no term that is known."""

    def __init__(self, known: Container[int], has_fma: bool) -> None:
        self.known, self.has_fma = known, has_fma
        self.new: dict[int, Term] = {}
        """By id, what stands for each term so far."""

    def shortened(self, term: Term) -> Term:
        if (x := self._under_log1p_of_exp(term)) is not None:
            return self._call(log1p_of_exp, x)
        if (x := self._under_softplus(self._argument(term, Elementary.TANH))) is not None:
            return self._call(tanh_of_softplus, x)
        for factor, other in self._both_ways(term, "*"):
            if (gate := self._gate(factor, height=1)) is None:
                continue
            if _is_number(other, 0.5):
                return gate
            if (x := self._beside(other, "*", 0.5)) is not None:
                return self.new[id(x)] * gate
        if (gate := self._gate(term, height=2)) is not None:
            return gate
        parts = tuple(self.new[id(x)] for x in term.operands)
        if self.has_fma and _is_slow_quotient(term):
            return Call(divided_by_moderate, parts, term.element)
        return term.with_parts(parts)

    def _call(self, function: Callable[..., Any], x: Term, **settings: float) -> Term:
        return Call(partial(function, **settings), (self.new[id(x)],), x.element)

    def _gate(self, term: Term, height: float) -> Term | None:
        """For the 1 + erf or 1 + tanh of a GELU, the same curve from 0 to `height`."""
        curve = self._beside(term, "+", 1)
        scaled = self._argument(curve, Elementary.ERF)
        for symbol, number in (("*", math.sqrt(0.5)), ("/", math.sqrt(2))):
            if (x := self._beside(scaled, symbol, number, rel_tol=2**-24)) is not None:
                return self._call(normal_cdf, x, height=height)
        for x, slope in self._both_ways(self._argument(curve, Elementary.TANH), "*"):
            if isinstance(slope, Number) and _is_number(slope, math.sqrt(2 / math.pi), 1e-3):
                return self._call(tanh_gate, x, height=height, slope=slope.value)
        return None

    def _under_log1p_of_exp(self, term: Term | None) -> Term | None:
        return self._argument(self._argument(term, Elementary.LOG1P), Elementary.EXP)

    def _under_softplus(self, term: Term | None) -> Term | None:
        """The x of PyTorch's `x if x > 20 else log1p(exp(x))`."""
        if term is None or not is_select(term) or id(term) in self.known:
            return None
        condition, x, curve = term.operands
        compared = self._beside(condition, ">", MISH_GATE_IS_ONE)
        return x if is_same(x, compared) and is_same(x, self._under_log1p_of_exp(curve)) else None

    def _argument(self, term: Term | None, function: Elementary) -> Term | None:
        if isinstance(term, Call) and term.function is function and id(term) not in self.known:
            return term.arguments[0]
        return None

    def _beside(
        self, term: Term | None, symbol: str, number: float, rel_tol: float = 0
    ) -> Term | None:
        """x, if the term is `x symbol number`."""
        pairs = self._both_ways(term, symbol)
        return next((x for x, other in pairs if _is_number(other, number, rel_tol)), None)

    def _both_ways(self, term: Term | None, symbol: str) -> list[tuple[Term, Term]]:
        """The operands of such an operator, in each order that means the same."""
        if term is None or symbol_of(term) != symbol or id(term) in self.known:
            return []
        a, b = term.operands
        return [(a, b)] if symbol in ("/", ">") else [(a, b), (b, a)]


def _is_slow_quotient(term: Term) -> bool:
    """Such as HardSwish's by 6. `schedules/quotients.py` can't take it: it would hide a GELU."""
    if symbol_of(term) != "/" or term.element.bits < 32:
        return False
    return isinstance(by := term.operands[1], Number) and gains_from_reciprocal(by.value)


def _is_number(term: Term, number: float, rel_tol: float = 0) -> bool:
    return isinstance(term, Number) and math.isclose(term.value, number, rel_tol=rel_tol)
