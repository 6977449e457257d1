"""Compile and run whole models with our patterns and with IREE's own, under the harness's flags.

Both take turns, so the ratios hold on a noisy machine.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np
import onnx
from iree import runtime
from torch_mlir import ir

import onnx_lower
from onnx_lower._batch import element_type, merge_modules
from onnx_lower._compare import Array
from onnx_lower._iree import Program, compile_module
from onnx_lower._loading import graphs, import_model, load_model, prepare_model
from onnx_lower.bench._workloads.groups import fused_groups

T = TypeVar("T")
OURS = "iree-cpu"
TARGETS = (OURS, "stock")


class Build(NamedTuple):
    vmfb: bytes
    lowering_seconds: float
    total_seconds: float


def timed(call: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return call(), time.perf_counter() - start


def ratio(times: Sequence[float], others: Sequence[float]) -> float:
    """Taken turn by turn, because a shared host changes its speed between turns."""
    return median(a / b for a, b in zip(times, others, strict=True))


def build(models: Sequence[onnx.ModelProto], target: str, fuse: bool) -> Build:
    context, lowering = ir.Context(), 0.0
    modules = [import_model(model, context, upgrade_ours=target == "stock") for model in models]
    if target != "stock":
        _, lowering = timed(lambda: [onnx_lower.lower(m, target, fuse=fuse) for m in modules])
    bytecode = merge_modules(modules)
    vmfb, compiling = timed(lambda: compile_module(bytecode))
    return Build(vmfb, lowering, lowering + compiling)


def random_inputs(model: onnx.ModelProto, open_size: int) -> dict[str, Array]:
    inputs, random = {}, np.random.default_rng(0)
    for value in model.graph.input:
        dims = graphs.dims_of(value.type) or ()
        shape = [size or (open_size if axis else 1) for axis, size in enumerate(dims)]
        inputs[value.name] = random.uniform(0, 2, shape).astype(element_type(value))
    return inputs


def call_of(vmfb: bytes, inputs: Sequence[Sequence[Array]]) -> Callable[[], None]:
    """Calls each of the module's functions once."""
    program = Program(vmfb, reuse_buffers=True)
    functions = [program.module.lookup_function(f"model_{n}") for n in range(len(inputs))]
    arguments = [program.upload(each) for each in inputs]

    def call() -> None:
        for function, operands in zip(functions, arguments, strict=True):
            program.context.invoke(function, operands, runtime.VmVariantList(1))

    return call


def calls_of_groups(path: Path, inputs: dict[str, Array], fuse: bool) -> list[Callable[[], None]]:
    """For each target, a call of all fused groups cut out of the model."""
    static = load_model(path, input_shapes={name: x.shape for name, x in inputs.items()})
    groups = list(fused_groups(static, OURS, print, fuse=fuse))
    models = [prepare_model(group.model) for group in groups]
    operands = [group.inputs for group in groups]
    return [call_of(build(models, target, fuse).vmfb, operands) for target in TARGETS if groups]


def time_network(path: Path, arguments: argparse.Namespace) -> None:
    model, fuse = load_model(path), not arguments.no_fuse
    inputs = random_inputs(model, arguments.open_size)
    builds = [[build([model], t, fuse) for t in TARGETS] for _ in range(arguments.compiles)]
    lowering = [ours.lowering_seconds for ours, _ in builds]
    our_compiles, stock_compiles = ([pair[i].total_seconds for pair in builds] for i in range(2))
    calls = [call_of(each.vmfb, [list(inputs.values())]) for each in builds[0]]
    if arguments.share:
        calls += calls_of_groups(path, inputs, fuse)
    turns = [[timed(call)[1] * 1e3 for call in calls] for _ in range(arguments.runs)]
    ours, stock, *groups = zip(*turns, strict=True)
    print(
        f"{path.name}: runs in {median(ours):.2f} ms, stock {median(stock):.2f} "
        f"({ratio(ours, stock):.2f}); compiles in {median(our_compiles):.1f} s, "
        f"stock {median(stock_compiles):.1f} ({ratio(our_compiles, stock_compiles):.2f}); "
        f"our pass is {ratio(lowering, our_compiles):.1%} of that",
        flush=True,
    )
    if groups:
        print(
            f"  our operators' groups alone: {median(groups[0]):.2f} ms, "
            f"{ratio(groups[0], ours):.1%} of a run; "
            f"stock {median(groups[1]):.2f} ms, {ratio(groups[1], stock):.1%}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--compiles", type=int, default=3)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--open-size", type=int, default=128, help="for dynamic axes but the first")
    parser.add_argument("--share", action="store_true", help="also time our operators alone")
    parser.add_argument("--no-fuse", action="store_true", help="lower each node on its own")
    arguments = parser.parse_args()
    for path in arguments.models:
        time_network(path, arguments)


if __name__ == "__main__":
    main()
