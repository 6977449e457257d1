"""Upstream passes and MLIR's ExecutionEngine, with our patterns or with torch-mlir's own."""

import os
import time
from collections.abc import Callable
from typing import Any

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.executors import Compiled, mlir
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
    start = time.perf_counter()
    if not lower_whole(module, target, **settings).lowered:
        note(f"  {target} lowered no node, so the time is that of torch-mlir's own lowering")
    lowered = time.perf_counter()
    executable = Executable(module)
    main = mlir.compile(executable.source, setup.threads)
    seconds = {"lower": lowered - start, "compile": time.perf_counter() - lowered}

    executable.compiled = Compiled(main)
    return Runner(main.bound_to(workload.inputs), executable.run(workload.inputs), seconds)
