"""The command line, and the way from an input's bytes to an output's."""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from torch_mlir import ir

from onnx_lower import OPERATORS, TARGETS, lower
from onnx_lower._files import write_whole
from onnx_lower_patterns.dialects import load_torch_dialects
from onnx_lower_patterns.options import VECTOR_BITS, NegativeIntExponent

from .diagnostics import Error, unexpected

_BYTECODE_MAGIC = b"ML\xefR"
_MODEL_SUFFIXES = (".onnx", ".onnxtxt")
_SPLIT_MARKER = "// -----"


class BadInput(Exception):
    """The input can't be read at all."""


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.split_input_file and args.emit_bytecode:
        parser.error("--split-input-file can't be combined with --emit-bytecode")
    name = "<stdin>" if args.input == "-" else args.input
    try:
        outputs, errors = [], []
        for source in _read(args.input, args.split_input_file):
            output, found = _process(source, args)
            if args.verify_diagnostics:
                found = unexpected(found, source if isinstance(source, str) else "")
            outputs.append(output)
            errors += found
        for error in errors:
            print(error.format(name), file=sys.stderr)
        if errors:
            return 1
        result = f"{_SPLIT_MARKER}\n".encode().join(outputs)
        if args.output == "-":
            sys.stdout.buffer.write(result)
        else:
            write_whole(Path(args.output), result)
    except (BadInput, OSError) as error:
        print(f"{parser.prog}: error: {error}", file=sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="onnx-lower-opt",
        description="Lower ONNX Pow and the pooling operators, and leave other ops as they are.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("input", nargs="?", default="-", metavar="FILE", help="MLIR text or bytecode, or a model")
    add("-o", dest="output", default="-", metavar="OUT", help="default: standard output")
    add("--target", choices=TARGETS, default="linalg", help="default: linalg")
    add("--operators", type=_operators, metavar="A,B", help="lower only these operators")
    add(
        "--negative-int-exponent",
        choices=get_args(NegativeIntExponent),
        default="truncate",
        help="what an integer to a negative integer power does; default: truncate",
    )
    add("--vector-bits", type=int, choices=VECTOR_BITS, help="for iree-cpu; default: this CPU's")
    add("--emit-bytecode", action="store_true", help="write bytecode instead of text")
    add("--mlir-print-debuginfo", action="store_true", help="print source locations")
    add("--split-input-file", action="store_true", help=f"treat parts between '{_SPLIT_MARKER}'")
    add("--verify-diagnostics", action="store_true", help="match expected-error comments")
    return parser


def _operators(text: str) -> list[str]:
    names = text.split(",")
    if not set(names) <= set(OPERATORS):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(OPERATORS)}")
    return names


def _read(name: str, split: bool) -> Iterator[str | bytes | Path]:
    """Each source in the input: MLIR text, MLIR bytecode, or the path of a model."""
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
            f"{name} is neither UTF-8 text nor MLIR bytecode (a model's name must end in .onnx)"
        ) from error
    lines_before = 0
    for part in re.split(f"(?m)^ *{_SPLIT_MARKER} *$", text) if split else [text]:
        yield "\n" * lines_before + part  # So that line numbers are the file's.
        lines_before += part.count("\n")


def _process(source: str | bytes | Path, args: argparse.Namespace) -> tuple[bytes, list[Error]]:
    try:
        module = _import(source) if isinstance(source, Path) else _parse(source)
    except ir.MLIRError as error:
        found = [Error.at(each.location, each.message) for each in error.error_diagnostics]
        return b"", found or [Error(str(error))]
    report = lower(
        module,
        args.target,
        on_declined="keep",
        operators=args.operators,
        negative_int_exponent=args.negative_int_exponent,
        vector_bits=args.vector_bits,
    )
    stream = io.BytesIO()
    if args.emit_bytecode:
        module.operation.write_bytecode(stream)
    else:
        module.operation.print(
            file=stream, binary=True, enable_debug_info=args.mlir_print_debuginfo
        )
    return stream.getvalue(), [Error.at(node.location, str(node)) for node in report.declined]


def _parse(source: str | bytes) -> ir.Module:
    context = ir.Context()
    load_torch_dialects(context)
    context.allow_unregistered_dialects = True  # IREE's ops, as iree-cpu emits them.
    return ir.Module.parse(source, context)


def _import(path: Path) -> ir.Module:
    # Importing onnx would triple the start-up time for MLIR input.
    from onnx_lower._loading import InvalidModel, import_model, load_model

    try:
        model = load_model(path, note=lambda text: print(f"note: {text}", file=sys.stderr))
        return import_model(model)
    except InvalidModel as error:
        raise BadInput(str(error)) from error
