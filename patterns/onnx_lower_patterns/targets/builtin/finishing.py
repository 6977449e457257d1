"""From the merged taps of a window to its results, with its margin accounted for.

Loops and kernels see a margin as more padding. What it would have added is merged in afterwards.
"""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...ir.types import Element
from ...numerics.value import select
from ...plans.reduce import Reduce, Windows
from ...plans.terms import Number
from ...window.geometry import Axis, tap_counts
from ...window.reducer import Place, Reducer
from ...window.size import is_equal, volume
from .control import all_of
from .expr import Expr, Index, State, as_expr, constant


def identity(reducer: Reducer, lanes: int | None = None) -> State:
    pairs = zip(reducer.identity, reducer.state_types, strict=True)
    return tuple(constant(number, element, lanes) for number, element in pairs)


def masked(reducer: Reducer, inside: Expr | bool, state: State) -> State:
    """`state` where the tap is inside the input, and no element elsewhere."""
    if isinstance(inside, bool):
        return state if inside else identity(reducer, state[0].lanes)
    return tuple(select(inside, *pair) for pair in zip(state, reducer.identity, strict=True))


@dataclass(frozen=True)
class WindowSite:
    """Where a window lies, or a vector of windows."""

    windows: Sequence[Windows[Expr]]
    count: Callable[[int, Axis[Expr], bool], Index]
    """Its taps along the axis of that number, as `Axis.count` gives them."""
    origin: Callable[[], Sequence[Index]]
    sizes: Sequence[Index]

    def counts(self, with_padding: bool = False, stored: bool = False) -> list[Index]:
        axes = [each.stored if stored else each.widened for each in self.windows]
        return list(tap_counts(axes, with_padding, self.count))


def finish(
    pool: Reduce,
    reducer: Reducer,
    state: State,
    site: WindowSite,
    fill: Expr | None,
    divide: Callable[[Expr, Expr], Expr] = Expr.__truediv__,
) -> State:
    """The results of `reducer`, which is the pool's or its fast path. `fill` is the margin's."""
    if pool.margin and fill is not None:
        known = pool.margin.fill.value if isinstance(pool.margin.fill, Number) else math.nan
        if not (known == 0 and reducer.ignores_zeros):
            merger = pool.reducer if math.isnan(known) else reducer
            state = merger.merge(state, _margin_state(pool, site, merger.lift(fill, None)))
    return reducer.finish(state, Place(site.counts, site.origin, lambda: site.sizes, divide))


def _margin_state(pool: Reduce, site: WindowSite, filled: State) -> State:
    widened, stored = (
        [n.to(Element.INT32) if isinstance(n, Expr) else n for n in site.counts(stored=stored)]
        for stored in (False, True)
    )
    if not pool.reducer.idempotent:
        taps = as_expr(volume(widened) - volume(stored), Element.INT32)
        return masked(pool.reducer, taps > 0, (filled[0] * taps.to(filled[0].element),))
    triples = zip(site.windows, stored, widened, strict=True)
    margin_taps = [
        as_expr(both, Element.INT32) - own
        for windows, own, both in triples
        if not is_equal(windows.stored.size, windows.widened.size)
    ]
    # One comparison for all axes: with AVX2, LLVM can loop forever on `splat | constant mask`.
    touches = functools.reduce(Expr.maximum, margin_taps) > 0
    has_data = [] if pool.is_never_empty() else [count > 0 for count in widened]
    return masked(pool.reducer, all_of(touches, *has_data), filled)
