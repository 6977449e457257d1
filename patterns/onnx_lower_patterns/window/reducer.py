"""What becomes of a window's elements, apart from how a target walks over them.

state = identity
for tap in window: state = merge(state, lift(tap))
results = finish(state)
"""

import abc
import enum
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from ..ir.types import Element
from ..numerics.value import V
from .size import Size, maximum

MAX_PLAIN_SUM = 256
"""A backend may add one term after another, which is accurate enough only so far."""
BLOCK = 128
"""A longer sum is made of blocks of so many terms."""


class Merging(enum.Enum):
    """A merge that backends have a reduction for."""

    MAX = enum.auto()
    SUM = enum.auto()


@dataclass(frozen=True)
class Place(Generic[V]):
    """What `finish` may ask about a window. Nothing is computed until it does."""

    counts: Callable[[bool], Sequence[Size[V]]]
    """For each axis the taps on the input, or with True those on its padding too."""
    origin: Callable[[], Sequence[Size[V]]]
    """The coordinates that positions are counted from. They may lie in the padding."""
    sizes: Callable[[], Sequence[Size[V]]]
    divide: Callable[[V, V], V] = operator.truediv
    """Gives a sum over its divisor."""

    def divisor(self, like: V, with_padding: bool = False) -> V:
        """The number of the window's taps in the type of `like`, and 1 if there are none."""
        known, factors = 1, []
        for count in self.counts(with_padding):
            count = maximum(count, 1)
            if isinstance(count, int):
                known *= count
            else:
                factors.append(count.to(like.element))
        total = factors.pop(0) if factors and known == 1 else (factors or [like])[0].like(known)
        for factor in factors:
            total = total * factor
        return total


@dataclass(frozen=True)
class Reducer(abc.ABC):
    """`merge` must be associative and commutative: taps come in any order and grouping."""

    element: Element
    """The type of the elements in a window."""

    idempotent: ClassVar[bool] = False
    """An element may be merged twice, so partial windows may overlap."""
    picks_element: ClassVar[bool] = False
    """The first result is one of the elements, chosen by their order alone."""
    ignores_zeros: ClassVar[bool] = False
    """An element of 0 leaves the state as it is."""
    nests: ClassVar[bool] = False
    """It ignores zeros, and a window's result can stand for its elements in a larger one."""
    has_positions: ClassVar[bool] = False
    """`lift` gets a position, of the type of the state's last part."""
    merging: ClassVar[Merging | None] = None
    ignores_nan: ClassVar[bool] = False
    """For a fast path: its state is the exact one if no element is NaN."""

    @property
    def compute(self) -> Element:
        return self.element.widened

    @property
    @abc.abstractmethod
    def identity(self) -> tuple[float, ...]:
        """The state of a window with no elements."""

    @property
    def state_types(self) -> tuple[Element, ...]:
        return (self.compute,) * len(self.identity)

    @property
    def result_types(self) -> tuple[Element, ...]:
        return (self.element,)

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        """The state of one element. Positions rise in row-major order."""
        return (x.to(self.compute),)

    @abc.abstractmethod
    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]: ...

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return (state[0].to(self.result_types[0]),)

    def merge_all(
        self, states: tuple[V, ...], reduce: Callable[[Merging, V], V]
    ) -> tuple[V, ...] | None:
        """The merge of a whole tensor of states, from its maxima and sums. None if it has none."""
        return None if self.merging is None else (reduce(self.merging, states[0]),)

    @property
    def has_own_lift(self) -> bool:
        """Whether an element's state is more than the element, widened."""
        return type(self).lift is not Reducer.lift

    @property
    def is_costly(self) -> bool:
        """Whether a tap takes too much code to repeat."""
        return False

    @property
    def fast_path(self) -> "Reducer | None":
        """A cheaper reducer that is right on most finite data. Kernels try it first."""
        return None

    def needs_fallback(self, state: tuple[V, ...]) -> V | None:
        """For a fast path: the windows whose results may be wrong."""
        return None

    def on(self, element: Element) -> Self:
        return replace(self, element=element)
