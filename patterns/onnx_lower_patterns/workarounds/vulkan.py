"""Faults of IREE's Vulkan backend. The IR doesn't know its device, so a CPU gets these too."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.types import Element
from ..numerics.value import V, select
from ..plans.keys import on_keys
from ..plans.plans import Plan
from ..plans.reduce import Reduce
from ..plans.rows import Rows
from ..plans.terms import Term
from ..schedules.schedule import Constraints
from ..window.reducers import Max
from ..window.size import is_equal, static_or, volume
from .barriers import gather_barrier
from .inside import formula_behind, inputs_of, put_barriers
from .isolation import on_whole
from .workaround import Ops, Patch

_LANES = 4
_VECTORIZED_TAPS = 16
"""IREE vectorizes no body that has a loop."""
_SMALLEST_SUBGROUP = 8
_MAX_SLOW_ELEMENTS = 2**16
"""One lane takes fewer ops than integers do, and on a CPU ten times as long."""
_KEY = Element.INT32
_LOWEST_KEY = -0x7F800001
"""That of -inf."""


class _MaxInOneLane(Max):
    """A step that uses the total twice is left alone."""

    merging = None

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return (select(a[0].is_nan(), a[0], a[0].maximum(b[0])),)


def dropped_nan(plan: Plan, facts: Facts) -> Plan | None:
    """A reduction whose step is one op is spread over a subgroup."""
    if not (hazards := {id(each) for each in plan.reductions if _is_spread(each)}):
        return None
    pool, is_large = plan.pool, math.prod(n or 1 for n in plan.input_shape) > _MAX_SLOW_ELEMENTS
    if (
        pool is not None
        and hazards == {id(pool)}
        and is_large
        and pool.element.widened is Element.FLOAT32
    ):
        return on_keys(plan, pool, _key, lambda key: _float(key).to(pool.element))

    def mended(old: Term, new: Term) -> Term:
        if id(old) in hazards and isinstance(new, Reduce):
            return replace(new, reducer=_MaxInOneLane(new.element))
        return new

    return plan.rebuilt(mended)


def _is_spread(reduction: Reduce) -> bool:
    if type(reduction.reducer) is not Max or not reduction.element.is_float:
        return False
    pooled = [axis for axis in reduction.axes if not is_equal(axis.kernel, 1)]
    taps = volume(static_or(axis.kernel, 0) for axis in pooled)
    return taps % _SMALLEST_SUBGROUP == 0 and all(is_equal(axis.outputs, 1) for axis in pooled)


def _key(x: Term) -> Term:
    return select(x.is_nan(), _KEY.highest, _mirrored(x.to(Element.FLOAT32).bitcast(_KEY)))


def _float(key: Term) -> Term:
    return _mirrored(key.maximum(_LOWEST_KEY)).bitcast(Element.FLOAT32)


def _mirrored(bits: Term) -> Term:
    """The bits of negative floats rise as those fall."""
    return bits ^ (bits >> 31 & _KEY.highest)


def dynamic_states(plan: Plan, facts: Facts) -> Constraints | None:
    """There is no room for a state of dynamic size that isn't a result of its own."""
    if plan.pool is None or None not in plan.shape or Rows.of(plan):
        return None
    reducer = plan.pool.reducer
    gives_state = reducer.picks_element and reducer.element is reducer.compute
    if len(reducer.identity) == 1 or gives_state:
        return None
    return Constraints(unrolled_taps=1 if reducer.is_costly else _VECTORIZED_TAPS)


def unaligned_pad(plan: Plan, ops: Ops) -> bool:
    pads = (op for op in ops if op.name == "tensor.pad" and formula_behind(op.operands[0]))
    return put_barriers([pad.operands[0] for pad in pads if _starts_inside_vector(_pad_axes(pad))])


def unaligned_aten_pad(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Patch]:
    """A dynamic tensor is left to the backend, since TOSA would refuse its barrier."""
    is_pooled = any(
        op.name.startswith(("torch.aten.avg_pool", "torch.aten.max_pool")) for op in ops
    )
    if plan.pool is None or not is_pooled or None in plan.input_shape:
        return
    axes = [[static_or(n, 0) for n in (axis.size, *axis.padding())] for axis in plan.pool.axes]
    if not any(op.name == "torch.aten.constant_pad_nd" for op in ops):
        axes = [[size, before, before] for size, before, _ in axes]  # aten pads both ends alike.
    for read in plan.reads if _starts_inside_vector(axes) else ():
        if facts.origin(read.value).sources - {Kind.ARGUMENT, Kind.CONSTANT}:
            yield Patch(read.value, on_whole(read.value, gather_barrier), is_for_all=False)


def _pad_axes(pad: ir.Operation) -> list[tuple[int, ...]]:
    low, high = (list(pad.attributes[name]) for name in ("static_low", "static_high"))
    return list(zip(pad.operands[0].type.shape, low, high, strict=True))


def _starts_inside_vector(axes: Sequence[Sequence[int]]) -> bool:
    """Whether rows are whole vectors with and without padding, but then start inside one.

    Each axis is a size and its two pads. A negative number stands for a dynamic one.
    """
    size, before, after = next((x for x in reversed(axes) if tuple(x) != (1, 0, 0)), (0, 0, 0))
    is_whole = size > 0 and size % _LANES == 0 and (before + after) % _LANES == 0
    return is_whole and before % _LANES != 0


def widened_taps(plan: Plan, ops: Ops) -> bool:
    windowed = (inputs for inputs in map(inputs_of, ops) if inputs[1:] and _is_window(inputs[-1]))
    return put_barriers([inputs[0] for inputs in windowed if _is_widened(inputs[0])])


def _is_window(tensor: ir.Value) -> bool:
    """A pool's last input only gives the loops over the taps their sizes."""
    return isinstance(tensor, ir.OpResult) and bool(tensor.owner.name == "tensor.empty")


def _is_widened(tensor: ir.Value) -> bool:
    if (formula := formula_behind(tensor)) is None:
        return False
    own = formula.results[0].type
    full = [x.type for x in inputs_of(formula) if _long_axes(x.type) == _long_axes(own)]
    return all(each.element_type.width < own.element_type.width for each in full)


def _long_axes(tensor_type: ir.Type) -> int:
    return sum(size != 1 for size in tensor_type.shape)
