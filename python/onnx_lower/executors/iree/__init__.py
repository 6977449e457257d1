"""Compile with IREE and run the result, in this process or through an `iree-run-module`."""

from onnx_lower.executors import CompileError, RunError
from onnx_lower.executors.iree.compiling import compile_module, vector_bits_for
from onnx_lower.executors.iree.flags import compiler_flags
from onnx_lower.executors.iree.program import Program

__all__ = [
    "CompileError",
    "Program",
    "RunError",
    "compile_module",
    "compiler_flags",
    "vector_bits_for",
]
