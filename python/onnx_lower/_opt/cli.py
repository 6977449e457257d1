"""The command line, and the way from an input's bytes to an output's."""

import argparse
import inspect
import io
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from onnx_lower import IREE_FLAGS, OPERATORS, TARGETS, finish, lower
from onnx_lower._commands.files import write_whole
from onnx_lower._commands.lowering import Lowering, add_lowering_flags
from onnx_lower._commands.user_code import BadPatterns
from onnx_lower_patterns.frontends.onnx.loops import convert_loops
from onnx_lower_patterns.ir.bindings import ir

from .diagnostics import Diagnostic, declined_nodes, fusion_remarks, unexpected
from .reading import SPLIT_MARKER, BadInput, InvalidIR, Source, module_of, read_sources


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.iree_flags:
        print(*IREE_FLAGS)
        return 0
    if args.split_input_file and args.emit_bytecode:
        parser.error("--split-input-file can't be combined with --emit-bytecode")
    try:
        args.lowering = Lowering.parsed(args).for_lower()
    except BadPatterns as error:
        parser.error(f"argument --patterns: {error}")
    args.patterns = args.lowering["patterns"]
    name = "<stdin>" if args.input == "-" else args.input
    try:
        outputs, diagnostics = [], []
        for source in read_sources(args.input, args.split_input_file):
            output, found = _process(source, args)
            if args.verify_diagnostics:
                found = unexpected(found, source if isinstance(source, str) else "")
            outputs.append(output)
            diagnostics += found
        for diagnostic in diagnostics:
            print(diagnostic.format(name), file=sys.stderr)
        if any(diagnostic.severity == "error" for diagnostic in diagnostics):
            return 1
        result = f"{SPLIT_MARKER}\n".encode().join(outputs)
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
        description="Lower pools, powers and norms, and leave other ops as they are.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("input", nargs="?", default="-", metavar="FILE", help="MLIR text or bytecode, or a model")
    add("-o", dest="output", default="-", metavar="OUT", help="default: standard output")
    add("--target", choices=TARGETS, default="linalg", help="default: linalg")
    add("--operators", type=_operators, metavar="A,B", help="lower only these operators")
    add_lowering_flags(add)
    add(
        "--explain-fusion",
        action="store_true",
        help="say which neighbours each node took in, why not another, and its guards",
    )
    add("--finish", action="store_true", help="then lower all other ops, to upstream dialects only")
    add("--emit-bytecode", action="store_true", help="write bytecode instead of text")
    add("--mlir-print-debuginfo", action="store_true", help="print source locations")
    add("--split-input-file", action="store_true", help=f"treat parts between '{SPLIT_MARKER}'")
    add("--verify-diagnostics", action="store_true", help="match expected-error comments")
    add("--iree-flags", action="store_true", help="print the flags that iree-compile needs")
    return parser


def _operators(text: str) -> list[str]:
    names = text.split(",")
    if not set(names) <= set(OPERATORS):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(OPERATORS)}")
    return names


def _process(source: Source, args: argparse.Namespace) -> tuple[bytes, list[Diagnostic]]:
    try:
        module = module_of(source)
    except InvalidIR as error:
        return b"", error.diagnostics
    convert_loops(module.operation)  # `lower` warns of our nodes in a loop that stays.
    try:
        report = lower(
            module,
            args.target,
            on_declined="keep",
            operators=args.operators,
            **args.lowering,
        )
    except Exception as error:
        if not args.patterns:
            raise
        return b"", [Diagnostic(f"a pattern raised {error!r}{_place_in(args.patterns, error)}")]
    if args.finish and not report.errors:
        try:
            finish(module)
        except ir.MLIRError as error:
            return b"", [Diagnostic.at(x.location, x.message) for x in error.error_diagnostics]
    stream = io.BytesIO()
    if args.emit_bytecode:
        module.operation.write_bytecode(stream)
    else:
        module.operation.print(
            file=stream, binary=True, enable_debug_info=args.mlir_print_debuginfo
        )
    remarks = fusion_remarks(report) if args.explain_fusion else ()
    return stream.getvalue(), [*remarks, *declined_nodes(report)]


def _place_in(patterns: Mapping[str, Any], error: Exception) -> str:
    """The last line of the user's own files that `error` came through."""
    files = {inspect.getfile(each) for each in patterns.values() if inspect.isfunction(each)}
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in files]
    return f" at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""
