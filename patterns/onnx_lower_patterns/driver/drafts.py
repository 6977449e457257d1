"""A draft is ops that are built outside the module, so that a failure halfway leaves nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..ir.bindings import ir
from ..ir.cleanup import erase_unused
from ..plans.plans import Plan
from ..plans.terms import Read, Term

T = TypeVar("T")
_KEEPER = "builtin.unrealized_conversion_cast"
"""The last op of a finished draft, whose operands are its results."""


class DetachedOps:
    """A block that stands nowhere, with an argument for each of `types`."""

    def __init__(self, types: Sequence[ir.Type] = (), holder: ir.Operation | None = None) -> None:
        if holder is None:
            holder = ir.Operation.create("builtin.module", regions=1, ip=False)
            holder.regions[0].blocks.append(*types)
        self._holder: ir.Operation = holder
        self.block = self._holder.regions[0].blocks[0]

    def build(self, builder: Callable[[], T]) -> T:
        try:
            with ir.InsertionPoint(self.block):
                return builder()
        except BaseException:
            self.discard()  # A traceback keeps it alive, and with it uses of a node's operands.
            raise

    def discard(self) -> None:
        for op in reversed(list(self.block.operations)):
            op.erase()

    def keep(self, results: Sequence[ir.Value]) -> None:
        with ir.InsertionPoint(self.block):
            ir.Operation.create(_KEEPER, [], list(results))

    def copy(self, location: ir.Location) -> DetachedOps:
        def relocate(op: ir.Operation) -> ir.WalkResult:
            op.location = location
            for region in op.regions:
                for block in region.blocks:
                    for argument in block.arguments:
                        argument.set_location(location)
            return ir.WalkResult.ADVANCE

        holder = self._holder.clone(False).operation
        holder.walk(relocate)
        return DetachedOps(holder=holder)

    @property
    def ops(self) -> list[ir.Operation]:
        """Those of a finished draft."""
        return [op.operation for op in self.block.operations][:-1]

    @property
    def results(self) -> list[ir.Value]:
        """Those that were kept."""
        return list(self.block.operations[-1].operands)

    def place(
        self, arguments: Sequence[ir.Value], anchor: ir.Operation, is_after: bool = False
    ) -> tuple[list[ir.Operation], list[ir.Value]]:
        """Moves the ops before or after `anchor`. Returns them, and the results."""
        for argument, value in zip(self.block.arguments, arguments, strict=True):
            argument.replace_all_uses_with(value)
        results = self.results
        *ops, keeper = (op.operation for op in self.block.operations)
        keeper.erase()
        for op in reversed(ops) if is_after else ops:
            (op.move_after if is_after else op.move_before)(anchor)
        return ops, results


def inputs_of(plan: Plan) -> list[ir.Value]:
    return list(dict.fromkeys(read.value for read in plan.reads))


def draft_of(plan: Plan, emit: Callable[[Plan], Sequence[ir.Value]]) -> DetachedOps:
    """The plan's ops, over an argument for each of `inputs_of(plan)`."""
    inputs = inputs_of(plan)
    draft = DetachedOps([value.type for value in inputs])
    arguments = dict(zip(inputs, draft.block.arguments, strict=True))

    def detached(read: Read) -> Term:
        return replace(read, value=arguments[read.value])

    draft.keep(draft.build(lambda: emit(plan.with_reads(detached))))
    erase_unused(draft.block)
    return draft
