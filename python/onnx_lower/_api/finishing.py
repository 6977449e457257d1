"""From a lowered module to upstream dialects alone."""

from __future__ import annotations

from onnx_lower_patterns.ir.bindings import ir, load_torch_dialects, passmanager, using
from onnx_lower_patterns.ir.types import TensorType

_TO_LINALG = "builtin.module(torch-backend-to-linalg-on-tensors-backend-pipeline)"
_CONTRACT = ",torch-verify-linalg-on-tensors-backend-contract"
"""The last pass of that pipeline. It changes nothing, and refuses vectors, memrefs and calls."""
_NOT_UPSTREAM = ("torch.", "torch_c.", "tm_tensor.", "flow.")
_CLEAN_UP = "inline,symbol-dce,canonicalize,cse"
_CONSTANTS = ("torch.constant.", "torch.vtensor.literal")
_SHAPE_HINTS = ("torch.bind_symbolic_shape", "torch.symbolic_int")
"""They compute nothing, and only IREE has a pass that takes them."""


def finish(module: ir.Module) -> None:
    """Lets torch-mlir lower all that `lower` has left, in place, so that upstream MLIR takes it.

    An op that torch-mlir can't lower raises `MLIRError`, with a diagnostic at that op.
    """
    with using(module):
        context = module.context
        load_torch_dialects(context)
        for op in [op for op in reversed(_ops(module)) if op.name in _SHAPE_HINTS]:
            op.erase()
        is_onnx = any("torch.onnx_meta.opset_version" in op.attributes for op in module.body)
        front = "torch-onnx" if is_onnx else "torchdynamo-export"
        # That pipeline parses its library of shapes, which takes longer than a small module's JIT.
        is_needed = not all(map(_suits_the_backend, _ops(module)))
        passes = f"{front}-to-torch-backend-pipeline" if is_needed else _CLEAN_UP
        _run(module, f"builtin.module({passes})")
        _run(module, str(passmanager.PassManager.parse(_TO_LINALG, context)).replace(_CONTRACT, ""))
        _run(module, "builtin.module(func.func(tm-tensor-bufferize,tm-tensor-to-loops))")
        for op in _ops(module):
            # A scan or a scatter has a buffer to itself. Upstream's bufferization must be told.
            if op.name == "bufferization.to_tensor":
                op.attributes["restrict"] = ir.UnitAttr.get(context)
        checks = passmanager.PassManager("builtin.module", context)
        checks.add(_refuse_others, "OnnxLowerVerifyUpstream")
        checks.run(module.operation)


def _suits_the_backend(op: ir.Operation) -> bool:
    """Whether torch-mlir's front end would have nothing to do for it."""
    if op.name == "func.func":
        signature = op.attributes["function_type"].value
        types = [each for each in (*signature.inputs, *signature.results) if "torch" in str(each)]
        return all(map(TensorType.of, types)) and "arg_attrs" not in op.attributes
    return not op.name.startswith("torch.") or op.name.startswith(_CONSTANTS)


def _refuse_others(module: ir.Module, this_pass: passmanager.ExternalPass) -> None:
    for op in reversed(_ops(module)):
        if op.name.startswith(_NOT_UPSTREAM):
            op.location.emit_error(f"failed to legalize operation '{op.name}'")
            this_pass.signal_pass_failure()
            return


def _run(module: ir.Module, pipeline: str) -> None:
    passmanager.PassManager.parse(pipeline, module.context).run(module.operation)


def _ops(module: ir.Module) -> list[ir.Operation]:
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.ADVANCE

    module.operation.walk(visit)
    return found
