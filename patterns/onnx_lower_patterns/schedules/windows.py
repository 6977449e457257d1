"""The nest that reduces windows. A formula alone is one too, whose windows hold nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ..ir.types import Element
from ..numerics.power_methods import Power
from ..numerics.value import V
from ..plans.plans import Compute
from ..plans.reduce import Reduce
from ..plans.terms import Call, Number, Read, Term, is_costly, is_long_formula, reads_of, walk
from ..window.geometry import Axis, Window
from ..window.reducer import Place, Reducer
from ..window.size import S, Size, is_at_most, static_or
from .dims import Dim, parallel
from .machine import workgroups_for
from .nest import Nest, formula_cost
from .schedule import AxisGroups

UNROLLED_LOADS = 32
_MAX_REPEATS = 3
"""How often a long formula is computed for one tap, rather than stored by an earlier stage."""
_MIN_OVERLAP = 10
"""With fewer windows on each element, sharing their partial results gains nothing."""


class WindowNest(Nest[Compute]):
    @cached_property
    def pool(self) -> Reduce:
        if self.plan.pool is not None:
            return self.plan.pool
        shape, element = self.plan.shape, Element.FLOAT32
        return Reduce(Number(0, element), shape, (Window(),) * len(shape), _Nothing(element))

    @property
    def prologue(self) -> Term | None:
        """The formula for a tap. None if it reads the states of an earlier stage."""
        return None if self.stage.done else self.pool.body

    @property
    def epilogue(self) -> list[Term]:
        """The formula for each output. There is none if it writes states."""
        return [] if self.stage.left else self.plan.formulas

    @property
    def fill(self) -> Term | None:
        """The value of the margin, which is merged in ahead of the epilogue."""
        return self.pool.margin.fill if self.pool.margin and self.epilogue else None

    @cached_property
    def input_reads(self) -> list[Read]:
        return [] if self.prologue is None else reads_of([self.prologue])

    @cached_property
    def output_reads(self) -> list[Read]:
        return reads_of(self._last_terms)

    @property
    def state_types(self) -> Sequence[Element]:
        return self.exact.state_types

    @property
    def is_only_stage(self) -> bool:
        return not self.stage.done and not self.stage.left

    @property
    def exact(self) -> Reducer:
        return self.pool.reducer

    @property
    def fast(self) -> Reducer:
        """The reducer to try first. States that go through memory must be the exact ones."""
        fast = self.exact.fast_path or self.exact
        return fast if self.is_only_stage or fast.ignores_nan else self.exact

    @property
    def register_lanes(self) -> int:
        least = 32 if self.exact.has_positions else 8
        return self.machine.bits // max(self.exact.compute.bits, least)

    @property
    def formula_lanes(self) -> int:
        return self.machine.formula_lanes(self.plan.terms)

    @cached_property
    def has_costly_prologue(self) -> bool:
        return self.prologue is not None and is_costly([self.prologue])

    @property
    def has_power_in_prologue(self) -> bool:
        """Whether a general power is among its long formulas. That takes several times longer."""
        long = filter(is_long_formula, walk([self.pool.body]))
        return any(isinstance(x, Call) and isinstance(x.function, Power) for x in long)

    def may_repeat_prologue(self, axes: Sequence[int]) -> bool:
        """Whether it pays to compute a tap anew for each window that holds it along these axes."""
        windows = (self.pool.windows[axis] for axis in axes if self.plan.shape[axis] != 1)
        repeats = math.prod(max((w.kernel or 1) / w.stride, 1) for w in windows)
        return repeats <= (1 if self.has_power_in_prologue else _MAX_REPEATS)

    @cached_property
    def has_costly_epilogue(self) -> bool:
        return is_costly(self._last_terms)

    @property
    def most_unrolled_loads(self) -> int:
        return 1 if self.has_costly_prologue else UNROLLED_LOADS

    def single_dims(self, sizes: Sequence[Size[S]]) -> list[Dim[S]]:
        dims: list[Dim[S]] = []
        for number, windows in enumerate(self.pool.over(sizes), -len(sizes)):
            axis = windows.stored
            if number in self.stage.left:
                axis = parallel(axis.size)
            elif number in self.stage.done:
                axis = parallel(axis.outputs)
            dims.append(Dim.of((number,), axis, None if self.stage.left else windows))
        return dims

    def groupings(self) -> list[AxisGroups]:
        return [self._grouped(thin=self.register_lanes), self._grouped()]

    def workgroups(
        self, read: Size[S], written: Size[S], inputs: Size[S], outputs: Size[S]
    ) -> Size[S]:
        formulas = formula_cost([self.pool.body], inputs) + formula_cost(self._last_terms, outputs)
        return workgroups_for(written + read + formulas)

    @property
    def _last_terms(self) -> list[Term]:
        return self.epilogue if self.fill is None else [self.fill, *self.epilogue]

    def _may_join(self, a: int, b: int) -> bool:
        return super()._may_join(a, b) and not self.exact.has_positions


def is_wide(axis: Axis[Any]) -> bool:
    """Whether its windows overlap so much that they get a stage of their own."""
    overlaps = axis.is_regular and static_or(axis.kernel, 0) >= _MIN_OVERLAP * axis.stride
    return overlaps and not is_at_most(axis.outputs, 3 * _MIN_OVERLAP)


class _Nothing(Reducer):
    identity = ()

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        return ()

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return ()

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return ()
