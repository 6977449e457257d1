"""Each guard has a graph that is right with it, and that IREE gets wrong without it.

When `test_is_still_needed` fails, IREE has been mended: delete the guard and its row in the docs.
"""

import functools
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import pytest

import onnx_lower
from onnx_lower import _driver
from onnx_lower._check.goldens.evaluator import evaluate_model
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch
from onnx_lower.executors.iree import RunError, compile_module, compiler_flags
from onnx_lower.executors.iree.vulkan import local_vulkan_target
from onnx_lower_patterns.workarounds import GUARDS

DYNAMIC_SIZE = 5


@dataclass(frozen=True)
class Reproducer:
    text: str
    device: str = "cpu"
    fuse: bool = True
    has_nan: bool = False

    @property
    def model(self):
        return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 22]> g {self.text}')

    def feed(self):
        generator, feed = np.random.default_rng(0), {}
        for value in self.model.graph.input:
            tensor = value.type.tensor_type
            x = generator.uniform(1, 9, [dim.dim_value or DYNAMIC_SIZE for dim in tensor.shape.dim])
            if self.has_nan:
                x.flat[5] = np.nan
            feed[value.name] = x.astype(onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type))
        return feed

    def fault(self, compiled):
        """What is wrong, if anything."""
        if isinstance(compiled, Exception):
            return str(compiled)
        feed = self.feed()
        goldens = evaluate_model(self.model, feed, [y.name for y in self.model.graph.output])
        try:
            for got, golden in zip(compiled.run(list(feed.values())), goldens, strict=True):
                rtol = 1e-2 if golden.dtype == ml_dtypes.bfloat16 else 1e-5
                np.testing.assert_allclose(np.float64(got), np.float64(golden), rtol)
        except (AssertionError, RunError) as error:
            return str(error)
        return None


REPRODUCERS = {
    "read-two-ways": Reproducer("""(float[8,3] x) => (y) <int64[1] last = {1}, float two = {2}> {
        p = Pow(x, two)  a = ReduceSum(p, last)  t = Transpose(a)  y = Add(a, t) }"""),
    "clamped-nan": Reproducer(
        """(float[1,1,8] x) => (y) <float low = {0}, float high = {6}> {
            a = Clip(x, low, high)  y = AveragePool<kernel_shape=[3]>(a) }""",
        fuse=False,
        has_nan=True,
    ),
    "two-results": Reproducer("""(float[2,5,7,3] x) => (y, i) {
        a, i = MaxPool<kernel_shape=[2, 2]>(x)  y = Transpose<perm=[0, 3, 1, 2]>(a) }"""),
    "constant-result": Reproducer(
        """(float[2,3,4,5] x) => (y) <float zero = {0}, int64[8] p = {0,0,1,1,0,0,1,1}> {
            a = Pow(x, zero)  y = Pad<mode="edge">(a, p) }"""
    ),
    "filled-taps": Reproducer("""(float[N,2,4] x) => (y) {
        s = Shape(x)  a = ConstantOfShape<value=float[1] {1}>(s)
        y = AveragePool<kernel_shape=[2]>(a) }"""),
    "loops-before-reduction": Reproducer("""(float[N,C,H,W] x) => (y) {
        a = AveragePool<kernel_shape=[2, 1], pads=[5000, 0, 0, 0], strides=[5000, 1]>(x)
        y = Softmax(a) }"""),
    "skipped-elements": Reproducer("""(float[1,16,66] x, float[1,16,66] z) => (a, b) {
        shared = Mul(x, z)
        a = MaxPool<kernel_shape=[1], strides=[3]>(shared)
        b = MaxPool<kernel_shape=[3], pads=[1, 1], strides=[2], ceil_mode=1>(shared) }"""),
    "sliced-input": Reproducer("""(uint8[N,3,5,14] x) => (y)
        <float scale = {0.5}, int64[1] start = {0}, int64[1] end = {14}, int64[1] axis = {3},
         int64[1] step = {2}> {
            a = DequantizeLinear(x, scale)  b = Slice(a, start, end, axis, step)
            y = LRN<size=5>(b) }"""),
    "read-by-index": Reproducer(
        """(uint8[N,2,H,W] x) => (y) <float scale = {0.05}> {
            a = DequantizeLinear(x, scale)  y = GlobalAveragePool(a) }""",
        fuse=False,
    ),
    "padded-twice": Reproducer(
        """(float[2,3,4,40] x) => (y) <int64[8] p = {0,0,0,1,0,0,1,1}, float two = {2}> {
            a = Abs(x)  b = Pad(a, p, two)
            y = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(b) }""",
        fuse=False,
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
STATISTICS = Reproducer("""(float[N,H,W,16] x) => (y) <int64[2] plane = {1, 2}, float two = {2}> {
    e = Exp(x)  m = ReduceMean(e, plane)  d = Sub(e, m)  s = Pow(d, two)
    v = ReduceMean(s, plane)  r = Sqrt(v)  y = Concat<axis=3>(m, r) }""")
"""Without `concatenated-reduction` it corrupts the heap."""
NAMES = [
    guard.name
    for guard in GUARDS
    if "linalg" in guard.targets and guard.name not in (*FOR_SPEED, "concatenated-reduction")
]
OF_THE_SAME_KIND = [
    Reproducer("""(float[1,2,4] x) => (y) <float zero = {0}> {
        a = Pow(x, zero)  y = AveragePool<kernel_shape=[2]>(a) }"""),
    Reproducer("""(float[1,2,4] x) => (y) <float zero = {0}> {
        a = Pow(x, zero)  b = Neg(a)  y = GlobalLpPool<p=1>(b) }"""),
    Reproducer("""(float[1,2,4] x) => (y) <float one = {1}, int64[1] last = {-1}> {
        a = Pow(one, x)  y = ReduceSum(a, last) }"""),
    Reproducer("""(float[1,1,8] x) => (y) <float[1,1,8] a = {2,2,2,2,2,2,2,2}> {
        b = GlobalAveragePool(a)  y = Add(x, b) }"""),
    REPRODUCERS["filled-taps"],
]


def compile_alike(cases, target="linalg"):
    """With the flags for speed named, so that a failure gets no second try without them."""
    device, fuse = cases[0].device, cases[0].fuse
    if device == "vulkan" and local_vulkan_target() != "llvmpipe":
        stop = pytest.fail if os.environ.get("ONNX_LOWER_REQUIRE_DEVICES") else pytest.skip
        stop("needs lavapipe: run scripts/install-devices")
    models = [case.model for case in cases]
    return compile_batch(models, target, device=device, fuse=fuse, flags=compiler_flags(device))


@functools.cache
def with_guards(target, device, fuse):
    cases = [each for each in REPRODUCERS.values() if (each.device, each.fuse) == (device, fuse)]
    return dict(zip(cases, compile_alike(cases, target), strict=True))


def guards_of(case, **options):
    module = import_model(prepare_model(case.model))
    report = onnx_lower.lower(module, fuse=case.fuse, **options)
    return {guard.name for node in report.lowered for guard in node.guards}


@pytest.mark.parametrize("name", NAMES)
def test_the_graph_gets_its_guard_unless_it_is_plain(name):
    assert name in guards_of(REPRODUCERS[name])
    assert not guards_of(REPRODUCERS[name], plain=True)


@pytest.mark.parametrize("name", NAMES)
def test_is_right_with_it(name):
    case = REPRODUCERS[name]
    for target in ("linalg", "iree-cpu") if case.device == "cpu" else ("linalg",):
        assert case.fault(with_guards(target, case.device, case.fuse)[case]) is None, target


@pytest.mark.parametrize("name", NAMES)
def test_is_still_needed(name, monkeypatch):
    monkeypatch.setattr(_driver, "GUARDS", [guard for guard in GUARDS if guard.name != name])
    assert REPRODUCERS[name].fault(*compile_alike([REPRODUCERS[name]]))


def test_a_filled_tensor_is_summed_whole(target):
    compiled = compile_alike(OF_THE_SAME_KIND, target)
    assert not any(map(Reproducer.fault, OF_THE_SAME_KIND, compiled))


@pytest.mark.parametrize("is_guarded", [True, False])
def test_a_norm_of_weights_compiles_only_with_its_guard(is_guarded, monkeypatch):
    case = Reproducer("""(float[1,1,8] x) => (y)
        <float[1,1,8] w = {1,2,3,4,5,6,7,8}, float two = {2}, int64[1] last = {2}> {
            a = Pow(w, two)  b = ReduceSum(a, last)  c = Div(w, b)  y = Mul(x, c) }""")
    pooled = OF_THE_SAME_KIND[3]
    if is_guarded:
        assert not any(
            map(Reproducer.fault, [case, pooled], compile_alike([case, pooled], "iree-cpu"))
        )
    else:
        monkeypatch.setattr(_driver, "GUARDS", [x for x in GUARDS if x.name != "folded-kernel"])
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
def test_sums_take_vectors_only_with_their_guard(name, plain):
    module = import_model(prepare_model(FOR_SPEED[name].model))
    onnx_lower.lower(module, plain=plain)
    flags = ["--compile-to=executable-targets", "--iree-llvmcpu-target-cpu=x86-64-v3"]
    flags += ["--iree-llvmcpu-target-triple=x86_64-unknown-linux-gnu"]
    text = compile_module(str(module).encode(), flags=flags).decode()
    assert bool(re.search(r"llvm\.fadd .* : f32", text)) == plain


def test_odd_rows_and_statistics_are_right():
    assert "concatenated-reduction" in guards_of(STATISTICS)
    cases = [ODD_ROWS, STATISTICS]
    assert not any(map(Reproducer.fault, cases, compile_alike(cases)))


@pytest.mark.slow
def test_statistics_still_need_their_guard(tmp_path):
    onnx.save(STATISTICS.model, tmp_path / "model.onnx")
    command = [sys.executable, "-m", "onnx_lower.e2e", "--target=linalg", "--plain"]
    run = subprocess.run(
        [*command, "--shape=x=1x68x68x16", tmp_path / "model.onnx"], capture_output=True, text=True
    )
    assert run.returncode == 1 and "FAIL" in run.stdout, run.stdout + run.stderr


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
    for guard in GUARDS:
        assert sum(row.startswith(f"| `{guard.name}` | {guard.reason}") for row in rows) == 1
