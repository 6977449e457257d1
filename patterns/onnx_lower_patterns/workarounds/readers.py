"""Hazards in what becomes of a plan's results."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import TensorType
from ..numerics.power_methods import Power
from ..numerics.value import select
from ..plans.layout import follows, memory_order
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import Rowwise, as_rows
from ..plans.terms import Call, Pooled, Read, Term, rebuilt
from ..targets.linalg.chains import takes_loops
from ..window.reducer import Merging
from ..window.size import is_at_most
from .fences import fenced
from .guard import Patch, Remedy

_MAX_FOLLOWED = 64
_MAX_FUSED_ROW = 2048


def read_two_ways(plan: Plan, graph: Graph) -> Iterator[Patch]:
    results = [output.value for output in plan.outputs]
    reductions = [results] if isinstance(plan, WindowReduce) else []
    if isinstance(plan, Rowwise):
        reductions.append([x.value for x in plan.outputs if plan.is_per_row(x)])
    later = first_readers(results, graph, Kind.REDUCTION)
    reductions += [node.results for node in later if node not in graph.replaced]
    for values in reductions:
        if _is_read_two_ways(values, graph):
            yield from map(Patch, values)


def two_results(plan: Plan, graph: Graph) -> Iterator[Remedy]:
    has_two_states = isinstance(plan, WindowReduce) and len(plan.reducer.identity) > 1
    if has_two_states or len(plan.outputs) > 1:
        for value in (output.value for output in plan.outputs):
            if first_readers([value], graph, Kind.TRANSPOSE, Kind.CONCAT):
                yield Patch(value)
    if isinstance(plan, WindowReduce) and has_two_states:
        picked = (output for output in plan.outputs if isinstance(output.term, Pooled))
        if not all(follows(output.axes, memory_order(plan)) for output in picked):
            yield replace(plan, on_states=fenced)


def concatenated_reduction(plan: Plan, graph: Graph) -> Iterator[Patch]:
    results = (output.value for output in plan.outputs)
    for node in first_readers(results, graph, Kind.REDUCTION):
        tensor = TensorType.of(node.results[0].type)
        is_dynamic = tensor and None in tensor.shape and node not in graph.replaced
        if is_dynamic and first_readers(node.results, graph, Kind.CONCAT):
            yield from map(Patch, node.results)


def scalar_squares(plan: Plan, graph: Graph) -> Iterator[Plan]:
    summed = [
        output.term
        for output in plan.outputs
        for user in graph.users(output.value)
        if graph.kind(user) is Kind.REDUCTION and user not in graph.replaced
    ]
    is_sum = isinstance(plan, WindowReduce) and plan.reducer.merging is Merging.SUM
    if isinstance(plan, WindowReduce) and is_sum and as_rows(plan) and not takes_loops(plan):
        summed.append(plan.before)
    if squares := {id(term) for term in summed if _is_square(term)}:
        terms = rebuilt(plan.terms, lambda old, new: abs(new) if id(old) in squares else new)
        yield plan.with_terms(terms)


def _is_square(term: Term) -> bool:
    power = term.function if isinstance(term, Call) else None
    return isinstance(power, Power) and power.constant == 2 and power.base.is_float


def loops_before_reduction(plan: Plan, graph: Graph) -> Iterator[Patch]:
    is_short = all(is_at_most(size, _MAX_FUSED_ROW) for size in plan.shape)
    if isinstance(plan, WindowReduce) and not is_short and takes_loops(plan):
        for value in (output.value for output in plan.outputs):
            if first_readers([value], graph, Kind.REDUCTION):
                yield Patch(value)


def clamped_nan(plan: Plan, graph: Graph) -> Iterator[Patch]:
    beside = [graph.producer(read.value) for read in plan.reads]
    beside += [user for output in plan.outputs for user in graph.users(output.value)]
    for node in beside:
        if node and graph.kind(node) is Kind.CLAMP and node not in graph.replaced:
            source, result = (TensorType.of(v[0].type) for v in (node.operands, node.results))
            if source and source == result and source.element.is_float:
                x, y = Read.of(node.operands[0], source), Read.of(node.results[0], source)
                yield Patch(y.value, select(x.is_nan(), x, y))


def first_readers(values: Iterable[ir.Value], graph: Graph, *kinds: Kind) -> list[Node]:
    """The nodes of those kinds which the values reach through elementwise nodes and reshapes."""
    pending, seen = list(values), dict[Node, Kind]()
    while pending and len(seen) < _MAX_FOLLOWED:
        for user in graph.users(pending.pop()):
            if user and user not in seen:
                seen[user] = own = graph.kind(user)
                is_passed = own.is_elementwise or own in (Kind.RESHAPE, Kind.TRANSPOSE)
                pending += user.results if is_passed else []
    return [node for node, own in seen.items() if own in kinds]


def _is_read_two_ways(values: Iterable[ir.Value], graph: Graph) -> bool:
    """Whether one later node may read the values in two layouts. In doubt, it may."""
    layouts: dict[ir.Value, Hashable] = {}
    waiting: set[Node] = set()
    reached: list[tuple[ir.Value, Hashable]] = [(value, _shape(value)) for value in values]
    for _ in range(_MAX_FOLLOWED):
        for value, layout in reached:
            layouts[value] = layout
            for op, user in zip(graph.uses(value), graph.users(value), strict=True):
                if user and not isinstance(graph.plans.get(user), Map | None):
                    continue
                if graph.kind(user) is Kind.UNKNOWN and op.name != "func.return":
                    return True
                if user and graph.kind(user) not in (Kind.CONTRACTION, Kind.SIZES):
                    waiting.add(user)
        if not waiting:
            return False
        waiting.remove(node := min(waiting, key=graph.place))
        layout, *others = {layouts[value] for value in node.operands if value in layouts}
        if others:
            return True
        reached = [(x, _layout_after(node, x, layout, graph)) for x in node.results]
    return True


def _layout_after(node: Node, result: ir.Value, before: Hashable, graph: Graph) -> Hashable:
    """A token that is equal for values in which the reduction's axes lie alike."""
    kind = graph.kind(node)
    return before if kind.is_elementwise else node if kind is Kind.TRANSPOSE else _shape(result)


def _shape(value: ir.Value) -> Hashable:
    tensor = TensorType.of(value.type)
    return tensor.shape if tensor else value
