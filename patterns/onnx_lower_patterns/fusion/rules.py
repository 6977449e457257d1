"""Why a node must stay out of a group. Each rule raises `Declined` with its reason."""

from collections.abc import Collection

from ..analysis.graph import MAX_TENSORS, Graph
from ..ir.node import Declined, Node
from ..ir.types import Element, Shape
from ..plans.operands import operand_count
from ..plans.plans import Compute, Plan
from ..plans.quantized import Dequantize
from ..plans.rows import Rows
from ..plans.splits import by_dim
from ..plans.terms import Call, Term, is_exact, is_long_formula, symbol_of
from .cost import is_cancelled, is_fused_for_free


class TooLarge(Declined):
    """A part of the same nodes may do."""


def require_formula(plan: Plan) -> Compute:
    if not isinstance(plan, Compute) or plan.reductions or plan.forbidden or len(plan.outputs) != 1:
        raise Declined("it is more than a formula for each element")
    if not plan.reads or 0 in plan.shape:
        raise Declined("it has no tensor to read")
    return plan


def require_aligned(plan: Plan, graph: Graph) -> None:
    if not graph.is_aligned(plan):
        raise Declined("a dynamic size of one of its inputs may turn out to be 1, and broadcast")


def require_shape(declared: Shape, computed: Shape) -> None:
    if declared != computed:
        raise Declined("the shape that the model declares between the two is not the computed one")


def require_no_broadcast(axes: Collection[int], *allowed: Collection[int]) -> None:
    """A formula along `axes` is computed once only if the group has a loop over just those."""
    if not any(set(axes) == set(each) for each in allowed):
        raise Declined("its result is broadcast, so it would be computed many times")


def require_sole_use(producer: Node, users: Collection[Node], graph: Graph) -> None:
    if graph.is_used_beyond(producer.results[0], users) or not graph.uses(producer.results[0]):
        raise Declined("its result has other users, so it is written anyway")


def require_no_gain_in_backend(
    producer: Node, graph: Graph, formula: Compute | None = None
) -> None:
    if is_fused_for_free(producer, graph, formula):
        raise Declined("the backend fuses it for free into the op before it")
    if is_cancelled(producer, graph):
        raise Declined("the backend cancels it against an earlier Transpose")


def require_repeatable(term: Term) -> None:
    """It may round once, in a product of float32 or float64, as a dequantization does."""
    parts = [term]
    if isinstance(term, Call) and term.element.bits > 16:
        is_product = isinstance(term.function, Dequantize) or symbol_of(term) == "*"
        parts = list(term.arguments) if is_product else parts
    if not all(map(is_exact, parts)):
        raise Declined("it would be computed twice, and the two might round differently")


def require_storable(plan: Plan) -> None:
    if any(read.element is Element.BOOL for read in plan.reads):
        raise Declined("it reads a tensor of bools, whose storage is the backend's choice")
    if any(dim.count(None) > 1 for read in plan.reads for dim in by_dim(read.shape, read.splits)):
        raise Declined("it reads a tensor that has two of the group's dynamic axes as one")
    spaces = [(each.input_shape, each.reads) for each in plan.reductions]
    for shape, reads in spaces or [(plan.shape, plan.reads)]:
        dynamic = {axis for axis, size in enumerate(shape, -len(shape)) if size is None}
        if dynamic.difference(*(read.axes for read in reads)):
            raise Declined("no other tensor of the group has the dynamic size that it gives")
    if operand_count(plan) > MAX_TENSORS:
        raise TooLarge(f"the group would need more than {MAX_TENSORS} tensors and dynamic sizes")


def require_long_formulas_once(rows: Rows) -> None:
    """Only one that waits for no statistic is stored for the later sweeps."""
    if any(is_long_formula(term) and rows.depths[id(term)] for term in rows.shared):
        raise Declined("a long formula would be computed twice")
