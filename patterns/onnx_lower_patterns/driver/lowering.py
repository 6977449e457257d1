"""The one rewrite pattern, on `torch.operator` and on each aten op that we know.

At its first node of a block it lowers the whole block, so the result doesn't depend on the order in
which a rewrite driver comes by.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..ir.annotations import ANNOTATIONS
from ..ir.bindings import ir, load_torch_dialects, using
from ..ir.functions import will_be_inlined
from ..ir.node import PYTORCH, Node, operator_of
from ..ir.symbols import FUNCTIONS, Symbols, outlining
from .blocks import BlockLowering
from .erasing import Eraser
from .ledger import Ledger
from .mending import mend_block
from .overhead import quick_run
from .setup import Pattern, Setup


class Lowering:
    def __init__(self, setup: Setup, owns_module: bool = True) -> None:
        """A run that has been given less than a module must add nothing to it."""
        self.ledger = Ledger(setup.optional)
        self._setup = setup
        self._owns_module = owns_module

    def add_to(self, pattern_set: Any) -> None:
        operators = {*self._setup.known, *self._setup.mends}
        registered = (f"torch.{name}" for name in operators if name.startswith(PYTORCH))
        for name in ("torch.operator", *ANNOTATIONS, *sorted(registered)):
            pattern_set.add(name, self)

    def __call__(self, view: ir.OpView, rewriter: Any) -> bool:
        """Returns True for "no match", as the bindings want it."""
        op, lowered = view.operation, self.ledger.report.lowered
        with using(op), op.context, op.location:
            eraser, before = Eraser(rewriter, op, self._setup.patterns), len(lowered)
            setup = self._setup
            if any(operator_of(op) in each for each in (setup.patterns, setup.seeds, setup.mends)):
                node = Node(op)
                try:
                    self._visit(op, eraser)
                except BaseException as error:
                    self.ledger.decline(node, None, error)
            return not eraser.erase_current() and before == len(lowered)

    def _visit(self, op: ir.Operation, eraser: Eraser) -> None:
        if isinstance(self.ledger.error, KeyboardInterrupt):
            return
        if (left := self.ledger.left(op)) is None:
            load_torch_dialects(op.context)
            self._lower(op.block, eraser, self._setup.patterns)
        elif left.pattern and not left.is_fresh:  # Other patterns may have changed its inputs.
            self.ledger.forget(op)
            retried = {operator_of(op) or "": left.pattern}
            self._lower(op.block, eraser, {**self._setup.patterns, **retried}, only=op)
        if left := self.ledger.left(op):
            left.is_fresh = False

    def _lower(
        self,
        block: ir.Block,
        eraser: Eraser,
        patterns: Mapping[str, Pattern],
        only: ir.Operation | None = None,
    ) -> None:
        symbols = Symbols.around(block, self._setup.annotate) if self._owns_module else None
        lowering = BlockLowering(self._setup, self.ledger, block)
        has_kernels = self._setup.target.has_kernels  # One is compiled apart, and can call nothing.
        may_call = symbols and not has_kernels and will_be_inlined(block, symbols.caller)
        with quick_run(self._setup), outlining(FUNCTIONS, symbols if may_call else None):
            lowering.run(patterns, only, symbols if has_kernels else None)
        mended = mend_block(block, self._setup, self.ledger) if only is None else []
        eraser.erase_passed([*lowering.dead, *mended], lowering.created)
