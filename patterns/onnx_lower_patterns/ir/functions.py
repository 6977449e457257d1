"""Private functions, so that a long formula stands once in a module and not at each use."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar

from .bindings import create, ir
from .cleanup import erase_unused
from .node import PYTORCH, operator_of

_OPSET = "torch.onnx_meta.opset_version"


class Functions:
    """Those that `caller` may call. They go to the end of its module."""

    def __init__(self, caller: ir.Operation, annotate: Callable[[ir.Operation], None]) -> None:
        self._caller, self._annotate = caller, annotate
        self._added: dict[str, ir.Operation] = {}

    def call(
        self, name: str, arguments: Sequence[ir.Value], body: Callable[..., ir.Value]
    ) -> ir.Value:
        """A call of `body`, whose result has the type of its first argument."""
        function = self._built([x.type for x in arguments], body)
        callee = ir.FlatSymbolRefAttr.get(self._defined(function, f"onnx_lower.{name}"))
        return create("func.call", arguments[0].type, *arguments, callee=callee)

    def erase_uncalled(self) -> None:
        """A formula may have been only tried out, or its pattern may have stopped halfway."""

        def spare_callee(op: ir.Operation) -> ir.WalkResult:
            if op.name == "func.call":
                self._added.pop(op.attributes["callee"].value, None)
            return ir.WalkResult.ADVANCE if self._added else ir.WalkResult.INTERRUPT

        self._caller.walk(spare_callee)
        for function in self._added.values():
            function.erase()

    def _built(self, types: list[ir.Type], body: Callable[..., ir.Value]) -> ir.Operation:
        attributes = {
            "function_type": ir.TypeAttr.get(ir.FunctionType.get(types, types[:1])),
            "sym_visibility": ir.StringAttr.get("private"),
            # torch-mlir's ONNX pipeline refuses any function without an opset.
            _OPSET: self._caller.attributes[_OPSET],
        }
        function = ir.Operation.create("func.func", [], [], attributes, regions=1, ip=False)
        block = function.regions[0].blocks.append(*types)
        with ir.InsertionPoint(block):
            ir.Operation.create("func.return", operands=[body(*block.arguments)])
        erase_unused(block)
        self._annotate(function.operation)
        return function.operation

    def _defined(self, function: ir.Operation, stem: str) -> str:
        """The name of an equal function of the module, or else a free one for this function."""
        module = self._caller.parent
        symbols = ir.SymbolTable(module)
        for number in itertools.count():
            name = f"{stem}_{number}" if number else stem
            function.attributes["sym_name"] = ir.StringAttr.get(name)
            if name not in symbols:
                module.regions[0].blocks[0].append(function)
                self._added[name] = function
                break
            if _text(symbols[name].operation) == _text(function):
                break
        return name


def _text(function: ir.Operation) -> str:
    return str(function.get_asm(use_local_scope=True))


_current = ContextVar[Functions | None]("functions", default=None)


def current_functions() -> Functions | None:
    return _current.get()


@contextlib.contextmanager
def outlining(block: ir.Block, annotate: Callable[[ir.Operation], None]) -> Iterator[None]:
    """Lets the ops that are built for `block` call functions, if an inliner is sure to follow.

    torch-mlir's backend pipelines refuse a call, and only its front-end pipelines inline one.
    ONNX's nodes have those still before them. PyTorch's ops look the same before and after.
    """
    caller = block.owner.operation
    while caller is not None and caller.name != "func.func":
        caller = caller.parent
    if caller is None or not _is_before_onnx_pipeline(block, caller):
        yield
        return
    functions = Functions(caller, annotate)
    token = _current.set(functions)
    try:
        yield
    finally:
        _current.reset(token)
        functions.erase_uncalled()


def _is_before_onnx_pipeline(block: ir.Block, caller: ir.Operation) -> bool:
    is_in_module = caller.parent is not None and caller.parent.name == "builtin.module"
    if not is_in_module or _OPSET not in caller.attributes:
        return False
    operators = (operator_of(view.operation) for view in block.operations)
    return any(each and not each.startswith(PYTORCH) for each in operators)
