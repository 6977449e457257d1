"""Small models on which IREE's Vulkan backend goes wrong, unless they are lowered with care."""

import numpy as np
import pytest
from device_support import parse

import onnx_lower
from checking import ON_VULKAN
from onnx_lower.executors._batch import (
    Executable,
    choose_executor,
    compile_batch,
    compile_together,
    import_for,
)

X = np.random.default_rng(0).integers(0, 200, (2, 4, 8, 8))
WINDOWS, WINDOW = X.reshape(2, 4, 4, 2, 4, 2), "<kernel_shape=[2,2], strides=[2,2]>"
WITH_NAN = np.float32([[[1] * 7 + [np.nan], [2] * 8]])
# A graph, its input and its output.
CASES = {
    "a widened average": (
        f"(float16[2,4,8,8] x) => (float16[2,4,4,4] y) {{ y = AveragePool {WINDOW} (x) }}",
        np.float16(X),
        WINDOWS.mean((3, 5)),
    ),
    "a maximum after a cast": (
        f"""(uint8[2,4,8,8] x) => (float[2,4,4,4] y) {{
            wide = Cast <to=1> (x)  y = MaxPool {WINDOW} (wide) }}""",
        np.uint8(X),
        WINDOWS.max((3, 5)),
    ),
    "a unit axis between run-time sizes, as in PyTorch's LocalResponseNorm": (
        """(float[n,4,h,w] x) => (float[n,4,h,w] y)
        <int64[1] one = {1}, int64[1] four = {4}, int64[1] rest = {-1}> {
            batch = Shape <end=1> (x)  rows = Shape <start=2, end=3> (x)
            shape = Concat <axis=0> (batch, one, four, rows, rest)
            deep = Reshape <allowzero=1> (x, shape)
            mean = AveragePool
                <kernel_shape=[3,1,1], pads=[1,0,0,1,0,0], count_include_pad=1> (deep)
            flat = Squeeze(mean, one)  y = Add(x, flat) }""",
        np.float32(X),
        X + np.stack([X[:, max(c - 1, 0) : c + 2].sum(1) / 3 for c in range(4)], 1),
    ),
    "NaN among a subgroup's taps": (
        "(float[1,2,8] x) => (float[1,2,1] y) { y = GlobalMaxPool(x) }",
        WITH_NAN,
        [[[np.nan], [2]]],
    ),
    "indices outside their windows": (
        """(float[1,1,3] x) => (float[1,1,6] y) <int64[1,1,3] i = {3, 3, 0}> {
            y = MaxUnpool<kernel_shape = [2], strides = [2]>(x, i) }""",
        np.float32([[[9, 1, 5]]]),
        [[[5, 0, 0, 1, 0, 0]]],
    ),
    "the root of -0": (
        "(float[2] x) => (float[2] y) <float e = {-0.5}> { y = Pow(x, e) }",
        np.float32([-0.0, 4]),
        [np.inf, 0.5],
    ),
}


@pytest.fixture(scope="module")
def compiled(vulkan):
    models = [parse(graph) for graph, _, _ in CASES.values()]
    return dict(zip(CASES, compile_batch(models, **vulkan), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_the_result_is_right(compiled, name):
    _, x, expected = CASES[name]
    np.testing.assert_allclose(compiled[name].run([x])[0], expected, rtol=1e-6)


LONG_ADAPTIVE = """
!x = !torch.vtensor<[1,1,1,?],f32>
func.func @main(%x: !x, %like: !x) -> (!x, !x) {
  %one = torch.constant.int 1
  %last = torch.constant.int 3
  %count = torch.aten.size.int %like, %last : !x, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %one, %count : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.adaptive_avg_pool2d %x, %sizes : !x, !torch.list<int> -> !x
  %gradient = torch.aten._adaptive_avg_pool2d_backward %like, %x : !x, !x -> !x
  return %y, %gradient : !x, !x
}"""


def test_long_adaptive_windows_need_no_integer_of_64_bits(vulkan, tmp_path):
    (source := tmp_path / "model.mlir").write_text(LONG_ADAPTIVE)
    onnx_lower.lower(module := import_for(source, "linalg"))
    program, flags = Executable(module), ["--iree-vulkan-target=vp_android_baseline_2022"]
    compile_together([program], choose_executor(flags=flags, **ON_VULKAN))
    for size, count in [(100_000, 70_001), (3_000_017, 2_000_003), (50_001, 999_983)]:
        x, like = (np.float32(np.arange(n) % 251).reshape(1, 1, 1, n) for n in (size, count))
        edges = np.arange(count + 1) * size
        starts, stops = edges[:-1] // count, -(-edges[1:] // count)
        sums, shares = np.append(0, x.cumsum(dtype=float)), like.ravel() / (stops - starts)
        steps = np.bincount(starts, shares, size + 1) - np.bincount(stops, shares, size + 1)
        y, gradient = (each.ravel() for each in program.run([x, like]))
        np.testing.assert_allclose(y, (sums[stops] - sums[starts]) / (stops - starts), rtol=1e-6)
        np.testing.assert_allclose(gradient, steps.cumsum()[:-1], rtol=1e-6, atol=1e-6)
