"""Each workaround has a graph that is right with it, and that IREE gets wrong without it.

When `test_is_still_needed` fails, IREE has been mended: delete it and its row in the docs.
"""

import functools
import re
from pathlib import Path

import numpy as np
import pytest
from reproducers import Reproducer, compile_alike, without, workarounds_of

import onnx_lower
from onnx_lower._check.goldens.evaluator import evaluate_model
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._modules import parse
from onnx_lower.executors.iree import compile_module
from onnx_lower_patterns.workarounds import WORKAROUNDS

REPRODUCERS = {
    "run-time-broadcast": Reproducer("""(float[1,2,H,W] x) => (y) {
        a = AveragePool<kernel_shape=[5, 5], strides=[5, 5]>(x)  y = Mul(x, a) }"""),
    "clamped-nan": Reproducer(
        """(float[1,1,8] x) => (y) <float low = {0}, float high = {6}> {
            a = Clip(x, low, high)  y = AveragePool<kernel_shape=[3]>(a) }""",
        fuse=False,
        has_nan=True,
    ),
    "unaligned-pad": Reproducer(
        """(float[2,2,8,8] x) => (y) {
            a = Neg(x)  y = MaxPool<kernel_shape=[5, 5], pads=[2, 2, 2, 2]>(a) }""",
        device="vulkan",
    ),
    "widened-taps": Reproducer(
        """(uint8[2,4,8,8] x) => (y) {
            a = Cast<to=1>(x)  y = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(a) }""",
        device="vulkan",
    ),
    "dropped-nan": Reproducer(
        "(float[1,2,8] x) => (y) { y = GlobalMaxPool(x) }", device="vulkan", has_nan=True
    ),
    "dynamic-states": Reproducer(
        "(float[N,4,12,52] x) => (y) { y = LpPool<kernel_shape=[3, 2], strides=[3, 2]>(x) }",
        device="vulkan",
    ),
    "skipped-cast": Reproducer("""(float[2,3,40] x) => (y) {
        a = MaxPool<kernel_shape=[2]>(x)  b = Cast<to=16>(a)  y = Cast<to=1>(b) }"""),
    "two-values": Reproducer("""(uint8[1,2,8,40] x) => (y) <float scale = {0.37}> {
        a = DequantizeLinear(x, scale)
        m = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(a)
        d = Sub(m, a)  y = Sign(d) }"""),
}
SQUARES = Reproducer("""(float[64,256] x) => (y) <float two = {2}, int64[1] last = {1}> {
    p = Pow(x, two)  y = ReduceSum(p, last) }""")
ODD_ROWS = Reproducer("""(float[1,5,35,128] x) => (y) { t = Transpose<perm=[0, 3, 1, 2]>(x)
    a = AveragePool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(t)
    y = Transpose<perm=[0, 2, 3, 1]>(a) }""")
FOR_SPEED = {"scalar-squares": SQUARES, "odd-width": ODD_ROWS}
"""These are right without their guards, but slow."""
NAMES = list(REPRODUCERS)


def test_each_has_a_reproducer():
    unreported = {"host-truncation", "idle-step", "narrowed-bits"}
    elsewhere = {*FOR_SPEED, *unreported, "fusion-barrier", "missing-op"}
    assert {x.name for x in WORKAROUNDS if "linalg" in x.targets} - elsewhere == set(NAMES)


@functools.cache
def with_workarounds(target, device, fuse):
    cases = [each for each in REPRODUCERS.values() if (each.device, each.fuse) == (device, fuse)]
    return dict(zip(cases, compile_alike(cases, target), strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_the_graph_gets_its_workaround_unless_it_is_plain(name):
    assert name in workarounds_of(REPRODUCERS[name])
    assert not workarounds_of(REPRODUCERS[name], plain=True)


@pytest.mark.parametrize("name", NAMES)
def test_is_right_with_it(name):
    case = REPRODUCERS[name]
    for target in ("linalg", "iree-cpu") if case.device == "cpu" else ("linalg",):
        assert case.fault(with_workarounds(target, case.device, case.fuse)[case]) is None, target


@pytest.mark.parametrize("name", NAMES)
def test_is_still_needed(name, monkeypatch):
    without(name, monkeypatch)
    assert REPRODUCERS[name].fault(*compile_alike([REPRODUCERS[name]]))


@pytest.mark.parametrize("has_it", [True, False])
def test_a_norm_of_weights_compiles_only_with_its_workaround(has_it, monkeypatch):
    case = Reproducer("""(float[1,1,8] x) => (y)
        <float[1,1,8] w = {1,2,3,4,5,6,7,8}, float two = {2}, int64[1] last = {2}> {
            a = Pow(w, two)  b = ReduceSum(a, last)  c = Div(w, b)  y = Mul(x, c) }""")
    pooled = Reproducer("""(float[1,1,8] x) => (y) <float[1,1,8] a = {2,3,2,2,2,2,2,2}> {
        b = GlobalAveragePool(a)  y = Add(x, b) }""")
    if has_it:
        assert not any(
            map(Reproducer.fault, [case, pooled], compile_alike([case, pooled], "iree-cpu"))
        )
    else:
        without("folded-kernel", monkeypatch)
        assert "AllocationScope" in pooled.fault(*compile_alike([pooled], "iree-cpu"))


def test_unsigned_pads_and_dynamic_indices_are_right_on_vulkan():
    texts = [
        "(uint8[2,2,8,8] x) => (y) { y = MaxPool<kernel_shape=[2, 4], pads=[1, 3, 1, 1]>(x) }",
        "(float16[N,2,H,W] x) => (y, i) { y, i = MaxPool<kernel_shape=[3, 3]>(x) }",
    ]
    cases = [Reproducer(text, device="vulkan") for text in texts]
    assert not any(map(Reproducer.fault, cases, compile_alike(cases)))


def test_nan_wins_a_large_maximum_on_vulkan():
    text = "(float[1,65,1024] x) => (y) { a = Neg(x)  y = GlobalMaxPool(a) }"
    case = Reproducer(text, device="vulkan", has_nan=True)
    assert case.fault(*compile_alike([case])) is None


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("name", FOR_SPEED)
def test_sums_take_vectors_only_with_their_workaround(name, plain):
    module = import_model(prepare_model(FOR_SPEED[name].model))
    onnx_lower.lower(module, plain=plain)
    flags = ["--compile-to=executable-targets", "--iree-llvmcpu-target-cpu=x86-64-v3"]
    flags += ["--iree-llvmcpu-target-triple=x86_64-unknown-linux-gnu"]
    text = compile_module(str(module).encode(), flags=flags).decode()
    assert bool(re.search(r"llvm\.fadd .* : f32", text)) == plain


def test_odd_rows_are_right():
    assert ODD_ROWS.fault(*compile_alike([ODD_ROWS])) is None


def test_a_cube_equals_its_own_maximum():
    case = Reproducer("""(double[3,9] x) => (y) <double three = {3}, int64[1] last = {1}> {
        a = Pow(x, three)  m = ReduceMax(a, last)  y = Sub(a, m) }""")
    [y] = compile_alike([case])[0].run([case.feed()["x"]])
    assert y.max(1).tolist() == [0, 0, 0]


def test_the_first_of_elements_that_round_alike_wins():
    case = Reproducer("""(bfloat16[2,8,200] x) => (y, i) <bfloat16 hundred = {17096}> {
        a = Add(x, hundred)  y, i = MaxPool<kernel_shape=[40]>(a) }""")
    feed = case.feed()
    [_, indices] = compile_alike([case], "iree-cpu")[0].run([feed["x"]])
    np.testing.assert_array_equal(indices, *evaluate_model(case.model, feed, ["i"]))


def test_each_has_its_row_in_the_docs():
    rows = (Path(__file__).parents[3] / "docs/iree.md").read_text().splitlines()
    for each in WORKAROUNDS:
        assert sum(row.startswith(f"| `{each.name}` | {each.reason}") for row in rows) == 1


IDLE_STEP = Reproducer("""(float[1,3,1,1,1] x, float[1,1,1,1,1] b) => (c, y, z)
    <int64[1] zero = {0}, int64[1] end = {7}, int64[1] axis = {-3}, int64[1] step = {3}> {
        n = Relu(x)  s = Slice(n, zero, end, axis, step)  c = Concat<axis=1>(b, s)
        y = AveragePool<kernel_shape=[1, 1, 1], strides=[5, 5, 5]>(s)  z = Div(y, n) }""")


def test_a_step_along_an_axis_of_one_compiles_only_with_its_workaround(monkeypatch):
    assert IDLE_STEP.fault(*compile_alike([IDLE_STEP])) is None
    without("idle-step", monkeypatch)
    assert "mismatch of result layout" in IDLE_STEP.fault(*compile_alike([IDLE_STEP]))


@pytest.mark.parametrize(("axis", "result", "step"), [(1, "6,1", 1), (-1, "6,1", 1), (0, "2,1", 3)])
def test_only_an_idle_step_is_taken_out_of_an_aten_slice(axis, result, step):
    x, y = "!torch.vtensor<[6,1],f32>", f"!torch.vtensor<[{result}],f32>"
    module = parse(f"""func.func @main(%x: {x}) -> {y} {{
        %axis = torch.constant.int {axis}  %none = torch.constant.none  %step = torch.constant.int 3
        %y = torch.aten.slice.Tensor %x, %axis, %none, %none, %step
            : {x}, !torch.int, !torch.none, !torch.none, !torch.int -> {y}
        return %y : {y} }}""")
    onnx_lower.lower(module)
    assert re.search(r"slice.Tensor .*%int(\d)\w* :", str(module))[1] == str(step)
