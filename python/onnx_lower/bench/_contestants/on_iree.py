"""Our patterns and IREE's own, each as a bare VM call."""

import time
from collections.abc import Callable
from typing import Any

from iree import runtime

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload
from onnx_lower.executors import Compiled
from onnx_lower.executors._batch import STOCK, Executable, lower_whole
from onnx_lower.executors.iree import Program, compile_module


def runner(
    workload: Workload,
    setup: Setup,
    target: str = STOCK,
    note: Callable[[str], None] = lambda text: None,
    **settings: Any,
) -> Runner:
    """`settings` go to `lower`."""
    module = workload.module(target)
    start = time.perf_counter()
    if not lower_whole(module, target, **settings).lowered:
        note(f"  {target} lowered no node, so the time is that of IREE's own lowering")
    lowered = time.perf_counter()
    executable = Executable(module)
    vmfb = compile_module(executable.source.read_bytes(), flags=setup.flags)
    seconds = {"lower": lowered - start, "compile": time.perf_counter() - lowered}

    program = Program(vmfb, threads=setup.threads, reuse_buffers=setup.reuse_buffers)
    executable.compiled = Compiled(lambda inputs: program.run("main", inputs))
    results = executable.run(workload.inputs)
    main, arguments = program.module.lookup_function("main"), program.upload(workload.inputs)
    invoke, count = program.context.invoke, len(results)
    return Runner(lambda: invoke(main, arguments, runtime.VmVariantList(count)), results, seconds)
