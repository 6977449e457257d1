"""What a pool does with the elements of a window, apart from how a target walks over them.

`merge` is associative and commutative, so a target may combine taps in any order and grouping.
"""

import abc
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..control import State
from ..expr import Expr, as_expr, constant, select
from ..meaning.geometry import Axis, Size, flat_index, is_static, maximum, unflatten_index
from ..meaning.pool import Pool, Reduction
from ..types import Element
from .power import positive_power


@dataclass(frozen=True)
class Place:
    """What `finish` may need to know of a window."""

    plane: Callable[[], Size]
    """batch * channels + channel."""
    counts: Callable[[], Sequence[Size]]
    """The average's divisor, a factor for each axis."""
    origin: Size = 0
    """The place in the plane that positions are counted from. It may lie in the padding."""


class Reducer(abc.ABC):
    def __init__(self, pool: Pool, axes: Sequence[Axis]) -> None:
        self.pool = pool
        self.axes = axes
        self.sizes = [axis.size for axis in axes]
        self.element = pool.input.element
        self.compute = Element.FLOAT32 if self.element.bits == 16 else self.element
        if pool.p < 1 / 32:  # The root multiplies the sum's rounding error by 1 / p.
            self.compute = Element.FLOAT64

    @abc.abstractmethod
    def identity(self, lanes: int | None = None) -> State:
        """The state of a window with no elements."""

    @abc.abstractmethod
    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        """The state of one element. `position` gives its row-major place in its plane."""

    @abc.abstractmethod
    def merge(self, a: State, b: State) -> State: ...

    @abc.abstractmethod
    def finish(self, state: State, place: Place) -> State:
        """The window's element in each of the pool's results."""

    def masked(self, inside: Expr, state: State) -> State:
        """`state` where the tap is inside the input, and no element elsewhere."""
        pairs = zip(state, self.identity(state[0].lanes), strict=True)
        return tuple(select(inside, part, empty) for part, empty in pairs)


class Max(Reducer):
    def identity(self, lanes: int | None = None) -> State:
        return (constant(self.compute.lowest, self.compute, lanes),)

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        return (x.to(self.compute),)

    def merge(self, a: State, b: State) -> State:
        if not self.compute.is_float:
            return (a[0].maximum(b[0]),)
        # Cheaper than arith.maximumf, which also orders the two zeros.
        return (select(a[0].is_nan(), a[0], select(a[0] > b[0], a[0], b[0])),)

    def finish(self, state: State, place: Place) -> State:
        return (state[0].to(self.element),)


class ArgMax(Reducer):
    """The state is (value, position). Of equal values, and of NaNs, the first position wins."""

    @property
    def position_type(self) -> Element:
        padded = [axis.pad_begin + axis.size for axis in self.axes]
        fits = is_static(*padded) and math.prod(padded) < Element.INT32.highest
        return Element.INT32 if fits else Element.INT64

    def identity(self, lanes: int | None = None) -> State:
        nowhere = constant(self.position_type.highest, self.position_type, lanes)
        return constant(self.compute.lowest, self.compute, lanes), nowhere

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        return x.to(self.compute), position(self.position_type)

    def merge(self, a: State, b: State) -> State:
        a_wins = self.wins(a[0], b[0], is_earlier=a[1] < b[1])
        return select(a_wins, a[0], b[0]), select(a_wins, a[1], b[1])

    def wins(self, a: Expr, b: Expr, is_earlier: Expr) -> Expr:
        by_value = (a > b) | (a == b) & is_earlier
        return by_value | a.is_nan() & (is_earlier | (b == b)) if a.element.is_float else by_value

    def finish(self, state: State, place: Place) -> State:
        value, position = state
        is_empty = position == self.position_type.highest
        position = position + as_expr(place.origin, position.element)
        if self.pool.column_major:
            position = self._column_major(position)
        plane_start = as_expr(place.plane() * math.prod(self.sizes), Element.INT64)
        index = position.to(Element.INT64) + plane_start
        return value.to(self.element), select(is_empty, -1, index)

    def _column_major(self, position: Expr) -> Expr:
        sizes = [n if is_static(n) else n.to(position.element) for n in self.sizes]
        coordinates = unflatten_index(position, sizes[1:])
        return as_expr(flat_index(coordinates[::-1], sizes[::-1]), position.element)


class Sum(Reducer):
    def identity(self, lanes: int | None = None) -> State:
        return (constant(0, self.compute, lanes),)

    def merge(self, a: State, b: State) -> State:
        return (a[0] + b[0],)


class Average(Sum):
    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        return (x.to(self.compute),)

    def finish(self, state: State, place: Place) -> State:
        # A window of padding alone sums to 0, which any divisor but 0 leaves as it is.
        counts = [maximum(count, 1) for count in place.counts()]
        divisor = constant(math.prod(n for n in counts if is_static(n)), self.compute)
        for count in counts:
            if not is_static(count):
                divisor = divisor * count.to(self.compute)
        return ((state[0] / divisor).to(self.element),)


class PlainLp(Sum):
    """The textbook sum. For p <= 1 it leaves the type's range only where the result does."""

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        return (positive_power(abs(x.to(self.compute)), self.pool.p),)

    def finish(self, state: State, place: Place) -> State:
        return (positive_power(state[0], 1 / self.pool.p).to(self.element),)


class ScaledLp(Reducer):
    """The state is (largest |x|, sum of (|x| / largest)**p), whose sum stays in range."""

    def identity(self, lanes: int | None = None) -> State:
        zero = constant(0, self.compute, lanes)
        return zero, zero

    def lift(self, x: Expr, position: Callable[[Element], Expr]) -> State:
        size = abs(x.to(self.compute))
        return size, size.like(1)

    def merge(self, a: State, b: State) -> State:
        a_leads = a[0] > b[0]
        large, large_sum = (select(a_leads, x, y) for x, y in zip(a, b, strict=True))
        small, small_sum = (select(a_leads, y, x) for x, y in zip(a, b, strict=True))
        # Equal sizes cover 0 / 0 and inf / inf. A NaN reaches the sum through the ratio.
        ratio = select(small == large, 1, small / large)
        return large, large_sum + small_sum * positive_power(ratio, self.pool.p)

    def finish(self, state: State, place: Place) -> State:
        return ((state[0] * positive_power(state[1], 1 / self.pool.p)).to(self.element),)


def reducer_for(pool: Pool, axes: Sequence[Axis]) -> Reducer:
    if pool.reduction is Reduction.MAX:
        return ArgMax(pool, axes) if pool.with_indices else Max(pool, axes)
    if pool.reduction is Reduction.AVERAGE:
        return Average(pool, axes)
    return PlainLp(pool, axes) if pool.p <= 1 else ScaledLp(pool, axes)
