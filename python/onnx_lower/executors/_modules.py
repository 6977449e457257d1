"""Lowered modules as bytecode."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from torch_mlir import ir

from onnx_lower.executors import CompileError
from onnx_lower_patterns.ir.bindings import load_torch_dialects, using
from onnx_lower_patterns.ir.iree_ops import allow_iree_ops


def read(source: Path, context: ir.Context | None = None) -> ir.Module:
    """The lowered module: a `main` on torch's tensors, which still has the nodes of others."""
    return parse(Path(source), context)


def parse(source: Path | str, context: ir.Context | None = None) -> ir.Module:
    """A string is the module's text."""
    context = context or ir.Context()
    with using(context):
        load_torch_dialects(context)
        allow_iree_ops(context)
    try:
        if isinstance(source, str):
            return ir.Module.parse(source, context)
        return ir.Module.parseFile(str(source), context)
    except ir.MLIRError as error:
        raise CompileError(str(error)) from error


def merge_modules(modules: Sequence[ir.Module]) -> bytes:
    """The bytecode of one module in which `main` of module number K is named `model_K`.

    Its other symbols get that name as a prefix, so that no two clash.
    """
    merged = ir.Module.create(ir.Location.unknown(modules[0].context))
    for number, module in enumerate(modules):
        copies = [op.clone(ir.InsertionPoint(merged.body)) for op in module.body.operations]
        for copy in copies:
            old = ir.SymbolTable.get_symbol_name(copy).value
            new = f"model_{number}" if old == "main" else f"model_{number}.{old}"
            ir.SymbolTable.set_symbol_name(copy, new)
            for user in copies:
                ir.SymbolTable.replace_all_symbol_uses(old, new, user)
    stream = BytesIO()
    merged.operation.write_bytecode(stream)
    return stream.getvalue()
