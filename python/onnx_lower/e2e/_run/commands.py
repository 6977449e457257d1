"""The script among a case's artifacts that repeats each stage with public tools."""

import contextlib
import shlex
from collections.abc import Sequence
from pathlib import Path

from onnx_lower._compare import Array
from onnx_lower._iree import RunError, driver_name, tensor_layout
from onnx_lower.e2e._cases.data_sets import DataSet
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._run.stages import COMPILED, IMPORTED, LOWERED

SCRIPT = "commands.sh"
PREPARED = "prepared.onnx"


def write_commands(folder: Path, data_set: DataSet, options: Options, flags: Sequence[str]) -> None:
    """No name from inside the model reaches the script: its tensors are numbered."""
    if options.target == STOCK:
        lowered = IMPORTED
        steps = [("import", ["iree-import-onnx", PREPARED, "-o", "reimported.mlir"])]
    else:
        lowered = LOWERED
        lower = [
            "onnx-lower-opt",
            f"--target={options.target}",
            f"--negative-int-exponent={options.negative_int_exponent}",
            "--emit-bytecode",
        ]
        if options.vector_bits:
            lower.append(f"--vector-bits={options.vector_bits}")
        if options.patterns:
            lower.append(f"--patterns={_from_anywhere(options.patterns)}")
        if not options.fuse:
            lower.append("--no-fuse")
        steps = [
            ("import and lower", [*lower, PREPARED, "-o", LOWERED]),
            ("lower alone", [*lower, IMPORTED, "-o", LOWERED]),
        ]
    steps.append(("compile", ["iree-compile", lowered, "-o", COMPILED, *flags]))
    # Not every element type can be given on a command line.
    with contextlib.suppress(RunError):
        run = [
            *map(_from_anywhere, options.runner or ["iree-run-module"]),
            f"--module={COMPILED}",
            f"--device={driver_name(options.device)}",
            "--function=main",
            *_tensor_flags(folder, "input", data_set.inputs),
            *_tensor_flags(folder, "expected_output", data_set.goldens),
        ]
        steps.append(("run, and compare by IREE's own tolerances", run))
    lines = ["#!/bin/sh", "set -e", 'cd "$(dirname "$0")"']
    for title, command in steps:
        lines += ["", f"# {title}", shlex.join(command)]
    (folder / SCRIPT).write_text("\n".join([*lines, ""]), "utf-8", errors="surrogateescape")
    (folder / SCRIPT).chmod(0o755)


def _tensor_flags(folder: Path, role: str, arrays: Sequence[Array]) -> list[str]:
    # Raw bytes, since .npy has no bfloat16.
    flags = []
    for index, array in enumerate(arrays):
        (folder / f"{role}_{index}.bin").write_bytes(array.tobytes())
        flags.append(f"--{role}={tensor_layout(array)}=@{role}_{index}.bin")
    return flags


def _from_anywhere(word: str) -> str:
    """The script runs in its own folder, where a relative path would lead elsewhere."""
    is_path = "/" in word or word.endswith(".py")
    return str(Path(word).absolute()) if is_path and Path(word).exists() else word
