"""Joins plans that lie along the same axes: a read of one's output becomes that output's term."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Declined, Node
from ..ir.types import Element
from ..plans.layout import spanned
from ..plans.plans import Compute, Output, P, Plan
from ..plans.results import bind_results
from ..plans.terms import Read, reads_of
from . import rules
from .cost import bytes_saved, replaced, widens
from .placing import Placement, dims_of, long_axes, moved

MAX_NODES = 32


def inlined(consumer: P, outputs: Iterable[Output]) -> P:
    terms = {(x.value, *spanned(x.axes)): x.term for x in outputs}
    return consumer.with_reads(lambda read: terms.get((read.value, *spanned(read.axes)), read))


def joined(plan: P, parts: Sequence[Plan], graph: Graph) -> P:
    """`plan` with the nodes and the outputs of these parts, each of which may read earlier ones."""
    outputs: list[Output] = []
    for part in parts:
        outputs += inlined(part, outputs).outputs if outputs else part.outputs
    return with_outputs(covering(plan, *(x for part in parts for x in part.nodes)), graph, outputs)


def covering(plan: P, *nodes: Node) -> P:
    return replace(plan, nodes=tuple(dict.fromkeys((*plan.nodes, *nodes))))


def with_outputs(plan: P, graph: Graph, outputs: Sequence[Output]) -> P:
    """The plan with those of the outputs that other ops use, or else with the last.

    Its ops will stand where its last node does, so no other op may need an output before that.
    """
    last, kept = max(map(graph.place, plan.nodes)), []
    for output in outputs:
        first_use = graph.first_other_use(output.value, plan.nodes)
        if first_use is not None and first_use < last:
            raise Declined("another op needs one of the group's results before it")
        kept += [] if first_use is None else [output]
    return replace(plan, outputs=tuple(kept or outputs[-1:]))


def take_in(plan: Plan, neighbour: Node, graph: Graph, formula: Plan) -> Plan:
    """The plan with `neighbour` in it, given the plan of `map_elements` that that node computes."""
    own = bind_results(rules.require_formula(formula), neighbour)
    rules.require_aligned(own, graph)
    if any(read.value == own.outputs[0].value for read in plan.reads):
        fused = _with_producer(plan, neighbour, graph, own)
    else:
        space = Placement(plan.shape, {output.value: dims_of(output) for output in plan.outputs})
        fused = joined(plan, [plan, moved(own, space.route(own), space.shape)], graph)
    if (condition := _source_of_bools(fused, graph)) and len(fused.nodes) < MAX_NODES:
        with contextlib.suppress(Declined):
            return take_in(fused, condition.nodes[0], graph, condition)
    rules.require_storable(fused)
    return fused


def _source_of_bools(plan: Plan, graph: Graph) -> Compute | None:
    """No group reads bools, so a Where comes with the formula for its condition or not at all."""
    producers = (graph.producer(x.value) for x in plan.reads if x.element is Element.BOOL)
    return next(filter(None, (graph.known_formula(node) for node in producers if node)), None)


def _with_producer(plan: Plan, node: Node, graph: Graph, own: Compute) -> Plan:
    """A producer with other users stays for those, and the plan computes it again."""
    (output,) = own.outputs
    is_view = isinstance(output.term, Read)
    if not widens(own) and not is_view:
        rules.require_sole_use(node, replaced(plan, graph), graph)
    rules.require_no_gain_in_backend(node, graph, own)
    spaces = [(plan.shape, reads_of(plan.formulas))]
    spaces += [(each.input_shape, reads_of([each.body])) for each in plan.reductions]
    copies: list[Output] = []
    for shape, read in ((s, x) for s, reads in spaces for x in reads if x.value == output.value):
        route = Placement(shape, {read.value: dims_of(read)}).route(own)
        rules.require_no_broadcast(spanned(read.axes), long_axes(shape))
        copies += moved(own, route, shape).outputs
    if copies[1:] or graph.is_used_beyond(output.value, plan.nodes):
        rules.require_repeatable(output.term)
    fused = covering(inlined(plan, copies), node)
    # Reading past a Transpose that others need too pays only if it spares the group a transposing.
    if is_view and bytes_saved(fused, graph) <= bytes_saved(plan, graph):
        rules.require_sole_use(node, replaced(plan, graph), graph)
    return fused
