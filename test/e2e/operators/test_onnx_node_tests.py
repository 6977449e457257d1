"""ONNX's own tests for the seven operators."""

import warnings

import pytest
from onnx.backend.test import BackendTest
from onnx.backend.test.loader import load_model_tests

from onnx_lower import backend
from onnx_lower._batch import compile_batch
from onnx_lower._loading.operators import is_ours

with warnings.catch_warnings(action="ignore"):  # Building other operators' cases overflows.
    CASES = [
        case for case in load_model_tests(kind="node") if all(map(is_ours, case.model.graph.node))
    ]

WRONG_GOLDEN = "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"
XFAIL = pytest.mark.xfail(
    reason="the golden counts ceil_mode's overhang in the divisor, unlike ONNX Runtime",
    raises=AssertionError,
    strict=True,
)
each_case = pytest.mark.parametrize(
    "case",
    [pytest.param(c, id=c.name, marks=[XFAIL] if c.name == WRONG_GOLDEN else []) for c in CASES],
)


def check(case, run):
    for inputs, goldens in case.data_sets:
        BackendTest.assert_similar_outputs(goldens, run(inputs), rtol=case.rtol, atol=case.atol)


@pytest.fixture(scope="module")
def linalg_executables():
    outcomes = compile_batch([case.model for case in CASES], "linalg")
    return dict(zip((case.name for case in CASES), outcomes, strict=True))


def test_all_cases_are_found():
    assert len(CASES) == 71


@each_case
def test_backend(case):
    check(case, backend.prepare(case.model).run)


@each_case
def test_linalg(case, linalg_executables):
    outcome = linalg_executables[case.name]
    if isinstance(outcome, Exception):
        raise outcome
    check(case, outcome.run)
