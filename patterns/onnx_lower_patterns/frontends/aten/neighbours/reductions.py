"""PyTorch's reductions, as plans over rows."""

from collections.abc import Callable

from ....ir.node import Declined
from ....ir.types import Element
from ....plans.plans import Plan
from ....plans.rows import map_rows, reduce_row
from ....window.reducer import Reducer
from ....window.reducers import Max, Mean, Sum
from ..arguments import FLOATS, NUMBERS, Arguments, Op
from ..ops.vector_norm import VECTOR_NORM
from ..rows import keeps_axes, reduced_axes


def _reduction(
    name: str,
    arguments: str,
    reducer: Callable[[Element], Reducer],
    elements: tuple[Element, ...] = FLOATS,
) -> Op:
    def read(args: Arguments) -> Plan:
        x = args.tensor("self")
        if args.node.result_type(0).element is not x.element:
            raise Declined("it reduces in another type")
        return map_rows(reduce_row(x, reducer(x.element)), reduced_axes(args, x), keeps_axes(args))

    return Op(name, arguments, read, elements=elements)


OPS = [
    _reduction("amax", "self dim keepdim", Max, NUMBERS),
    VECTOR_NORM,
    _reduction("mean", "self dtype", Mean),
    _reduction("mean.dim", "self dim keepdim dtype", Mean),
    _reduction("sum", "self dtype", Sum, (*FLOATS, Element.INT64)),
    _reduction("sum.dim_IntList", "self dim keepdim dtype", Sum, (*FLOATS, Element.INT64)),
]
SUMS = [op.operator for op in OPS if op.name.startswith(("mean", "sum"))]
