"""The command line."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import onnx_lower
from onnx_lower._commands import arguments as kinds
from onnx_lower._commands.lowering import add_lowering_flags
from onnx_lower.e2e._options import STOCK, Options
from onnx_lower.executors import CompileError

# A single node that takes this long hangs.
_FUZZ_TIMEOUT_SECONDS = 60
_FUZZ_FOLDER = Path("fuzz-failures")
# A graph is likelier not to compile, which costs its whole batch.
_NODES_IN_A_BATCH, _GRAPHS_IN_A_BATCH = 40, 15


def parse_options(arguments: Sequence[str] | None) -> Options:
    parser = _make_parser()
    given = vars(parser.parse_intermixed_args(arguments))
    if bool(given.get("paths")) == ("fuzz" in given):
        parser.error("give either PATH or --fuzz N")
    if "fuzz" not in given and given.keys() & {"draw", "operators", "save_all", "shrink"}:
        parser.error("--draw, --operators, --no-shrink and --save-all are for --fuzz N")
    on_iree = given.get("executor", "iree") == "iree"
    if not on_iree and given.keys() & {"device", "iree_flags", "opt_level", "runner"}:
        parser.error("--device, --iree-flag, --opt-level and --runner are for --executor iree")
    if level := given.get("opt_level"):
        if any("iree-opt-level" in flag for flag in given.get("iree_flags", ())):
            parser.error("give either --opt-level or --iree-flag=--iree-opt-level")
        given["iree_flags"] = [f"--iree-opt-level={level}", *given.get("iree_flags", ())]
    if "save_all" in given:
        given |= {"save": given["save_all"], "save_all": True}
    if given.get("draw") == "dags":
        if given.keys() & {"batch", "compile_only", "locate"} or given.get("target") == STOCK:
            parser.error("--draw dags takes no --batch, --compile-only, --locate or --target stock")
        given = {"timeout": Options.timeout, "batch": 1} | given  # Each step has its own limit.
    if "fuzz" in given:
        batch = _NODES_IN_A_BATCH if given.get("draw") in ("nodes", "aten") else _GRAPHS_IN_A_BATCH
        given = {"save": _FUZZ_FOLDER, "timeout": _FUZZ_TIMEOUT_SECONDS, "batch": batch} | given
    if "artifacts" in given or not on_iree:  # Only IREE gains from a shared compile.
        given["batch"] = 1
    on_gpu = given.get("device", "cpu") != "cpu"
    target = given.setdefault("target", "iree-cpu" if on_iree and not on_gpu else "linalg")
    if target == "iree-cpu" and (on_gpu or given.get("executor") == "mlir"):
        parser.error("--target iree-cpu runs only on --device cpu, and only with IREE")
    if target == "vector" and on_iree:
        parser.error("--target vector needs --executor mlir or your own; on IREE, use iree-cpu")
    given["second_opinion"] = on_iree and "compile_only" not in given
    if target == STOCK and "patterns" in given:
        parser.error("--target stock runs no patterns, so it takes no --patterns")
    for_bare_models = {"shapes", "dims", "inputs", "seed", "reference"}
    options = Options(**given, makes_goldens=not for_bare_models.isdisjoint(given))
    if options.draw != "all" and not options.operators_of(options.draw):
        parser.error(f"--draw {options.draw} draws none of these --operators")
    if target != "iree-cpu" or options.vector_bits or not options.iree_flags:
        return options
    from onnx_lower.executors.iree import vector_bits_for

    try:
        return replace(options, vector_bits=vector_bits_for(options.iree_flags))
    except CompileError as error:
        reason = "\n".join(str(error).splitlines()[:2])  # The rest says it again for each pass.
        parser.error(f"--iree-flag: IREE can't compile for this processor: {reason}")


def _make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m onnx_lower.e2e",
        usage="%(prog)s [options] PATH...\n       %(prog)s [options] --fuzz N",
        description="Lower ONNX or PyTorch models, compile and run them, and compare with goldens.",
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
        help="stock skips our patterns (default: iree-cpu on IREE's cpu, else linalg)",
    )
    add("--executor", metavar="NAME", help="iree (the default), mlir, or your own FILE_OR_MODULE")
    add("--device", choices=("cpu", "cuda", "vulkan"), help="where the model runs (default: cpu)")
    add(
        "--iree-flag",
        dest="iree_flags",
        action="append",
        metavar="FLAG",
        help="one more flag for iree-compile, as in --iree-flag=--iree-opt-level=O1",
    )
    add(
        "--opt-level",
        choices=("O0", "O1", "O2", "O3"),
        help="compile with IREE_FLAGS and this level alone, within IREE's default stack limit",
    )
    add_lowering_flags(add)

    add = parser.add_argument_group("running").add_mutually_exclusive_group().add_argument
    add("--compile-only", action="store_true", help="stop after compiling; no case passes")
    add(
        "--runner",
        type=kinds.command,
        metavar="COMMAND",
        help="run through this iree-run-module, such as an emulator's or a board's",
    )

    add = parser.add_argument_group("comparing").add_argument
    add("--rtol", type=kinds.tolerance, help="relative tolerance (default: by element type)")
    add("--atol", type=kinds.tolerance, help="absolute tolerance (default: by element type)")

    add = parser.add_argument_group("models without goldens").add_argument
    add(
        "--shape",
        dest="shapes",
        action="append",
        type=kinds.named_shape,
        metavar="INPUT=1x3x224x224",
        help="the shape of a random input",
    )
    add(
        "--dim",
        dest="dims",
        action="append",
        type=kinds.named_size,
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
    add("--seed", type=kinds.size, help="the seed of random inputs and nodes (default: 0)")
    add(
        "--reference",
        choices=("builtin", "onnxruntime"),
        help="what computes goldens (default: builtin)",
    )

    add = parser.add_argument_group("saving").add_mutually_exclusive_group().add_argument
    add("--save", type=Path, metavar="DIR", help="write model, inputs and goldens as a case")
    add("--save-all", type=Path, metavar="DIR", help="write every case of --fuzz, as it was drawn")

    add = parser.add_argument_group("debugging").add_argument
    add("--locate", action="store_true", help="name the node that causes a failure")
    add("--explain-fusion", action="store_true", help="say which neighbours and guards a node got")
    add("--artifacts", type=Path, metavar="DIR", help="keep IR, commands and the reproducer")
    add(
        "--fuzz",
        type=kinds.count,
        metavar="N",
        help=f"try N random cases; shrunken failures go to --save (default: {_FUZZ_FOLDER})",
    )
    add(
        "--draw",
        choices=("all", "nodes", "graphs", "aten", "dags"),
        help="what --fuzz tries: ONNX nodes, ONNX graphs, PyTorch's ops, all three in turn "
        "(default), or dags, which fail only if they work without our pass",
    )
    add("--operators", nargs="+", choices=Options.operators, metavar="OP", help="draw only these")
    add("--no-shrink", dest="shrink", action="store_false", help="save failures as they were drawn")

    add = parser.add_argument_group("suites").add_argument
    add(
        "-k",
        dest="keywords",
        action="append",
        metavar="TEXT",
        help="only the cases whose name holds TEXT, or any of several",
    )
    add("--shard", type=kinds.shard, metavar="K/N", help="only every Nth case, from the Kth on")
    add("--batch", type=kinds.count, metavar="N", help="cases that share a compile of IREE")
    add("-j", "--jobs", type=kinds.count, metavar="N", help="cases that run at once (default: 1)")
    add(
        "--timeout",
        type=kinds.seconds,
        metavar="SECONDS",
        help=f"for each case (default: {Options.timeout}, or {_FUZZ_TIMEOUT_SECONDS} with --fuzz)",
    )
    add("--expected-failures", type=Path, metavar="FILE", help="a TOML list of cases that fail")
    add("--baseline", type=Path, metavar="REPORT", help="say what changed since this JSON report")
    add("--json", type=Path, metavar="FILE", help="write a JSON report")
    add("--junit", type=Path, metavar="FILE", help="write a JUnit XML report")
    return parser
