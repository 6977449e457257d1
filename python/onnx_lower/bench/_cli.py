"""The command line of the benchmark."""

import argparse
import importlib.util
import sys
from collections.abc import Iterable
from pathlib import Path

from rich.console import Console

from onnx_lower import TARGETS, LoweringError
from onnx_lower._files import write_whole
from onnx_lower._iree import CompileError, RunError
from onnx_lower._loading import InvalidModel, load_model
from onnx_lower.bench import _layers, _runners
from onnx_lower.bench._results import COPY, OURS, Results, Row
from onnx_lower.bench._timing import time_interleaved

_CHART_SUFFIXES = (".png", ".svg", ".pdf")


def main() -> int:
    parser = _parser()
    args = parser.parse_args()
    if args.chart and args.chart.suffix not in _CHART_SUFFIXES:
        parser.error(f"the chart's name must end in one of {', '.join(_CHART_SUFFIXES)}")
    if args.chart and not importlib.util.find_spec("matplotlib"):
        parser.error("--chart needs matplotlib, which the bench extra installs")
    for path in filter(None, (args.json, args.chart)):
        if not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")
    try:
        layers = (x for x in _layers_for(args) if any(text in x.name for text in args.k or [""]))
        rows = [_measure(layer, args) for layer in layers]
        if not rows:
            parser.error("there is no layer to time")
        peers = list(_runners.installed_peers())
        results = Results(args.target, args.threads, args.reuse_buffers, peers, rows)
        Console(width=160).print(results.table())
        print(results.summary())
        if args.json:
            write_whole(args.json, results.json())
        if args.chart:
            write_whole(args.chart, results.chart(args.chart.suffix[1:]))
    except (_runners.WrongResult, CompileError, RunError) as error:
        _note(f"error: {error}")
        return 1
    except (InvalidModel, LoweringError, OSError) as error:
        _note(f"error: {error}")
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m onnx_lower.bench",
        description="Check our result on each layer, then time it beside the installed peers.",
        allow_abbrev=False,
    )
    source = parser.add_mutually_exclusive_group().add_argument
    source("model", nargs="?", type=Path, help="time this model's nodes, not the 17 layers")
    source("--random", type=_positive, metavar="N", help="time N random 2-D pools instead")
    add = parser.add_argument
    add("--seed", type=int, default=0, help="for --random; default: 0")
    add("--shape", type=_shape, action="append", metavar="NAME=1x3x224x224", help="fix an input")
    add("-k", action="append", metavar="TEXT", help="only layers whose name holds TEXT; repeatable")
    add("--target", choices=TARGETS, default="iree-cpu", help="default: iree-cpu")
    add("--threads", type=_positive, default=1, help="default: 1")
    add("--reuse-buffers", action="store_true", help="give IREE its caching allocator")
    add("--json", type=Path, metavar="FILE", help="write the figures as JSON")
    add("--chart", type=Path, metavar="FILE", help="draw the speed-ups")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive integer")
    return int(text)


def _shape(text: str) -> tuple[str, list[int]]:
    name, _, sizes = text.rpartition("=")
    return name, [_positive(size) for size in sizes.split("x")]


def _layers_for(args: argparse.Namespace) -> Iterable[_layers.Layer]:
    if args.model:
        model = load_model(args.model, note=_note, input_shapes=dict(args.shape or ()))
        return _layers.model_layers(model, _note)
    if args.random:
        return _layers.random_pools(args.random, args.seed)
    return _layers.standard_layers()


def _measure(layer: _layers.Layer, args: argparse.Namespace) -> Row:
    _note(f"{layer.name}: {layer.case}")
    setup = _runners.Setup(args.threads, args.reuse_buffers)
    calls = {OURS: _runners.ours(layer.case, setup, args.target)}
    for name, runner in _runners.installed_peers().items():
        try:
            call = runner(layer.case, setup)
            call()
            calls[name] = call
        except Exception as error:  # Each peer has errors of its own, and its failure is a result.
            _note(f"  {name} fails: {str(error).strip().partition(chr(10))[0]:.150}")
    calls[COPY] = _runners.copy(layer.case)
    return Row(layer.name, str(layer.case), time_interleaved(calls))


def _note(text: str) -> None:
    print(text, file=sys.stderr)
