import re

import ml_dtypes
import numpy as np
import pytest
from harness_models import POOL, parse

from onnx_lower._compare import compare, network_tolerance
from onnx_lower._loading import prepare_model
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.error_map import draw_error_map
from onnx_lower.e2e._run.judging import Judge

NETWORK = "(float[4] x) => (float[4] y) { r = Relu(x) y = Pow(r, x) }"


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


def test_zero_matches_a_subnormal_number_only():
    assert compare(np.float32(0), np.float32(1e-39)) is None
    assert compare(np.float32(0), np.float32(1e-37)) is not None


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
    assert compare(got, expected, **vars(network_tolerance(expected))).wrong.sum() == 1


@pytest.mark.parametrize(
    ("graph", "options", "passes"),
    [
        (POOL, {}, False),
        (POOL, {"rtol": 1e-3}, True),
        (NETWORK, {}, True),
        (NETWORK, {"rtol": 0, "atol": 0}, False),
    ],
)
def test_one_node_is_held_tighter_than_a_network(graph, options, passes):
    judge = Judge(prepare_model(parse(graph)), Options(**options))
    assert (judge.check("y", np.float32([1.0001]), np.float32([1])) is None) == passes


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
