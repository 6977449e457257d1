"""Private functions, so that a long formula stands once in a module and not at each use."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from .bindings import create, ir
from .cleanup import erase_unused
from .node import PYTORCH, operator_of
from .symbols import Symbols, numbered

_OPSET = "torch.onnx_meta.opset_version"


def call_function(
    symbols: Symbols, name: str, arguments: Sequence[ir.Value], body: Callable[..., ir.Value]
) -> ir.Value:
    """A call of `body`, whose result has the type of its first argument."""
    function = _built(symbols, [x.type for x in arguments], body)
    callee = ir.FlatSymbolRefAttr.get(_defined(symbols, function, f"onnx_lower.{name}"))
    return create("func.call", arguments[0].type, *arguments, callee=callee)


def will_be_inlined(block: ir.Block, caller: ir.Operation) -> bool:
    """Whether an inliner is sure to follow.

    torch-mlir's backend pipelines refuse a call, and only its front-end pipelines inline one.
    ONNX's nodes have those still before them. PyTorch's ops look the same before and after.
    """
    if caller.name != "func.func" or _OPSET not in caller.attributes:
        return False
    operators = (operator_of(view.operation) for view in block.operations)
    return any(each and not each.startswith(PYTORCH) for each in operators)


def _built(symbols: Symbols, types: list[ir.Type], body: Callable[..., ir.Value]) -> ir.Operation:
    attributes = {
        "function_type": ir.TypeAttr.get(ir.FunctionType.get(types, types[:1])),
        "sym_visibility": ir.StringAttr.get("private"),
        # torch-mlir's ONNX pipeline refuses any function without an opset.
        _OPSET: symbols.caller.attributes[_OPSET],
    }
    function = ir.Operation.create("func.func", [], [], attributes, regions=1, ip=False)
    block = function.regions[0].blocks.append(*types)
    with ir.InsertionPoint(block):
        ir.Operation.create("func.return", operands=[body(*block.arguments)])
    erase_unused(block)
    symbols.annotate(function.operation)
    return function.operation


def _defined(symbols: Symbols, function: ir.Operation, stem: str) -> str:
    """The name of an equal function of the module, or else a free one for this function."""
    for number in itertools.count():
        name = numbered(stem, number)
        function.attributes["sym_name"] = ir.StringAttr.get(name)
        if (other := symbols.get(name)) is None:
            symbols.add(function, is_shared=True)
        if other is None or _text(other) == _text(function):
            break
    return name


def _text(function: ir.Operation) -> str:
    return str(function.get_asm(use_local_scope=True))
