"""ONNX's reductions, as plans over rows."""

from collections.abc import Callable

from ....ir.constants import constant_integers
from ....ir.node import Declined, Node
from ....ir.types import Element
from ....plans.plans import Plan
from ....plans.rows import map_rows, reduce_row
from ....plans.terms import Term, read_input
from ....window.norms import norm
from ....window.reducer import Reducer
from ....window.reducers import Max, Mean, Sum
from ... import formulas

_INTEGERS = (Element.INT32, Element.INT64)


def _reduction(reducer: Callable[[Element], Reducer], *integers: Element) -> Callable[[Node], Plan]:
    return _over_rows(lambda x: reduce_row(x, reducer(x.element)), *integers)


def _over_rows(formula: Callable[[Term], Term], *integers: Element) -> Callable[[Node], Plan]:
    def read(node: Node) -> Plan:
        x, rank = read_input(node, 0), node.operand_type(0).rank
        if not x.element.is_float and x.element not in integers:
            raise Declined(f"it is not fused on {x.element}")
        is_input = node.has_operand(1)
        axes = constant_integers(node.operands[1]) if is_input else node.integers("axes", [])
        if axes is None:
            raise Declined("its axes are not constant")
        if not axes and node.flag("noop_with_empty_axes"):
            raise Declined("it reduces no axis")
        keeps = bool(node.integer("keepdims", 1))
        return map_rows(formula(x), axes or range(rank), keeps)

    return read


def _sum_of_squares(x: Term) -> Term:
    wide = x.to(x.element.widened)
    return reduce_row(wide * wide, Sum(wide.element)).to(x.element)


REDUCTIONS = {
    "ReduceL1": _reduction(lambda element: norm(element, 1)),
    "ReduceL2": _reduction(lambda element: norm(element, 2)),
    "ReduceMax": _reduction(Max, Element.INT8, Element.UINT8, *_INTEGERS),
    "ReduceMean": _reduction(Mean),
    "ReduceMin": _over_rows(formulas.least, Element.INT8, Element.UINT8, *_INTEGERS),
    "ReduceSum": _reduction(Sum, *_INTEGERS),
    "ReduceSumSquare": _over_rows(_sum_of_squares),
}
SUMS = ("ReduceL1", "ReduceL2", "ReduceMean", "ReduceSum", "ReduceSumSquare")
