"""Compile and run whole models with our patterns and with IREE's own, under the harness's flags.

Both take turns, so the ratios hold on a noisy machine.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
from iree import runtime

import onnx_lower
from onnx_lower._batch import element_type, merge_modules
from onnx_lower._iree import Program, compile_module
from onnx_lower._loading import graphs, import_model, load_model

T = TypeVar("T")
TARGETS = ("iree-cpu", "stock")


def timed(call: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return call(), time.perf_counter() - start


def build(model: onnx.ModelProto, target: str) -> tuple[bytes, float, float]:
    """The compiled module, and the seconds of our pass and of iree-compile."""
    module = import_model(model, upgrade_ours=target == "stock")
    lowering = 0.0 if target == "stock" else timed(lambda: onnx_lower.lower(module, target))[1]
    bytecode = merge_modules([module])
    vmfb, compiling = timed(lambda: compile_module(bytecode))
    return vmfb, lowering, compiling


def call_of(vmfb: bytes, model: onnx.ModelProto, open_size: int) -> Callable[[], object]:
    inputs = []
    for value in model.graph.input:
        dims = graphs.dims_of(value.type) or ()
        shape = [size or (open_size if axis else 1) for axis, size in enumerate(dims)]
        inputs.append(np.random.default_rng(0).uniform(0, 2, shape).astype(element_type(value)))
    program = Program(vmfb)
    function, arguments = program.module.lookup_function("model_0"), program.upload(inputs)
    return lambda: program.context.invoke(function, arguments, runtime.VmVariantList(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--compiles", type=int, default=3)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--open-size", type=int, default=128, help="for dynamic axes but the first")
    arguments = parser.parse_args()
    for path in arguments.models:
        model = load_model(path)
        builds = [[build(model, t) for t in TARGETS] for _ in range(arguments.compiles)]
        lowering = statistics.median(ours[1] for ours, _ in builds)
        compiles = [statistics.median(sum(b[i][1:]) for b in builds) for i in range(2)]
        calls = [call_of(vmfb, model, arguments.open_size) for vmfb, _, _ in builds[0]]
        turns = [[timed(call)[1] for call in calls] for _ in range(arguments.runs)]
        runs = [statistics.median(times) * 1e3 for times in zip(*turns, strict=True)]
        print(
            f"{path.name}: runs in {runs[0]:.1f} ms, "
            f"stock {runs[1]:.1f} ({runs[0] / runs[1]:.2f}); "
            f"compiles in {compiles[0]:.1f} s, stock {compiles[1]:.1f} "
            f"({compiles[0] / compiles[1]:.2f}); our pass is {lowering / compiles[0]:.1%} of that",
            flush=True,
        )


if __name__ == "__main__":
    main()
