"""Random valid nodes, compiled and run, and the generator behind them."""

import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checking import check_cases
from onnx_lower._fuzz.profiles.nodes import OPERATORS, draw_case, random_case
from onnx_lower._fuzz.shrinking import smaller_graphs


def assert_right(cases, target, **options):
    for case, verdict in zip(cases, check_cases(cases, target, **options), strict=True):
        assert verdict.kind == "right", f"{verdict.kind}: {case}\n{verdict.detail}"


@settings(max_examples=4)
@given(rng=st.randoms(use_true_random=False))
def test_any_node_is_right(target, rng):
    kinds = ["Pow", "MaxPool", "AveragePool", "LpPool"]
    assert_right([draw_case(rng, [x for x in OPERATORS if x.endswith(k)]) for k in kinds], target)


@pytest.mark.parametrize("target", ["linalg", "vector"])
@settings(max_examples=15)
@given(rng=st.randoms(use_true_random=False))
def test_any_node_is_right_without_iree(target, rng):
    assert_right([draw_case(rng, OPERATORS)], target, executor="mlir")


@pytest.mark.slow
def test_a_dozen_nodes_are_right(target):
    assert_right([random_case(7, index) for index in range(12)], target)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("target", ["linalg", "torch"])
def test_they_are_right_without_iree(target, plain):
    cases = [random_case(8 + plain, index) for index in range(6)]
    assert_right(cases, target, executor="mlir", plain=plain)


def test_a_seed_and_an_index_fix_the_case():
    assert random_case(3, 5).model == random_case(3, 5).model != random_case(3, 6).model


def test_the_generator_reaches_every_pair_of_pow_types():
    cases = [random_case(0, index, ["Pow"]) for index in range(1500)]
    assert len({tuple(x.dtype for x in case.operands[0]) for case in cases}) == 72


def test_shrinking_ends_and_keeps_models_valid():
    for index in range(60):
        case = random_case(0, index).graph
        while smaller := next(smaller_graphs(case), None):
            onnx.checker.check_model(case.model)
            case = smaller
        assert len(case.feeds) == len(case.nodes) == 1
        assert not case.open_axes
