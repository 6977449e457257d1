"""What a run adds to a module, beside the function that it lowers."""

from __future__ import annotations

import collections
import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cached_property

from .bindings import ir


class Symbols:
    """Those that `caller` may refer to."""

    def __init__(self, caller: ir.Operation, annotate: Callable[[ir.Operation], None]) -> None:
        self.caller, self.annotate = caller, annotate
        self._added: dict[str, ir.Operation] = {}
        self._numbers = collections.Counter[str]()

    @staticmethod
    def around(block: ir.Block, annotate: Callable[[ir.Operation], None]) -> Symbols | None:
        """None unless the block lies in a function of a module."""
        caller = block.owner.operation
        while caller is not None and caller.name not in ("func.func", "util.func"):
            caller = caller.parent
        if caller is None or caller.parent is None or caller.parent.name != "builtin.module":
            return None
        return Symbols(caller, annotate)

    def get(self, name: str) -> ir.Operation | None:
        return self._added.get(name) or self._found.get(name)

    def free_name(self, stem: str) -> str:
        while self.get(name := numbered(stem, self._numbers[stem])) is not None:
            self._numbers[stem] += 1
        return name

    def add(self, op: ir.Operation, is_shared: bool) -> None:
        """What other functions may share goes to the module's end, and the rest after `caller`."""
        (ir.InsertionPoint(self._body) if is_shared else self._after_caller).insert(op)
        self._added[op.attributes["sym_name"].value] = op

    def erase_unused(self) -> None:
        """A formula may have been only tried out, or its pattern may have stopped halfway."""

        def spare_callee(op: ir.Operation) -> ir.WalkResult:
            if op.name == "func.call":
                self._added.pop(op.attributes["callee"].value, None)
            elif op.name == "flow.dispatch":
                self._added.pop(op.attributes["entry_points"][0].value[0], None)
            return ir.WalkResult.ADVANCE if self._added else ir.WalkResult.INTERRUPT

        self.caller.walk(spare_callee)
        for op in self._added.values():
            op.erase()

    @property
    def _body(self) -> ir.Block:
        return self.caller.parent.regions[0].blocks[0]

    @cached_property
    def _after_caller(self) -> ir.InsertionPoint:
        return ir.InsertionPoint.after(self.caller)

    @cached_property
    def _found(self) -> dict[str, ir.Operation]:
        """`SymbolTable` would pass over an op that isn't registered as a symbol."""
        ops = (view.operation for view in self._body.operations)
        return {x.attributes["sym_name"].value: x for x in ops if "sym_name" in x.attributes}


def numbered(stem: str, number: int) -> str:
    return f"{stem}_{number}" if number else stem


FUNCTIONS = ContextVar[Symbols | None]("functions", default=None)
"""Where a long formula may become a function."""
EXECUTABLES = ContextVar[Symbols | None]("executables", default=None)
"""Where a launcher may put a kernel."""


@contextlib.contextmanager
def outlining(what: ContextVar[Symbols | None], symbols: Symbols | None) -> Iterator[None]:
    token = what.set(symbols)
    try:
        yield
    finally:
        what.reset(token)
        if symbols:
            symbols.erase_unused()
