"""From the input's name to its modules."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from torch_mlir import ir

from onnx_lower_patterns.ir.bindings import load_torch_dialects
from onnx_lower_patterns.ir.iree_ops import allow_iree_ops

from .diagnostics import Diagnostic

SPLIT_MARKER = "// -----"
_BYTECODE_MAGIC = b"ML\xefR"
_MODEL_SUFFIXES = (".onnx", ".onnxtxt", ".pt2")

Source = str | bytes | Path
"""MLIR text, MLIR bytecode, or the path of a model."""


class BadInput(Exception):
    """The input can't be read at all."""


class InvalidIR(Exception):
    def __init__(self, error: ir.MLIRError) -> None:
        found = [Diagnostic.at(each.location, each.message) for each in error.error_diagnostics]
        self.diagnostics = found or [Diagnostic(str(error))]


def read_sources(name: str, split: bool) -> Iterator[Source]:
    if Path(name).suffix.lower() in _MODEL_SUFFIXES:
        yield Path(name)
        return
    data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    if data.startswith(_BYTECODE_MAGIC):
        yield data
        return
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise BadInput(
            f"{name} is neither UTF-8 text nor MLIR bytecode "
            "(a model's name must end in .onnx or .pt2)"
        ) from error
    lines_before = 0
    for part in re.split(f"(?m)^ *{SPLIT_MARKER} *$", text) if split else [text]:
        yield "\n" * lines_before + part  # So that line numbers are the file's.
        lines_before += part.count("\n")


def module_of(source: Source) -> ir.Module:
    """A module of torch-mlir's bindings, or of IREE's if only they can read the source."""
    if isinstance(source, Path):
        return _import(source)
    try:
        return _parse(source)
    except ir.MLIRError:
        return _parse_with_iree(source)


def _parse(source: str | bytes) -> ir.Module:
    context = ir.Context()
    load_torch_dialects(context)
    allow_iree_ops(context)
    return ir.Module.parse(source, context)


def _parse_with_iree(source: str | bytes) -> ir.Module:
    """IREE knows its own ops and its newer bytecode, and so has the last word on an error."""
    from iree.compiler import ir as iree_ir

    context = iree_ir.Context()
    context.allow_unregistered_dialects = True
    try:
        return iree_ir.Module.parse(source, context)
    except iree_ir.MLIRError as error:
        raise InvalidIR(error) from error


def _import(path: Path) -> ir.Module:
    # Importing onnx would triple the start-up time for MLIR input.
    from onnx_lower._loading import InvalidModel, load_module

    try:
        return load_module(path, None, lambda text: print(f"note: {text}", file=sys.stderr))
    except InvalidModel as error:
        raise BadInput(str(error)) from error
