"""PyTorch's Inductor: `torch.compile` of the same computation."""

import importlib
import os
import warnings

from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


def runner(workload: Workload, setup: Setup) -> Runner:
    # A pool of compiling processes would compete with what is being timed.
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
    from onnx_lower.bench._contestants.torch_graph import as_function, torch

    torch.set_num_threads(setup.threads)
    inputs = [torch.from_numpy(array) for array in workload.inputs]
    function = as_function(workload.model.graph)
    with warnings.catch_warnings(action="ignore"):
        # Traced first, a call checks its inputs alone and not the whole translation.
        tracing = importlib.import_module("torch.fx.experimental.proxy_tensor")
        traced = tracing.make_fx(function)(*inputs)
        compiled = torch.compile(traced.forward, fullgraph=True, dynamic=False)
        results = [result.numpy() for result in compiled(*inputs)]
    return Runner(lambda: compiled(*inputs), results)
