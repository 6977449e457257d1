"""The Lp norm of a window, in forms that keep its powers within range."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..ir.types import Element
from ..numerics.fast_power import fast_root
from ..numerics.log_exp import FORMATS
from ..numerics.power_methods import product
from ..numerics.value import V, select
from .reducer import Merging, Place, Reducer
from .reducers import Sum

_MAX_FAST_P = 8
"""Higher powers leave float32's range on everyday data."""


def norm(element: Element, p: float) -> Reducer:
    """(sum |x|**p)**(1/p), which leaves the type's range only where the result does."""
    if p == 2:
        return _EuclideanNorm(element, p)
    return _PlainNorm(element, p) if p <= 1 else _ScaledNorm(element, p)


@dataclass(frozen=True)
class _Norm(Reducer):
    p: float

    ignores_zeros = nests = True

    @property
    def compute(self) -> Element:
        # The root multiplies the sum's rounding error by 1 / p.
        return Element.FLOAT64 if self.p < 1 / 32 else self.element.widened

    @property
    def is_costly(self) -> bool:
        return self.p != int(self.p)


class _PlainNorm(_Norm, Sum):
    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        return (_positive_power(x.to(self.compute).abs(), self.p),)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return (_positive_power(state[0], 1 / self.p).to(self.element),)


class _EuclideanNorm(_Norm):
    """Sums the squares at three scales, of which one is in range. No tap needs a division."""

    @property
    def identity(self) -> tuple[float, ...]:
        return 0, 0, 0

    @property
    def scale(self) -> float:
        return 2.0 ** (90 if self.compute is Element.FLOAT32 else 700)

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        x = x.to(self.compute)
        return tuple(y * y for y in (x, x * self.scale, x * (1 / self.scale)))

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return tuple(x + y for x, y in zip(a, b, strict=True))

    def merge_all(
        self, states: tuple[V, ...], reduce: Callable[[Merging, V], V]
    ) -> tuple[V, ...] | None:
        return tuple(reduce(Merging.SUM, part) for part in states)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        total, raised, lowered = state
        is_small, is_large = total < 1 / self.scale, total == math.inf
        root = select(is_small, raised, select(is_large, lowered, total)).sqrt()
        factor = select(is_small, 1 / self.scale, select(is_large, self.scale, total.like(1)))
        return ((root * factor).to(self.element),)

    @property
    def fast_path(self) -> Reducer | None:
        return _FastNorm(self.element, self.p)


class _ScaledNorm(_Norm):
    """The state is (largest |x|, sum of (|x| / largest)**p), whose sum stays in range."""

    @property
    def identity(self) -> tuple[float, ...]:
        return 0, 1

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        size = x.to(self.compute).abs()
        return size, select(size.is_nan(), size, 1)

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        # Selects that share a comparison become a branch on a CPU, which data like this defeats.
        large, small = select(a[0] > b[0], a[0], b[0]), select(a[0] < b[0], a[0], b[0])
        weight = self._weight(small, large)
        return large, select(a[0] >= b[0], a[1] + b[1] * weight, b[1] + a[1] * weight)

    def merge_all(
        self, states: tuple[V, ...], reduce: Callable[[Merging, V], V]
    ) -> tuple[V, ...] | None:
        sizes, sums = states
        largest = reduce(Merging.MAX, sizes)
        total = reduce(Merging.SUM, sums * self._weight(sizes, largest))
        return select(largest < 0, 0, largest), total  # The maximum of no elements is -inf.

    def _weight(self, size: V, largest: V) -> V:
        """1 for 0 / 0 and inf / inf."""
        ratio = size / largest
        return _positive_power(select(ratio < 1, ratio, 1), self.p)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return ((state[0] * _positive_power(state[1], 1 / self.p)).to(self.element),)

    @property
    def fast_path(self) -> Reducer | None:
        is_fast = self.p <= _MAX_FAST_P and not self.is_costly
        return _FastNorm(self.element, self.p) if is_fast else None


class _FastNorm(_Norm, Sum):
    """Assumes that no sum of powers overflows, or is so small that underflow matters.

    Each element but +0 adds at least the smallest normal number. That tells a window that
    underflowed from one of zeros, which are common.
    """

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        x, p, form = x.to(self.compute), int(self.p), FORMATS[self.compute]
        unsigned = Element[f"U{form.integer.name}"]
        trace = x.bitcast(unsigned).minimum(1 << form.fraction_bits).bitcast(self.compute)
        return (product(x.abs() if p % 2 else x, p) + trace,)

    def needs_fallback(self, state: tuple[V, ...]) -> V | None:
        (total,), form = state, FORMATS[self.compute]
        safe = form.smallest_normal * 2.0 ** (form.fraction_bits + 32)
        return ~((total == 0) | (total > safe) & (total < math.inf))

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        if self.compute is Element.FLOAT32 and self.p > 2:
            return (fast_root(state[0], int(self.p)).to(self.element),)
        return (_positive_power(state[0], 1 / self.p).to(self.element),)


def _positive_power(x: V, y: float) -> V:
    """x**y for x >= 0 or NaN, and y > 0."""
    if y == int(y):
        return product(x, int(y))
    return x.sqrt() if y == 0.5 else x**y
