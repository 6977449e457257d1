"""Keeps IREE from fusing a group with the ops around it.

Where its fusion goes wrong can't be foreseen. So each tensor on a group's boundary gets a barrier,
unless all that lies on the other side is on a short list.

The barrier stands before all readers of the tensor, and not only before ours. Otherwise its
producer would join another reader in a dispatch with several results, and IREE mixes up the
dynamic sizes of those when it collapses their axes.
"""

from collections.abc import Callable, Iterable, Iterator

from ..analysis.facts import Facts
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.node import PYTORCH
from ..ir.types import Element, TensorType
from ..plans.plans import Compute, Plan
from ..plans.terms import Call, Read, Term, has_constant_power, is_costly
from ..targets.aten.tensor import Tensor
from ..window.size import is_equal
from .barriers import (
    cast_barrier,
    gather_barrier,
    iree_barrier,
    padded_gather_barrier,
    reshape_barrier,
    select_barrier,
)
from .workaround import MakeBarrier, Ops, Patch

_SAFE = frozenset({Kind.ARGUMENT, Kind.CONSTANT, Kind.RETURN, Kind.SIZES})
"""A backend has no loop for these, so there is nothing to fuse."""
_ANY = frozenset(Kind)
_SAFE_AS_IN_STOCK = _ANY - {Kind.COPY, Kind.FILL, Kind.SLICE, Kind.UNKNOWN}
"""For a group that is what the backend would have made of its nodes, and fuses as well."""
_BY_INDEX = [
    f"torch.aten.{x}" for x in ("broadcast_to", "index_select", "scatter.src", "scatter_add")
]


def around_linalg(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Patch]:
    safe = _SAFE_AS_IN_STOCK if _is_as_in_stock(plan, facts) else _SAFE
    for value in _unsafe_boundary(plan, facts, safe):
        yield Patch(value, _upstream_barrier(value, plan, facts), _is_for_all(value, plan, facts))


def around_vector(plan: Plan, ops: Ops, facts: Facts) -> Iterable[Patch]:
    """Upstream fuses loops into a reader that broadcasts them, too."""
    return () if _is_kernel(ops) else around_linalg(plan, ops, facts)


def around_iree_cpu(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Patch]:
    """IREE's own barrier splits a run in two. A kernel is opaque already, and needs less."""
    is_folded = all(facts.origin(read.value).is_constant for read in plan.reads)
    for value in _unsafe_boundary(plan, facts, _SAFE):
        # One from another block may be a constant, on which IREE can't run a kernel.
        is_light = is_folded or (_is_kernel(ops) and facts.is_local(value))
        takes_own = not is_light and not _may_be_indices(value, facts)
        barrier = iree_barrier if takes_own else _upstream_barrier(value, plan, facts)
        yield Patch(value, barrier, _is_for_all(value, plan, facts))


def around_torch(plan: Plan, ops: Ops, facts: Facts) -> Iterator[Patch]:
    """A barrier is a gather here, which IREE fuses into its readers, and TOSA takes if static."""
    fills = [] if plan.is_backward else list(filter(facts.may_be_filled, _summed(plan)))
    if has_constant_power(plan.formulas):
        fills += [x.value for x in plan.outputs if facts.readers(x.value).kinds - _SAFE]
    yield from _torch_patches(fills, select_barrier, plan, facts)
    if plan.is_native or _is_short_power(plan):
        return
    dynamic_sizes = max((read.shape.count(None) for read in plan.reads), default=0)
    if any(op.name in _BY_INDEX for op in ops) or (_skips_elements(plan) and dynamic_sizes != 1):
        unsafe = [*_unsafe_inputs(plan, facts, _SAFE), *_unsafe_results(plan, facts, _ANY)]
    elif dynamic_sizes:  # With a dynamic batch alone, the module may be bound for TOSA.
        unsafe = list(_unsafe_results(plan, facts, _ANY)) if dynamic_sizes > 1 else []
    else:
        unsafe = list(_unsafe_boundary(plan, facts, _SAFE_AS_IN_STOCK))
    for value in (value for value in unsafe if value not in fills):
        is_sliced = Kind.SLICE in facts.origin(value).sources
        barrier = padded_gather_barrier if is_sliced else gather_barrier
        yield from _torch_patches([value], barrier, plan, facts)


def _unsafe_boundary(plan: Plan, facts: Facts, safe: frozenset[Kind]) -> list[ir.Value]:
    return [*_unsafe_inputs(plan, facts, safe), *_unsafe_results(plan, facts, safe)]


def _unsafe_inputs(plan: Plan, facts: Facts, safe: frozenset[Kind]) -> Iterator[ir.Value]:
    for value in dict.fromkeys(read.value for read in plan.reads):
        is_unsafe = facts.origin(value).sources - safe or _may_be_splat(value, plan, facts)
        if is_unsafe and _spans_axes(value) and not _is_list_of_sizes(value, plan, facts):
            yield value


def _unsafe_results(plan: Plan, facts: Facts, safe: frozenset[Kind]) -> Iterator[ir.Value]:
    for value in (output.value for output in plan.outputs):
        readers = facts.readers(value, apart_from=plan.nodes)
        if readers.kinds - safe or (readers.has_two_layouts and not plan.is_elementwise):
            yield value
        yield from _unsafe_reductions(value, facts)


def _unsafe_reductions(result: ir.Value, facts: Facts) -> Iterator[ir.Value]:
    """A reduction of our result is the second half of a norm or a pool, so we answer for it too."""
    for value in (value for node in facts.reductions_of(result) for value in node.results):
        readers, tensor = facts.readers(value), TensorType.of(value.type)
        is_dynamic = tensor and None in tensor.shape
        if readers.has_two_layouts or (is_dynamic and Kind.CONCAT in readers.kinds):
            yield value


def _upstream_barrier(value: ir.Value, plan: Plan, facts: Facts) -> MakeBarrier:
    needs_cast = _may_be_splat(value, plan, facts) or _may_be_indices(value, facts)
    return cast_barrier if needs_cast else reshape_barrier


def _may_be_indices(value: ir.Value, facts: Facts) -> bool:
    tensor = TensorType.of(value.type)
    is_index = bool(tensor and tensor.element in (Element.INT32, Element.INT64))
    return is_index and Kind.UNKNOWN in facts.readers(value).kinds


def _may_be_splat(value: ir.Value, plan: Plan, facts: Facts) -> bool:
    """IREE sums a window of an input that is one value as if it had one tap."""
    is_suspect = value in _summed(plan) and not facts.origin(value).has_data
    return is_suspect and facts.may_be_filled(value)


def _summed(plan: Plan) -> list[ir.Value]:
    sums = [each for each in plan.reductions if not each.reducer.idempotent]
    return [read.value for each in sums for read in each.reads]


def _is_list_of_sizes(value: ir.Value, plan: Plan, facts: Facts) -> bool:
    """IREE builds one on the host, and miscounts the bytes of one that it must store whole."""
    tensor = TensorType.of(value.type)
    is_list = bool(tensor and tensor.rank == 1 and tensor.element is Element.INT64)
    is_reduced = any(read.value == value for each in plan.reductions for read in each.reads)
    return is_list and not is_reduced and not facts.origin(value).has_data


def _is_for_all(value: ir.Value, plan: Plan, facts: Facts) -> bool:
    """Other readers may need a constant or a size as it is, and some lie in another block."""
    is_input = any(read.value == value for read in plan.reads)
    return not is_input or facts.origin(value).has_data


def _is_kernel(ops: Ops) -> bool:
    return not any(op.name.startswith("linalg.") or op.name == "scf.if" for op in ops)


def _is_as_in_stock(plan: Plan, facts: Facts) -> bool:
    """Not before a dynamic Concat, whose transposing IREE moves through it into a reduction."""
    if not isinstance(plan, Compute) or not _is_one_formula(plan):
        return False
    if all(None not in read.shape for read in plan.reads):
        return True
    return plan.is_aligned and Kind.CONCAT not in facts.readers(plan.outputs[0].value).kinds


def _is_one_formula(plan: Plan) -> bool:
    is_plain = isinstance(plan, Compute) and plan.is_elementwise and not plan.forbidden
    return is_plain and len(plan.outputs) == 1 and not has_constant_power(plan.terms)


def _is_short_power(plan: Plan) -> bool:
    """Whether it is PyTorch's `x ** 2` or its like, of which torch-mlir makes the same products."""
    is_short = _is_one_formula(plan) and not is_costly(plan.terms)
    return is_short and plan.name.startswith(PYTORCH) and plan.outputs[0].term.element.is_float


def _skips_elements(plan: Plan) -> bool:
    """IREE takes strided windows of one tap for elementwise, and computes too little for them."""
    if plan.pool is None or all(window.stride == 1 for window in plan.pool.windows):
        return False
    return all(is_equal(axis.kernel, 1) for axis in plan.pool.axes)


def _spans_axes(value: ir.Value) -> bool:
    tensor = TensorType.of(value.type)
    return bool(tensor and set(tensor.shape) - {1})


def _torch_patches(
    values: list[ir.Value], barrier: Callable[[Tensor], Tensor], plan: Plan, facts: Facts
) -> Iterator[Patch]:
    for value in filter(_spans_axes, values):
        yield Patch(value, on_whole(value, barrier), _is_for_all(value, plan, facts))


def on_whole(value: ir.Value, function: Callable[[Tensor], Tensor]) -> Term:
    """The term for a function of a whole tensor, which only the `torch` target can emit."""
    tensor = TensorType.of(value.type)
    assert tensor
    return Call(function, (Read.of(value, tensor),), tensor.element)
