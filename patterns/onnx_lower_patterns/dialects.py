"""Loads the dialects that torch-mlir's contexts lack at first."""

from torch_mlir import ir
from torch_mlir._mlir_libs._torchMlir import register_dialect
from torch_mlir.passmanager import PassManager


def load_torch_dialects(context: ir.Context) -> None:
    """Loads `torch` and `torch_c`."""
    if context.is_registered_operation("torch_c.to_builtin_tensor"):
        return
    register_dialect(context)
    # The bindings can't load torch_c, but a pass that depends on it does.
    pipeline = PassManager.parse("builtin.module(torch-func-backend-type-conversion)", context)
    pipeline.run(ir.Module.create(ir.Location.unknown(context)).operation)
