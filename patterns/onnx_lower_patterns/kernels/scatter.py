"""The kernel for a `Scatter`. One workgroup does a whole plane in order, so it needs no atomics.

    for i in the plane:
        if indices[i] lies past what is cleared: clear up to a little beyond it
        output[indices[i]] = values[i], or that added to it

Indices tend to rise, so a line is still in the cache when its values come.
"""

from ..ir.types import Element
from ..plans.backward import Scatter
from ..targets.builtin.control import for_each, loop, when
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from .launcher import Workgroup

_CLEARED_AT_ONCE = 1024
_LANES = 32


def run_scatter(plan: Scatter, group: Workgroup) -> None:
    """The group's sizes are the number of planes, a plane's values, and its elements."""
    planes, count, length = group.sizes
    for_each(*group.share(planes), lambda i: _plane(plan, group, i * count, i * length))


def _plane(plan: Scatter, group: Workgroup, first: Index, start: Index) -> None:
    (values, indices), (output,), (_, count, size) = group.sources, group.outputs, group.sizes
    length, zeros = as_expr(size), constant(0, values.element, _LANES)

    def clear(begin: Index, stop: Index) -> None:
        for_each(begin, stop, lambda at: output.store(start + at, zeros, length - at), _LANES)

    def step(i: Expr, state: State) -> State:
        (cleared,), target = state, indices[[i]].to(Element.UINT64)  # A negative index is huge.
        at = target.to(Element.INDEX)

        def write(limit: Expr) -> State:
            value = values[[i]]
            if plan.adds:
                wide, so_far = value.element.widened, output.load(start + at)
                value = (so_far.to(wide) + value.to(wide)).to(value.element)
            output.store(start + at, value, 1)
            return (limit,)

        def clear_and_write() -> State:
            limit = ((at // _CLEARED_AT_ONCE + 1) * _CLEARED_AT_ONCE).minimum(length)
            clear(cleared, limit)
            return write(limit)

        def past_the_cleared() -> State:
            return when(target < length.to(Element.UINT64), clear_and_write, lambda: state)

        return when(target < cleared.to(Element.UINT64), lambda: write(cleared), past_the_cleared)

    (cleared,) = loop(first, first + count, (as_expr(0),), step)
    clear(cleared, length)
