"""The kernel for a `Scatter`. It has one workgroup, so that the last of equal indices wins.

    for i in order:
        if indices[i] lies past what is cleared: clear up to a little beyond it
        output[indices[i]] = values[i]

Indices tend to rise, so a line is still in the cache when its values come.
"""

from ...ir.types import Element
from ...window.size import minimum
from ..builtin.control import for_each, loop, when
from ..builtin.expr import Expr, Index, State, as_expr, constant
from .dispatch import Workgroup

_CLEARED_AT_ONCE = 1024
_LANES = 32


def run_scatter(group: Workgroup) -> None:
    (values, indices), (output,) = group.sources, group.outputs
    length, zeros = as_expr(output.length), constant(0, values.element, _LANES)

    def clear(start: Index, stop: Index) -> None:
        for_each(start, stop, lambda at: output.store(at, zeros, length - at), _LANES)

    def step(i: Expr, state: State) -> State:
        (cleared,), target = state, indices[[i]].to(Element.UINT64)  # A negative index is huge.
        at = target.to(Element.INDEX)

        def write(limit: Expr) -> State:
            output.store(at, values[[i]], 1)
            return (limit,)

        def clear_and_write() -> State:
            limit = ((at // _CLEARED_AT_ONCE + 1) * _CLEARED_AT_ONCE).minimum(length)
            clear(cleared, limit)
            return write(limit)

        def past_the_cleared() -> State:
            return when(target < length.to(Element.UINT64), clear_and_write, lambda: state)

        return when(target < cleared.to(Element.UINT64), lambda: write(cleared), past_the_cleared)

    (cleared,) = loop(0, minimum(values.sizes[0], indices.sizes[0]), (as_expr(0),), step)
    clear(cleared, length)
