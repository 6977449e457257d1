"""Rows that take several stages, and formulas that a pool computes, against NumPy in float64."""

import re
from typing import NamedTuple

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import compile_batch, import_for, lower_whole

LONG = 2**18 + 5


class Case(NamedTuple):
    text: str
    kernels: str
    """Those of all its groups, in order."""
    expected: object
    mean: float = 0


def standardized(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-5)


def in_groups(x, weight, bias, groups=2):
    y = standardized(x.reshape(len(x), groups, -1), 2).reshape(x.shape)
    along_channels = (-1, *[1] * (x.ndim - 2))
    return y * weight.reshape(along_channels) + bias.reshape(along_channels)


def halved(x, reduce):
    *outer, height, width = x.shape
    return reduce(x.reshape(*outer, height // 2, 2, width // 2, 2), (-3, -1))


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def before_a_pool(shape, name, kernel, stride, pad):
    """A Sigmoid and a factor for each channel, and then windows that count their padding."""
    sizes = shape.split(",")
    spatial = tuple(range(2, len(sizes)))
    window = {"kernel_shape": [kernel], "strides": [stride], "pads": [pad, pad]}
    attributes = [f"{key}={value * len(spatial)}" for key, value in window.items()]
    attributes += ["count_include_pad=1"] * (name == "Average")
    fill, reduce = (0, np.mean) if name == "Average" else (-np.inf, np.max)

    def expected(x, w):
        x = np.pad(sigmoid(x) * w, [[0, 0]] * 2 + [[pad] * 2] * len(spatial), constant_values=fill)
        windows = np.lib.stride_tricks.sliding_window_view(x, [kernel] * len(spatial), spatial)
        windows = windows[:, :, *[slice(None, None, stride)] * len(spatial)]
        return reduce(windows, tuple(range(-len(spatial), 0)))

    inputs = f"float[{shape}] x, float[{sizes[1]}{',1' * len(spatial)}] w"
    body = f"s = Sigmoid(x)  a = Mul(s, w)  y = {name}Pool<{', '.join(attributes)}>(a)"
    return Case(f"({inputs}) => (y) {{ {body} }}", "banded-windows", expected)


def reduction(shape, axes, body, *rest, **more):
    constants = f"<float two = {{2}}, int64[{len(axes)}] axes = {set(axes)}>"
    return Case(f"(float{shape} x) => (y) {constants} {{ {body} }}", *rest, **more)


def group_norm(shape, before, after, *rest, groups=2):
    inputs = f"float[{shape}] x, float[{shape.split(',')[1]}] w, float[{shape.split(',')[1]}] b"
    body = f"a = {before}(x)  n = GroupNormalization<num_groups={groups}>(a, w, b)  y = {after}"
    return Case(f"({inputs}) => (y) <int64[1] axes = {{1}}> {{ {body} }}", *rest)


VARIANCE = "m = ReduceMean(x, axes)  d = Sub(x, m)  s = Pow(d, two)  y = ReduceMean(s, axes)"
POOL = "<kernel_shape=[2,2], strides=[2,2]>(n)"

CASES = {
    "a long variance": reduction(
        [8, LONG], (1,), VARIANCE, "contiguous-rows", lambda x: x.var(1, keepdims=True), mean=1e5
    ),
    "a long variance in pieces": reduction(
        [2, LONG],
        (1,),
        VARIANCE,
        "contiguous-rows merge-pieces",
        lambda x: x.var(1, keepdims=True),
        mean=1e5,
    ),
    "pieces of rows that lie apart": reduction(
        [LONG, 5],
        (0,),
        VARIANCE,
        "strided-rows merge-pieces",
        lambda x: x.var(0, keepdims=True),
        mean=1e4,
    ),
    "pieces with a fast path": reduction(
        [3, 1, 331, 401],
        (2, 3),
        "p = GlobalMaxPool(x)  n = ReduceL2(x, axes)  y = Add(p, n)",
        "contiguous-rows merge-pieces",
        lambda x: x.max((2, 3), keepdims=True) + np.sqrt((x * x).sum((2, 3), keepdims=True)),
    ),
    "pieces of an outer axis, some empty": reduction(
        [33, 2, 4001],
        (0, 2),
        "s = Pow(x, two)  y = ReduceSum(s, axes)",
        "contiguous-rows merge-pieces",
        lambda x: (x * x).sum((0, 2), keepdims=True),
    ),
    "a norm of one row": Case(
        f"(float[1,{LONG}] x, float[{LONG}] w) => (y) {{ y = LayerNormalization(x, w) }}",
        "contiguous-rows merge-pieces channel-lanes",
        lambda x, w: standardized(x, 1) * w,
    ),
    "an activation that is kept in scratch": group_norm(
        "5,6,19",
        "Sigmoid",
        "Identity(n)",
        "contiguous-rows",
        lambda x, *p: in_groups(sigmoid(x), *p),
    ),
    "an activation that is stored first": group_norm(
        "N,6,2501",
        "Sigmoid",
        "Identity(n)",
        "channel-lanes contiguous-rows",
        lambda x, *p: in_groups(sigmoid(x), *p),
    ),
    "a few short groups of many items": group_norm(
        "N,27",
        "Relu",
        "Identity(n)",
        "contiguous-rows",
        lambda x, *p: in_groups(np.maximum(x, 0), *p, 3),
        groups=3,
    ),
    "weights that outgrow the cache": group_norm(
        "3,4500",
        "Identity",
        "Identity(n)",
        "contiguous-rows",
        lambda *inputs: in_groups(*inputs, 450),
        groups=450,
    ),
    "a norm before a pool": group_norm(
        "N,6,10,38",
        "Identity",
        f"MaxPool{POOL}",
        "contiguous-rows across-windows",
        lambda *inputs: halved(in_groups(*inputs), np.max),
    ),
    "a norm before a maximum over channels": group_norm(
        "N,6,37",
        "Identity",
        "ReduceMax(n, axes)",
        "contiguous-rows strided-rows",
        lambda *inputs: in_groups(*inputs).max(1, keepdims=True),
    ),
    "a norm before a transposed pool with a margin": Case(
        """(float[2,6,8,20] x, float[20] w) => (y) <int64[8] pads = {0,0,1,1,0,0,1,1}> {
            l = LayerNormalization(x, w)  t = Transpose<perm=[0,3,1,2]>(l)  n = Pad(t, pads)
            y = AveragePool<kernel_shape=[2,2], strides=[2,2]>(n) }""",
        "contiguous-rows channel-lanes",
        lambda x, w: halved(
            np.pad((standardized(x, 3) * w).transpose(0, 3, 1, 2), [[0] * 2] * 2 + [[1] * 2] * 2),
            np.mean,
        ),
    ),
    "a spelled-out L1 norm": reduction(
        [3, 70],
        (1,),
        "a = Abs(x)  m = ReduceMean(a, axes)  y = Div(x, m)",
        "contiguous-rows",
        lambda x: x / np.abs(x).mean(1, keepdims=True),
    ),
    "ReduceL1": reduction(
        [3, 70], (1,), "y = ReduceL1(x, axes)", "contiguous-rows", lambda x: abs(x).sum(1)[:, None]
    ),
    "a formula on planes that fill their last vector badly": Case(
        """(float[2,5,9,9] x, float[5,1,1] e) => (y) {
            s = Sigmoid(x)  p = Pow(s, e)  y = Tanh(p) }""",
        "channel-lanes",
        lambda x, e: np.tanh(sigmoid(x) ** e),
    ),
    "a formula in several bands": before_a_pool("2,3,211,83", "Max", 3, 2, 1),
    "bands of a dynamic axis": before_a_pool("1,2,H,9", "Average", 4, 1, 2),
    "bands of volumes": before_a_pool("1,2,41,13,21", "Average", 3, 2, 1),
    "bands of rows": before_a_pool("900,1,10", "Max", 2, 2, 0),
    "a reduction after a pool": reduction(
        [2, 9, 64, 64],
        (1,),
        f"n = Identity(x)  p = MaxPool{POOL}  y = ReduceSum(p, axes)",
        "across-windows strided-rows",
        lambda x: halved(x, np.max).sum(1, keepdims=True),
    ),
}


def graph(case):
    return Fused(case.text, [])


@pytest.mark.parametrize("name", CASES)
def test_kernels(name):
    module = import_for(prepare_model(graph(CASES[name]).model), "vector")
    schedules = " ".join(x.schedule for x in lower_whole(module, "vector", vector_bits=256).lowered)
    assert " ".join(re.findall(r"by ([\w-]+)", schedules)) == CASES[name].kernels


def test_a_long_formula_keeps_several_registers_in_flight():
    model = graph(CASES["a formula on planes that fill their last vector badly"]).model
    report = lower_whole(import_for(prepare_model(model), "vector"), "vector", vector_bits=256)
    assert "32 lanes" in report.lowered[0].schedule


@pytest.mark.parametrize(
    ("target", "executor", "vector_bits"), [("iree-cpu", "iree", 256), ("vector", "mlir", 512)]
)
def test_values(target, executor, vector_bits):
    models = [graph(case).model for case in CASES.values()]
    programs = compile_batch(models, target, executor=executor, vector_bits=vector_bits)
    for (name, case), model, program in zip(CASES.items(), models, programs, strict=True):
        random = np.random.default_rng(0)
        x, *others = (
            random.normal(size=[dim.dim_value or 23 for dim in x.type.tensor_type.shape.dim])
            for x in model.graph.input
        )
        for special in (None, np.nan, np.inf):
            inputs = [np.float32(y) for y in (x + case.mean, *others)]
            inputs[0].flat[-2] = special or inputs[0].flat[-2]
            with np.errstate(all="ignore"):
                golden = case.expected(*map(np.float64, inputs))
            np.testing.assert_allclose(program.run(inputs)[0], golden, 1e-5, 1e-5, err_msg=name)


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        ("AveragePool<kernel_shape=[3,3]>(n)", "the windows overlap"),
        (f"MaxPool{POOL}", "its result has other users"),
    ],
)
def test_a_norm_is_written_where_that_is_cheaper(after, reason):
    model = graph(group_norm("2,6,10,38", "Identity", after, "", None)).model
    if "users" in reason:
        model.graph.output.add(name="n")
    report = lower_whole(import_for(prepare_model(model), "vector"), "vector")
    assert len([x for x in report.lowered if x.schedule]) == 2
    assert any(reason in each.reason for x in report.lowered for each in x.unfused)


def test_a_norm_stays_for_a_cast_that_its_reader_only_copies():
    text = """(float16[1,4,8,32] x, float16[32] w) => (y, u) { n = LayerNormalization(x, w)
        a = Cast<to=1>(n)  b = Cast<to=1>(n)  u = Sin(b)  c = Mul(a, b)
        y = MaxPool<kernel_shape=[2,2], strides=[2,2]>(c) }"""
    (program,) = compile_batch([Fused(text, []).model], "vector", executor="mlir")
    x = np.random.default_rng(0).normal(size=(1, 4, 8, 32)).astype(np.float16)
    y, u = program.run([x, np.ones(32, np.float16)])
    n = standardized(np.float64(x), 3)
    np.testing.assert_allclose(y, halved(n * n, np.max), 2e-3, 2e-3)
    np.testing.assert_allclose(u, np.sin(n), 2e-3, 2e-3)


def test_a_short_rows_weight_is_loaded_whole():
    """A vector that is longer than the weight would be filled lane by lane, for every row."""
    text = "(float[64,24] x, float[24] w) => (y) { n = LayerNormalization(x, w)  y = Sigmoid(n) }"
    module = import_for(prepare_model(Fused(text, []).model), "vector")
    lower_whole(module, "vector", vector_bits=256)
    assert "tensor<24xf32>, vector<24xf32>" in str(module)
    assert "tensor.extract" not in str(module)


def residual_norm(element, length):
    """As exporters spell it: the sum is rounded to 16 bits, and the norm computes in float32."""
    shape, last = f"{element}[3,{length}]", "int64[1] axes = {1}"
    text = f"""({shape} x, {shape} r) => (y) <{last}, float two = {{2}}, float eps = {{1e-5}}> {{
        a = Add(x, r)  f = Cast<to=1>(a)  m = ReduceMean(f, axes)  d = Sub(f, m)  s = Pow(d, two)
        v = ReduceMean(s, axes)  e = Add(v, eps)  q = Sqrt(e)  y = Div(d, q) }}"""
    return Fused(text, []).model


KEPT_SUMS = {
    ("float16", 4001): "f32",
    ("bfloat16", 4001): "f32",
    ("float16", 8001): "f16",
    ("bfloat16", 8001): "bf16",
}
"""The type in scratch. The sum is kept wide if it then still fits."""


@pytest.mark.parametrize(("element", "length"), KEPT_SUMS)
def test_a_residual_sum_of_16_bits_is_kept_for_the_later_sweeps(element, length):
    module = import_for(prepare_model(residual_norm(element, length)), "iree-cpu")
    lower_whole(module, "iree-cpu")
    arrays = re.findall(r"memref.alloca.*memref<(\d+)x(\w+)>", str(module))
    assert [kind for size, kind in arrays if int(size) >= length] == [KEPT_SUMS[element, length]]


@pytest.mark.parametrize(("target", "executor"), [("iree-cpu", "iree"), ("vector", "mlir")])
def test_every_sweep_sees_the_rounded_residual_sum(target, executor):
    """At a mean of 32, a sweep that skipped the rounding would be off by 0.01 or more."""
    cases = [*KEPT_SUMS, ("float16", "n"), ("bfloat16", "n")]  # A dynamic row is not kept.
    programs = compile_batch([residual_norm(*x) for x in cases], target, executor=executor)
    for (element, length), program in zip(cases, programs, strict=True):
        module = import_for(prepare_model(residual_norm(element, length)), target)
        (group,) = lower_whole(module, target).lowered
        assert "contiguous-rows" in group.schedule and len(group.fused) == 8
        shape = (2, 3, 77 if length == "n" else length)
        x, r = np.random.default_rng(0).normal(16, 1, shape).astype(element)
        golden = standardized(np.float64(x + r), 1)
        np.testing.assert_allclose(program.run([x, r])[0], golden, 1e-4, 1e-4, err_msg=element)


@pytest.mark.parametrize(("target", "executor"), [("iree-cpu", "iree"), ("vector", "mlir")])
def test_rows_of_up_to_15_lie_end_to_end_with_avx512(target, executor):
    text = "(float[{0},{1}] x, float[{1}] w) => (y) {{ y = LayerNormalization(x, w) }}"
    rows = {("N", 8): (1, 37), ("N", 15): (3, 64), (301, 9): (301,)}
    models = [Fused(text.format(*shape), []).model for shape in rows]
    programs = compile_batch(models, target, executor=executor, vector_bits=512)
    for (_, length), counts, model, program in zip(
        rows, rows.values(), models, programs, strict=True
    ):
        for bits, kernel in {256: "contiguous-rows", 512: "short-rows"}.items():
            report = lower_whole(import_for(prepare_model(model), target), target, vector_bits=bits)
            assert kernel in report.lowered[0].schedule
        for count in counts:
            x = np.random.default_rng(0).standard_normal((count + 1, length), np.float32)
            x, w = x[1:], x[0]
            x[count // 2 + 1 :: 7, -1] = np.nan  # It must stay in its own row.
            np.testing.assert_allclose(program.run([x, w])[0], standardized(x, 1) * w, 1e-5, 1e-5)


@pytest.mark.parametrize(("target", "executor"), [("iree-cpu", "iree"), ("vector", "mlir")])
def test_small_dynamic_planes_get_their_kernel_under_a_long_formula(target, executor):
    text = f"""(float[1,19,H,W] n, float[19,1,1] e) => (y) {{
        p = MaxPool{POOL}  s = Sigmoid(p)  y = Pow(s, e) }}"""
    model, random = Fused(text, []).model, np.random.default_rng(0)
    (group,) = lower_whole(import_for(prepare_model(model), target), target).lowered[:1]
    assert "plane-lanes" in group.schedule and len(group.fused) == 2
    (program,) = compile_batch([model], target, executor=executor)
    for plane in [(4, 4), (6, 14), (2, 2), (40, 38)]:
        x, e = (random.standard_normal(s, np.float32) for s in ((1, 19, *plane), (19, 1, 1)))
        x.flat[[3, -2]] = np.nan, np.inf
        golden = sigmoid(halved(np.float64(x), np.max)) ** e
        np.testing.assert_allclose(program.run([x, e])[0], golden, 1e-5)


def test_a_block_of_rows_shrinks_for_two_kept_terms():
    text = """(float16[8,1024] x, float16[8,1024] r) => (y) <int64[1] axes = {1}, float two = {2}> {
        a = Cast<to=1>(x)  b = Cast<to=1>(r)  d = Sub(a, b)  s = Pow(d, two)
        v = ReduceMean(s, axes)  p = Mul(a, v)  y = Add(p, b) }"""
    model = Fused(text, []).model
    module = import_for(prepare_model(model), "iree-cpu")
    assert "contiguous-rows" in lower_whole(module, "iree-cpu").lowered[0].schedule
    sizes = re.findall(r"memref.alloca.*memref<(\d+)xf32>", str(module))
    assert [int(size) // 1024 for size in sizes if int(size) > 1024] == [3, 3]
    (program,) = compile_batch([model], "iree-cpu")
    x, r = np.random.default_rng(0).normal(size=(2, 8, 1024)).astype(np.float16)
    golden = x * np.square(np.float64(x) - r).mean(1, keepdims=True) + r
    np.testing.assert_allclose(program.run([x, r])[0], golden, 1e-5, 1e-5)
