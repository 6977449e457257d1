"""Upstream passes and MLIR's ExecutionEngine. An executor of your own may use each step."""

import contextlib
import ctypes
from collections.abc import Iterator
from pathlib import Path

from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

from onnx_lower import finish
from onnx_lower.executors import CompileError
from onnx_lower.executors._calling import Main
from onnx_lower.executors._modules import read

__all__ = ["compile", "jit", "read", "run_passes", "to_linalg"]

_TO_GENERICS = (
    "func.func(refback-generalize-tensor-pad,refback-generalize-tensor-concat,"
    "linalg-generalize-named-ops,lower-vector-mask)"
)
_TO_BUFFERS = (
    "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map},inline,buffer-deallocation-pipeline,"
    # Without the munging, a strided copy needs `memrefCopy` from a library.
    "convert-bufferization-to-memref,func.func(refback-munge-memref-copy,convert-linalg-to-loops)"
)
# `canonicalize` removes the `memref.alloca_scope`, which can't hold branches, from each loop.
_TO_THREADS = "convert-scf-to-openmp{{num-threads={}}},canonicalize"
_TO_LLVM = (
    "func.func(llvm-request-c-wrappers,lower-vector-multi-reduction,"
    "convert-vector-to-scf{full-unroll}),expand-strided-metadata,lower-affine,convert-scf-to-cf,"
    "func.func(math-extend-to-supported-types,refback-expand-ops-for-llvm,arith-expand,"
    "convert-math-to-llvm),convert-math-to-libm,"
    "convert-vector-to-llvm,finalize-memref-to-llvm,convert-to-llvm,reconcile-unrealized-casts"
)
_OPENMP = "libomp.so.5"
_RECIPROCAL_OF_ZERO = "unimplemented: tensor with zero element"  # Its division is right.
# LLVM calls these to round to 16 bits, and only a recent libgcc has them.
_ROUNDINGS = """
func.func @__truncsfbf2(%x: f32) -> bf16 {
  %y = arith.truncf %x : f32 to bf16
  return %y : bf16
}
func.func @__truncdfbf2(%x: f64) -> bf16 {
  %single = arith.truncf %x : f64 to f32
  %y = arith.truncf %single : f32 to bf16
  return %y : bf16
}
func.func @__truncdfhf2(%x: f64) -> f16 {
  // By way of a float32 that is rounded to odd, which makes the two roundings equal one.
  %single = arith.truncf %x : f64 to f32
  %back = arith.extf %single : f32 to f64
  %size = math.absf %x : f64
  %rounded_size = math.absf %back : f64
  %grew = arith.cmpf ogt, %rounded_size, %size : f64
  %changed = arith.cmpf one, %back, %x : f64
  %bits = arith.bitcast %single : f32 to i32
  %step = arith.extui %grew : i1 to i32
  %toward_zero = arith.subi %bits, %step : i32
  %sticky = arith.extui %changed : i1 to i32
  %odd_bits = arith.ori %toward_zero, %sticky : i32
  %odd = arith.bitcast %odd_bits : i32 to f32
  %y = arith.truncf %odd : f32 to f16
  return %y : f16
}"""


def compile(source: Path, threads: int = 1) -> Main:
    return jit(run_passes(to_linalg(read(source)), "linalg-fuse-elementwise-ops"), threads)


def run_passes(module: ir.Module, passes: str) -> ir.Module:
    """Changes `module` and returns it. A pass that fails raises `CompileError`."""
    with _as_compile_error():
        PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    return module


def to_linalg(module: ir.Module) -> ir.Module:
    """`onnx_lower.finish`, which here returns the module or raises `CompileError`."""
    with _as_compile_error():
        finish(module)
    return module


def jit(module: ir.Module, threads: int = 1, opt_level: int = 3) -> Main:
    """Takes linalg, scf and vector ops on tensors or memrefs to optimized machine code.

    The threads share each `scf.parallel`.
    """
    results = ir.SymbolTable(module.operation)["main"].attributes["function_type"].value.results
    run_passes(module, _TO_GENERICS).operation.walk(_drop_needless_check)
    run_passes(module, _TO_BUFFERS)
    library = ir.Module.parse(_ROUNDINGS, module.context)
    for function in run_passes(library, "arith-expand{include-bf16}").body.operations:
        function.operation.clone(ir.InsertionPoint(module.body))
    try:
        if threads > 1:
            run_passes(module, _TO_THREADS.format(threads))
            ctypes.CDLL(_OPENMP, ctypes.RTLD_GLOBAL)
        return Main(ExecutionEngine(run_passes(module, _TO_LLVM), opt_level=opt_level), results)
    except (OSError, RuntimeError) as error:
        raise CompileError(f"error: {error}") from error


@contextlib.contextmanager
def _as_compile_error() -> Iterator[None]:
    try:
        yield
    except ir.MLIRError as error:
        raise CompileError(str(error).partition("\n")[2] or str(error)) from error


def _drop_needless_check(op: ir.Operation) -> ir.WalkResult:
    if op.name == "cf.assert" and op.attributes["msg"].value == _RECIPROCAL_OF_ZERO:
        op.erase()
    return ir.WalkResult.ADVANCE
