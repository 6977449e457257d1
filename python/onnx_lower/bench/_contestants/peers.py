"""The runtimes that we are timed against, and the copy that none of them should beat."""

import importlib.util
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from onnx_lower.bench._contestants import inductor, on_iree, onnx_runtime, open_vino, xnnpack
from onnx_lower.bench._contestants.contestant import Runner, Setup
from onnx_lower.bench._workloads.workload import Workload


class Peer(NamedTuple):
    title: str
    module: str
    runner: Callable[[Workload, Setup], Runner]

    @property
    def is_installed(self) -> bool:
        return importlib.util.find_spec(self.module) is not None


PEERS = {
    "stock": Peer("Stock IREE", "iree", on_iree.runner),
    "onnxruntime": Peer("ONNX Runtime", "onnxruntime", onnx_runtime.runner),
    "openvino": Peer("OpenVINO", "openvino", open_vino.runner),
    "inductor": Peer("Inductor", "torch", inductor.runner),
    "xnnpack": Peer("XNNPACK", "ai_edge_litert", xnnpack.runner),
}


def copy(workload: Workload) -> Callable[[], object]:
    """A memcpy, on one thread, that moves as many bytes as the graph reads and writes."""
    moved = sum(array.nbytes for array in (*workload.inputs, *workload.goldens))
    source = np.ones(moved // 2, np.uint8)
    target = source.copy()
    return lambda: np.copyto(target, source)
