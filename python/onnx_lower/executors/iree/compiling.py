"""Run iree-compile."""

import re
import subprocess
from collections.abc import Sequence

from onnx_lower.executors import CompileError
from onnx_lower.executors.iree.flags import compiler_flags, flag_name

_NARROWEST_VECTOR, _WIDEST_VECTOR = 128, 512


def compile_module(bytecode: bytes, *, device: str = "cpu", flags: Sequence[str] = ()) -> bytes:
    """Compile MLIR to a VM module, with all default flags. The device need not be present."""
    return iree_compile(["-", *compiler_flags(device, flags)], bytecode)[0]


def vector_bits_for(flags: Sequence[str]) -> int | None:
    """The width to plan kernels for, on the processor that `flags` describe; None for the host.

    Raises `CompileError` if IREE knows no such processor.
    """
    processor = [flag for flag in flags if flag_name(flag).startswith("iree-llvmcpu-target-")]
    if all(flag.endswith("=host") for flag in processor):
        return None
    # IREE writes what it knows of a processor into even an empty module.
    text = compile_module(b"", flags=[*processor, "--compile-to=preprocessing"])
    size = re.search(rb"native_vector_size = (\d+)", text)
    # Down to a power of two. A processor without vectors has no such entry.
    bits = 4 << int(size[1]).bit_length() if size else 0
    return min(max(bits, _NARROWEST_VECTOR), _WIDEST_VECTOR)


def iree_compile(arguments: Sequence[str], stdin: bytes = b"") -> tuple[bytes, str]:
    """Its standard output, and its diagnostics."""
    from iree.compiler.tools.binaries import find_tool

    # An op printed with its diagnostic can carry megabytes of weights.
    command = [find_tool("iree-compile"), "--mlir-print-op-on-diagnostic=false", *arguments]
    process = subprocess.run(command, input=stdin, capture_output=True, check=False)
    diagnostics = process.stderr.decode(errors="replace").strip()
    if process.returncode < 0:
        raise CompileError(f"iree-compile died of signal {-process.returncode}\n{diagnostics}")
    if process.returncode > 0:
        raise CompileError(diagnostics)
    return process.stdout, diagnostics
