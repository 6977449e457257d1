"""Walks over the taps of a window and merges their states."""

import functools
from collections.abc import Callable, Sequence

from ..control import State, loop
from ..meaning.geometry import Axis, Size, is_static, minimum

Merge = Callable[[State, State], State]

MAX_PLAIN_SUM = 256
"""A backend may add one term after another, which is accurate enough only so far."""
BLOCK = 128
_STEPS = (1, BLOCK, BLOCK**2)
"""A float sum's error grows with its length, so a long one is summed in blocks of blocks."""


def fold_window(
    axes: Sequence[Axis],
    windows: Sequence[Size],
    ranges: Sequence[tuple[Size, Size]],
    tap: Callable[[Sequence[Size]], State],
    empty: State,
    merge: Merge,
    unroll: int = 1,
) -> State:
    """Merges `tap(coordinates)` over a range of one window's taps along each axis.

    `tap` is emitted at most `unroll` times; run-time loops do the rest.
    """
    starts = [axis.start(window) for axis, window in zip(axes, windows, strict=True)]
    budgets: list[int] = []
    for first, stop in reversed(ranges):
        budgets.insert(0, unroll)
        if _unrolls(first, stop, unroll):
            unroll //= max(stop - first, 1)

    def walk(at: list[Size]) -> State:
        depth = len(at)
        if depth == len(axes):
            return tap(at)

        def inner(i: Size) -> State:
            return walk([*at, starts[depth] + i * axes[depth].dilation])

        return fold(*ranges[depth], axes[depth].kernel, inner, empty, merge, budgets[depth])

    return walk([])


def fold(
    first: Size,
    stop: Size,
    most: Size,
    tap: Callable[[Size], State],
    empty: State,
    merge: Merge,
    unroll: int = 1,
) -> State:
    """Merges tap(first) to tap(stop - 1), of which there are at most `most`."""
    if _unrolls(first, stop, unroll):
        return functools.reduce(merge, map(tap, range(first, stop))) if first < stop else empty

    def over(start: Size, end: Size, steps: Sequence[int]) -> State:
        *finer, step = steps

        def body(i: Size, state: State) -> State:
            return merge(state, over(i, minimum(i + step, end), finer) if finer else tap(i))

        return loop(start, end, empty, body, step)

    return over(first, stop, [s for s in _STEPS if s == 1 or not is_static(most) or s < most])


def _unrolls(first: Size, stop: Size, budget: int) -> bool:
    return is_static(first, stop) and stop - first <= budget
