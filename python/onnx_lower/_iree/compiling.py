"""Run iree-compile."""

import functools
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from onnx_lower._iree.errors import CompileError
from onnx_lower._iree.flags import compiler_flags, flag_name

_NARROWEST_VECTOR, _WIDEST_VECTOR = 128, 512


@dataclass(frozen=True)
class Compilation:
    flags: Sequence[str]
    """The flags that made the module."""
    diagnostics: str
    """All that the compiler printed, such as warnings and dumps of the IR."""
    note: str | None = None
    """For the user, if the module was made without some of the default flags."""
    vmfb: bytes = b""
    """The module, unless it went to a file."""


def compile_module(bytecode: bytes, *, device: str = "cpu", flags: Sequence[str] = ()) -> bytes:
    """Compile MLIR to a VM module, with all default flags. The device need not be present."""
    return _iree_compile(["-"], compiler_flags(device, flags), bytecode).vmfb


def compile_bytecode(
    bytecode: bytes, *, device: str = "cpu", flags: Sequence[str] = ()
) -> Compilation:
    """Like `compile_module`, but without the defaults for speed if IREE fails under them."""
    return _compile_at_any_speed(["-"], device, flags, bytecode)


def compile_file(
    source: Path, vmfb: Path, *, device: str = "cpu", flags: Sequence[str] = ()
) -> Compilation:
    """Like `compile_bytecode`, without holding either module in this process's memory."""
    return _compile_at_any_speed([str(source), "-o", str(vmfb)], device, flags)


def vector_bits_for(flags: Sequence[str]) -> int | None:
    """The width to plan kernels for, on the processor that `flags` describe; None for the host.

    Raises `CompileError` if IREE knows no such processor.
    """
    processor = tuple(flag for flag in flags if flag_name(flag).startswith("iree-llvmcpu-target-"))
    if all(flag.endswith("=host") for flag in processor):
        return None
    return min(max(_native_vector_bits(processor), _NARROWEST_VECTOR), _WIDEST_VECTOR)


@functools.cache
def _native_vector_bits(processor: tuple[str, ...]) -> int:
    """IREE knows every processor, and writes what it knows into even an empty module."""
    flags = compiler_flags("cpu", [*processor, "--compile-to=preprocessing"])
    size = re.search(rb"native_vector_size = (\d+)", _iree_compile(["-"], flags).vmfb)
    # Down to a power of two. A processor without vectors has no such entry.
    return 4 << int(size[1]).bit_length() if size else 0


def _compile_at_any_speed(
    files: Sequence[str], device: str, flags: Sequence[str], stdin: bytes = b""
) -> Compilation:
    fast, plain = (compiler_flags(device, flags, for_speed=each) for each in (True, False))
    try:
        return _iree_compile(files, fast, stdin)
    except CompileError as error:
        if plain == fast:
            raise
        try:
            second = _iree_compile(files, plain, stdin)
        except CompileError:
            raise error from None
        dropped = " ".join(flag for flag in fast if flag not in plain)
        note = f"compiled without {dropped}, under which IREE fails: {_first_error(str(error))}"
        return Compilation(plain, second.diagnostics, note, second.vmfb)


def _first_error(diagnostics: str) -> str:
    found = re.search(r"error: (.*)", diagnostics)
    return (found[1] if found else diagnostics.partition("\n")[0])[:200]


def _iree_compile(files: Sequence[str], flags: Sequence[str], stdin: bytes = b"") -> Compilation:
    from iree.compiler.tools.binaries import find_tool

    # An op printed with its diagnostic can carry megabytes of weights.
    command = [find_tool("iree-compile"), "--mlir-print-op-on-diagnostic=false", *files, *flags]
    process = subprocess.run(command, input=stdin, capture_output=True, check=False)
    diagnostics = process.stderr.decode(errors="replace").strip()
    if process.returncode < 0:
        raise CompileError(f"iree-compile died of signal {-process.returncode}\n{diagnostics}")
    if process.returncode > 0:
        raise CompileError(diagnostics)
    return Compilation(flags, diagnostics, vmfb=process.stdout)
