"""ONNX Runtime, as a peer and as a source of goldens."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx

from onnx_lower._compare import Array
from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


def runner(workload: Workload, setup: Setup) -> Runner:
    session, graph = _session(workload.model, setup.threads, rewrites=True), workload.model.graph
    results = [np.empty_like(golden) for golden in workload.goldens]
    wrap = _library().OrtValue.ortvalue_from_numpy
    inputs, outputs = [*map(wrap, workload.inputs)], [*map(wrap, results)]
    binding = session.io_binding()
    for declared, value in zip(graph.input, inputs, strict=True):
        binding.bind_ortvalue_input(declared.name, value)
    for declared, value in zip(graph.output, outputs, strict=True):
        binding.bind_ortvalue_output(declared.name, value)
    session.run_with_iobinding(binding)
    # The binding doesn't keep its values alive.
    return Runner(lambda: (session.run_with_iobinding(binding), inputs, outputs), results)


def run_as_written(model: onnx.ModelProto, inputs: Sequence[Array]) -> list[Array]:
    """Each node means what it says, not what a fusion makes of it."""
    feeds = {value.name: array for value, array in zip(model.graph.input, inputs, strict=True)}
    return list(_session(model, threads=1, rewrites=False).run(None, feeds))


def _session(model: onnx.ModelProto, threads: int, *, rewrites: bool) -> Any:
    ort = _library()
    options = ort.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    if not rewrites:
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    return ort.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def _library() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    return onnxruntime
