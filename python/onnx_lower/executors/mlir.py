"""Upstream passes and MLIR's ExecutionEngine. An executor of your own may use each step."""

from pathlib import Path

from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

from onnx_lower.executors import CompileError, Run
from onnx_lower.executors._calling import Main
from onnx_lower.executors._modules import read

__all__ = ["compile", "jit", "read", "run_passes", "to_linalg"]

_TO_GENERICS = (
    "func.func(refback-generalize-tensor-pad,refback-generalize-tensor-concat,"
    "linalg-generalize-named-ops,tm-tensor-bufferize,lower-vector-mask)"
)
_TO_LLVM = (
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map},inline,"
    # Without the munging, a strided copy needs `memrefCopy` from a library.
    "func.func(llvm-request-c-wrappers,tm-tensor-to-loops,refback-munge-memref-copy,"
    "convert-linalg-to-loops,lower-vector-multi-reduction,convert-vector-to-scf{full-unroll}),"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,"
    "func.func(math-extend-to-supported-types,refback-expand-ops-for-llvm,arith-expand,"
    "convert-math-to-llvm),convert-math-to-libm,convert-bufferization-to-memref,"
    "convert-vector-to-llvm,finalize-memref-to-llvm,convert-to-llvm,reconcile-unrealized-casts"
)
_RECIPROCAL_OF_ZERO = "unimplemented: tensor with zero element"  # Its division is right.
# LLVM calls these to round to bfloat16, and libgcc has them only from version 13 on.
_BFLOAT16 = """
func.func @__truncsfbf2(%x: f32) -> bf16 {
  %y = arith.truncf %x : f32 to bf16
  return %y : bf16
}
func.func @__truncdfbf2(%x: f64) -> bf16 {
  %single = arith.truncf %x : f64 to f32
  %y = arith.truncf %single : f32 to bf16
  return %y : bf16
}"""


def compile(source: Path) -> Run:
    return jit(to_linalg(read(source)))


def run_passes(module: ir.Module, passes: str) -> ir.Module:
    """Changes `module` and returns it. A pass that fails raises `CompileError`."""
    try:
        PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    except ir.MLIRError as error:
        raise CompileError(str(error).partition("\n")[2] or str(error)) from error
    return module


def to_linalg(module: ir.Module) -> ir.Module:
    """Lets torch-mlir lower all that is left of its dialect, to linalg on builtin tensors."""
    is_onnx = "torch.onnx_meta.opset_version" in _main(module).attributes
    front = "torch-onnx" if is_onnx else "torchdynamo-export"
    run_passes(module, f"{front}-to-torch-backend-pipeline")
    return run_passes(module, "torch-backend-to-linalg-on-tensors-backend-pipeline")


def jit(module: ir.Module) -> Run:
    """Takes linalg, scf and vector ops on tensors or memrefs to machine code."""
    results = _main(module).attributes["function_type"].value.results
    library = ir.Module.parse(_BFLOAT16, module.context)
    for function in run_passes(library, "arith-expand{include-bf16}").body.operations:
        function.operation.clone(ir.InsertionPoint(module.body))
    run_passes(module, _TO_GENERICS).operation.walk(_mend)
    try:
        # LLVM's optimizer would take ten times as long, and a case runs only once.
        return Main(ExecutionEngine(run_passes(module, _TO_LLVM), opt_level=0), results)
    except RuntimeError as error:
        raise CompileError(f"error: {error}") from error


def _mend(op: ir.Operation) -> ir.WalkResult:
    """Two flaws in torch-mlir's lowering of other operators."""
    if op.name == "bufferization.to_tensor":  # A scan or a scatter has a buffer to itself.
        op.attributes["restrict"] = ir.UnitAttr.get(op.context)
    elif op.name == "cf.assert" and op.attributes["msg"].value == _RECIPROCAL_OF_ZERO:
        op.erase()
    return ir.WalkResult.ADVANCE


def _main(module: ir.Module) -> ir.Operation:
    return ir.SymbolTable(module.operation)["main"]
