"""Reads several vectors of one plane side by side, and merges them with others."""

import functools
from collections.abc import Callable, Sequence

from ..control import State
from ..expr import Expr, as_expr, constant
from ..formulas.reducers import Reducer
from ..meaning.geometry import Size
from ..types import Element
from .shortcuts import Shortcut
from .vectors import any_lane, iota


class Reader:
    """Its states are bundles: the reducer's states of n vectors, and then a shortcut's evidence."""

    def __init__(
        self, reducer: Reducer, load: Callable[[Size], Expr], lanes: int, unroll: int, origin: Size
    ) -> None:
        self.reducer = reducer
        self.unroll = unroll
        """How many loads a window's loops may be unrolled to."""
        self._origin = origin
        self._evidence: list[Expr] = []
        self._load = load
        self._lanes = lanes
        self.identity = reducer.identity(lanes)
        self._shortcut = reducer if isinstance(reducer, Shortcut) else None
        self._watches = self._shortcut is not None and self._shortcut.watches_inputs

    def empty(self, vectors: int) -> State:
        calm = [constant(0, self.reducer.compute, self._lanes)] if self._watches else []
        return (*self.identity * vectors, *calm)

    def read(self, positions: Sequence[Size], mask: Expr | None = None) -> State:
        loaded = [self._load(position) for position in positions]
        bundle: list[Expr] = []
        for x, position in zip(loaded, positions, strict=True):
            state = self.reducer.lift(x, functools.partial(self._positions, position))
            bundle += state if mask is None else self.reducer.masked(mask, state)
        if self._shortcut and self._watches:
            bundle.append(self._shortcut.input_evidence(loaded))
        return tuple(bundle)

    def merge(self, a: State, b: State) -> State:
        merged = map(self.reducer.merge, self._states(a), self._states(b))
        evidence = [a[-1] + b[-1]] if self._watches else []
        return (*(part for state in merged for part in state), *evidence)

    def unpack(self, bundle: State) -> list[State]:
        """The state of each vector. The evidence is kept."""
        if self._watches:
            self._evidence.append(bundle[-1])
        return self._states(bundle)

    def inspect(self, windows: State) -> None:
        """Keeps the evidence in the state of whole windows."""
        if self._shortcut and not self._watches:
            self._evidence.append(self._shortcut.window_evidence(windows))

    def has_failed(self) -> Expr:
        """Whether the evidence says that the shortcut's results may be wrong."""
        if not self._evidence:
            return constant(0, Element.BOOL)
        return any_lane(functools.reduce(Expr.__add__, self._evidence).is_nan())

    def _states(self, bundle: State) -> list[State]:
        parts = len(self.identity)
        return [bundle[i : i + parts] for i in range(0, len(bundle) - self._watches, parts)]

    def _positions(self, first: Size, element: Element) -> Expr:
        # Counted from the strip's origin, they are constants, and so is their order.
        return iota(self._lanes, element) + as_expr(first - self._origin, element)
