"""These lean on faults of torch-mlir's own lowering. If it mends one, pick another."""

import math
import os
import subprocess
import sys
from pathlib import Path

import onnx
import pytest
from harness_models import POOL, POOL_INPUT, POOL_OUTPUT, parse, read_tensor, save, save_case

MLIR = "--executor=mlir"
OVERHANG = """(float[1,1,5,5] x) => (float[1,1,2,2] y) <float two = {2}> {
    a = Abs(x)
    b = Mul(a, two)
    [planted] c = AveragePool <kernel_shape=[2,2], strides=[2,2], ceil_mode=1,
                               count_include_pad=1> (b)
    d = Sqrt(c)
    [also_wrong] y = AveragePool <kernel_shape=[2,2], strides=[2,2], ceil_mode=1,
                                  count_include_pad=1> (d)
}"""


def chain(length, position, node, element="float"):
    steps = [f"v{i + 1} = Neg(v{i})" for i in range(length)]
    steps[position] = f"[guilty] v{position + 1} = {node.format(f'v{position}')}"
    signature = f"({element}[4] v0) => ({element}[4] v{length})"
    return f"{signature} <int64 two = {{2}}> {{ {' '.join(steps)} }}"


def test_locate_names_the_first_wrong_node_and_its_reproducer_runs(harness, check):
    model = parse(OVERHANG, opset=11)
    name = "../[red]$(touch hacked) 池\x1b"
    model.graph.node[2].name = model.graph.input[0].name = model.graph.node[0].input[0] = name
    run = harness(save(model), "--target=stock", "--locate", "--artifacts", "my out")
    assert (run.status, run.case["culprit"]["node"]) == (1, name)
    assert "[red]$(touch hacked) 池\\x1b" in run.output and "count_include_pad=1" in run.output
    assert "only in the last row and column" in run.case["culprit"]["description"]

    reproducer = onnx.load("my out/reproducer/model.onnx")
    assert [node.op_type for node in reproducer.graph.node] == ["AveragePool"]
    assert reproducer.opset_import[0].version == 11
    assert read_tensor("my out/reproducer/test_data_set_0/input_0.pb").min() >= 0
    assert check("my out/reproducer", "--target=stock").stage == "compare"
    assert check("my out/reproducer", MLIR).status == "passed"
    assert "hacked" not in Path("my out/commands.sh").read_text()
    assert sorted(path.name for path in Path().iterdir()) == ["model.onnx", "my out"]


def test_locate_bisects_a_compile_failure(check):
    model = save(chain(32, 20, "Pow({0}, two)", "int64").replace("Neg", "Identity"))
    result = check(model, "--target=stock", "--locate", MLIR)
    assert (result.stage, result.culprit.node) == ("compile", "guilty")
    assert result.culprit.compiles <= math.log2(32) + 2


def test_locate_works_for_an_operator_that_no_one_knows(check):
    model = save(parse(chain(4, 2, "custom.Mystery({})"), more_opsets=', "custom": 1'))
    result = check(model, "--locate", MLIR)
    assert (result.stage, result.culprit.operator) == ("compile", "Mystery")


def test_locate_blames_no_node_for_wrong_goldens(check):
    result = check(save_case("case", POOL, ([POOL_INPUT], [POOL_OUTPUT + 1])), "--locate", MLIR)
    assert result.culprit.node is None
    assert "goldens disagree with the reference" in result.culprit.description


@pytest.mark.slow
def test_locate_tells_drift_from_a_wrong_node(check):
    # IREE's exp is an ULP or so from NumPy's, and a large number's fraction magnifies that.
    graph = """(float[64] x) => (float[64] y) <float big = {1e6}> {
        e = Exp(x)  m = Mul(e, big)  f = Floor(m)  [magnifier] y = Sub(m, f) }"""
    result = check(save(graph), "--locate", "--atol=1e-3")
    assert result.culprit.node == "magnifier"
    assert "No node is wrong when given right inputs" in result.culprit.description


@pytest.mark.slow
def test_artifacts_repeat_every_stage_and_are_replaced_by_the_next_run(harness):
    save_case("case")
    assert harness("case", "--artifacts=out", "--target=stock", MLIR).status == 0
    assert harness("case", "--artifacts=out").status == 0
    assert "onnx.MaxPool" in Path("out/imported.mlir").read_text()
    assert 'operator "onnx.MaxPool"' not in Path("out/lowered.mlir").read_text()
    Path("out/module.vmfb").unlink()
    Path("out/lowered.mlirbc").unlink()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.check_output("out/commands.sh", env=os.environ | {"PATH": path}, text=True)
    assert "all function outputs matched" in output
