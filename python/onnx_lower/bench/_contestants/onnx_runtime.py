"""ONNX Runtime, with I/O binding."""

import os

import numpy as np

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


def runner(workload: Workload, setup: Setup) -> Runner:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime as ort

    options, graph = ort.SessionOptions(), workload.model.graph
    options.intra_op_num_threads, options.log_severity_level = setup.threads, 4
    file = workload.model.SerializeToString()
    session = ort.InferenceSession(file, options, ["CPUExecutionProvider"])
    results = [np.empty_like(golden) for golden in workload.goldens]
    wrap = ort.OrtValue.ortvalue_from_numpy
    inputs, outputs = [*map(wrap, workload.inputs)], [*map(wrap, results)]
    binding = session.io_binding()
    for declared, value in zip(graph.input, inputs, strict=True):
        binding.bind_ortvalue_input(declared.name, value)
    for declared, value in zip(graph.output, outputs, strict=True):
        binding.bind_ortvalue_output(declared.name, value)
    session.run_with_iobinding(binding)
    # The binding doesn't keep its values alive.
    return Runner(lambda: (session.run_with_iobinding(binding), inputs, outputs), results)
