"""onnx-lower-opt between IREE's own tools."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from device_support import HOST_RUNNER, parse

from onnx_lower.executors.iree import Program, RunError, compile_module
from onnx_lower.executors.iree.external import ExternalProgram

SCRIPTS = Path(HOST_RUNNER[0]).parent
X = np.float32([2, -1])
POWER = """(float[2] x) => (float[2] y) <float[2] w = {3, 2}> { y = Pow(x, w) }"""
LOOP = """(float[2] x) => (float[2] y) <int64 n = {3}, bool go = {1}, float two = {2}> {
    y = Loop (n, go, x) <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {
        d = Identity(c)
        w = Pow(v, two) }> }"""


def tool(name, *arguments, stdin=b""):
    result = subprocess.run([SCRIPTS / name, *arguments], input=stdin, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def imported(graph, folder, *arguments):
    onnx.save(parse(graph), folder / "model.onnx")
    return tool("iree-import-onnx", folder / "model.onnx", *arguments)


def lowered(source, *arguments):
    result = tool("onnx-lower-opt", *arguments, stdin=source)
    assert b"onnx.Pow" not in result
    return result


def test_it_reads_iree_s_bytecode(tmp_path):
    bytecode = tool("iree-opt", "--emit-bytecode", stdin=imported(POWER, tmp_path))
    vmfb = compile_module(lowered(bytecode, "--target=iree-cpu", "--emit-bytecode"))
    assert Program(vmfb).run("g", [X])[0].tolist() == [8, 1]


def test_it_reads_externalized_parameters(tmp_path):
    weights = tmp_path / "weights.irpa"
    options = ["--externalize-params", "--num-elements-threshold=1", f"--save-params-to={weights}"]
    source = lowered(imported(POWER, tmp_path, *options))
    assert b"parameter.named" in source
    program = ExternalProgram(
        [*HOST_RUNNER, f"--parameters=model={weights}"], compile_module(source)
    )
    assert program.run("g", [X])[0].tolist() == [8, 1]


@pytest.mark.parametrize(
    ("target", "as_bytecode"), [("linalg", False), ("iree-cpu", True), ("torch", False)]
)
@pytest.mark.slow
def test_a_loop_comes_through_the_raw_importer(tmp_path, target, as_bytecode):
    source = imported(LOOP, tmp_path)
    if as_bytecode:
        source = tool("iree-opt", "--emit-bytecode", stdin=source)
    vmfb = compile_module(lowered(source, f"--target={target}"))
    assert Program(vmfb).run("g", [X])[0].tolist() == [256, 1]


def test_the_example_pipeline_keeps_run_time_checks(tmp_path):
    graph = "(double[n] x, double[m] e) => (double[n] y) { a = Pow(x, e) y = Add(a, e) }"
    source, vmfb = tmp_path / "model.mlir", tmp_path / "model.vmfb"
    source.write_bytes(imported(graph, tmp_path))
    example = Path(__file__).parents[3] / "examples/iree_pipeline.py"
    subprocess.run([sys.executable, example, source, vmfb], check=True)
    program = Program(vmfb)
    assert program.run("g", [np.float64([2**-20]), np.float64([2])])[0].tolist() == [2 + 2**-40]
    with pytest.raises(RunError):
        program.run("g", [np.ones(3), np.ones(2)])
