"""Which kernel a plan gets, and that it keeps within IREE's default limits."""

import re
from pathlib import Path

import numpy as np
import onnx.parser
import pytest

import onnx_lower
from checking import check_cases
from onnx_lower import kit
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch
from onnx_lower_patterns.kernels.table import KERNELS
from test_kernels import STEM, pool

DEFAULT_STACK = ["--iree-llvmcpu-stack-allocation-limit=32768"]
SCHEDULES = {
    "across-windows": ("1,8,56,56", "MaxPool<kernel_shape=[3,3]>(x)"),
    "along-window": ("1,8,4000", "MaxPool<kernel_shape=[500], strides=[500]>(x)"),
    "channel-lanes": ("1,8,56,56", "LRN<size=3>(x)"),
    "flat-planes": ("4,64,4,4", "MaxPool<kernel_shape=[2,2], strides=[2,2]>(x)"),
    "plane-lanes": ("4,64,12,12", "MaxPool<kernel_shape=[6,6], strides=[6,6]>(x)"),
    "plane-lanes across-windows": ("n,c,h,w", "MaxPool<kernel_shape=[2,2]>(x)"),
    "sliding-line sliding-line": ("1,8,90,90", "MaxPool<kernel_shape=[21,21]>(x)"),
    "short-rows": ("4,64,3", "GlobalMaxPool(x)"),
    "contiguous-rows": ("4,64,300", "GlobalMaxPool(x)"),
}


def model(graph):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 21]> g {graph}')


def lowered(graph, target="iree-cpu", **settings):
    module = import_model(prepare_model(model(graph)))
    return onnx_lower.lower(module, target, vector_bits=256, **settings).lowered


def node(shape, call, element="float"):
    result = ",".join("?" for _ in shape.split(","))
    return f"({element}[{shape}] x) => ({element}[{result}] y) {{ y = {call} }}"


@pytest.mark.parametrize("kernels", SCHEDULES)
def test_each_kernel_gets_its_kind_of_plan(kernels):
    (entry,) = lowered(node(*SCHEDULES[kernels]))
    assert " ".join(word for word in entry.schedule.split() if "-" in word) == kernels


def test_a_schedule_says_how_axes_are_merged_and_tiled():
    (entry,) = lowered(node(*SCHEDULES["across-windows"]), "vector")
    assert entry.schedule == (
        "the windows over axes [[1], [2], [3]] by across-windows (16 lanes, tile 54, unroll 32)"
    )


@pytest.mark.parametrize(
    ("target", "shape", "call", "schedule"),
    [
        ("linalg", *SCHEDULES["across-windows"], "one pooling op or generic"),
        ("linalg", *SCHEDULES["sliding-line sliding-line"], "a chain of pooling ops or generics"),
        ("torch", *SCHEDULES["across-windows"], "aten's pooling op"),
        ("vector", "3", "Pow(x, x)", "elementwise ops, and no kernel: it has under 32 elements"),
    ],
)
def test_a_schedule_without_a_kernel_names_its_ops(target, shape, call, schedule):
    assert [entry.schedule for entry in lowered(node(shape, call), target)] == [schedule]


def test_a_formula_of_bools_gets_no_kernel():
    def is_above_two(node):
        x = kit.read_input(node, 0)
        return kit.map_elements(x**x > 2)

    graph = "(float[99] x) => (bool[99] y) { y = IsNaN(x) }"
    [program] = compile_batch(
        [model(graph)], "vector", executor="mlir", patterns={"IsNaN": is_above_two}
    )
    x = np.linspace(0, 3, 99, dtype=np.float32)
    np.testing.assert_array_equal(program.run([x])[0], x**x > 2)


def test_a_row_with_too_many_taps_for_other_kernels_gets_planes():
    graph = node("4,8,80", "MaxPool<kernel_shape=[40], dilations=[2], strides=[2]>(x)")
    assert "plane-lanes" in lowered(graph)[0].schedule
    [program] = compile_batch([model(graph)], "vector", executor="mlir", vector_bits=256)
    x = np.random.default_rng(0).standard_normal((4, 8, 80), np.float32)
    np.testing.assert_array_equal(program.run([x])[0], x[..., ::2].max(axis=2, keepdims=True))


def test_a_documented_kernel_is_one_class_and_one_line(monkeypatch):
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text()
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(block, names)
    for name in KERNELS:  # In place, so that the table keeps its order.
        monkeypatch.setitem(KERNELS, name, names["OneRow" if "rows" in name else "OneWindow"])
    for kernel in ("across-windows", "contiguous-rows"):
        assert "1 lanes, tile 1" in lowered(node(*SCHEDULES[kernel]))[0].schedule
    cases = [
        pool("MaxPool", (1, 2, 9, 8), indices=True, **STEM),
        pool("AveragePool", (1, 2, 9, 8), (2, 1, 4, 5), **STEM),
        pool("GlobalAveragePool", (2, 3, 9, 8)),
    ]
    assert [x.kind for x in check_cases(cases, "vector", executor="mlir")] == ["right"] * 3


def many_static_tensors():
    inputs = "".join(f", float[1,2,4] a{i}" for i in range(31))
    adds = " ".join(f"p{i + 1} = Add(p{i}, a{i})" for i in range(31))
    graph = f"""(float[1,2,5] x{inputs}) => (float[1,2,4] p31) {{
        p0 = MaxPool<kernel_shape=[2]>(x) {adds} }}"""
    ones = [np.ones((1, 2, 5), np.float32), *[np.ones((1, 2, 4), np.float32)] * 31]
    return graph, ones, np.full((1, 2, 4), 32)


def many_dynamic_tensors():
    """Each lies at a run-time offset of one buffer, which takes push constants too."""
    copies = " ".join(f"t{i + 1} = MaxPool<kernel_shape=[1,1]>(t{i})" for i in range(29))
    adds = " ".join(f"p{i + 1} = Add(p{i}, t{i + 1})" for i in range(28))
    graph = f"""(float[n,c,h,w] t0) => (float[n,c,h,w] p28) {{
        {copies} p0 = MaxPool<kernel_shape=[1,2], pads=[0,1,0,0]>(t29) {adds} }}"""
    x = np.random.default_rng(0).random((2, 3, 2, 40), np.float32)
    return graph, [x], np.maximum(x, np.concatenate([x[..., :1], x[..., :-1]], axis=3)) + 28 * x


def many_states():
    norms = " ".join(f"d{i} = Sub(q, c{i}) n{i} = ReduceL2(d{i}, last)" for i in range(10))
    graph = f"""(float[32,40] x{"".join(f", float[40] c{i}" for i in range(10))}) => (float[32,1] y)
        <int64[1] last = {{-1}}, float two = {{2}}> {{
        q = Pow(x, two) {norms} y = Min({", ".join(f"n{i}" for i in range(10))}) }}"""
    random = np.random.default_rng(0)
    x, centres = random.random((32, 40), np.float32), random.random((10, 40), np.float32)
    distances = np.linalg.norm(np.float64(x)[:, None] ** 2 - centres, axis=2)
    return graph, [x, *centres], distances.min(axis=1, keepdims=True)


def test_kernels_keep_within_the_default_limits_of_iree():
    cases = [many_static_tensors(), many_dynamic_tensors(), many_states()]
    models = [model(graph) for graph, _, _ in cases]
    programs = compile_batch(models, "iree-cpu", vector_bits=512, flags=DEFAULT_STACK)
    for program, (_, inputs, golden) in zip(programs, cases, strict=True):
        assert not isinstance(program, Exception), program
        np.testing.assert_allclose(program.run(inputs)[0], golden, rtol=1e-5)


def test_a_group_stops_growing_at_those_limits():
    *_, last = lowered(many_dynamic_tensors()[0])
    assert "across-windows" in last.schedule and 20 < len(last.fused) < 28
    assert "more than 30 tensors and dynamic sizes" in last.unfused[-1].reason
