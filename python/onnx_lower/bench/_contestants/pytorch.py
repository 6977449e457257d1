"""The same computation in PyTorch: as it is, and through `torch.compile`, which is Inductor."""

import functools
import importlib
import os
import warnings
from collections.abc import Callable
from typing import Any

from onnx_lower.bench._contestants.contestant import NotApplicable, Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


def eager(workload: Workload, setup: Setup) -> Runner:
    if workload.is_onnx:
        raise NotApplicable("it runs only PyTorch's own ops")
    _, function, inputs = _prepare(workload, setup)
    return _runner(function, inputs)


def inductor(workload: Workload, setup: Setup) -> Runner:
    torch, function, inputs = _prepare(workload, setup)
    with warnings.catch_warnings(action="ignore"):
        # Traced first, a call checks its inputs alone and not the whole translation.
        tracing = importlib.import_module("torch.fx.experimental.proxy_tensor")
        traced = tracing.make_fx(lambda *tensors: function(*tensors))(*inputs)
        return _runner(torch.compile(traced.forward, fullgraph=True, dynamic=False), inputs)


def _prepare(workload: Workload, setup: Setup) -> tuple[Any, Callable[..., Any], list[Any]]:
    # A pool of compiling processes would compete with what is being timed.
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
    from onnx_lower._check.goldens.pytorch import to_tensor
    from onnx_lower.bench._contestants import torch_graph, torch_ops

    torch = torch_graph.torch
    torch.set_num_threads(setup.threads)
    function: Callable[..., Any]
    if workload.in_pytorch:
        function = functools.partial(workload.in_pytorch, torch)
    elif workload.is_onnx:
        function = torch_graph.as_function(workload.model.graph)
    else:
        function = torch_ops.as_function(workload.graph, workload.inputs)
    return torch, function, [*map(to_tensor, workload.inputs)]


def _runner(function: Callable[..., Any], inputs: list[Any]) -> Runner:
    from onnx_lower._check.goldens.pytorch import to_array

    results = function(*inputs)
    results = results if isinstance(results, list | tuple) else [results]
    return Runner(lambda: function(*inputs), [*map(to_array, results)])
