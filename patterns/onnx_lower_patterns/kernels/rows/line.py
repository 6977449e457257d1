"""One sweep over elements that follow each other in memory.

| wide steps, of several registers | steps of one | the last, which goes back and is masked |
"""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...plans.rows import Sweep
from ...schedules.machine import lanes_for
from ...targets.builtin.control import when
from ...targets.builtin.expr import Expr, Index, State
from ...targets.builtin.fold import fold
from ...window.size import ceil_div, is_at_most, is_equal, maximum, minimum
from ..vectors import lanes_between
from .kernel import Lanes, RowKernel
from .reducers import Reducers


@dataclass(frozen=True, eq=False)
class Line:
    kernel: RowKernel
    sweep: Sweep
    reducers: Reducers
    step: Callable[[Lanes, Expr | bool], State]
    """Gives the states of some elements, of which only those in the mask count."""
    at: Sequence[Index]

    @functools.cached_property
    def length(self) -> Index:
        return self.kernel.spans[-1].length

    def walk(self, lanes: int) -> State:
        """Its state, in `lanes` lanes at the least."""
        nest, registers = self.kernel.nest, self.kernel.tiling.unroll
        length, reducers, wide = self.length, self.reducers, lanes * registers
        if formulas := nest.long_formulas(self.sweep):
            wide = max(lanes_for(length, nest.machine.formula_lanes(formulas)), lanes)
            return self._costly_walk(lanes, wide)
        done: Index = 0
        parts = []

        def add(stop: Index, part: Callable[[], State]) -> None:
            if (has_any := done < stop) is not False:
                parts.append(when(has_any, part, lambda: reducers.identity(lanes)))

        if reducers.reducers and not is_at_most(length, 2 * wide - 1):
            steps = length // (2 * wide) * 2 if isinstance(length, Expr) else length // wide
            add(steps, lambda: self._fold(self._step, 0, steps, wide, 4, lanes))
            done = steps * wide
        whole = (length - done) // lanes
        if not is_equal(whole, 0):
            parts.append(self._fold(self._step, done, whole, lanes, 8, lanes))
        done = done + whole * lanes
        add(length, lambda: self._last_step(done, lanes))
        return functools.reduce(reducers.merge, parts)

    def _costly_walk(self, lanes: int, wide: int) -> State:
        """A long formula's code stands once, and again for a dynamic row that is too short."""

        def in_steps(step: int) -> State:
            return self._fold(self._last_step, 0, ceil_div(self.length, step), step, 1, lanes)

        if isinstance(self.length, int) or wide == lanes:
            return in_steps(wide)
        return when(self.length < wide, lambda: in_steps(lanes), lambda: in_steps(wide))

    def _fold(
        self,
        step: Callable[[Index, int], State],
        first: Index,
        steps: Index,
        wide: int,
        unroll: int,
        lanes: int,
    ) -> State:
        """A step merges its own registers first, so that only one waits for the step before."""
        reducers = self.reducers

        def narrowed(number: Index) -> State:
            return reducers.narrowed(step(first + number * wide, wide), lanes)

        most = steps if is_equal(first, 0) and reducers.reducers else 1
        return fold(0, steps, most, narrowed, reducers.identity(lanes), reducers.merge, unroll)

    def _step(self, first: Index, lanes: int) -> State:
        return self.step(Lanes(self._from(first), -1, lanes, lanes), True)

    def _last_step(self, first: Index, lanes: int) -> State:
        length = self.length
        start = 0 if is_at_most(length, lanes) else maximum(minimum(first, length - lanes), 0)
        is_safe = isinstance(length, int) and length >= lanes
        own = Lanes(self._from(start), -1, lanes, lanes if is_safe else length - start, is_safe)
        inside: Expr | bool = isinstance(length, int) and length % lanes == 0
        return self.step(own, inside or lanes_between(first - start, own.room, lanes))

    def _from(self, first: Index) -> list[Index]:
        return [*self.at[:-1], first + self.kernel.spans[-1].first]
