"""The command line of the benchmark."""

import argparse
import importlib.util
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rich.console import Console

from onnx_lower import TARGETS
from onnx_lower._arguments import count, named_shape
from onnx_lower._files import ReportFile, check_reports
from onnx_lower._loading import InvalidModel, load_model
from onnx_lower._user_patterns import BadPatterns, load_patterns
from onnx_lower.bench._contest import Contest
from onnx_lower.bench._contestants.contestant import Setup
from onnx_lower.bench._contestants.peers import PEERS, Peer
from onnx_lower.bench._results import CHART_TITLE, OURS, Results
from onnx_lower.bench._workloads import blocks, groups, layers
from onnx_lower.bench._workloads.network import network
from onnx_lower.bench._workloads.workload import Workload

_CHART_SUFFIXES = (".png", ".svg", ".pdf")
_JSON_MARKS = (rb"\A\W*\{", b'"format_version"', b'"rows"', b'"speedups"')
_CHART_MARKS = (rb"\A(<\?xml|\x89PNG|%PDF)", CHART_TITLE.encode())
# IREE's usual flags for a CPU, in place of the harness's, which are for whole networks.
_LAYER_FLAGS = (
    "--iree-opt-level=O2",
    "--iree-opt-data-tiling=false",
    "--iree-global-opt-use-im2col-for-convs=false",
)


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if problem := _usage_problem(args):
        parser.error(problem)
    figures = args.json and ReportFile(args.json, _JSON_MARKS)
    chart = args.chart and ReportFile(args.chart, _CHART_MARKS)
    try:
        check_reports([*filter(None, (figures, chart))])
        results = _measure(args)
        if not results.rows:
            parser.error("there is no layer to time")
        Console(width=200).print(results.table())
        print(results.summary(args.whole))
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
    source("model", nargs="?", type=Path, help="time this model's fused groups, not the 17 layers")
    source("--blocks", action="store_true", help="time the 17 blocks instead")
    source("--wide", action="store_true", help="time windows of 7x7 to 63x63 instead")
    source("--random", type=count, metavar="N", help="time N random 2-D pools instead")
    add = parser.add_argument
    add("--whole", action="store_true", help="time the model itself, and its compile")
    add("--share", action="store_true", help="with --whole, also time all its groups")
    add("--seed", type=int, default=0, help="for --random; default: 0")
    add("--vary-sizes", type=int, metavar="SEED", help="draw other sizes for --blocks or --wide")
    add("--shape", type=named_shape, action="append", metavar="NAME=1x3x224x224", help="fix sizes")
    add("-k", action="append", metavar="TEXT", help="only layers whose name holds TEXT; repeatable")
    add("--target", choices=TARGETS, default="iree-cpu", help="default: iree-cpu")
    add("--beside", choices=TARGETS, action="append", default=[], help="time this target too")
    add("--patterns", metavar="FILE_OR_MODULE", help="add the PATTERNS that it defines")
    add("--no-fuse", dest="fuse", action="store_false", help="lower each node on its own")
    add(
        "--peers",
        type=_peers,
        default=[peer for peer in PEERS.values() if peer.is_installed],
        metavar="A,B",
        help=f"none, or some of {','.join(PEERS)}; default: all that are installed",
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
    if args.vary_sizes is not None and not (args.blocks or args.wide):
        return "--vary-sizes needs --blocks or --wide"
    if args.whole and (not args.model or args.k or args.copies > 1):
        return "--whole needs a model, and takes no -k or --copies"
    if args.share and not args.whole:
        return "--share needs --whole"
    for path in filter(None, (args.json, args.chart)):
        if not path.parent.is_dir():
            return f"there is no folder {path.parent}"
    return None


def _measure(args: argparse.Namespace) -> Results:
    patterns = load_patterns(args.patterns) if args.patterns else None
    beside = list(dict.fromkeys(args.beside))
    reuse = not args.no_reuse_buffers
    contest = Contest(
        targets={OURS: args.target} | {target: target for target in beside},
        settings={"patterns": patterns, "fuse": args.fuse},
        peers=args.peers,
        setup=Setup(args.threads, reuse, () if args.whole else _LAYER_FLAGS),
        note=_note,
    )
    workloads = (each.repeated(args.copies) for each in _workloads(args, patterns))
    # Rows that are compared with each other all take turns.
    turns = [list(workloads)] if args.wide or args.whole else ([each] for each in workloads)
    rows = [row for together in turns for row in contest.run(together)]
    peers = [peer.title for peer in args.peers]
    return Results(args.target, args.threads, reuse, peers, rows, beside, args.copies, args.fuse)


def _workloads(args: argparse.Namespace, patterns: Mapping[str, Any] | None) -> Iterable[Workload]:
    def wanted(name: str) -> bool:
        return any(text in name for text in args.k or [""])

    def groups_at(shapes: Mapping[str, tuple[int, ...]]) -> Iterable[Workload]:
        model = load_model(args.model, note=_note, input_shapes=shapes)
        return groups.fused_groups(model, args.target, _note, patterns=patterns)

    if args.whole:
        whole = network(args.model, dict(args.shape or ()), _note)
        inputs = zip(whole.model.graph.input, whole.inputs, strict=True)
        shapes = {value.name: array.shape for value, array in inputs}
        return [whole, *(groups_at(shapes) if args.share else ())]
    if args.model:
        found = groups.distinct(groups_at(dict(args.shape or ())))
    elif args.blocks:
        found = blocks.blocks(args.vary_sizes)
    elif args.wide:
        found = blocks.wide_windows(args.vary_sizes)
    elif args.random:
        return layers.random_pools(args.random, args.seed, wanted)
    else:
        return layers.standard_layers(wanted)
    return (workload for workload in found if wanted(workload.name))


def _note(text: str) -> None:
    print(text, file=sys.stderr)
