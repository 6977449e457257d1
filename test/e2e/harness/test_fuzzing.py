"""`--fuzz`: its batches, whose fault a failure is, shrinking, and the suite that it saves."""

import itertools
from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import read_tensor

from onnx_lower._fuzz.profiles.graphs import random_graph
from onnx_lower._fuzz.profiles.nodes import random_case

MLIR = "--executor=mlir"
# The executor mlir, but it fails on a module whose text holds a word.
PICKY = """
from onnx_lower.executors import CompileError, mlir

def compile(source):
    if {word!r} in str(mlir.read(source)):
        raise CompileError("error: planted")
    return mlir.compile(source)
"""
DECLINING = """
import onnx_lower

def decline(node):
    raise onnx_lower.Declined("planted")

PATTERNS = {"LRN": decline}
"""


def first_graph(*operators):
    for index in itertools.count():
        found = [node.op_type for node in random_graph(0, index, ["LRN"]).nodes]
        if len(found) in range(3, 6) and set(found) >= set(operators):
            return ["--fuzz=1000", "--draw=graphs", "--operators", "LRN", "-k", f"{index:04}"]


def operators_in(folder):
    return [node.op_type for node in onnx.load(Path(folder, "model.onnx")).graph.node]


def test_right_cases_share_a_compile_and_leave_nothing(harness):
    run = harness("--fuzz=4", "--seed=5")
    assert run.status == 0 and "4 right, 0 wrong, 0 refused, 0 failed, 0 shared" in run.output
    assert all(case["lowered"] and case["errors"] for case in run.cases.values())
    assert not list(Path().iterdir())


def test_a_failure_in_a_batch_is_tried_alone_and_shrunk(harness, check):
    Path("mine.py").write_text(DECLINING)
    draw = ["--draw=nodes", "--operators", "LRN", "--patterns=mine.py"]
    run = harness("--fuzz=3", *draw, "--target=linalg")
    assert run.status == 1 and "0 right, 0 wrong, 3 refused" in run.output
    assert [case["detail"].startswith("shrunk to LRN") for case in run.cases.values()] == [1, 1, 0]
    saved = Path(run.cases["seed0-0000"]["saved"])
    shrunk = read_tensor(saved / "test_data_set_0/input_0.pb")
    assert shrunk.size < random_case(0, 0, ["LRN"]).operands[0][0].size
    assert check(saved, MLIR).status == "passed"


def test_a_graph_shrinks_to_the_node_of_ours_that_fails(harness):
    Path("mine.py").write_text(PICKY.format(word="linalg."))
    run = harness(*first_graph("LRN"), "--executor=mine.py")
    assert (run.status, run.case["cause"]) == (1, "LRN: planted")
    assert operators_in(run.case["saved"]) == ["LRN"]


def test_a_fault_of_a_neighbour_is_shared(harness):
    Path("mine.py").write_text(PICKY.format(word="onnx.Relu"))
    run = harness(*first_graph("Relu"), "--executor=mine.py", "--no-fuse")
    assert run.status == 0 and "0 failed, 1 shared" in run.output
    assert not Path("fuzz-failures").exists()


def test_a_hang_in_a_batch_fails_only_after_a_try_alone(harness):
    run = harness("--fuzz=2", "--timeout=0.001")
    assert (run.status, [case["cause"] for case in run.cases.values()]) == (1, ["timeout"] * 2)
    assert all("no result after" in case["detail"] for case in run.cases.values())


def test_a_saved_suite_is_judged_by_its_bounds(harness, check):
    run = harness("--fuzz=3", "--operators", "LpPool", "--save-all=suite", MLIR)
    folders = sorted(Path("suite").iterdir())
    assert [case["saved"] for case in run.cases.values()] == [*map(str, folders)]
    assert [check(folder, MLIR).status for folder in folders] == ["passed"] * 3

    file = folders[2] / "test_data_set_0/bounds.npz"
    bounds = dict(np.load(file))
    np.savez(file, **bounds | {"low_0": bounds["high_0"] + 1, "nan_0": bounds["nan_0"] & False})
    assert check(folders[2], MLIR).cause == "out of bounds"
    assert check(folders[2], MLIR, "--rtol=0.1", "--atol=1").status == "passed"
    np.savez(file, low_0=bounds["low_0"])
    result = check(folders[2], MLIR)
    assert result.status == "invalid" and "bounds.npz: low_0, high_0, nan_0" in result.detail


@pytest.mark.parametrize("option", ["--draw=nodes", "--save-all=suite", "--no-shrink"])
def test_its_options_need_it(harness, option):
    run = harness("case", option)
    assert run.status == 2 and "are for --fuzz N" in run.output
