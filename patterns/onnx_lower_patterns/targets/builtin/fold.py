"""Walks over the taps of a window and merges their states."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...window.geometry import Axis
from ...window.reducer import BLOCK
from ...window.size import is_at_most, minimum
from .control import loop
from .expr import Expr, Index, State

Merge = Callable[[State, State], State]
T = TypeVar("T")
Tap = TypeVar("Tap")

_STEPS = (1, BLOCK, BLOCK**2)
"""A float sum's error grows with its length, so a long one is summed in blocks of blocks."""


def fold_window(
    axes: Sequence[Axis[Expr]],
    windows: Sequence[Index],
    ranges: Sequence[tuple[Index, Index]],
    tap: Callable[[Sequence[Index]], State],
    empty: State,
    merge: Merge,
    unroll: int = 1,
    together: int = 1,
) -> State:
    """Merges `tap(coordinates)` over a range of one window's taps along each axis.

    `tap` is emitted at most `unroll` times; run-time loops do the rest. `together` is that of
    `fold`, for the last axis.
    """
    starts = [axis.start(window) for axis, window in zip(axes, windows, strict=True)]
    budgets: list[int] = []
    for first, stop in reversed(ranges):
        budgets.insert(0, unroll)
        if taps := _unrolled(first, stop, unroll):
            unroll //= len(taps)

    def walk(at: list[Index]) -> State:
        depth = len(at)
        if depth == len(axes):
            return tap(at)

        def inner(i: Index) -> State:
            return walk([*at, starts[depth] + i * axes[depth].dilation])

        group = together if depth == len(axes) - 1 else 1
        return fold(*ranges[depth], axes[depth].kernel, inner, empty, merge, budgets[depth], group)

    return walk([])


def fold(
    first: Index,
    stop: Index,
    most: Index,
    tap: Callable[[Index], State],
    empty: State,
    merge: Merge,
    unroll: int = 1,
    together: int = 1,
) -> State:
    """Merges tap(first) to tap(stop - 1), of which there are at most `most`.

    A loop merges `together` taps with each other first, which pays if its state lies in memory.
    """
    if (taps := _unrolled(first, stop, unroll)) is not None:
        return merge_tree(merge, tap, taps) if taps else empty

    def over(start: Index, end: Index, steps: Sequence[int]) -> State:
        *finer, step = steps

        def body(i: Index, state: State) -> State:
            return merge(state, over(i, minimum(i + step, end), finer) if finer else tap(i))

        def several(i: Index, state: State) -> State:
            return merge(state, merge_tree(merge, lambda n: tap(i + n), range(together)))

        if finer or together == 1:
            return loop(start, end, empty, body, step)
        rest = start + (end - start) // together * together
        return loop(rest, end, loop(start, rest, empty, several, together), body)

    return over(first, stop, [s for s in _STEPS if s == 1 or not is_at_most(most, s)])


def merge_tree(merge: Callable[[T, T], T], tap: Callable[[Tap], T], taps: Sequence[Tap]) -> T:
    """Merges in pairs, which keeps the chain of dependent operations short."""
    if len(taps) == 1:
        return tap(taps[0])
    middle = (len(taps) + 1) // 2
    return merge(merge_tree(merge, tap, taps[:middle]), merge_tree(merge, tap, taps[middle:]))


def _unrolled(first: Index, stop: Index, budget: int) -> range | None:
    if isinstance(first, int) and isinstance(stop, int) and stop - first <= budget:
        return range(first, stop)
    return None
