"""ONNX's own tests for our operators."""

import functools
import importlib

import onnx
import pytest
from onnx.backend.test import BackendTest
from onnx.backend.test.case import node as node_cases

from onnx_lower import backend, reference
from onnx_lower.executors._batch import compile_batch
from onnx_lower.reference._schema import OPERATORS, implements

pytest.importorskip("onnx", "1.24", "older releases have fewer cases, and other goldens")

# Importing a module builds its cases. Those of all operators would take half a minute.
for name in filter(onnx.defs.has, OPERATORS):
    importlib.import_module(f"{node_cases.__name__}.{name.lower()}")
ALL_CASES = [
    case for case in node_cases._NodeTestCases if all(map(implements, case.model.graph.node))
]
CASES = [case for case in ALL_CASES if case.model.graph.node[0].op_type in OPERATORS]
# The other operators' tests on `torch` would add little to the examples, and take long.
TORCH_CASES = [case for case in CASES if case.model.graph.node[0].op_type in ("LRN", "MaxUnpool")]

WRONG_GOLDEN = "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True"
XFAIL = pytest.mark.xfail(
    reason="the golden counts ceil_mode's overhang in the divisor, unlike ONNX Runtime",
    raises=AssertionError,
    strict=True,
)


def each_of(cases):
    marked = [pytest.param(c, id=c.name, marks=[XFAIL] * (c.name == WRONG_GOLDEN)) for c in cases]
    return pytest.mark.parametrize("case", marked)


def check(case, run):
    for inputs, goldens in case.data_sets:
        BackendTest.assert_similar_outputs(goldens, run(inputs), rtol=case.rtol, atol=case.atol)


@functools.cache
def compile_for(target):
    cases = TORCH_CASES if target == "torch" else CASES
    outcomes = compile_batch([case.model for case in cases], target)
    return dict(zip((case.name for case in cases), outcomes, strict=True))


def check_on(target, case):
    outcome = compile_for(target)[case.name]
    if isinstance(outcome, Exception):
        raise outcome
    check(case, outcome.run)


def test_all_cases_are_found():
    assert len(ALL_CASES) == 78


@each_of(ALL_CASES)
def test_reference(case):
    [node], [opset] = case.model.graph.node, case.model.opset_import
    check(case, lambda inputs: reference.evaluate(node, inputs, opset.version))


@each_of(CASES[::20])
def test_backend(case):
    check(case, backend.prepare(case.model).run)


@each_of(CASES)
@pytest.mark.parametrize("target", ["linalg", "iree-cpu"])
def test_compiled(target, case):
    check_on(target, case)


@each_of(TORCH_CASES)
def test_torch(case):
    check_on("torch", case)
