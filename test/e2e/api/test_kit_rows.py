"""The kit's plans over rows: in groups, with several outputs, and ahead of a pool."""

import numpy as np
import pytest
from graphs import imported

import onnx_lower
from onnx_lower import kit
from onnx_lower.executors._batch import Executable, choose_executor, compile_together

X = np.random.default_rng(0).normal(3, 1, (2, 6, 4, 10)).astype(np.float32)
W = np.arange(1, 7, dtype=np.float32)


def centered_groups(node):
    x, weight = kit.read_input(node, 0), kit.read_input(node, 1, [-3])
    mean = kit.reduce_row(x, kit.Mean(x.element))
    return kit.map_rows([(x - mean) * weight, mean], [1, 2, 3], keep_axes=False, groups=3)


def centered_pool(node):
    x, weight = kit.read_input(node, 0), kit.read_input(node, 1, [-3])
    mean = kit.reduce_row(x, kit.Mean(x.element), axes=[2, 3])
    spread = kit.reduce_row(abs(x - mean), kit.Max(x.element), axes=[2, 3])
    windows = [kit.Window(), kit.Window(), kit.Window(2, 2), kit.Window(2, 2)]
    return kit.reduce_windows((x - mean) * weight / (spread + 1), windows, kit.Max(x.element))


PATTERNS = {"example.Groups": centered_groups, "example.Pool": centered_pool}


def expected():
    groups = np.float64(X).reshape(2, 3, -1)
    means, weight = groups.mean(2), W[:, None, None]
    centered = X - np.float64(X).mean((2, 3), keepdims=True)
    scaled = centered * weight / (abs(centered).max((2, 3), keepdims=True) + 1)
    pooled = scaled.reshape(2, 6, 2, 2, 5, 2).max((3, 5))
    return (groups - means[..., None]).reshape(X.shape) * weight, means, pooled


@pytest.mark.parametrize("target", ["linalg", "torch", "vector"])
@pytest.mark.parametrize(
    "shape",
    [
        (2, 6, 4, 10),
        pytest.param(("N", 6, "H", "W"), marks=pytest.mark.slow),
        pytest.param(("N", "C", 4, 10), marks=pytest.mark.slow),
    ],
)
def test_they_are_right(target, shape):
    n, c, h, w = shape
    x, pooled = f"float[{n},{c},{h},{w}]", f"float[{n},{c},{'2,5' if h == 4 else 'P,Q'}]"
    signature = f"({x} x, float[{c}] w) => ({x} y, float[{n},3] m, {pooled} p)"
    # The inputs of a pool must be known to fit, which two dynamic sizes are not.
    name, missing = ("w", 1) if c == 6 else ("one", W[:, None, None])
    body = f"y, m = example.Groups(x, w)  p = example.Pool(x, {name})"
    module = imported(signature, body, "float[1] one = {1}")
    report = onnx_lower.lower(module, target, patterns=PATTERNS)
    assert ("statistics" in report.lowered[1].schedule) == (target == "vector")
    compile_together([program := Executable(module)], choose_executor("mlir"))
    y, means, largest = expected()
    for got, golden in zip(program.run([X, W]), (y, means, largest / missing), strict=True):
        np.testing.assert_allclose(got, golden, rtol=1e-5, atol=1e-5)


def test_groups_that_do_not_divide_the_axis_decline_the_node():
    signature = "(float[2,5,4,4] x, float[5] w) => (float[2,5,4,4] y, float[2,3] m)"
    module = imported(signature, "y, m = example.Groups(x, w)")
    with pytest.raises(onnx_lower.LoweringError, match="size 5 can't be cut into 3 equal groups"):
        onnx_lower.lower(module, patterns=PATTERNS)
