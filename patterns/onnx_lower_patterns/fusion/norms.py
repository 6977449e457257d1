"""Fuses a norm into the pool or the reduction that alone reads it, so that it is never written.

One kernel then stores the norm's statistics, and the reader normalizes each element as it loads it.
"""

import math
from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Declined
from ..ir.types import Shape
from ..plans.layout import memory_order, spanned
from ..plans.plans import Compute
from ..plans.reduce import Reduce
from ..plans.rows import Rows, tightened
from ..plans.terms import Route, Term, is_costly, reads_of
from ..window.geometry import Window
from ..window.size import is_at_most
from . import rules
from .cost import replaced
from .fuser import MAX_NODES, covering, inlined
from .placing import Placement, dims_of, long_axes, moved

_MIN_LAST_AXIS = 16
_MAX_OVERLAP = 2.25
"""How many windows may hold an element, since each normalizes it again. 3x3 at stride 2 has so."""


def is_norm(plan: Compute) -> bool:
    rows = Rows.of(plan)
    return bool(rows and not rows.is_per_row(plan.outputs[0]))


def with_norm(reader: Compute, norm: Compute, graph: Graph) -> Compute:
    """`reader` is a pool or a plan over rows, which reads the first output of `norm`."""
    output, *others = norm.outputs
    if reader.reductions[1:] and not Rows.of(reader):
        raise Declined("the group has a norm already")
    if others or graph.is_used_beyond(output.value, replaced(reader, graph)):
        raise Declined("its result has other users, so it is written anyway")
    if any(read.value == output.value for read in reads_of(reader.formulas)):
        raise Declined("its result is read beside the reduction too")
    if len(norm.nodes) + len(reader.nodes) > MAX_NODES:
        raise Declined(f"the group would have more than {MAX_NODES} nodes")
    rules.require_aligned(norm, graph)
    rules.require_aligned(reader, graph)
    _require_gain(reader, norm)
    route = Placement(norm.shape, {output.value: dims_of(output)}).route(reader)
    rules.require_no_broadcast(
        {new for old in long_axes(reader.input_shape) for new in route(old)}, long_axes(norm.shape)
    )
    fused = inlined(_in_space(reader, route, norm.shape), [output])
    fused = covering(replace(fused, nodes=norm.nodes, name=norm.name), *reader.nodes)
    if any(read.value == output.value for read in fused.reads):
        raise Declined("its result is read beside the reduction too")
    _require_whole_vectors(fused)
    rules.require_aligned(fused, graph)
    rules.require_storable(fused)
    return fused


def _require_gain(reader: Compute, norm: Compute) -> None:
    """The norm's input is read twice, in place of one write and one read of its result."""
    whole = [x for x in norm.reads if set(spanned(x.axes)) == long_axes(norm.shape)]
    if sum(read.element.bits for read in whole) > norm.formulas[0].element.bits:
        raise Declined("the group would move no fewer bytes with it")
    rows = Rows.of(reader)
    if is_costly(each.body for each in norm.reductions) or (rows and rows.sweeps[1:]):
        raise Declined("its formula would be computed in several sweeps")
    windows = reader.reductions[0].windows
    if not rows and math.prod((x.kernel or 1) / x.stride for x in windows) > _MAX_OVERLAP:
        raise Declined("the windows overlap, so it would be computed many times")


def _require_whole_vectors(plan: Compute) -> None:
    """Statistics keep a kernel from merging axes, so a short last one would leave lanes empty."""
    last = next(axis for axis in reversed(memory_order(plan)) if plan.input_shape[axis] != 1)
    is_kept = plan.reductions[-1].windows[last].is_unpooled
    if is_kept and is_at_most(plan.input_shape[last], _MIN_LAST_AXIS - 1):
        raise Declined("its last axis is too short to fill a vector")


def _in_space(reader: Compute, route: Route, shape: Shape) -> Compute:
    """The reader on the norm's axes, which may be in another order, and split."""
    if rows := Rows.of(reader):
        along = [new for old in rows.along for new in route(old)]
        return tightened(moved(reader, route, shape, along))
    (pool,) = reader.reductions
    if pool.reducer.has_positions or pool.given:
        raise Declined("the pool needs its input's own axes")
    windows, widths = [Window()] * len(shape), [(0, 0)] * len(shape)
    for old in range(-len(pool.windows), 0):
        if len(route(old)) == 1:
            (new,) = route(old)
            windows[new], widths[new] = pool.windows[old], pool.widths[old]
        elif not pool.windows[old].is_unpooled or any(pool.widths[old]):
            raise Declined("the pool's windows lie along an axis that the norm splits or lacks")

    def placed(_: Term, term: Term) -> Term:
        if not isinstance(term, Reduce):
            return term
        margin = term.margin and replace(term.margin, widths=tuple(widths))
        return replace(term, input_shape=shape, windows=tuple(windows), margin=margin)

    plan = moved(reader, route, shape).rebuilt(placed)
    return replace(plan, shape=plan.reductions[0].shape)
