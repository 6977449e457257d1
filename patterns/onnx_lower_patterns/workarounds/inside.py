"""Barriers between the ops of one group, where IREE would fuse those wrongly."""

from collections.abc import Iterator, Sequence

from ..ir.bindings import ir
from ..plans.plans import Plan
from ..plans.terms import has_constant_power
from .barriers import put_after
from .workaround import Ops

_VIEWS = ("tensor.cast", "tensor.collapse_shape", "tensor.expand_shape", "tensor.extract_slice")


def isolate_inside(plan: Plan, ops: Ops) -> bool:
    fills = _reduced_formulas(ops) if has_constant_power(plan.terms) else ()
    return put_barriers([*_broadcast_loops(ops), *_transposed_states(ops), *fills])


def put_barriers(tensors: Sequence[ir.Value]) -> bool:
    for tensor in dict.fromkeys(tensors):
        put_after(tensor)
    return bool(tensors)


def inputs_of(op: ir.Operation) -> list[ir.Value]:
    """Those of a linalg op, or none for any other."""
    return list(op.operands)[: -len(op.results)] if op.name.startswith("linalg.") else []


def formula_behind(tensor: ir.Value) -> ir.Operation | None:
    """The `linalg.generic` without a reduction that gives the tensor, or what it is a view of."""
    while isinstance(tensor, ir.OpResult) and tensor.owner.name in _VIEWS:
        tensor = tensor.owner.operands[0]
    op = tensor.owner.operation if isinstance(tensor, ir.OpResult) else None
    return op if op is not None and op.name == "linalg.generic" and not _reduces(op) else None


def _reduces(op: ir.Operation) -> bool:
    if op.name == "linalg.generic":
        return "reduction" in str(op.attributes["iterator_types"])
    return bool(op.name.startswith("linalg.pooling_"))


def _broadcast_loops(ops: Ops) -> Iterator[ir.Value]:
    """Fused into a reader that broadcasts them, loops would run again for each element."""
    looped: set[ir.Value] = set()
    for op in ops:
        if op.name == "linalg.generic":
            loops = len(op.attributes["iterator_types"])
            for tensor, dims in _accesses(op):
                if tensor in looped and _is_broadcast(op, dims, loops):
                    yield tensor
                    looped.remove(tensor)
        body = op.regions[0].blocks[0].operations if op.name == "linalg.generic" else ()
        if any(inner.name == "scf.for" for inner in body) or looped.intersection(op.operands):
            looped.update(op.results)


def _is_broadcast(op: ir.Operation, dims: Sequence[int], loops: int) -> bool:
    shape = op.results[0].type.shape
    return any(dim not in dims and (dim >= len(shape) or shape[dim] != 1) for dim in range(loops))


def _transposed_states(ops: Ops) -> Iterator[ir.Value]:
    """IREE breaks an op with two results when it moves a transposing into it."""
    for op in (op for op in ops if op.name == "linalg.generic"):
        for tensor, dims in _accesses(op):
            has_twin = isinstance(tensor, ir.OpResult) and len(tensor.owner.results) > 1
            if has_twin and dims != sorted(dims):
                yield from tensor.owner.results


def _reduced_formulas(ops: Ops) -> Iterator[ir.Value]:
    """IREE sums a window of a filled tensor as if it had one tap."""
    for op in filter(_reduces, ops):
        yield from (tensor for tensor in inputs_of(op) if formula_behind(tensor))


def _accesses(op: ir.Operation) -> Iterator[tuple[ir.Value, list[int]]]:
    """Each input of a generic, with the loops that index it directly."""
    for tensor, indexing in zip(inputs_of(op), op.attributes["indexing_maps"], strict=False):
        indices = indexing.value.results
        yield tensor, [x.position for x in indices if isinstance(x, ir.AffineDimExpr)]
