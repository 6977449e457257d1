"""Upstream passes and MLIR's ExecutionEngine, with our patterns or with torch-mlir's own."""

import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from pathlib import Path
from typing import Any

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.executors import Compiled, CompileError, mlir
from onnx_lower.executors._batch import STOCK, Executable, lower_whole


def runner(
    workload: Workload,
    setup: Setup,
    target: str = STOCK,
    note: Callable[[str], None] = lambda text: None,
    **settings: Any,
) -> Runner:
    """`settings` go to `lower`."""
    # By default OpenMP's threads spin for 200 ms, which is well into the next contestant's turn.
    os.environ.setdefault("KMP_BLOCKTIME", "5")
    module = workload.module(target)
    if target == STOCK:
        _check_for_crash(Executable(module))
    start = time.perf_counter()
    if not lower_whole(module, target, **settings).lowered:
        note(f"  {target} lowered no node, so the time is that of torch-mlir's own lowering")
    lowered = time.perf_counter()
    executable = Executable(module)
    main = mlir.compile(executable.source, setup.threads)
    seconds = {"lower": lowered - start, "compile": time.perf_counter() - lowered}

    executable.compiled = Compiled(main)
    return Runner(main.bound_to(workload.inputs), executable.run(workload.inputs), seconds)


def _check_for_crash(stock: Executable) -> None:
    """torch-mlir aborts on some ops, such as an `instance_norm` without weights."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            pool.submit(_convert, stock.source).result()
        except BrokenProcessPool:
            raise CompileError("torch-mlir's lowering crashes") from None


def _convert(source: Path) -> None:
    mlir.to_linalg(mlir.read(source))
