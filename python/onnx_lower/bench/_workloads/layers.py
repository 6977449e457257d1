"""Single nodes: layers of real networks, and random pools."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from onnx_lower._check.compare import Array
from onnx_lower._fuzz.node import NodeCase
from onnx_lower.bench._workloads.workload import Workload, random_array

_OPSET = 22


def standard_layers(wanted: Callable[[str], bool]) -> Iterator[Workload]:
    return (_workload(name, case) for name, case in _standard_cases() if wanted(name))


def random_pools(count: int, seed: int, wanted: Callable[[str], bool]) -> Iterator[Workload]:
    return (_workload(name, case) for name, case in _random_cases(count, seed) if wanted(name))


def _standard_cases() -> Iterator[tuple[str, NodeCase]]:
    stem, tokens = (1, 64, 112, 112), (1, 128, 3072)
    yield "ResNet stem", _pool("MaxPool", stem, 3, 2, 1)
    yield "GoogLeNet", _pool("MaxPool", stem, 3, 2, 0, ceil_mode=1)
    yield "VGG", _pool("MaxPool", (1, 128, 112, 112), 2, 2, 0)
    yield "Inception branch", _pool("MaxPool", (1, 192, 28, 28), 3, 1, 1, ceil_mode=1)
    yield "YOLO SPPF", _pool("MaxPool", (1, 256, 20, 20), 5, 1, 2)
    yield "Video", _pool("MaxPool", (1, 16, 16, 56, 56), 2, 2, 0)
    yield "SegNet", replace(_pool("MaxPool", stem, 2, 2, 0), indices=True)
    yield "Inception v3", _pool("AveragePool", (1, 288, 35, 35), 3, 1, 1)
    yield "DenseNet", _pool("AveragePool", (1, 128, 56, 56), 2, 2, 0)
    yield "ResNet-D", _pool("AveragePool", (1, 256, 55, 55), 2, 2, 0, ceil_mode=1)
    yield "Classifier head", _pool("AveragePool", (8, 2048, 7, 7), 7, 1, 0)
    yield "L2 pool", _pool("LpPool", (1, 64, 56, 56), 3, 2, 0, p=2)
    yield "L3 pool", _pool("LpPool", (1, 64, 56, 56), 3, 2, 0, p=3)
    yield "LayerNorm", _constant_pow(random_array(tokens), 2)
    yield "GELU", _constant_pow(random_array(tokens), 3)
    yield "GeM", _constant_pow(abs(random_array(tokens)), 0.333)
    base, exponent = abs(random_array((2, *tokens)))
    yield "Tensor exponent", NodeCase("Pow", _OPSET, [[base, exponent]])


def _random_cases(count: int, seed: int) -> Iterator[tuple[str, NodeCase]]:
    """2-D float32 pools of a network's size, with NaN and both infinities among the inputs."""
    rng = Random(seed)
    for _ in range(count):
        op_type = rng.choice(["MaxPool", "AveragePool"])
        kernel, stride = rng.choice([2, 2, 3, 3, 3, 4, 5, 7]), rng.choice([1, 2, 2, 3])
        height, width = rng.randint(kernel + 4, 128), rng.randint(kernel + 4, 128)
        shape = (1, max(rng.randint(100_000, 800_000) // (height * width), 1), height, width)
        pad, flags = rng.randint(0, kernel // 2), {"ceil_mode": rng.randint(0, 1)}
        if op_type == "AveragePool":
            flags["count_include_pad"] = rng.randint(0, 1)
        case = _pool(op_type, shape, kernel, stride, pad, **flags)
        x = case.operands[0][0]
        x.flat[rng.sample(range(x.size), 60)] = [np.nan, np.inf, -np.inf] * 20
        yield f"{op_type} {'x'.join(map(str, shape))} k{kernel} s{stride} p{pad}", case


def _workload(name: str, case: NodeCase) -> Workload:
    inputs, goldens = case.data_sets[0]
    return Workload(name, str(case), case.model, inputs, lambda: goldens)


def _pool(
    op_type: str, shape: Sequence[int], kernel: int, stride: int, pad: int, **more: int
) -> NodeCase:
    axes = len(shape) - 2
    window = {"kernel_shape": [kernel] * axes, "strides": [stride] * axes, "pads": [pad] * 2 * axes}
    return NodeCase(op_type, _OPSET, [[random_array(shape)]], {**window, **more})


def _constant_pow(base: Array, exponent: float) -> NodeCase:
    operands = [base, np.array(exponent, base.dtype)]
    return NodeCase("Pow", _OPSET, [operands], exponent_form="initializer")
