"""The runtimes that we are timed against, and the copy that none of them should beat."""

import importlib.util
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from onnx_lower.bench._contestants import (
    on_iree,
    on_mlir,
    onnx_runtime,
    open_vino,
    pytorch,
    xnnpack,
)
from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


class Peer(NamedTuple):
    title: str
    module: str
    runner: Callable[[Workload, Setup], Runner]
    takes_aten: bool = False

    @property
    def is_installed(self) -> bool:
        return importlib.util.find_spec(self.module) is not None


PEERS = {
    "stock": Peer("Stock IREE", "iree", on_iree.runner, takes_aten=True),
    "stock-mlir": Peer("Stock MLIR", "torch_mlir", on_mlir.runner, takes_aten=True),
    "onnxruntime": Peer("ONNX Runtime", "onnxruntime", onnx_runtime.runner),
    "openvino": Peer("OpenVINO", "openvino", open_vino.runner),
    "inductor": Peer("Inductor", "torch", pytorch.inductor, takes_aten=True),
    "eager": Peer("PyTorch eager", "torch", pytorch.eager, takes_aten=True),
    "xnnpack": Peer("XNNPACK", "ai_edge_litert", xnnpack.runner),
}


def copy(workload: Workload) -> Callable[[], object]:
    """A memcpy, on one thread, that moves as many bytes as the graph reads and writes."""
    source = np.ones(workload.bytes_moved() // 2, np.uint8)
    target = source.copy()
    return lambda: np.copyto(target, source)
