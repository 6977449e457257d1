"""Kernels take a maximum ahead of a rising formula, and a wide one from a narrower one."""

import numpy as np
import pytest
from fused_graphs import Fused, compile_all

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import import_for, lower_whole

STEM = "MaxPool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1]>"
BIASES = "float[4,1,1] bias = {0.5, inf, -inf, nan}, float two = {2}, float minus = {-2}"


def before_a_maximum(formula, pool=STEM, inputs=""):
    text = f"(float[1,4,7,9] x{inputs}) => (y) <{BIASES}> {{ {formula} y = {pool}(a) }}"
    return Fused(text, [])


def pyramid(*pools, x="float[1,2,9,11] x"):
    nodes = " ".join(f"y{i} = MaxPool<{pool}>(x)" for i, pool in enumerate(pools))
    outputs = ", ".join(f"y{i}" for i in range(len(pools)))
    return Fused(f"({x}) => ({outputs}) {{ {nodes} }}", [])


def square(kernel):
    return f"kernel_shape=[{kernel},{kernel}], pads={[kernel // 2] * 4}"


RISING = {
    "scaled and shifted": before_a_maximum("t = Tanh(x) s = Mul(two, t) a = Add(s, bias)"),
    "after a falling step": before_a_maximum("n = Mul(x, minus) a = Sigmoid(n)"),
}
NOT_RISING = {
    "a negative factor": before_a_maximum("t = Tanh(x) a = Mul(t, minus)"),
    "a factor of any sign": before_a_maximum("t = Tanh(x) a = Mul(t, bias)"),
    "taken off a number": before_a_maximum("t = Tanh(x) a = Sub(two, t)"),
    "a bias for each column": before_a_maximum("t = Tanh(x) a = Add(t, b)", inputs=", float[9] b"),
    "two infinities": before_a_maximum("t = Exp(x) a = Add(t, bias)"),
    "empty windows": before_a_maximum("a = Tanh(x)", "MaxPool<kernel_shape=[3,3], pads=[3,0,0,0]>"),
}
PYRAMIDS = {
    "spp": pyramid(square(5), square(9), square(13)),
    "uneven": pyramid(
        'kernel_shape=[2,3], auto_pad="SAME_LOWER"',
        "kernel_shape=[2,9], pads=[0,7,1,1]",
        "kernel_shape=[12,4], pads=[11,1,0,2]",
        x="int8[N,2,H,W] x",
    ),
}
GRAPHS = RISING | NOT_RISING | PYRAMIDS


@pytest.fixture(scope="module")
def programs():
    return compile_all(GRAPHS, "vector", executor="mlir")


def lowered(graph, **options):
    module = import_for(prepare_model(graph.model), "iree-cpu")
    return module, lower_whole(module, "iree-cpu", **options).lowered


@pytest.mark.parametrize("name", GRAPHS)
def test_results(programs, name):
    for _, got, golden in GRAPHS[name].results(programs[name]):
        np.testing.assert_allclose(got, golden, rtol=1e-5)


@pytest.mark.parametrize("name", RISING | NOT_RISING)
def test_only_a_rising_formula_waits_for_the_maximum(name):
    """Any other is computed in bands, or for each tap in a loop that isn't unrolled."""
    _, (entry,) = lowered(GRAPHS[name], vector_bits=256)
    comes_first = "banded-windows" in entry.schedule or "unroll 1)" in entry.schedule
    assert comes_first == (name in NOT_RISING)


@pytest.mark.parametrize(("fuse", "kernels"), [(True, 1), (False, 3)])
def test_spp_is_three_runs_of_one_kernel(fuse, kernels):
    module, _ = lowered(PYRAMIDS["spp"], fuse=fuse)
    assert str(module).count("stream.executable.export") == kernels
