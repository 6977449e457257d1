"""A variance from one read of its elements.

Each part of a row has the sum of squared deviations from its own mean. Two parts merge by adding
those, and a term for the gap between their means. A mean is held as one of the elements and an
offset from that, so a large one costs the gap no accuracy.
"""

from dataclasses import dataclass

from ..numerics.value import V, select
from .reducer import Place, Reducer


@dataclass(frozen=True)
class SquaredDeviations(Reducer):
    """The state is (count, an element, the mean less that element, sum of squared deviations)."""

    total: Reducer
    """The sum or the mean that is taken of the squares."""

    @property
    def identity(self) -> tuple[float, ...]:
        return 0, 0, 0, 0

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        x = x.to(self.compute)
        zero = x.like(-0.0)  # A compiler drops `+ -0.0`, but not `+ 0.0`.
        return x.like(1), x, zero, zero

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        count, element = a[0] + b[0], select(a[0] == 0, b[1], a[1])
        gap = (b[1] - element) - (a[2] - b[2])
        step = gap * (b[0] / select(count == 0, 1, count))
        return count, element, a[2] + step, a[3] + b[3] + gap * (step * a[0])

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        squares = state[3] + state[2] * 0  # An infinite element makes it NaN, as two sweeps do.
        return self.total.finish((squares,), place)
