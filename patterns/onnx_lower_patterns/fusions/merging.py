"""Takes a neighbour that is a formula into a plan, before its windows or after them."""

from dataclasses import replace

from ..analysis.graph import MAX_TENSORS, Graph
from ..ir.node import Declined, Node
from ..ir.types import Element, Shape
from ..plans.layout import spanned
from ..plans.operands import operand_count
from ..plans.plans import Map, Output, Plan, WindowReduce
from ..plans.quantized import Dequantize
from ..plans.results import bind_results
from ..plans.terms import Axes, Call, Read, Term, is_exact, reads_of, substitute, symbol_of
from .cost import bytes_saved, is_cancelled, is_fused_for_free, remaining, widens

MAY_BROADCAST = "a dynamic size of one of its inputs may turn out to be 1, and broadcast"


def take_in(plan: Plan, neighbour: Node, graph: Graph, formula: Plan) -> Plan:
    """The plan with `neighbour` in it, given the plan of `map_elements` that that node computes."""
    if not isinstance(formula, Map) or len(formula.outputs) != 1 or formula.forbidden:
        raise Declined("it is more than a formula for each element")
    formula = bind_results(formula, neighbour)
    if not formula.reads or 0 in formula.shape:
        raise Declined("it has no tensor to read")
    if not graph.is_aligned(formula):
        raise Declined(MAY_BROADCAST)
    if any(read.value == formula.outputs[0].value for read in plan.reads):
        grown = _take_producer(plan, neighbour, graph, formula)
    else:
        grown = _take_consumer(plan, neighbour, graph, formula)
    require_storable(grown)
    return grown


def require_storable(plan: Plan) -> None:
    if any(read.element is Element.BOOL for read in plan.reads):
        raise Declined("it reads a tensor of bools, whose storage is the backend's choice")
    if operand_count(plan) > MAX_TENSORS:
        raise Declined(f"the group would need more than {MAX_TENSORS} tensors and dynamic sizes")


def covering(plan: Plan, *nodes: Node) -> Plan:
    return replace(plan, nodes=(*plan.nodes, *(node for node in nodes if node not in plan.nodes)))


def require_sole_use(plan: Plan, producer: Node, graph: Graph) -> None:
    replaced = set(plan.nodes) - remaining(plan, graph)
    if graph.is_used_beyond(producer.results[0], replaced):
        raise Declined("its result has other users, so it is written anyway")


def require_shape(declared: Shape, computed: Shape) -> None:
    if declared != computed:
        raise Declined("the shape that the model declares between the two is not the computed one")


def with_outputs(plan: Plan, graph: Graph, added: Output) -> Plan:
    """The plan with one more output, and without those that only its own nodes use.

    Its ops will stand where its last node does, so no other op may need an output before that.
    """
    last, outputs = max(map(graph.place, plan.nodes)), []
    for output in plan.outputs:
        first_use = graph.first_other_use(output.value, plan.nodes)
        if first_use is not None and first_use < last:
            raise Declined("another op needs one of the group's results before it")
        outputs += [] if first_use is None else [output]
    return replace(plan, outputs=(*outputs, added))


def _take_producer(plan: Plan, node: Node, graph: Graph, formula: Map) -> Plan:
    (output,) = formula.outputs
    is_view = isinstance(output.term, Read)
    if not widens(formula) and not is_view:
        require_sole_use(plan, node, graph)
    if is_fused_for_free(node, graph, formula):
        raise Declined("the backend fuses it for free into the op before it")
    if is_cancelled(node, graph):
        raise Declined("the backend cancels it against an earlier Transpose")
    spaces = [(plan.shape, plan.after)]
    spaces += [(plan.input_shape, [plan.before])] if isinstance(plan, WindowReduce) else []
    reads = [(x, shape) for shape, xs in spaces for x in reads_of(xs) if x.value == output.value]
    for read, shape in reads:
        require_shape(read.shape, formula.shape)
        if len(spanned(read.axes)) < sum(size != 1 for size in shape):
            raise Declined("its result is broadcast, so it would be computed many times")
    is_twice = len(reads) > 1 or graph.is_used_beyond(output.value, plan.nodes)
    if is_twice and not _is_repeatable(output.term):
        raise Declined("it would be computed twice, and the two might round differently")
    placed: dict[Axes, Term] = {}

    def inlined(leaf: Term) -> Term:
        if not isinstance(leaf, Read) or leaf.value != output.value:
            return leaf
        if leaf.axes not in placed:
            axes = leaf.axes
            (placed[axes],) = substitute(
                [output.term], lambda x: x.moved(axes.__getitem__) if isinstance(x, Read) else x
            )
        return placed[leaf.axes]

    grown = covering(plan.substituted(inlined), node)
    # Reading past a Transpose that others need too pays only if it spares the group a transposing.
    if is_view and bytes_saved(grown, graph) <= bytes_saved(plan, graph):
        require_sole_use(plan, node, graph)
    return grown


def _is_repeatable(term: Term) -> bool:
    """Whether it rounds at most once, in a product of float32 or float64: a dequantization."""
    if not isinstance(term, Call) or term.element.bits <= 16:
        return is_exact(term)
    is_product = isinstance(term.function, Dequantize) or symbol_of(term) == "*"
    return all(map(is_exact, term.arguments if is_product else [term]))


def _take_consumer(plan: Plan, node: Node, graph: Graph, formula: Map) -> Plan:
    (output,), ours = formula.outputs, {each.value: each for each in plan.outputs}
    matched: set[tuple[int | None, int | None]] = set()
    for read in formula.reads:
        if read.value in ours:
            require_shape(read.shape, plan.output_type(ours[read.value]).shape)
            matched |= set(zip(read.axes, ours[read.value].axes, strict=True))
    own_axis = dict(matched)
    if not any(read.value in ours for read in formula.reads) or len(own_axis) < len(matched):
        raise Declined("it doesn't take the group's result element by element")
    if not set(spanned(output.axes)) <= own_axis.keys() or len(set(own_axis.values())) < len(
        own_axis
    ):
        raise Declined("it broadcasts the group's result to a larger one")

    def inlined(leaf: Term) -> Term:
        if not isinstance(leaf, Read):
            return leaf
        return ours[leaf.value].term if leaf.value in ours else leaf.moved(own_axis.get)

    (term,) = substitute([output.term], inlined)
    added = Output(term, tuple(map(own_axis.get, output.axes)), output.value)
    return with_outputs(covering(plan, node), graph, added)
