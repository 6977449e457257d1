"""Compile with IREE and run the result, in this process or through an `iree-run-module`."""

from onnx_lower._iree.compiling import (
    Compilation,
    compile_bytecode,
    compile_file,
    compile_module,
    vector_bits_for,
)
from onnx_lower._iree.errors import CompileError, RunError
from onnx_lower._iree.external import ExternalProgram
from onnx_lower._iree.flags import DEVICES, compiler_flags
from onnx_lower._iree.program import Program, driver_name
from onnx_lower._iree.tensors import tensor_layout

__all__ = [
    "DEVICES",
    "Compilation",
    "CompileError",
    "ExternalProgram",
    "Program",
    "RunError",
    "compile_bytecode",
    "compile_file",
    "compile_module",
    "compiler_flags",
    "driver_name",
    "tensor_layout",
    "vector_bits_for",
]
