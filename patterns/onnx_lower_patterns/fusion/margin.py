"""Constant padding before the windows becomes their margin.

What it adds is data: it can win a max, counts in an average, and keeps ceil_mode's last window.
"""

from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Declined, Node
from ..ir.types import Element
from ..plans.layout import spanned
from ..plans.limits import MAX_EXTENT
from ..plans.plans import Plan
from ..plans.reduce import Margin, Reduce
from ..plans.terms import Number, Read, Term, reads_of, rebuilt
from ..window.reducer import Merging
from .cost import replaced
from .fuser import covering
from .rules import require_shape, require_sole_use


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    read_padding = graph.neighbours.paddings.get(neighbour.operator)
    if read_padding is None or (pool := plan.pool) is None:
        return None
    tensors = [read for read in pool.reads if spanned(read.axes)]
    padded = next((read for read in tensors if read.value in neighbour.results), None)
    if padded is None:
        return None
    if len(tensors) > 1 or any(read.value == padded.value for read in reads_of(plan.formulas)):
        raise Declined("what it adds meets the elements of another tensor")
    if any(window.parts != 1 for window in pool.windows):
        raise Declined("adaptive windows take no margin")
    if pool.margin:
        raise Declined("the group has a Pad already")
    require_sole_use(neighbour, replaced(plan, graph), graph)
    source, padding = neighbour.operand_type(0), read_padding(neighbour)
    pads = padding.widths
    if 0 in source.shape or not all(0 <= n <= MAX_EXTENT for ends in pads for n in ends):
        raise Declined("it crops, or it adds to an empty tensor")
    pairs = zip(source.shape, pads, strict=True)
    require_shape(padded.shape, tuple(n if n is None else n + sum(ends) for n, ends in pairs))

    read, shape = Read.of(neighbour.operands[0], source, padded.axes), list(pool.input_shape)
    widths = [(0, 0)] * len(shape)
    for axis, size, ends in zip(padded.axes, source.shape, pads, strict=True):
        if axis is not None:
            shape[axis], widths[axis] = size, ends

    def prologue_on(element: Term) -> Term:
        def changed(_: Term, x: Term) -> Term:
            return element if isinstance(x, Read) and x.is_same(padded) else x

        return rebuilt([pool.body], changed)[0]

    fill = prologue_on(padding.value)
    margin = Margin(tuple(widths), fill) if any(map(any, widths)) else None
    if margin:
        _require_reducer_takes(pool, fill)
    narrower = replace(pool, body=prologue_on(read), input_shape=tuple(shape), margin=margin)
    return covering(plan.replacing(pool, narrower), neighbour)


def _require_reducer_takes(pool: Reduce, fill: Term) -> None:
    reducer = pool.reducer
    if reducer.has_positions:
        raise Declined("the indices count what it adds")
    if reducer.ignores_zeros and isinstance(fill, Number) and fill.value == 0:
        return
    if not reducer.idempotent and reducer.merging is not Merging.SUM:
        raise Declined("this reducer takes only zeros from a Pad")
    if pool.most_taps > Element.INT32.highest:
        raise Declined("a window may have too many taps to count")
