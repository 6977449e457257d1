"""The command line of the benchmark."""

import argparse
import functools
import importlib.util
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.console import Console

from onnx_lower import TARGETS
from onnx_lower._commands.arguments import count, named_shape
from onnx_lower._commands.files import ReportFile, check_reports
from onnx_lower._commands.lowering import Lowering, add_lowering_flags
from onnx_lower._commands.user_code import BadPatterns
from onnx_lower._loading import InvalidModel, load_model
from onnx_lower.bench import _cliffs
from onnx_lower.bench._contest import Contest
from onnx_lower.bench._contestants.contestant import Setup
from onnx_lower.bench._contestants.peers import PEERS, Peer
from onnx_lower.bench._results import CHART_TITLE, OURS, Results, Row
from onnx_lower.bench._workloads import aten, groups, pools, stored
from onnx_lower.bench._workloads.network import models_in, network
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.e2e._cases.finding import is_module
from onnx_lower.executors.iree import CompileError, vector_bits_for

_CHART_SUFFIXES = (".png", ".svg", ".pdf")
_JSON_MARKS = (rb"\A\W*\{", b'"format_version"', b'"rows"', b'"speedups"')
_CHART_MARKS = (rb"\A(<\?xml|\x89PNG|%PDF)", CHART_TITLE.encode())
# IREE's usual flags for a CPU, in place of the harness's, which are for whole networks.
_LAYER_FLAGS = (
    "--iree-opt-level=O2",
    "--iree-opt-data-tiling=false",
    "--iree-global-opt-use-im2col-for-convs=false",
    "--iree-dispatch-creation-enable-aggressive-fusion=true",  # Or stock's LayerNorm would be slow.
)


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    try:
        args.models = models_in(args.models)
    except (InvalidModel, OSError) as error:
        parser.error(str(error))
    if problem := _usage_problem(args):
        parser.error(problem)
    try:
        cpu_bits = vector_bits_for([_cpu_flag(args)])
    except CompileError as error:
        parser.error(f"--cpu: IREE can't compile for it: {str(error).splitlines()[0]}")
    args.vector_bits = args.vector_bits or cpu_bits
    figures = args.json and ReportFile(args.json, _JSON_MARKS)
    chart = args.chart and ReportFile(args.chart, _CHART_MARKS)
    try:
        check_reports([*filter(None, (figures, chart))])
        results = _measure(args)
        if not results.rows:
            parser.error("there is no layer to time")
        Console(width=200).print(results.table())
        print(results.summary(args.whole, args.share))
        if args.cliffs:
            print(*_cliffs.listing(results.rows, args.worst), sep="\n")
        if figures:
            figures.write(results.json())
        if chart:
            chart.write(results.chart(args.chart.suffix[1:]))
    except (BadPatterns, InvalidModel, OSError) as error:
        _note(f"error: {error}")
        return 2
    return 1 if results.failures() else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m onnx_lower.bench",
        description="Check our result on each layer, then time it beside the installed peers.",
        allow_abbrev=False,
    )
    source = parser.add_mutually_exclusive_group().add_argument
    source(
        "models",
        nargs="*",
        default=[],
        type=Path,
        metavar="MODEL",
        help="time the fused groups of these models, or of a folder's, not the 17 layers",
    )
    source("--blocks", action="store_true", help="time the 17 blocks instead")
    source("--wide", action="store_true", help="time windows of 7x7 to 63x63 instead")
    source("--norms", action="store_true", help="time the 13 norms and pyramids instead")
    source("--nodes", action="store_true", help="time 30 nodes of other types and ranks instead")
    source("--aten", action="store_true", help="time 7 gradients and adaptive pools instead")
    source("--graphs", type=Path, metavar="PATH", help="time an .onnxtxt file, or a folder's")
    source("--cliffs", type=count, metavar="N", help="list the slowest of N random graphs")
    source("--random", type=count, metavar="N", help="time N random 2-D pools instead")
    add = parser.add_argument
    add("--whole", action="store_true", help="time each model itself, and its compile")
    add("--share", action="store_true", help="with --whole, also time all its groups")
    add("--seed", type=int, default=0, help="for --random and --cliffs; default: 0")
    add("--worst", type=count, default=10, metavar="N", help="how many --cliffs lists; default: 10")
    add("--save", type=Path, metavar="DIR", help="keep the graphs that --cliffs lists")
    add("--vary-sizes", type=int, metavar="SEED", help="draw other sizes")
    add("--shape", type=named_shape, action="append", metavar="NAME=1x3x224x224", help="fix sizes")
    add("-k", action="append", metavar="TEXT", help="only layers whose name holds TEXT; repeatable")
    add("--target", choices=TARGETS, default="iree-cpu", help="default: iree-cpu")
    add("--beside", choices=TARGETS, action="append", default=[], help="time this target too")
    add("--cpu", default="host", help="compile ours and stock for it, as in x86-64-v3")
    add_lowering_flags(add)
    add(
        "--peers",
        type=_peers,
        metavar="A,B",
        help=f"none, or some of {','.join(PEERS)}; default: all installed; for --cliffs, stock",
    )
    add("--threads", type=count, default=1, help="default: 1")
    add("--copies", type=count, default=1, metavar="N", help="N independent copies in a call")
    add("--no-reuse-buffers", action="store_true", help="take IREE's caching allocator away")
    add("--json", type=Path, metavar="FILE", help="write the figures as JSON")
    add("--chart", type=Path, metavar="FILE", help="draw the speed-ups")
    return parser


def _peers(text: str) -> list[Peer]:
    names = [] if text == "none" else list(dict.fromkeys(text.split(",")))
    for name in names:
        if name not in PEERS:
            raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(PEERS)}")
        if not PEERS[name].is_installed:
            raise argparse.ArgumentTypeError(f"{name} needs the package {PEERS[name].module}")
    return [PEERS[name] for name in names]


def _usage_problem(args: argparse.Namespace) -> str | None:
    if args.chart and args.chart.suffix not in _CHART_SUFFIXES:
        return f"the chart's name must end in one of {', '.join(_CHART_SUFFIXES)}"
    if args.chart and not importlib.util.find_spec("matplotlib"):
        return "--chart needs matplotlib, which the bench extra installs"
    if (args.blocks or args.wide) and not PEERS["onnxruntime"].is_installed:
        return "these goldens need onnxruntime, which the bench extra installs"
    if args.vary_sizes is not None and not (args.wide or args.aten or _stored(args)):
        return "--vary-sizes needs --blocks or --wide, or --norms, --nodes, --aten or --graphs"
    if args.copies > 1 and (args.aten or args.cliffs):
        return "--aten and --cliffs take no --copies"
    if args.copies > 1 and any(map(is_module, args.models.values())):
        return "--copies needs a model in ONNX"
    if args.save and not args.cliffs:
        return "--save needs --cliffs"
    if args.save and args.save.exists() and (not args.save.is_dir() or any(args.save.iterdir())):
        return f"--save needs a new or empty folder, and {args.save} is neither"
    if args.whole and (not args.models or args.copies > 1):
        return "--whole needs a model, and takes no --copies"
    if args.cpu != "host" and "vector" in (args.target, *args.beside):
        return "vector is compiled for this machine, so it takes no --cpu"
    if args.share and (not args.whole or args.k or len(args.models) > 1):
        return "--share needs --whole and one model, and takes no -k"
    for path in filter(None, (args.json, args.chart, args.save)):
        if not path.parent.is_dir():
            return f"there is no folder {path.parent}"
    return None


def _cpu_flag(args: argparse.Namespace) -> str:
    return f"--iree-llvmcpu-target-cpu={args.cpu}"


def _stored(args: argparse.Namespace) -> Path | None:
    chosen = {stored.BLOCKS: args.blocks, stored.NORMS: args.norms, stored.NODES: args.nodes}
    return next((folder for folder in chosen if chosen[folder]), args.graphs)


def _usual_peers(args: argparse.Namespace) -> list[Peer]:
    if args.cliffs:
        return [PEERS["stock-mlir" if args.target == "vector" else "stock"]]
    left_out = () if "vector" in (args.target, *args.beside) else ("stock-mlir",)
    return [peer for name, peer in PEERS.items() if peer.is_installed and name not in left_out]


def _contest(args: argparse.Namespace) -> Contest:
    flags = (_cpu_flag(args), *(() if args.whole else _LAYER_FLAGS))
    return Contest(
        targets={OURS: args.target} | {target: target for target in args.beside},
        settings=Lowering.parsed(args).for_lower(),
        peers=_usual_peers(args) if args.peers is None else args.peers,
        setup=Setup(args.threads, not args.no_reuse_buffers, flags),
        note=_note,
    )


def _measure(args: argparse.Namespace) -> Results:
    def wanted(name: str) -> bool:
        return any(text in name for text in args.k or [""])

    def rows_of(workloads: Iterable[Workload]) -> list[Row]:
        repeated = (each.repeated(args.copies) for each in workloads)
        # Rows that are compared with each other all take turns.
        turns = [list(repeated)] if args.wide or args.share else ([each] for each in repeated)
        return [row for together in turns for row in contest.run(together)]

    def rows_of_model(name: str) -> list[Row]:
        try:
            return rows_of(_parts_of_model(args, name, planning, wanted))
        except InvalidModel as error:
            if len(args.models) == 1:
                raise
            _note(f"error: {error}")  # It must not cost the other models' figures.
            return [Row(name, "", errors={OURS: str(error)})]

    contest = _contest(args)
    planning = {name: contest.settings[name] for name in ("patterns", "vector_bits")}
    if args.cliffs:
        graphs = _cliffs.draw(args.cliffs, args.seed, wanted)
        rows = _cliffs.measure(functools.partial(_contest, args), graphs, args.worst, args.save)
    elif args.models:
        rows = [row for name in args.models for row in rows_of_model(name)]
    else:
        rows = rows_of(_workloads(args, wanted))
    peers, (_, *beside) = [peer.title for peer in contest.peers], contest.targets
    reuse = contest.setup.reuse_buffers
    options = {
        name: getattr(args, name) for name in ("copies", "fuse", "cpu", "plain", "vector_bits")
    }
    return Results(args.target, args.threads, reuse, peers, rows, beside, **options)


def _parts_of_model(
    args: argparse.Namespace, name: str, planning: Mapping[str, Any], wanted: Callable[[str], bool]
) -> Iterable[Workload]:
    path = args.models[name]

    def groups_at(shapes: Mapping[str, tuple[int, ...]]) -> Iterable[Workload]:
        if is_module(path):
            return groups.groups_of_module(whole(), args.target, _note, **planning)
        model = load_model(path, note=_note, input_shapes=shapes)
        return groups.fused_groups(model, args.target, _note, **planning)

    @functools.cache
    def whole() -> Workload:
        return replace(network(path, dict(args.shape or ()), _note), name=name)

    if args.share:
        inputs = zip(whole().model.graph.input, whole().inputs, strict=True)
        shapes = {value.name: array.shape for value, array in inputs}
        return [whole(), *groups_at(shapes)]
    if args.whole:
        return [whole()] if wanted(name) else []
    found = groups.distinct(groups_at(dict(args.shape or ())))
    if len(args.models) > 1:
        found = (replace(group, name=f"{name}: {group.name}") for group in found)
    return (group for group in found if wanted(group.name))


def _workloads(args: argparse.Namespace, wanted: Callable[[str], bool]) -> Iterable[Workload]:
    if args.wide:
        return (each for each in pools.wide_windows(args.vary_sizes) if wanted(each.name))
    if path := _stored(args):
        return stored.stored_graphs(path, args.vary_sizes, wanted)
    if args.aten:
        return aten.aten_ops(args.vary_sizes, wanted)
    if args.random:
        return pools.random_pools(args.random, args.seed, wanted)
    return stored.stored_graphs(stored.LAYERS, None, wanted)


def _note(text: str) -> None:
    print(text, file=sys.stderr)
