"""linalg_vector_norm of any order, and the older `norm`."""

import math

from ....ir.node import Declined
from ....plans.plans import Plan
from ....plans.rows import map_rows, reduce_row
from ....plans.terms import Term
from ....window.norms import norm
from ....window.reducers import Max, Sum
from ...norms import narrowed
from ..arguments import FLOATS, Arguments, Op
from ..rows import keeps_axes, reduced_axes


def _read(args: Arguments) -> Plan:
    x, element = args.tensor("self"), args.node.result_type(0).element
    if element not in FLOATS or element.bits < x.element.bits:
        raise Declined(f"self is {x.element}, which doesn't widen to the result's {element}")
    order = args.known_number("ord") if args.has("ord") else 2
    result = narrowed(_norm(x.to(element.widened), order), element)
    return map_rows(result, reduced_axes(args, x), keeps_axes(args))


def _norm(x: Term, order: float) -> Term:
    if order in (1, 2):
        return reduce_row(x, norm(x.element, order))
    if order == 0:
        return reduce_row((x != 0).to(x.element), Sum(x.element))
    if order == math.inf:
        return reduce_row(x.abs(), Max(x.element))
    if order == -math.inf:
        return -reduce_row(-x.abs(), Max(x.element))
    return reduce_row(x.abs() ** order, Sum(x.element)) ** (1 / order)


VECTOR_NORM = Op("linalg_vector_norm", "self ord dim keepdim dtype", _read)
OPS = [
    VECTOR_NORM,
    Op("norm.Scalar", "self ord", _read),
    Op("norm.ScalarOpt_dim", "self ord dim keepdim", _read),
]
