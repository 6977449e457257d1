"""The kernel for a `Scatter`. One workgroup does a whole plane in order, so it needs no atomics.

    for i in the plane:
        if indices[i] lies past what is cleared: clear up to a little beyond it
        output[indices[i]] = values[i], or that added to it

Indices tend to rise, so a line is still in the cache when its values come.
"""

from collections.abc import Sequence

from ..ir.types import Element
from ..schedules.backward import ScatterNest
from ..schedules.schedule import Tiling
from ..targets.builtin.control import for_each, loop, when
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from .kernel import Kernel

_CLEARED_AT_ONCE = 1024
_LANES = 32


class ScatterInOrder(Kernel[ScatterNest]):
    takes = ScatterNest

    @classmethod
    def choose(cls, nest: ScatterNest) -> Tiling:
        return Tiling(_LANES, tile=_CLEARED_AT_ONCE)

    @classmethod
    def reads_results(cls, nest: ScatterNest) -> bool:
        return nest.plan.adds

    def grid(self) -> list[Index]:
        return [self.group.sizes[0]]

    def compute(self, cell: Sequence[Index]) -> None:
        group, tile = self.group, self.tiling.tile
        (values, indices), (output,), (_, count, size) = group.sources, group.outputs, group.sizes
        first, start = cell[0] * count, cell[0] * size
        length, zeros = as_expr(size), constant(0, values.element, self.lanes)

        def clear(begin: Index, stop: Index) -> None:
            for_each(
                begin, stop, lambda at: output.store(start + at, zeros, length - at), self.lanes
            )

        def step(i: Expr, state: State) -> State:
            (cleared,), target = state, indices[[i]].to(Element.UINT64)  # A negative index is huge.
            at = target.to(Element.INDEX)

            def write(limit: Expr) -> State:
                value = values[[i]]
                if self.nest.plan.adds:
                    wide, so_far = value.element.widened, output.load(start + at)
                    value = (so_far.to(wide) + value.to(wide)).to(value.element)
                output.store(start + at, value, 1)
                return (limit,)

            def clear_and_write() -> State:
                limit = ((at // tile + 1) * tile).minimum(length)
                clear(cleared, limit)
                return write(limit)

            def past_the_cleared() -> State:
                return when(target < length.to(Element.UINT64), clear_and_write, lambda: state)

            return when(
                target < cleared.to(Element.UINT64), lambda: write(cleared), past_the_cleared
            )

        (cleared,) = loop(first, first + count, (as_expr(0),), step)
        clear(cleared, length)
