"""Constant padding before the windows becomes their margin.

What it adds is data: it can win a max, counts in an average, and keeps ceil_mode's last window.
"""

from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Declined, Node
from ..ir.types import Element
from ..plans.layout import spanned
from ..plans.limits import MAX_EXTENT
from ..plans.plans import Margin, Plan, WindowReduce
from ..plans.terms import Number, Read, Term, reads_of, substitute
from ..window.reducer import Merging
from .merging import covering, require_shape, require_sole_use


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    read_padding = graph.neighbours.paddings.get(neighbour.operator)
    if read_padding is None or not isinstance(plan, WindowReduce):
        return None
    tensors = [read for read in reads_of([plan.before]) if spanned(read.axes)]
    padded = next((read for read in tensors if read.value in neighbour.results), None)
    if padded is None:
        return None
    if len(tensors) > 1 or any(read.value == padded.value for read in reads_of(plan.after)):
        raise Declined("what it adds meets the elements of another tensor")
    if any(window.parts != 1 for window in plan.windows):
        raise Declined("adaptive windows take no margin")
    if plan.margin:
        raise Declined("the group has a Pad already")
    require_sole_use(plan, neighbour, graph)
    source, padding = neighbour.operand_type(0), read_padding(neighbour)
    pads = padding.widths
    if 0 in source.shape or not all(0 <= n <= MAX_EXTENT for ends in pads for n in ends):
        raise Declined("it crops, or it adds to an empty tensor")
    pairs = zip(source.shape, pads, strict=True)
    require_shape(padded.shape, tuple(n if n is None else n + sum(ends) for n, ends in pairs))

    read, shape = Read.of(neighbour.operands[0], source, padded.axes), list(plan.input_shape)
    widths = [(0, 0)] * len(shape)
    for axis, size, ends in zip(padded.axes, source.shape, pads, strict=True):
        if axis is not None:
            shape[axis], widths[axis] = size, ends

    def before_on(element: Term) -> Term:
        def leaf(x: Term) -> Term:
            return element if isinstance(x, Read) and x.is_same(padded) else x

        return substitute([plan.before], leaf)[0]

    before, fill = before_on(read), before_on(padding.value)
    margin = Margin(tuple(widths), fill) if any(map(any, widths)) else None
    if margin:
        _require_reducer_takes(plan, fill)
    return covering(
        replace(plan, input_shape=tuple(shape), before=before, margin=margin), neighbour
    )


def _require_reducer_takes(plan: WindowReduce, fill: Term) -> None:
    reducer = plan.reducer
    if reducer.has_positions:
        raise Declined("the indices count what it adds")
    if reducer.ignores_zeros and isinstance(fill, Number) and fill.value == 0:
        return
    if not reducer.idempotent and reducer.merging is not Merging.SUM:
        raise Declined("this reducer takes only zeros from a Pad")
    if plan.most_taps > Element.INT32.highest:
        raise Declined("a window may have too many taps to count")
