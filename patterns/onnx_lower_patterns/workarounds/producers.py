"""Hazards in what IREE pulls into a plan's ops from before them."""

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.node import Node
from ..ir.types import TensorType
from ..plans.backward import Scatter, Spread
from ..plans.layout import memory_order, spanned
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import Rowwise, poolings
from ..plans.terms import Read, reads_of
from ..targets.linalg.chains import takes_loops
from ..targets.linalg.gather import stores_shares
from ..targets.torch.aten_pools import has_aten_pool, pads_itself
from ..window.size import is_equal, is_static, static_or
from .fences import fenced
from .guard import Patch

_MAX_VIEWS = 16
_LANES = 4
"""Those of a vector on Vulkan."""


def skipped_elements(plan: Plan, graph: Graph) -> Iterator[Patch]:
    if not isinstance(plan, WindowReduce) or all(window.stride == 1 for window in plan.windows):
        return
    if all(is_equal(axis.kernel, 1) for axis in plan.axes):
        yield from (Patch(x.value) for x in reads_of([plan.before]) if _is_computed(x, graph))


def sliced_input(plan: Plan, graph: Graph) -> Iterator[Patch]:
    for read in plan.reads:
        source = _source(read.value, graph)
        is_slice = graph.kind(source) is Kind.SLICE and spanned(read.axes)
        if source and is_slice and isinstance(source.operands[0], ir.OpResult):
            yield Patch(read.value)


def read_by_index(plan: Plan, graph: Graph) -> Iterator[Patch]:
    indexed = plan.reads if isinstance(plan, Map | Rowwise) and not plan.is_aligned else []
    indexed += reads_of(step.before for step in poolings(plan) if takes_loops(step))
    if isinstance(plan, Scatter):
        indexed = [plan.values, plan.indices]
    if isinstance(plan, Spread) and not stores_shares(plan):
        indexed = [plan.values]
    return (Patch(read.value) for read in indexed if _is_computed(read, graph))


def padded_twice(plan: Plan, graph: Graph) -> Iterator[Patch]:
    if isinstance(plan, WindowReduce) and isinstance(plan.before, Read):
        source = _source(plan.before.value, graph)
        is_padded = source and source.operator in graph.neighbours.paddings
        if is_padded and not all(axis.stays_inside() for axis in plan.axes):
            yield Patch(plan.before.value)


def unaligned_pad(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if isinstance(plan, WindowReduce) and not takes_loops(plan) and _pads_off_vector(plan):
        before = plan.before
        is_converted = plan.reducer.has_own_lift or before.element.is_unsigned
        if is_converted or not isinstance(before, Read) or _is_computed(before, graph):
            yield replace(plan, on_taps=fenced)


def unaligned_aten_pad(plan: Plan, graph: Graph) -> Iterator[Patch]:
    if not isinstance(plan, WindowReduce) or not has_aten_pool(plan):
        return
    if _pads_off_vector(plan, evenly=pads_itself(plan)):
        yield from (Patch(read.value) for read in plan.reads if _is_computed(read, graph))


def _pads_off_vector(plan: WindowReduce, evenly: bool = False) -> bool:
    """Whether rows are whole vectors with and without padding, but then start inside one."""
    axes = [plan.axes[axis] for axis in memory_order(plan)]
    axes = [a for a in axes if not (is_equal(a.size, 1) and a.stays_inside())]
    if not axes or not is_static(axes[-1].size):
        return False
    size, begin, end = (static_or(n, 0) for n in (axes[-1].size, *axes[-1].padding()))
    added = begin + (begin if evenly else end)
    return size % _LANES == 0 and added % _LANES == 0 and begin % _LANES != 0


def widened_taps(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if not isinstance(plan, WindowReduce) or takes_loops(plan):
        return
    reducer, axes = plan.reducer, plan.axes
    if all(axis.is_whole or axis.is_unpooled for axis in axes):
        return
    taps = reducer.compute if reducer.has_own_lift else plan.before.element
    read = (
        _bits_read(read.value, graph) for read in reads_of([plan.before]) if _is_full(read, plan)
    )
    if max(read, default=0) < taps.bits and all(axis.stays_inside() for axis in axes):
        yield replace(plan, on_taps=fenced)


def _is_full(read: Read, plan: WindowReduce) -> bool:
    return len(spanned(read.axes)) == sum(size != 1 for size in plan.input_shape)


def _bits_read(value: ir.Value, graph: Graph) -> int:
    """Those of an element, or of the widest that an elementwise node computes it from if fewer."""
    source = _source(value, graph)
    values = [value]
    if source and graph.kind(source).is_elementwise and TensorType.of(source.results[0].type):
        values = [source.results[0], *source.operands]
    own, *inputs = filter(None, (TensorType.of(each.type) for each in values))
    widths = [tensor.element.bits for tensor in inputs if tensor.shape == own.shape]
    return min(own.element.bits, max(widths, default=own.element.bits))


def _is_computed(read: Read, graph: Graph) -> bool:
    is_constant = graph.kind(graph.producer(read.value)) is Kind.CONSTANT
    return isinstance(read.value, ir.OpResult) and bool(spanned(read.axes)) and not is_constant


def _source(value: ir.Value, graph: Graph) -> Node | None:
    """The node that gives the value, past reshapes and transposes."""
    node = graph.producer(value)
    for _ in range(_MAX_VIEWS):
        if node and graph.kind(node) in (Kind.RESHAPE, Kind.TRANSPOSE):
            node = graph.producer(node.operands[0])
    return node
