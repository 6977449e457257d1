"""The kernel for a `Scatter`. One workgroup does a whole plane in order, so it needs no atomics.

    for each block of values in the plane:
        clear this block's share of the output, some way ahead
        for i in the block:
            if indices[i] lies past what is cleared: clear up to a little beyond it
            output[indices[i]] = values[i], or that added to it

Indices tend to rise evenly. So the clearing waits for memory while the values are written, a line
is still in the cache when its values come, and one test usually serves a whole block.
"""

from collections.abc import Sequence

from ..ir.types import Element
from ..schedules.backward import ScatterNest
from ..schedules.schedule import Tiling
from ..targets.builtin.control import for_each, loop, when
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from ..window.size import ceil_div, is_at_most, maximum, minimum
from .fallback import try_fast
from .kernel import Kernel
from .vectors import any_lane, load

_BLOCK = 16
_CLEARED_AHEAD = 1024
_LANES = 32


class ScatterInOrder(Kernel[ScatterNest]):
    takes = ScatterNest

    @classmethod
    def choose(cls, nest: ScatterNest) -> Tiling:
        return Tiling(_LANES, tile=_CLEARED_AHEAD)

    @classmethod
    def reads_results(cls, nest: ScatterNest) -> bool:
        return nest.plan.adds

    def grid(self) -> list[Index]:
        return [self.group.sizes[0]]

    def compute(self, cell: Sequence[Index]) -> None:
        group, tile, lanes = self.group, self.tiling.tile, self.lanes
        (values, indices), (output,), (_, count, size) = group.sources, group.outputs, group.sizes
        first, start = cell[0] * count, cell[0] * size
        length, zeros = as_expr(size), constant(0, values.element, lanes)
        share = ceil_div(size * _BLOCK, maximum(count, 1))

        def clear(cleared: Expr, stop: Index) -> Expr:
            """Whole vectors, but for the plane's last."""
            limit = as_expr(minimum(ceil_div(stop, lanes) * lanes, size))
            for_each(cleared, limit, lambda at: output.store(start + at, zeros, length - at), lanes)
            return cleared.maximum(limit)

        def write(i: Index) -> None:
            value, at = values[[first + i]], start + indices[[first + i]].to(Element.INDEX)
            if self.nest.plan.adds:
                wide = value.element.widened
                value = (output.load(at).to(wide) + value.to(wide)).to(value.element)
            output.store(at, value, 1)

        def one(i: Expr, state: State) -> State:
            (cleared,), target = state, indices[[first + i]].to(Element.UINT64)  # -1 is huge.

            def inside() -> State:
                limit = when(
                    target < cleared.to(Element.UINT64),
                    lambda: state,
                    lambda: (clear(cleared, target.to(Element.INDEX) + tile),),
                )
                write(i)
                return limit

            return when(target < length.to(Element.UINT64), inside, lambda: state)

        def block(i: Expr, state: State) -> State:
            cleared = clear(state[0], i // _BLOCK * share + tile)

            def any_beyond() -> Expr:
                targets = load(indices, first + i, _BLOCK).to(Element.UINT64)
                return any_lane(targets >= cleared.to(Element.UINT64))

            def at_once() -> State:
                for_each(0, _BLOCK, lambda j: write(i + j))
                return (cleared,)

            is_whole = not is_at_most(count, _BLOCK - 1) and i + _BLOCK <= count
            return when(
                try_fast(is_whole, any_beyond),
                lambda: loop(i, minimum(i + _BLOCK, count), (cleared,), one),
                at_once,
            )

        (cleared,) = loop(0, count, (as_expr(0),), block, _BLOCK)
        clear(cleared, size)
