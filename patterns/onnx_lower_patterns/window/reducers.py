"""Maxima, sums and averages."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import ClassVar

from ..ir.types import Element
from ..numerics.value import V, select
from .geometry import Window
from .reducer import Merging, Place, Reducer
from .size import Size, flat_index, unflatten_index, volume


class Max(Reducer):
    idempotent = picks_element = True
    merging: ClassVar[Merging | None] = Merging.MAX

    @property
    def identity(self) -> tuple[float, ...]:
        return (self.compute.lowest,)

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        if not self.compute.is_float:
            return (a[0].maximum(b[0]),)
        # Cheaper than arith.maximumf, which also orders the two zeros.
        larger = select(a[0] > b[0], a[0], b[0])
        return (larger if self.ignores_nan else select(a[0].is_nan(), a[0], larger),)

    @property
    def fast_path(self) -> Reducer | None:
        return _FastMax(self.element) if self.compute.is_float else None


class _FastMax(Max):
    ignores_nan = True


@dataclass(frozen=True)
class ArgMax(Reducer):
    """The state is (value, position). Of equal values, and of NaNs, the first position wins."""

    position_type: Element
    plane_rank: int
    """The number of last axes that make a plane."""
    column_major: bool = False
    """Whether a plane is numbered with its first axis fastest."""
    per_plane: bool = False
    """Whether the index of its plane's first element is taken off each index."""
    is_local: bool = False
    """Whether indices count within a plane, and of several NaNs the last wins."""

    idempotent = picks_element = has_positions = True

    @property
    def identity(self) -> tuple[float, ...]:
        return self.compute.lowest, self.position_type.highest

    @property
    def state_types(self) -> tuple[Element, ...]:
        return self.compute, self.position_type

    @property
    def result_types(self) -> tuple[Element, ...]:
        return self.element, Element.INT64

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        assert position is not None
        return x.to(self.compute), position

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        is_earlier = a[1] < b[1]
        a_wins = (a[0] > b[0]) | (a[0] == b[0]) & is_earlier
        if self.compute.is_float and not self.ignores_nan:
            is_preferred = ~is_earlier if self.is_local else is_earlier
            a_wins = a_wins | a[0].is_nan() & (is_preferred | (b[0] == b[0]))
        return select(a_wins, a[0], b[0]), select(a_wins, a[1], b[1])

    def merge_all(
        self, states: tuple[V, ...], reduce: Callable[[Merging, V], V]
    ) -> tuple[V, ...] | None:
        values, positions = states
        largest = reduce(Merging.MAX, values)
        wins = (values == largest) | values.is_nan()
        nowhere = -self.identity[1]
        first = -reduce(Merging.MAX, select(wins, -positions, nowhere)).maximum(nowhere)
        if not self.is_local or not self.compute.is_float:
            return largest, first
        last_nan = reduce(Merging.MAX, select(values.is_nan(), positions, -1))
        return largest, select(last_nan < 0, first, last_nan)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        value, position = state
        is_empty = position == self.identity[1]
        origin, sizes, first = place.origin(), place.sizes(), -self.plane_rank
        plane = _as(self.position_type, sizes[first:])
        position = position + flat_index(_as(self.position_type, origin[first:]), plane)
        if self.column_major:
            position = position.like(
                flat_index(unflatten_index(position, plane)[::-1], plane[::-1])
            )
        index, sizes = position.to(Element.INT64), _as(Element.INT64, sizes)
        if self.is_local:
            return value.to(self.element), select(is_empty, -1, index)
        start = flat_index(_as(Element.INT64, origin[:first]), sizes[:first]) * volume(
            sizes[first:]
        )
        if self.per_plane:
            return value.to(self.element), select(is_empty, -1 - start, index)
        return value.to(self.element), select(is_empty, -1, index + start)

    @property
    def fast_path(self) -> Reducer | None:
        return _FastArgMax(**asdict(self)) if self.compute.is_float else None


class _FastArgMax(ArgMax):
    ignores_nan = True


def position_type(plane: Sequence[int | None], windows: Sequence[Window]) -> Element:
    """One that holds an `ArgMax`'s positions, which may be counted from a corner of the padding."""
    pairs = zip(plane, windows, strict=True)
    span = math.prod(math.inf if n is None else n + w.pad_begin + w.extent for n, w in pairs)
    return Element.INT32 if span < Element.INT32.highest else Element.INT64


def _as(element: Element, sizes: Sequence[Size[V]]) -> list[Size[V]]:
    return [_in(element, size) for size in sizes]


class Sum(Reducer):
    merging = Merging.SUM

    @property
    def identity(self) -> tuple[float, ...]:
        return (0,)

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return (a[0] + b[0],)


@dataclass(frozen=True)
class Mean(Sum):
    """Of floats. Unlike an `Average`, it is NaN for no elements."""

    correction: float = 0
    """What is taken off the number of elements, as for a sample's variance. That stops at 0."""

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        (total,) = state
        count = total.like(_in(total.element, volume(place.counts(False))))
        if self.correction:
            count = (count - self.correction).maximum(0)
        return ((total / count).to(self.element),)


def _in(element: Element, size: Size[V]) -> Size[V]:
    return size if isinstance(size, int) else size.to(element)


@dataclass(frozen=True)
class Average(Sum):
    """Integers are summed in their own type, and give a float32."""

    with_padding: bool = False
    """Whether taps on the padding count in the divisor."""
    divisor: int | None = None
    """What every window's sum is divided by, in place of its number of taps."""

    ignores_zeros = True

    @property
    def result_types(self) -> tuple[Element, ...]:
        return (self.element if self.element.is_float else Element.FLOAT32,)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        (result_type,) = self.result_types
        total = state[0].to(result_type.widened)
        own = self.divisor
        divisor = total.like(own) if own else place.divisor(total, self.with_padding)
        if not self.element.is_float:  # A quantized value's last bit isn't worth a division.
            return (total * (1 / divisor),)
        return (place.divide(total, divisor).to(result_type),)


class TruncatedAverage(Average):
    """Of integers, in their own type."""

    @property
    def result_types(self) -> tuple[Element, ...]:
        return (self.element,)

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        (total,) = state
        divisor = total.like(abs(self.divisor or 0) or place.divisor(total, self.with_padding))
        size = total.abs() // divisor
        return (select(total > 0 if (self.divisor or 0) < 0 else total < 0, -size, size),)
