"""Random valid nodes, compiled and run, and the generator behind them."""

import subprocess
import sys
from pathlib import Path

import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onnx_lower._random_nodes import OPERATORS, draw_case, random_case, smaller_cases
from onnx_lower._random_nodes.checking import check_cases

SWEEP = Path(__file__).parents[3] / "scripts" / "sweep.py"


def assert_right(cases, target):
    for case, verdict in zip(cases, check_cases(cases, target), strict=True):
        assert verdict.kind == "right", f"{verdict.kind}: {case}\n{verdict.detail}"


@pytest.mark.parametrize("op_type", ["Pow", "MaxPool", "AveragePool", "LpPool"])
@settings(max_examples=4)
@given(data=st.data())
def test_any_node_is_right(op_type, target, data):
    operators = [name for name in OPERATORS if name.endswith(op_type)]
    case = st.randoms(use_true_random=False).map(lambda rng: draw_case(rng, operators))
    assert_right(data.draw(st.lists(case, min_size=1, max_size=3)), target)


def test_the_sweep_command(target):
    command = [sys.executable, SWEEP, "--target", target, "--count", "12", "--seed", "7"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"12 of 12 on {target}: 12 right" in result.stdout


def test_the_sweep_survives_a_hang():
    command = [sys.executable, SWEEP, "--count", "2", "--timeout", "0"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert f"node 1 failed: {random_case(0, 1)}\n    no answer" in result.stdout


def test_a_seed_and_an_index_fix_the_case():
    assert random_case(3, 5).model == random_case(3, 5).model != random_case(3, 6).model


def test_the_generator_reaches_every_pair_of_pow_types():
    cases = [random_case(0, index, ["Pow"]) for index in range(1500)]
    assert len({tuple(x.dtype for x in case.operands[0]) for case in cases}) == 72


def test_shrinking_ends_and_keeps_models_valid():
    for index in range(60):
        case = random_case(0, index)
        while smaller := next(smaller_cases(case), None):
            onnx.checker.check_model(case.model)
            case = smaller
        assert len(case.operands) == 1
        assert not case.dynamic
