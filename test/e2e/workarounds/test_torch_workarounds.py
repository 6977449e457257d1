"""The workarounds of the `torch` target. Each must still be needed."""

import functools

import numpy as np
import onnx
import pytest
from reproducers import Reproducer, compile_alike, without, workarounds_of
from test_workarounds import REPRODUCERS

import onnx_lower
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch
from onnx_lower.executors.iree import RunError, compile_module, compiler_flags

GRAPHS = {
    "lone-window": Reproducer(
        "(float[2,3,5] x) => (y) { y = MaxPool<kernel_shape=[3], strides=[3]>(x) }"
    ),
    "lone-window, with the rest in the padding": Reproducer("""(float[2,3,3,9] x) => (y) {
        y = AveragePool<kernel_shape=[3, 2], strides=[4, 2], pads=[1, 0, 1, 0]>(x) }"""),
    "lone-window, with a dynamic batch": Reproducer("""(float[N,3,3,9] x) => (y) {
        y = AveragePool<kernel_shape=[3, 2], strides=[4, 2], pads=[1, 0, 1, 0]>(x) }"""),
    "dynamic-cast, of bytes": Reproducer(
        "(int8[N,2,6] x) => (y) { y = MaxPool<kernel_shape=[2]>(x) }"
    ),
    "fusion-barrier, after a slice": Reproducer("""(float[N,8,W] x, float[8,2] p) => (y)
        <int64[1] start = {1}, int64[1] end = {5}, int64[1] two = {2}> {
            a = Slice(x, start, end, two, two)  y = Pow(a, p) }"""),
    "run-time-broadcast": REPRODUCERS["run-time-broadcast"],
    "run-time-broadcast, before a pad": Reproducer("""(float[1,2,H,H] x) => (y) {
        a = AveragePool<kernel_shape=[5, 5], strides=[5, 5]>(x)  b = Mul(x, a)
        y = MaxPool<kernel_shape=[3, 3], strides=[2, 2]>(b) }"""),
}
FLAG = "--iree-input-demote-f64-to-f32=false"
NARROWING = {
    "int32": "(int32[N] x, float[N] e) => (y) { y = Pow(x, e) }",
    "int64": "(int64[N] x, float[N] e) => (y) { y = Pow(x, e) }",
    "whole": "(int32[N] x) => (y) <float e = {17}> { y = Pow(x, e) }",
    "root": "(int32[N] x) => (y) <float e = {0.5}> { y = Pow(x, e) }",
    "norm": "(float[1,1,2] x) => (y) { y = GlobalLpPool<p=0.02>(x) }",
}


def workaround_of(name):
    return name.partition(",")[0]


@functools.cache
def with_workarounds():
    return dict(zip(GRAPHS, compile_alike(list(GRAPHS.values()), "torch"), strict=True))


@pytest.mark.parametrize("name", GRAPHS)
def test_is_right_with_it(name):
    assert workaround_of(name) in workarounds_of(GRAPHS[name], "torch")
    assert GRAPHS[name].fault(with_workarounds()[name]) is None


@pytest.mark.parametrize("name", [name for name in GRAPHS if name == workaround_of(name)])
def test_is_still_needed(name, monkeypatch):
    without(name, monkeypatch)
    assert GRAPHS[name].fault(*compile_alike([GRAPHS[name]], "torch"))


@pytest.mark.parametrize("has_it", [True, False])
def test_a_pad_is_right_on_vulkan_only_with_its_workaround(has_it, monkeypatch):
    case = REPRODUCERS["unaligned-pad"]
    without("" if has_it else "unaligned-pad", monkeypatch)
    assert (case.fault(*compile_alike([case], "torch")) is None) == has_it


@pytest.mark.parametrize(
    "text",
    [
        "(float[2,3,3] x) => (y) { y = MaxPool<kernel_shape=[3], strides=[3]>(x) }",
        "(float[2,3,9] x) => (y) { y = MaxPool<kernel_shape=[1], strides=[3]>(x) }",
        "(double[1,1,2] x) => (y) { y = GlobalLpPool(x) }",
        "(float[4] x, int64[4] e) => (y) { y = Pow(x, e) }",
    ],
)
def test_a_graph_without_a_hazard_gets_none(text):
    assert not workarounds_of(Reproducer(text), "torch")


def narrowed(*names):
    """Compiled with IREE's default, which turns float64 into float32."""
    opsets = {name: 1 if name == "norm" else 22 for name in names}
    texts = [f'<ir_version: 10, opset_import: ["": {opsets[n]}]> g {NARROWING[n]}' for n in names]
    flags = compiler_flags("cpu", [FLAG.replace("false", "true")])
    compiled = compile_batch(list(map(onnx.parser.parse_model, texts)), "torch", flags=flags)
    return dict(zip(names, compiled, strict=True))


@pytest.fixture(scope="module")
def programs():
    return narrowed(*NARROWING)


@pytest.mark.parametrize("name", ["int32", "int64"])
def test_whole_exponents_are_exact_without_float64(programs, name):
    limits = np.iinfo(name)
    bases = [limits.min, -46341, -1291, -3, -2, -1, 0, 1, 2, 3, 1290, 46340, 46341, limits.max]
    pairs = [(x, n) for x in bases for n in (0, 1, 2, 3, 17, 19, 20, 30, 31, 32, 33, 63, 64, 65)]
    x, n = zip(*pairs, strict=True)
    (y,) = programs[name].run([np.array(x, name), np.float32(n)])
    assert y.tolist() == [min(max(x**n, limits.min), limits.max) for x, n in pairs]


def test_a_whole_constant_is_exact_without_float64(programs):
    (y,) = programs["whole"].run([np.int32([3, -3, 4, -4])])
    assert y.tolist() == [129140163, -129140163, 2**31 - 1, -(2**31)]


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("int32", [np.int32([3, 9]), np.float32([2, 8.5])]),
        ("root", [np.int32([9])]),
        ("norm", [np.float32([[[1, 2]]])]),
    ],
)
def test_what_needs_float64_names_the_flag(programs, name, inputs):
    with pytest.raises(RunError, match=FLAG):
        programs[name].run(inputs)


def test_narrowed_float64_is_still_needed(monkeypatch):
    without("narrowed-float64", monkeypatch)
    assert narrowed("whole")["whole"].run([np.int32([3])])[0] != 3**17


LONE_RECIPROCAL = Reproducer("""(float16[1,246] a, float16[2] w) => (y) <int64[1] last = {1},
    int64[1] start = {-4}, int64[1] end = {-1}, int64[1] step = {2},
    float two = {2}, float half = {0.5}, float eps = {0.001}> {
        t = Slice(a, start, end, last, step)  x = Cast<to=1>(t)  m = ReduceMean(x, last)
        d = Sub(x, m)  s = Pow(d, two)  v = ReduceMean(s, last)  e = Add(v, eps)  q = Pow(e, half)
        r = Reciprocal(q)  n = Mul(d, r)  c = Cast<to=10>(n)  y = Mul(c, w) }""")


def test_a_lone_reciprocal_loses_its_assertion(monkeypatch):
    """With the assertion, the whole compile would never end."""

    def has_assertion():
        module = import_model(prepare_model(LONE_RECIPROCAL.model))
        onnx_lower.lower(module, "torch")
        text = compile_module(str(module).encode(), flags=["--compile-to=input"])
        return b"tensor with zero element" in text

    assert not has_assertion()
    assert LONE_RECIPROCAL.fault(*compile_alike([LONE_RECIPROCAL], "torch"), rtol=2e-3) is None
    without("lone-reciprocal", monkeypatch)
    assert has_assertion()
