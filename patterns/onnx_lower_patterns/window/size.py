"""Arithmetic on sizes, which folds where they are known and emits ops where they are not."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from ..ir.types import Element
from ..numerics.value import Value

_MAX_INDEX = 2**31 - 1


class RunTimeInteger(Protocol):
    """Each target has its own. `//` needs to be right only for operands that aren't negative."""

    def __add__(self, other: Self | int, /) -> Self: ...
    def __radd__(self, other: int, /) -> Self: ...
    def __sub__(self, other: Self | int, /) -> Self: ...
    def __rsub__(self, other: int, /) -> Self: ...
    def __mul__(self, other: Self | int, /) -> Self: ...
    def __rmul__(self, other: int, /) -> Self: ...
    def __floordiv__(self, other: Self | int, /) -> Self: ...
    def __rfloordiv__(self, other: int, /) -> Self: ...
    def __neg__(self) -> Self: ...
    def maximum(self, other: Self | int, /) -> Self: ...
    def minimum(self, other: Self | int, /) -> Self: ...


class Unknown:
    """A run-time size, for asking what is known before any op is built."""

    def _absorb(self, other: object = None) -> "Unknown":
        return Unknown()

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _absorb
    __floordiv__ = __rfloordiv__ = __neg__ = maximum = minimum = _absorb


S = TypeVar("S", bound=RunTimeInteger)
Size: TypeAlias = int | S


def maximum(a: Size[S], b: Size[S]) -> Size[S]:
    if isinstance(a, int):
        return max(a, b) if isinstance(b, int) else b.maximum(a)
    return a.maximum(b)


def minimum(a: Size[S], b: Size[S]) -> Size[S]:
    if isinstance(a, int):
        return min(a, b) if isinstance(b, int) else b.minimum(a)
    return a.minimum(b)


def clamp(value: Size[S], low: Size[S], high: Size[S]) -> Size[S]:
    return minimum(maximum(value, low), high)


def ceil_div(numerator: Size[S], divisor: Size[S]) -> Size[S]:
    return (numerator + (divisor - 1)) // divisor


def scale(x: Size[S], factor: Size[S], divisor: Size[S], rounds_up: bool = False) -> Size[S]:
    """`x * factor / divisor` for an `x` of at most `divisor`, where a divisor of 0 counts as 1.

    On a GPU an `index` has 32 bits, and there may be no wider integer. The product then wraps, but
    what is left of it after a close guess at the quotient does not, up to a product of 2**49.
    """
    divisor = maximum(divisor, 1)
    is_small = is_static(factor, divisor) and is_at_most((factor + 1) * divisor, _MAX_INDEX)
    guess = 0 if is_small else _low_guess(x, factor, divisor)
    rest = x * factor if is_equal(guess, 0) else x * factor - guess * divisor
    return (ceil_div(rest, divisor) if rounds_up else rest // divisor) + guess


def _low_guess(*sizes: Any) -> Any:
    """At most the quotient, and within 2**-19 of it. 0 where integers are known to be wide."""
    if not any(isinstance(n, Value) and n.element is Element.INDEX for n in sizes):
        return 0
    x, factor, divisor = (n.to(Element.FLOAT32) if isinstance(n, Value) else n for n in sizes)
    return (x * (factor * (1 - 2**-20) / divisor)).to(Element.INDEX)


def even_share(total: object, most: int) -> int:
    """The size of as few equal pieces of `total` as can have `most` at the most."""
    if not isinstance(total, int):
        return most
    return math.ceil(total / math.ceil(total / most))


def volume(sizes: Iterable[Size[S]]) -> Size[S]:
    total: Size[S] = 1
    for size in sizes:
        total = total * size
    return total


def is_static(*sizes: object) -> bool:
    return all(isinstance(size, int) for size in sizes)


def is_equal(a: object, b: object) -> bool:
    """Whether two sizes are known to be the same."""
    return a is b or (isinstance(a, int) and isinstance(b, int) and a == b)


def is_at_most(size: object, limit: int) -> bool:
    """Whether a size is known to keep to a limit."""
    return isinstance(size, int) and size <= limit


def static_or(size: object, guess: int) -> int:
    return size if isinstance(size, int) else guess


def flat_index(coordinates: Sequence[Size[S]], sizes: Sequence[Size[S]]) -> Size[S]:
    """The row-major index."""
    index: Size[S] = 0
    for coordinate, size in zip(coordinates, sizes, strict=True):
        index = coordinate if is_equal(index, 0) else index * size + coordinate
    return index


def unflatten_index(index: Size[S], sizes: Sequence[Size[S]]) -> list[Size[S]]:
    """The inverse of `flat_index`."""
    coordinates: list[Size[S]] = []
    for size in reversed(sizes[1:]):
        outer = index // maximum(size, 1)
        coordinates.insert(0, 0 if is_equal(size, 1) else index - outer * size)
        index = outer
    return [index, *coordinates] if sizes else []
