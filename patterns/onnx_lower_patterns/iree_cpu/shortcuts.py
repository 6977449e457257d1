"""Cheaper reducers that are right on ordinary data, and notice when the data is not.

Each leaves evidence: a float vector that holds a NaN if the exact reducer must redo the work.
"""

import functools
import math
from collections.abc import Callable, Sequence

from ..control import State
from ..expr import Expr, constant, select
from ..formulas.log_exp import FORMATS
from ..formulas.pow_cases import product
from ..formulas.power import positive_power
from ..formulas.quick_power import quick_root
from ..formulas.reducers import ArgMax, Max, Place, Reducer, ScaledLp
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


class _QuickLp(Shortcut):
    """Assumes that no sum of powers overflows, or is so small that underflow matters.

    The state is (that sum, the elements' bits or-ed together). The bits tell a window that
    underflowed from one of zeros, which are common.
    """

    def identity(self, lanes: int | None = None) -> State:
        return constant(0, self.compute, lanes), constant(0, FORMATS[self.compute].integer, lanes)

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        x, p = x.to(self.compute), int(self.pool.p)
        return product(abs(x) if p % 2 else x, p), x.bitcast(FORMATS[self.compute].integer)

    def merge(self, a: State, b: State) -> State:
        return a[0] + b[0], a[1] | b[1]

    def window_evidence(self, state: State) -> Expr:
        (total, bits), form = state, FORMATS[self.compute]
        safe = form.smallest_normal * 2.0 ** (form.fraction_bits + 32)
        is_right = (bits & form.integer.highest == 0) | (total > safe) & (total < math.inf)
        return select(is_right, total.like(0), math.nan)

    def finish(self, state: State, place: Place) -> State:
        if self.compute is Element.FLOAT32 and self.pool.p > 2:
            return (quick_root(state[0], int(self.pool.p)).to(self.element),)
        return (positive_power(state[0], 1 / self.pool.p).to(self.element),)


_SHORTCUTS: dict[type[Reducer], type[Shortcut]] = {
    Max: _QuickMax,
    ArgMax: _QuickArgMax,
    ScaledLp: _QuickLp,
}
_MAX_QUICK_P = 8
"""Higher powers leave float32's range on ordinary data."""


def shortcut_for(exact: Reducer) -> Reducer:
    """A shortcut for `exact`, or `exact` itself where that is as cheap."""
    if not exact.compute.is_float or exact.pool.p > _MAX_QUICK_P:
        return exact
    quick = _SHORTCUTS.get(type(exact))
    return quick(exact.pool, exact.axes) if quick else exact
