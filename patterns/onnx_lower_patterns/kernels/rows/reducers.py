"""The reducers of one sweep."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...ir.types import Element
from ...numerics.value import V
from ...targets.builtin.expr import Expr, State, splat
from ...targets.builtin.finishing import identity, masked
from ...window.reducer import Place, Reducer
from ..vectors import reduce_lanes


class Reducers:
    """Some reducers, as one whose state is theirs end to end."""

    def __init__(self, reducers: Sequence[Reducer]) -> None:
        self.reducers = reducers
        self.state_types = [element for each in reducers for element in each.state_types]

    @property
    def results_stand_for_elements(self) -> bool:
        """Whether the results for parts of a row may be reduced in place of their elements."""
        return all(x.picks_element or (x.nests and x.compute is x.element) for x in self.reducers)

    def identity(self, lanes: int) -> State:
        return tuple(part for each in self.reducers for part in identity(each, lanes))

    def lift(self, xs: Sequence[Expr], lanes: int, inside: Expr | bool) -> State:
        pairs = zip(self.reducers, xs, strict=True)
        states = (masked(each, inside, each.lift(splat(x, lanes), None)) for each, x in pairs)
        return tuple(splat(part, lanes) for state in states for part in state)

    def merge(self, total: State, new: State) -> State:
        """With the new elements first, a maximum's test for NaN doesn't wait for the total."""
        triples = zip(self.reducers, self.split(new), self.split(total), strict=True)
        return tuple(part for each, a, b in triples for part in each.merge(a, b))

    def split(self, state: State) -> list[State]:
        parts = iter(state)
        return [tuple(next(parts) for _ in each.identity) for each in self.reducers]

    def narrowed(self, state: State, lanes: int) -> State:
        return reduce_lanes(state, lanes, self.merge)

    def fast(self) -> "Reducers":
        """Shortcuts, each of which can tell from its state whether it was right."""
        pairs = ((each, each.fast_path or each) for each in self.reducers)
        return Reducers([_Watched(x.element, y) if y.ignores_nan else y for x, y in pairs])


@dataclass(frozen=True)
class _Watched(Reducer):
    """A fast path that ignores NaN, beside a sum that doesn't."""

    inner: Reducer

    @property
    def identity(self) -> tuple[float, ...]:
        return (*self.inner.identity, 0)

    @property
    def state_types(self) -> tuple[Element, ...]:
        return (*self.inner.state_types, self.compute)

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        return (*self.inner.lift(x, position), x.to(self.compute))

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return (*self.inner.merge(a[:-1], b[:-1]), a[-1] + b[-1])

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return self.inner.finish(state[:-1], place)

    def needs_fallback(self, state: tuple[V, ...]) -> V | None:
        return state[-1].is_nan()
