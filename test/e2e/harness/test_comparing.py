import re

import ml_dtypes
import numpy as np
import pytest
from harness_models import parse

from onnx_lower._check import Case, DataSet, Judge, Rule
from onnx_lower._check.compare import compare, tolerance_for
from onnx_lower._check.error_map import draw_error_map
from onnx_lower._loading import prepare_model

NOISE = np.random.default_rng(0).standard_normal((1, 2, 300)).astype(np.float32)


def passes(graph, x, got, expected, **options):
    """The verdict on the output `y`."""
    read = Case(prepare_model(parse(graph))).graph
    data = DataSet([x], [expected] * len(read.outputs))
    return not Judge(read, data, Rule(**options)).check(read.outputs.index("y"), got)


def test_shape_and_type_come_before_values():
    assert str(compare(np.ones((1, 3)), np.ones(3))) == "shape is (1, 3), expected (3,)"
    assert str(compare(np.int8([1]), np.uint8([1]))) == "type is int8, expected uint8"


def test_integers_are_exact_whatever_the_tolerance():
    mismatch = compare(np.int64([2**60 + 1]), np.int64([2**60]), rtol=1, atol=9)
    assert f"got {2**60 + 1}, expected {2**60}" in str(mismatch)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
def test_nan_and_infinities_match_only_themselves(dtype):
    values = np.array([np.nan, np.inf, -np.inf, 1], dtype)
    got, expected = np.meshgrid(values, values)
    mismatch = compare(got, expected, rtol=1e9, atol=1e9)
    assert (mismatch.wrong == ~np.eye(4, dtype=bool)).all()
    assert "no tolerance would pass" in str(mismatch)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
def test_zero_matches_only_the_subnormal_numbers_that_runtimes_flush(dtype):
    zero, normal = np.zeros((), dtype), ml_dtypes.finfo(dtype).smallest_normal
    assert compare(zero, normal) is not None
    assert (compare(zero, dtype(normal / 4)) is None) == (dtype != np.float16)


def test_zeros_are_no_wide_float16_softmax():
    graph = "(float16[65536] x) => (float16[65536] y) { y = Softmax(x) }"
    x, right = np.zeros(2**16, np.float16), np.full(2**16, 2.0**-16, np.float16)
    assert passes(graph, x, np.nextafter(right, 1), right) and not passes(graph, x, x, right)


def test_a_lone_power_keeps_the_sign_of_zero():
    graph = "(float[1] x) => (float[1] y) <float e = {3}> { y = Pow(x, e) }"
    x = np.float32([-0.0])
    assert passes(graph, x, x, x) and not passes(graph, x, -x, x)


@pytest.mark.parametrize("scale", [2.0**-60, 2.0**-20, 1, 2.0**10, 2.0**60])
def test_an_average_is_held_to_the_magnitude_of_its_own_terms(scale):
    graph = "(float[1,2,300] x) => (float[1,2,100] y) { y = AveragePool <%s> (x) }"
    graph %= "kernel_shape=[3], strides=[3]"
    x = NOISE * np.float32([[scale], [scale * 1e-6]])
    x[0, 0, :3] = np.float32([1e4, 1e-4, -1e4]) * scale
    windows = x.reshape(1, 2, 100, 3)
    right, got = windows.astype(float).mean(axis=3).astype(np.float32), windows.mean(axis=3)
    assert passes(graph, x, got, right)
    assert not passes(graph, x, got * np.float32([[1], [1.001]]), right)
    from_arrays = vars(tolerance_for("sum", right, [x]))
    assert compare(got[..., 1:], right[..., 1:], **from_arrays) is None
    assert compare(-got, right, **from_arrays)


def test_mismatch_lists_the_worst_first_and_tolerances_that_pass():
    got, expected = np.float32([[1, 2.1], [3.9, 4]]), np.float32([[1, 2], [3, 4]])
    lines = str(compare(got, expected)).splitlines()
    assert lines[0].startswith("2 of 4 elements differ")
    assert lines[1:3] == [
        "  at [1, 0]: got 3.9, expected 3.0",
        "  at [0, 1]: got 2.1, expected 2.0",
    ]
    rtol, atol = map(float, re.findall(r"tol (\S+)", lines[3]))
    assert compare(got, expected, rtol=rtol) is None and compare(got, expected, atol=atol) is None
    assert compare(got, expected, rtol=rtol * 0.98) and compare(got, expected, atol=atol * 0.98)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
def test_network_tolerance_catches_one_percent_beside_a_huge_element(dtype, scale):
    expected = (np.array([1, 1, 1, 60]) * scale).astype(dtype)
    got = expected.copy()
    got[1] *= 1.01
    assert compare(got, expected, **vars(tolerance_for("graph", expected))).wrong.sum() == 1


@pytest.mark.parametrize(
    ("nodes", "options", "allowed"),
    [
        ("y = MaxPool <kernel_shape=[1]> (x)", {}, 0),
        ("y = MaxPool <kernel_shape=[1]> (x)", {"rtol": 1e-3}, 1e-3),
        ("r = Relu(x) y = MaxPool <kernel_shape=[1]> (r)", {}, 0),
        ("y = Pow(x, x)", {}, 1e-5),
        ("r = Relu(x) y = Pow(r, x)", {}, 1e-3),
        ("r = Relu(x) y = Pow(r, x)", {"rtol": 0, "atol": 0}, 0),
        ("r = Cast <to=1> (half) y = Sqrt(r)", {}, 1e-3),
        ("y = Cast <to=1> (h)", {}, 9e-3),
    ],
)
def test_an_output_is_held_to_its_own_ancestors(nodes, options, allowed):
    graph = f"""(float[1,1,1] x) => (float16[1,1,1] h, float[1,1,1] y) {{
        half = Cast <to=10> (x) h = Sqrt(half) {nodes} }}"""
    one = np.ones((1, 1, 1), np.float32)
    assert passes(graph, one, one + allowed * 0.9, one, **options)
    assert not passes(graph, one, one + allowed * 1.3 + 2e-7, one, **options)


@pytest.mark.parametrize(
    ("name", "dtype", "offset"), [("float16", np.float16, 50), ("float", np.float32, 1e5)]
)
@pytest.mark.parametrize("scale", [2.0**-4, 4])
def test_what_rounding_alone_does_is_allowed(name, dtype, offset, scale):
    graph = f"""({name}[600] x) => ({name}[600] y) {{
        a = Mul(x, x) m = ReduceMean(a) y = Sub(a, m) }}"""
    x = ((NOISE.ravel() + offset) * scale).astype(dtype)
    right, wide = x * x - (x * x).mean(), x.astype(float) ** 2
    got = (wide - wide.mean()).astype(dtype)
    assert passes(graph, x, got, right) and not passes(graph, x, got, right, atol=0)
    assert compare(got, right, **vars(tolerance_for("graph", right)))
    assert not passes(graph, x, got * dtype(1.3), right)


@pytest.mark.parametrize(
    "node", ["LayerNormalization(x, one, bias)", "InstanceNormalization(x, one, bias)"]
)
def test_a_whole_norm_may_cancel_as_its_spelled_out_form_does(node):
    graph = f"""(float[1,1,600] x) => (float[1,1,600] y)
        <float[1] one = {{1}}, float[1] bias = {{0.25}}> {{ y = {node} }}"""
    x = NOISE.reshape(1, 1, 600) + 3

    def norm(x):
        return np.float32((x - x.cumsum()[-1] / x.size) / np.sqrt(x.var() + 1e-5) + 0.25)

    in_float32, right = norm(x), norm(x.astype(float))
    assert compare(in_float32, right) and passes(graph, x, in_float32, right, tight=True)
    assert not passes(graph, x, in_float32 + 1e-4, right, tight=True)


def test_rounding_explains_no_lost_peak_on_a_plateau():
    graph = """(float[1,1,8] x) => (float[1,1,8] y) { a = Mul(x, x)
        m = MaxPool <kernel_shape=[3], pads=[1,1]> (a) e = Equal(m, a) y = Cast <to=1> (e) }"""
    x = np.float32([[[1, 3, 3, 3, 3, 1, 2, 1]]])
    assert not passes(graph, x, np.float32(x > 2), np.float32(x > 1))


def test_error_map_names_and_draws_the_place():
    wrong = np.zeros((2, 3, 3, 4), bool)
    wrong[0, 1, -1, :2] = wrong[1, 2, 0, -1] = True
    assert draw_error_map(wrong) == [
        "wrong (#) in the 3x4 plane: only in the last row and column",
        "  ...#",
        "  ....",
        "  ##..",
    ]


def test_error_map_of_a_large_plane_keeps_a_single_element():
    wrong = np.zeros((1, 1, 500, 500), bool)
    wrong[0, 0, 250, 250] = True
    _, *rows = draw_error_map(wrong)
    assert (len(rows), "".join(rows).count("#")) == (16, 1)
