"""Series of single pools: ever wider ones, and random ones."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

import numpy as np

from onnx_lower.bench._workloads.stored import from_text, with_onnxruntime
from onnx_lower.bench._workloads.workload import Shape, Workload, other_sizes

WIDE_KERNELS = (7, 15, 31, 41, 63)
OPERATORS = ("MaxPool", "AveragePool")
_MASK = (1, 1, 480, 640)


def wide_windows(seed: int | None = None) -> Iterator[Workload]:
    """Ever wider windows at stride 1, all on one input."""
    shape = other_sizes(_MASK, seed, "wide")
    for operator in OPERATORS:
        for kernel in WIDE_KERNELS:
            window = {"kernel_shape": [kernel] * 2, "pads": [kernel // 2] * 4}
            yield with_onnxruntime(_pool(wide_name(operator, kernel), operator, shape, window))


def wide_name(operator: str, kernel: int) -> str:
    return f"{operator} {kernel}x{kernel}"


def random_pools(count: int, seed: int, wanted: Callable[[str], bool]) -> Iterator[Workload]:
    """2-D float32 pools of a network's size, with NaN and both infinities among the inputs."""
    rng = Random(seed)
    for _ in range(count):
        operator = rng.choice(OPERATORS)
        kernel, stride = rng.choice([2, 2, 3, 3, 3, 4, 5, 7]), rng.choice([1, 2, 2, 3])
        height, width = rng.randint(kernel + 4, 128), rng.randint(kernel + 4, 128)
        shape = (1, max(rng.randint(100_000, 800_000) // (height * width), 1), height, width)
        pad, flags = rng.randint(0, kernel // 2), {"ceil_mode": rng.randint(0, 1)}
        if operator == "AveragePool":
            flags["count_include_pad"] = rng.randint(0, 1)
        window = {"kernel_shape": [kernel] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
        name = f"{operator} {'x'.join(map(str, shape))} k{kernel} s{stride} p{pad}"
        workload = _pool(name, operator, shape, {**window, **flags}, opset=22)
        [x] = workload.inputs
        x.flat[rng.sample(range(x.size), 60)] = [np.nan, np.inf, -np.inf] * 20
        if wanted(name):
            yield workload


def _pool(
    name: str, operator: str, shape: Shape, attributes: Mapping[str, object], opset: int = 21
) -> Workload:
    listed = ", ".join(f"{key} = {value}" for key, value in attributes.items())
    text = f"""<ir_version: 10, opset_import: ["" : {opset}]>
        pool (float{list(shape)} x) => (float[] y) {{ y = {operator} <{listed}> (x) }}"""
    return from_text(name, text)
