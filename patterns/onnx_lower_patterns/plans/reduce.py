"""The term that reduces windows of another. It has a space of its own, that of its body.

Windows             It is
sliding             a pool
whole axes          a row's statistic, which broadcasts back along them
transposed          the gradient of that pool
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, cast

from ..ir.types import Element, Shape
from ..numerics.value import V
from ..window.geometry import Axis, Window
from ..window.reducer import Reducer
from ..window.size import S, Size, Unknown
from .terms import Read, Term, reads_of, walk


@dataclass(frozen=True, eq=False)
class Margin:
    """Elements of one value around the input. Unlike padding, they are data."""

    widths: tuple[tuple[int, int], ...]
    fill: Term


@dataclass(frozen=True, eq=False)
class Given:
    """A size that comes at run time: that of a tensor's axis `dim`, or else its element `at`."""

    read: Read
    dim: int | None = None
    at: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Windows(Generic[S]):
    """The windows along one axis, over the size that the input turns out to have."""

    stored: Axis[S]
    """Over the input's own elements."""
    widened: Axis[S]
    """Over those and the margin."""


@dataclass(frozen=True, eq=False)
class Reduce(Term):
    """At each point i, the first result of `reducer` on body[j], for j in window i."""

    body: Term
    input_shape: Shape
    """The space that the body ranges over."""
    windows: tuple[Window, ...]
    reducer: Reducer
    margin: Margin | None = None
    given: tuple[tuple[int, Given], ...] = ()
    """Each axis on which the caller tells the number of results at run time, and how."""
    transposed_to: Shape | None = None
    """For an average's gradient, the shape that the windows lie over. The body has a value for
    each window, and each element gets the sum of its shares of those."""
    element: Element = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "element", self.reducer.result_types[0])

    @property
    def nested(self) -> tuple[Term, ...]:
        fills = [self.margin.fill] if self.margin else []
        return (self.body, *fills, *(size.read for _, size in self.given))

    def with_parts(self, parts: Sequence[Term]) -> Reduce:
        rest = iter(parts[1:])
        margin = self.margin and replace(self.margin, fill=next(rest))
        given = tuple((a, replace(size, read=cast(Read, next(rest)))) for a, size in self.given)
        return replace(self, body=parts[0], margin=margin, given=given)

    @property
    def results(self) -> list[Term]:
        others = enumerate(self.reducer.result_types[1:], 1)
        return [self, *(OtherResult(self, index, element) for index, element in others)]

    @property
    def shape(self) -> Shape:
        """That of its results."""
        if self.transposed_to is not None:
            return self.transposed_to
        triples = zip(self.windows, self.input_shape, self.widths, strict=True)
        return tuple(w.outputs(n if n is None else n + sum(ends)) for w, n, ends in triples)

    @property
    def reads(self) -> list[Read]:
        """Those that range over the body's space."""
        return reads_of(walk([self.body], nested=True))

    @property
    def widths(self) -> tuple[tuple[int, int], ...]:
        """The margin before and after the input, on each axis."""
        return self.margin.widths if self.margin else ((0, 0),) * len(self.windows)

    def over(
        self, sizes: Sequence[Size[S]], given: Mapping[int, Size[S]] | None = None
    ) -> list[Windows[S]]:
        """The windows over an input of these sizes. `given` has the values of its own, by axis."""
        result = []
        for axis, (window, size) in enumerate(zip(self.windows, sizes, strict=True), -len(sizes)):
            before, after = self.widths[axis]
            widened = window.over(size + (before + after), (given or {}).get(axis))
            result.append(Windows(widened.cropped_to(size, before, after), widened))
        return result

    @property
    def axes(self) -> list[Axis[Unknown]]:
        """The windows as far as they are known at compile time, with the margin as more padding."""
        sizes: list[int | Unknown] = [Unknown() if n is None else n for n in self.input_shape]
        return [each.stored for each in self.over(sizes, {a: Unknown() for a, _ in self.given})]

    @property
    def row_axes(self) -> tuple[int, ...] | None:
        """The axes that it takes whole, if it pools no other and has one plain result."""
        reducer, rank = self.reducer, len(self.windows)
        is_plain = not reducer.has_positions and len(reducer.result_types) == 1
        if self.margin or self.transposed_to is not None or not is_plain:
            return None
        pairs = dict(enumerate(zip(self.windows, self.input_shape, strict=True), -rank))
        if not all(_takes_axis(w, n) or w.is_unpooled for w, n in pairs.values()):
            return None
        return tuple(axis for axis, pair in pairs.items() if _takes_axis(*pair))

    @property
    def most_taps(self) -> float:
        """A bound on the taps of one window, margin included: `inf` where none is known."""
        triples = zip(self.windows, self.input_shape, self.widths, strict=True)
        return math.prod(
            w.kernel or (math.inf if n is None else n + sum(ends)) for w, n, ends in triples
        )

    def is_never_empty(self) -> bool:
        """Whether every window is known to hold data."""
        triples = zip(self.windows, self.input_shape, self.widths, strict=True)
        return all(w.is_never_empty(n if n is None else n + sum(both)) for w, n, both in triples)


@dataclass(frozen=True, eq=False)
class OtherResult(Term):
    """A reducer's result after the first, such as where its maximum lies."""

    of: Term
    index: int
    element: Element

    @property
    def operands(self) -> tuple[Term, ...]:
        return (self.of,)

    def with_parts(self, parts: Sequence[Term]) -> OtherResult:
        return replace(self, of=parts[0])


def known_results(terms: Iterable[Term], results: Sequence[V]) -> dict[int, V]:
    """What `evaluate` must know of terms that hold one `Reduce`, which has given these results."""
    found = (term for term in walk(terms) if isinstance(term, Reduce | OtherResult))
    return {id(x): results[x.index if isinstance(x, OtherResult) else 0] for x in found}


def _takes_axis(window: Window, size: int | None) -> bool:
    is_bare = not (window.pad_begin or window.pad_end) and window.auto_pad in ("NOTSET", "VALID")
    is_filled = is_bare and window.dilation == 1 and window.kernel == size and (size or 0) > 1
    return window.is_whole or is_filled
