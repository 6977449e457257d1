"""Reduces some windows with one reducer: the plan's, or its fast path.

A fast path is wrong on some data. The attempt finds out whether it has met any, in one of two ways:

- A fast maximum ignores NaN. So the attempt also sums all that it loads, which shows a NaN.
- Any other fast path looks at its own final state, in `needs_fallback`.

A loop over taps carries a *bundle*: the states of several vectors of windows, followed by that sum.
"""

import functools
import itertools
from collections.abc import Callable, Collection, Iterator, Sequence

from ...ir.types import Element
from ...schedules.machine import lanes_for
from ...targets.builtin.control import all_of, loop, when
from ...targets.builtin.expr import Expr, Index, State, as_expr, constant, splat
from ...targets.builtin.finishing import identity, masked
from ...targets.builtin.fold import fold_window, merge_tree
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import is_at_most, minimum, static_or, volume
from ..bounds import may_leave
from ..fallback import Condition
from ..operands import Operand
from ..vectors import any_lane, iota, joined, resized, shuffle
from .kernel import WindowKernel, WindowVector


class Attempt:
    def __init__(
        self,
        kernel: WindowKernel,
        reducer: Reducer,
        lanes: int,
        unroll: int,
        origin: Sequence[Index],
        interior: Collection[int] = (),
    ) -> None:
        """`origin` and `interior` are those of a `WindowVector`."""
        self.kernel, self.reducer, self.lanes = kernel, reducer, lanes
        self.unroll = unroll
        """How many loads a window's loops may be unrolled to."""
        self._origin, self._interior = origin, interior
        self.identity = identity(reducer, lanes)
        self._watched: list[Expr] = []
        self._suspect: list[Expr] = []

    def empty(self, vectors: int) -> State:
        watch = [constant(0, self.reducer.compute, self.lanes)] if self.reducer.ignores_nan else []
        return (*self.identity * vectors, *watch)

    def read(
        self,
        at: Sequence[Index],
        shifts: Sequence[int] = (0,),
        axis: int = -1,
        *,
        is_safe: Callable[[Operand], bool] = lambda operand: True,
        inside: Condition = True,
    ) -> State:
        """A bundle of the vectors of taps at `at`, moved by each shift along `axis`.

        An operand that isn't safe may be read out of its bounds, and gets a guard.
        """
        axis %= len(at)
        columns = [
            self._load(operand, at, shifts, axis, is_safe(operand))
            for operand in self.kernel.tap_operands
        ]
        positions = self._positions(at, shifts, axis)
        states = [
            tuple(splat(x, self.lanes) for x in self.kernel.lift(self.reducer, loaded, position))
            for position, *loaded in zip(positions, *columns, strict=True)
        ]
        bundle = [x for state in states for x in masked(self.reducer, inside, state)]
        if self.reducer.ignores_nan:
            # A fused multiply-add watches two vectors at once. An infinity may raise a false alarm.
            *xs, watch = (state[0] for state in states)
            if len(xs) % 2:
                watch *= xs.pop()
            for a, b in zip(xs[::2], xs[1::2], strict=True):
                watch = a.multiply_add(b, watch)
            bundle.append(watch)
        return tuple(bundle)

    def merge(self, a: State, b: State) -> State:
        count = len(a) - self.reducer.ignores_nan
        merged = map(self.reducer.merge, self._split(a[:count]), self._split(b[:count]))
        watched = [x + y for x, y in zip(a[count:], b[count:], strict=True)]
        return (*(part for state in merged for part in state), *watched)

    def unpack(self, bundle: State) -> list[State]:
        """The state of each vector. The watch for NaN is kept."""
        count = len(bundle) - self.reducer.ignores_nan
        if self.reducer.ignores_nan:
            self._watched = [functools.reduce(Expr.__add__, [*self._watched, bundle[-1]])]
        return self._split(bundle[:count])

    def fold_rows(
        self,
        windows: Sequence[Index],
        row: Callable[[Sequence[Index]], State],
        vectors: int,
        loads: int,
    ) -> State:
        """Merges `row(coordinates)`, a bundle of `vectors`, over windows of the first axes."""
        axes = self.kernel.axes[: len(windows)]
        budget, empty = max(self.unroll // loads, 1), self.empty(vectors)
        taps = volume(axis.kernel for axis in axes)
        if all(axis.is_regular for axis in axes) and is_at_most(taps, budget):
            return self._written_out(windows, row, empty)
        ranges = [axis.taps(window) for axis, window in zip(axes, windows, strict=True)]
        return fold_window(axes, windows, ranges, row, empty, self.merge, budget)

    def _written_out(
        self, windows: Sequence[Index], row: Callable[[Sequence[Index]], State], empty: State
    ) -> State:
        """A row that may lie in the padding has a branch, so the border needs no other code."""
        per_axis = [list(_taps_of(*pair)) for pair in zip(self.kernel.axes, windows, strict=False)]
        rows = [
            ([at for at, _ in taps], all_of(*(inside for _, inside in taps)))
            for taps in itertools.product(*per_axis)
        ]
        certain = [at for at, inside in rows if inside is True]
        total = merge_tree(self.merge, row, certain) if certain else empty

        def with_row(total: State, at: Sequence[Index], inside: Condition) -> State:
            return when(inside, lambda: self.merge(row(at), total), lambda: total)

        for at, inside in rows:
            if inside is not True:
                total = with_row(total, at, inside)
        return total

    def store(self, state: State, at: Sequence[Index], lanes: int, room: Index) -> None:
        # Storing before the verdict keeps LLVM from holding every input until it is known.
        self.kernel.store(
            self.reducer, state, WindowVector(at, lanes, room, self._origin, self._interior)
        )
        if state and (is_suspect := self.reducer.needs_fallback(state)) is not None:
            self._suspect.append(is_suspect)

    def store_line(self, states: Iterator[State], at: Sequence[Index], room: Index) -> None:
        """Vectors that follow each other from `at` on. A long formula gets several at once."""
        nest, (*outer, first), done = self.kernel.nest, at, 0
        for state in states:
            lanes = state[0].lanes or 1
            together = nest.formula_lanes // lanes if nest.has_costly_epilogue else 1
            some = [state, *itertools.islice(states, max(together - 1, 0))]
            # LLVM takes a vector apart at a branch unless its lanes are a power of two.
            width = lanes_for(room - done, lanes << (len(some) - 1).bit_length())
            state = tuple(resized(part, width) for part in joined(some))
            left, filled = room - done, len(some) * lanes
            left = minimum(left, filled) if filled < width else left
            self.store(state, [*outer, first + done], width, left)
            done += filled

    def loop(
        self,
        start: Index,
        stop: Index,
        state: State,
        body: Callable[[Expr, State], State],
        step: int = 1,
    ) -> State:
        """A loop that also tells whether its body has failed."""
        if self.reducer is self.kernel.nest.exact:
            return loop(start, stop, state, body, step)
        earlier = self._watched, self._suspect

        def once(i: Expr, carried: State) -> State:
            self._watched, self._suspect = [], [carried[0]]
            result = body(i, carried[1:])
            return (as_expr(self.has_failed(), Element.BOOL), *result)

        failed, *result = loop(start, stop, (constant(0, Element.BOOL), *state), once, step)
        self._watched, self._suspect = earlier[0], [*earlier[1], failed]
        return tuple(result)

    def for_each(
        self, start: Index, stop: Index, body: Callable[[Expr], None], step: int = 1
    ) -> None:
        def once(i: Expr, state: State) -> State:
            body(i)
            return state

        self.loop(start, stop, (), once, step)

    def has_failed(self) -> Condition:
        """Whether the results may be wrong, so that the exact code must run."""
        masks = list(self._suspect)
        if self._watched:
            masks.append(functools.reduce(Expr.__add__, self._watched).is_nan())
        by_lanes: dict[int | None, Expr] = {}
        for mask in masks:
            by_lanes[mask.lanes] = by_lanes[mask.lanes] | mask if mask.lanes in by_lanes else mask
        return bool(masks) and functools.reduce(Expr.__or__, map(any_lane, by_lanes.values()))

    def _split(self, states: State) -> list[State]:
        parts = len(self.identity)
        return [states[i : i + parts] for i in range(0, len(states), parts)] if parts else [()]

    def _load(
        self, operand: Operand, at: Sequence[Index], shifts: Sequence[int], axis: int, is_safe: bool
    ) -> list[Expr]:
        base, stride = operand.layout.offset(at), operand.layout.stride(axis)
        lanes = self.lanes
        is_run = operand.layout.spans[-1] and axis == len(at) - 1 and len(shifts) > 1
        if is_run and not is_safe:  # One guard for all.
            whole = (operand.load(base + shifts[0], -1, shifts[-1] - shifts[0] + lanes, False),)
            starts = (shift - shifts[0] for shift in shifts)
            return [shuffle(whole, whole, range(start, start + lanes))[0] for start in starts]
        offsets = [base + stride * shift if shift else base for shift in shifts]
        return [operand.load(offset, -1, self.lanes, is_safe) for offset in offsets]

    def _positions(
        self, at: Sequence[Index], shifts: Sequence[int], axis: int
    ) -> list[Expr | None]:
        if not self.reducer.has_positions:
            return [None] * len(shifts)
        # Counted from the origin, they are constants, and so is their order.
        element, stride = self.reducer.state_types[-1], self.kernel.position_stride
        base: Index = 0
        for number, (coordinate, origin) in enumerate(zip(at, self._origin, strict=True)):
            base = base + (coordinate - origin) * stride(number)
        steps = iota(self.lanes, element) * as_expr(stride(len(at) - 1), element)
        return [steps + as_expr(base + stride(axis) * shift, element) for shift in shifts]


def _taps_of(axis: Axis[Expr], window: Index) -> Iterator[tuple[Index, Condition]]:
    """Each tap's coordinate, and whether that lies inside the input."""
    start = axis.start(window)
    for tap in range(static_or(axis.kernel, 0)):
        at, (before, after) = start + tap * axis.dilation, may_leave(axis, tap)
        yield at, all_of(not before or at >= 0, not after or at < axis.size)
