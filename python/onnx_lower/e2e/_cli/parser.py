"""The command line."""

import argparse
import math
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import onnx_lower
from onnx_lower._iree import DEVICES, CompileError, vector_bits_for
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower_patterns.options import VECTOR_BITS

# A single node that takes this long hangs.
_FUZZ_TIMEOUT_SECONDS = 60
_FUZZ_FOLDER = Path("fuzz-failures")


def parse_options(arguments: Sequence[str] | None) -> Options:
    parser = _make_parser()
    given = vars(parser.parse_intermixed_args(arguments))
    if bool(given.get("paths")) == ("fuzz" in given):
        parser.error("give either PATH or --fuzz N")
    if "draw" in given and "fuzz" not in given:
        parser.error("--draw is for --fuzz N")
    if "fuzz" in given:
        given = {"save": _FUZZ_FOLDER, "timeout": _FUZZ_TIMEOUT_SECONDS} | given
    if given.get("device", "cpu") != "cpu" and given.setdefault("target", "linalg") == "iree-cpu":
        parser.error("--target iree-cpu runs only on --device cpu")
    if given.get("target") == STOCK and "patterns" in given:
        parser.error("--target stock runs no patterns, so it takes no --patterns")
    for_bare_models = {"shapes", "dims", "inputs", "seed", "reference"}
    options = Options(**given, makes_goldens=not for_bare_models.isdisjoint(given))
    if options.target != "iree-cpu" or options.vector_bits:
        return options
    try:
        return replace(options, vector_bits=vector_bits_for(options.iree_flags))
    except CompileError as error:
        reason = "\n".join(str(error).splitlines()[:2])  # The rest says it again for each pass.
        parser.error(f"--iree-flag: IREE can't compile for this processor: {reason}")


def _make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m onnx_lower.e2e",
        usage="%(prog)s [options] PATH...\n       %(prog)s [options] --fuzz N",
        description="Lower ONNX models, compile and run them with IREE, and compare with goldens.",
        epilog="Exit status: 0 all passed, 1 a case failed, 2 bad usage or an invalid model.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a model, a case or a folder of cases")

    add = parser.add_argument_group("compiling").add_argument
    add(
        "--target",
        choices=(*onnx_lower.TARGETS, STOCK),
        help="stock skips our patterns (default: iree-cpu, or linalg on a GPU)",
    )
    add("--device", choices=DEVICES, help="where the model runs (default: cpu)")
    add(
        "--iree-flag",
        dest="iree_flags",
        action="append",
        metavar="FLAG",
        help="one more flag for iree-compile, as in --iree-flag=--iree-opt-level=O1",
    )
    add(
        "--negative-int-exponent",
        choices=("truncate", "error"),
        help="what an integer to a negative integer power is (default: truncate)",
    )
    add(
        "--vector-bits",
        type=int,
        choices=VECTOR_BITS,
        help="the width that iree-cpu plans for (default: that of the CPU it compiles for)",
    )
    add("--patterns", metavar="FILE_OR_MODULE", help="also apply the PATTERNS that it defines")
    add("--no-fuse", dest="fuse", action="store_false", help="lower each node by itself")

    add = parser.add_argument_group("running").add_mutually_exclusive_group().add_argument
    add("--compile-only", action="store_true", help="stop after compiling; no case passes")
    add(
        "--runner",
        type=_command,
        metavar="COMMAND",
        help="run through this iree-run-module, such as an emulator's or a board's",
    )

    add = parser.add_argument_group("comparing").add_argument
    add("--rtol", type=_tolerance, help="relative tolerance (default: by element type)")
    add("--atol", type=_tolerance, help="absolute tolerance (default: by element type)")

    add = parser.add_argument_group("models without goldens").add_argument
    add(
        "--shape",
        dest="shapes",
        action="append",
        type=_named_shape,
        metavar="INPUT=1x3x224x224",
        help="the shape of a random input",
    )
    add(
        "--dim",
        dest="dims",
        action="append",
        type=_named_size,
        metavar="NAME=SIZE",
        help="the size of a named dynamic axis",
    )
    add(
        "--input",
        dest="inputs",
        action="append",
        metavar="[INPUT=]FILE",
        help="inputs from an .npy, .npz or .pb file",
    )
    add("--seed", type=_size, help="the seed of random inputs and nodes (default: 0)")
    add(
        "--reference",
        choices=("builtin", "onnxruntime"),
        help="what computes goldens (default: builtin)",
    )
    add("--save", type=Path, metavar="DIR", help="write model, inputs and goldens as a case")

    add = parser.add_argument_group("debugging").add_argument
    add("--locate", action="store_true", help="name the node that causes a failure")
    add("--explain-fusion", action="store_true", help="say which neighbours each node took in")
    add("--artifacts", type=Path, metavar="DIR", help="keep IR, commands and the reproducer")
    add(
        "--fuzz",
        type=_count,
        metavar="N",
        help=f"try N random cases; shrunken failures go to --save (default: {_FUZZ_FOLDER})",
    )
    add(
        "--draw",
        choices=("both", "nodes", "graphs"),
        help="what --fuzz tries (default: both, with every third case a graph)",
    )

    add = parser.add_argument_group("suites").add_argument
    add(
        "-k",
        dest="keywords",
        action="append",
        metavar="TEXT",
        help="only the cases whose name holds TEXT, or any of several",
    )
    add("--shard", type=_shard, metavar="K/N", help="only every Nth case, from the Kth on")
    add("-j", "--jobs", type=_count, metavar="N", help="cases that run at once (default: 1)")
    add(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help=f"for each case (default: {Options.timeout}, or {_FUZZ_TIMEOUT_SECONDS} with --fuzz)",
    )
    add("--expected-failures", type=Path, metavar="FILE", help="a TOML list of cases that fail")
    add("--baseline", type=Path, metavar="REPORT", help="say what changed since this JSON report")
    add("--json", type=Path, metavar="FILE", help="write a JSON report")
    add("--junit", type=Path, metavar="FILE", help="write a JUnit XML report")
    return parser


def _command(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is no command: {error}") from error
    if not words or not shutil.which(words[0]):
        raise argparse.ArgumentTypeError(f"{text!r} starts with no program that can be run")
    return words


def _size(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _tolerance(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a finite number of 0 or more")
    return value


def _seconds(text: str) -> float:
    if _tolerance(text) == 0:
        raise argparse.ArgumentTypeError("no case can finish in 0 seconds")
    return float(text)


def _named_shape(text: str) -> tuple[str, tuple[int, ...]]:
    name, _, shape = text.rpartition("=")
    sizes = shape.split("x") if shape else []
    if not name or not all(size.isdecimal() for size in sizes):
        raise argparse.ArgumentTypeError(f"{text!r} is not like input=1x3x224x224")
    return name, tuple(map(int, sizes))


def _named_size(text: str) -> tuple[str, int]:
    name, _, size = text.rpartition("=")
    if not name:
        raise argparse.ArgumentTypeError(f"{text!r} is not like batch=1")
    return name, _size(size)


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError(f"{text!r} is not K/N with K from 1 to N")
    return int(index), int(count)
