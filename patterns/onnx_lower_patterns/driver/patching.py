"""Puts the workarounds' patches and broadcasts into the IR, once the groups are there."""

from collections.abc import Callable, Sequence

from ..ir.bindings import create, ir
from ..ir.node import is_dead
from ..ir.types import TensorType
from ..plans.plans import Compute, Output, Plan
from ..plans.terms import Read, Term
from ..targets import Target
from ..workarounds.barriers import put_after
from ..workarounds.workaround import Broadcast, MakeBarrier, Patch
from .drafts import draft_of, inputs_of

_TO_BUILTIN, _FROM_BUILTIN = "torch_c.to_builtin_tensor", "torch_c.from_builtin_tensor"

Current = Callable[["ir.Value"], "ir.Value"]
"""Gives what stands for a value by now, whose node may have been replaced."""


def apply_broadcast(broadcast: Broadcast, current: Current, target: Target) -> None:
    reader, plan = broadcast.reader, broadcast.plan
    with reader.op.location:
        draft = draft_of(plan, target.emit_formulas)
    _, values = draft.place([current(value) for value in inputs_of(plan)], reader.op)
    wider = {output.value: new for output, new in zip(plan.outputs, values, strict=True)}
    for index, value in enumerate(reader.operands):
        if value in wider:
            reader.op.operands[index] = wider[value]


def apply_patch(
    patch: Patch, cause: Plan, ops: Sequence[ir.Operation], current: Current, target: Target
) -> None:
    """`ops` are those of the group that asks for it, whose plan is `cause`."""
    value, tensor = current(patch.value), TensorType.of(patch.value.type)
    readers = _readers(value) if patch.is_for_all else [op for op in ops if value in op.operands]
    if tensor is None or 0 in tensor.shape or not readers:
        return
    # After the op that gives the value, or else before the first that is to get the new one.
    is_after = patch.is_for_all and isinstance(value, ir.OpResult)
    anchor = value.owner.operation if is_after else readers[0]
    if isinstance(patch.remedy, Term):
        output = Output(patch.remedy, Read.of(value, tensor).axes, patch.value)
        plan = Compute(
            shape=tensor.shape, outputs=(output,), options=cause.options, is_aligned=True
        )
        with cause.nodes[0].op.location:
            draft = draft_of(plan, target.emit_formulas)
        _, (new,) = draft.place([current(x) for x in inputs_of(plan)], anchor, is_after)
        _redirect(readers, value, new)
    elif is_after and anchor.name == _FROM_BUILTIN:
        with ir.InsertionPoint(anchor), anchor.location:
            anchor.operands[0] = patch.remedy(anchor.operands[0])
    elif all(reader.name == _TO_BUILTIN for reader in readers):
        for reader in readers:
            put_after(reader.result, patch.remedy)
    else:
        point = ir.InsertionPoint.after(anchor) if is_after else ir.InsertionPoint(anchor)
        with point, cause.nodes[0].op.location:
            _redirect(readers, value, _as_builtin(value, tensor, patch.remedy))


def _readers(value: ir.Value) -> list[ir.Operation]:
    return [op for use in value.uses if not is_dead(op := use.owner.operation)]


def _as_builtin(value: ir.Value, tensor: TensorType, barrier: MakeBarrier) -> ir.Value:
    return create(_FROM_BUILTIN, value.type, barrier(create(_TO_BUILTIN, tensor.builtin(), value)))


def _redirect(readers: Sequence[ir.Operation], old: ir.Value, new: ir.Value) -> None:
    for reader in readers:
        for index, operand in enumerate(reader.operands):
            if operand == old:
                reader.operands[index] = new
