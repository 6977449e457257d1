"""PyTorch's reductions, as plans over rows."""

from collections.abc import Callable

from ....ir.node import Declined
from ....ir.types import Element
from ....plans.plans import Plan
from ....plans.rows import map_rows, reduce_row
from ....window.norms import norm
from ....window.reducer import Reducer
from ....window.reducers import Max, Mean, Sum
from ..arguments import FLOATS, NUMBERS, Arguments, Op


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
        if args.has("ord") and args.number("ord") != 2:
            raise Declined("only the norm of order 2 is fused")
        axes = args.integers("dim") if args.has("dim") else []
        keeps = args.has("keepdim") and args.flag("keepdim")
        return map_rows(reduce_row(x, reducer(x.element)), axes or range(len(x.shape)), keeps)

    return Op(name, arguments, read, elements=elements)


OPS = [
    _reduction("amax", "self dim keepdim", Max, NUMBERS),
    _reduction("linalg_vector_norm", "self ord dim keepdim dtype", lambda x: norm(x, 2)),
    _reduction("mean", "self dtype", Mean),
    _reduction("mean.dim", "self dim keepdim dtype", Mean),
    _reduction("sum", "self dtype", Sum, (*FLOATS, Element.INT64)),
    _reduction("sum.dim_IntList", "self dim keepdim dtype", Sum, (*FLOATS, Element.INT64)),
]
