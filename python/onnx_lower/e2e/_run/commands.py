"""The script among a case's artifacts that repeats each stage with public tools."""

import contextlib
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from onnx_lower._check.data_sets import DataSet
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.e2e._run.stages import IMPORTED, Build
from onnx_lower.executors import RunError
from onnx_lower.executors._batch import LOWERED

Steps = Iterator[tuple[str, list[str]]]
_ON_MLIR = """
import sys
from onnx_lower.executors import mlir
module = mlir.to_linalg(mlir.read(sys.argv[1]))
print(module, file=open("linalg.mlir", "w"))
mlir.jit(module)"""


def write_commands(build: Build, source: str, data_set: DataSet) -> None:
    """No name from inside the model reaches the script: its tensors are numbered."""
    options, script = build.options, build.folder / "commands.sh"
    lowered = IMPORTED if options.target == STOCK else LOWERED
    steps = [*_lowering(source, options)]
    if options.executor == "iree":
        steps += _on_iree(build, lowered, data_set)
    elif options.executor == "mlir":
        steps.append(("compile, by way of linalg.mlir", ["python", "-c", _ON_MLIR, lowered]))
    lines = [f"\n# {title}\n{shlex.join(command)}" for title, command in steps]
    text = "\n".join(["#!/bin/sh", "set -e", 'cd "$(dirname "$0")"', *lines, ""])
    script.write_text(text, "utf-8", errors="surrogateescape")
    script.chmod(0o755)


def _lowering(source: str, options: Options) -> Steps:
    if options.target == STOCK:
        if source.endswith(".onnx"):
            yield "import", ["iree-import-onnx", source, "-o", "reimported.mlir"]
        return
    anywhere = replace(options, patterns=options.patterns and _from_anywhere(options.patterns))
    lower = ["onnx-lower-opt", f"--target={options.target}", "--emit-bytecode", *anywhere.flags()]
    yield "import and lower", [*lower, source, "-o", LOWERED]
    yield "lower alone", [*lower, IMPORTED, "-o", LOWERED]


def _on_iree(build: Build, lowered: str, data_set: DataSet) -> Steps:
    from onnx_lower.executors.iree.executor import COMPILED
    from onnx_lower.executors.iree.external import tensor_flags
    from onnx_lower.executors.iree.flags import compiler_flags
    from onnx_lower.executors.iree.program import driver_name

    options = build.options
    flags = compiler_flags(
        options.device, options.iree_flags, for_speed=not build.note, tuned=options.tuned
    )
    yield "compile", ["iree-compile", lowered, "-o", COMPILED, *flags]
    # Not every element type can be given on a command line.
    with contextlib.suppress(RunError):
        run = [
            *map(_from_anywhere, options.runner or ["iree-run-module"]),
            f"--module={COMPILED}",
            f"--device={driver_name(options.device)}",
            "--function=main",
            *tensor_flags("input", data_set.inputs, build.folder),
            *tensor_flags("expected_output", data_set.goldens, build.folder),
        ]
        yield "run, and compare by IREE's own tolerances", run


def _from_anywhere(word: str) -> str:
    """The script runs in its own folder, where a relative path would lead elsewhere."""
    is_path = "/" in word or word.endswith(".py")
    return str(Path(word).absolute()) if is_path and Path(word).exists() else word
