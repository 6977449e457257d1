"""Our patterns and IREE's own, each as a bare VM call."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from iree import runtime

import onnx_lower
from onnx_lower._batch import element_type, merge_modules
from onnx_lower._iree import Program, compile_module
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload

# IREE's usual flags for a CPU, in place of the harness's, which are for whole networks.
FLAGS = (
    "--iree-opt-level=O2",
    "--iree-opt-data-tiling=false",
    "--iree-global-opt-use-im2col-for-convs=false",
)
_FUNCTION = "model_0"


class WrongResult(Exception):
    """Our result differs from the golden one, so its time means nothing."""


def ours(
    workload: Workload, setup: Setup, target: str, note: Callable[[str], None], **settings: Any
) -> Runner:
    """`settings` go to `lower`."""
    module = import_model(prepare_model(workload.model))
    report = onnx_lower.lower(module, target, **settings)
    for node in report.declined:
        note(f"  left to IREE: {node}")
    if not report.lowered:
        note(f"  {target} lowered no node, so the time is that of IREE's own lowering")
    runner = _runner(module, workload, setup)
    if mismatch := workload.mismatch(runner.results):
        raise WrongResult(str(mismatch))
    return runner


def stock(workload: Workload, setup: Setup) -> Runner:
    return _runner(import_model(prepare_model(workload.model), upgrade_ours=True), workload, setup)


def _runner(module: Any, workload: Workload, setup: Setup) -> Runner:
    program = Program(compile_module(merge_modules([module]), flags=FLAGS), **asdict(setup))
    types = [element_type(value) for value in workload.model.graph.output]
    results = program.run(_FUNCTION, workload.inputs, types)
    function = program.module.lookup_function(_FUNCTION)
    arguments, count = program.upload(workload.inputs), len(results)
    return Runner(
        lambda: program.context.invoke(function, arguments, runtime.VmVariantList(count)), results
    )
