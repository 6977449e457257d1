"""Cheaper reducers that are right on ordinary data, and notice when the data is not.

Each leaves evidence: a float vector that holds a NaN if the exact reducer must redo the work.
"""

import functools
import math
from collections.abc import Callable, Sequence

from ..control import State
from ..expr import Expr, select
from ..formulas.log_exp import FORMATS
from ..formulas.power import positive_power
from ..formulas.reducers import ArgMax, Max, PlainLp, Reducer, ScaledLp
from ..types import Element


class Shortcut(Reducer):
    watches_inputs = False
    """Whether the evidence comes from vectors of the input, or from whole windows."""

    def input_evidence(self, loaded: Sequence[Expr]) -> Expr:
        # A fused multiply-add watches two vectors at once. An infinity may raise a false alarm.
        xs = [x.to(self.compute) for x in loaded]
        terms = [a * b for a, b in zip(xs[::2], xs[1::2], strict=False)]
        return functools.reduce(Expr.__add__, xs[2 * len(terms) :] + terms)

    def window_evidence(self, state: State) -> Expr:
        return state[0]


class _QuickMax(Shortcut, Max):
    watches_inputs = True

    def merge(self, a: State, b: State) -> State:
        return (select(a[0] > b[0], a[0], b[0]),)


class _QuickArgMax(Shortcut, ArgMax):
    watches_inputs = True

    def wins(self, a: Expr, b: Expr, is_earlier: Expr) -> Expr:
        return (a > b) | (a == b) & is_earlier


class _QuickLp(Shortcut, PlainLp):
    """Assumes that no sum of powers overflows, or is so small that underflow matters."""

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        size, tiny = abs(x.to(self.compute)), FORMATS[self.compute].smallest_normal
        # The second term tells a window that underflowed from one of zeros, which are common.
        return (positive_power(size, self.pool.p) + select(size < tiny, size, tiny),)

    def window_evidence(self, state: State) -> Expr:
        total, form = state[0], FORMATS[self.compute]
        safe = form.smallest_normal * 2.0 ** (form.fraction_bits + 32)
        is_right = (total == 0) | (total > safe) & (total < math.inf)
        return select(is_right, total.like(0), math.nan)


_MAX_QUICK_P = 8
"""Higher powers leave float32's range on ordinary data."""


def shortcut_for(exact: Reducer) -> Reducer:
    """A shortcut for `exact`, or `exact` itself where that is as cheap."""
    if not exact.compute.is_float or exact.pool.p > _MAX_QUICK_P:
        return exact
    kinds = {Max: _QuickMax, ArgMax: _QuickArgMax, ScaledLp: _QuickLp}
    return kinds[type(exact)](exact.pool, exact.axes) if type(exact) in kinds else exact
