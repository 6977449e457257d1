"""onnx-lower-opt on real files and in a pipe."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import numpy as np
import onnx
import pytest
from graphs import MAX_POOL, chain

from onnx_lower._fuzz.node import NodeCase
from onnx_lower.executors import RunError
from onnx_lower.executors.iree import Program

ROOT = Path(__file__).parents[3]
SCRIPTS = Path(sysconfig.get_path("scripts"))
OPT = SCRIPTS / "onnx-lower-opt"
X = np.arange(25, dtype=np.float32).reshape(1, 1, 5, 5)
WINDOW = {"kernel_shape": [2, 2], "strides": [2, 2], "ceil_mode": 1}
CASE = NodeCase("AveragePool", 22, [[X]], WINDOW)


def call(*command, stdin=b""):
    return subprocess.run(command, input=stdin, capture_output=True, check=False)


@pytest.fixture
def model(tmp_path):
    onnx.save(CASE.model, tmp_path / "a model.onnx")
    return tmp_path / "a model.onnx"


def run_documented_pipe(folder, target):
    """The command of docs/api.md, as written but for the target."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    (pipe,) = [block for block in blocks if "iree-compile" in block]
    path = {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}
    pipe = pipe.replace("--target=iree-cpu", f"--target={target}")
    subprocess.run(pipe, shell=True, check=True, cwd=folder, env=os.environ | path)
    return Program(folder / "model.vmfb")


def test_between_iree_s_own_tools(tmp_path, target):
    onnx.save(CASE.model, tmp_path / "model.onnx")
    (y,) = run_documented_pipe(tmp_path, target).run(CASE.model.graph.name, [X])
    assert y.tolist() == [[[[3, 5, 6.5], [13, 15, 16.5], [20.5, 22.5, 24]]]]


def test_the_documented_pipe_keeps_the_run_time_checks(tmp_path):
    model = onnx.parser.parse_model("""<ir_version: 10, opset_import: ["" : 22]>
        g (double[n] x, double[m] e) => (double[k] y) { y = Pow(x, e) }""")
    onnx.save(model, tmp_path / "model.onnx")
    program = run_documented_pipe(tmp_path, "linalg")
    assert program.run("g", [np.float64([3, 2]), np.float64([30])])[0].tolist() == [3**30, 2**30]
    with pytest.raises(RunError, match="can't broadcast"):
        program.run("g", [np.ones(2), np.ones(3)])


def test_opt_reads_a_model(model):
    assert b"linalg.generic" in call(OPT, model).stdout


def test_opt_reads_windows_text():
    text = "\n// -----\n".join([str(chain(MAX_POOL))] * 2)
    clean = call(OPT, "--split-input-file", stdin=text.encode())
    saved = call(OPT, "--split-input-file", stdin=text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert clean.stdout.count(b"torch_c.from_builtin_tensor") == 2
    assert saved.stdout == clean.stdout


@pytest.mark.parametrize(
    ("name", "content", "status", "cause"),
    [
        ("missing.mlir", None, 2, "No such file"),
        ("empty.onnx", b"", 2, "empty"),
        ("utf16.mlir", "module {}".encode("utf-16"), 2, "neither UTF-8 text nor MLIR bytecode"),
        ("cut.mlirbc", b"ML\xefR\x0d", 1, "error"),
    ],
)
def test_opt_names_a_bad_file_and_keeps_the_output(tmp_path, name, content, status, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    (tmp_path / "out").write_text("mine")
    result = call(OPT, tmp_path / name, "-o", tmp_path / "out")
    message = result.stderr.decode()
    assert (result.returncode, name in message, cause in message) == (status, True, True)
    assert "Traceback" not in message
    assert (tmp_path / "out").read_text() == "mine"


@pytest.mark.parametrize(
    "command", [[OPT], *([sys.executable, "-m", f"onnx_lower.{x}"] for x in ("e2e", "bench"))]
)
def test_ctrl_c_during_start_up_prints_no_traceback(tmp_path, command):
    """The first heavy import is a stand-in, which gets the signal."""
    (tmp_path / "numpy.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    result = subprocess.run(
        command,
        input=b"",
        capture_output=True,
        env=os.environ | {"PYTHONPATH": path},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (result.returncode, result.stderr) == (130, b"interrupted\n")


def test_lit_quotes_its_paths_and_keeps_a_user_s_substitutions(tmp_path):
    (suite := tmp_path / "a suite").mkdir()
    (suite / "lit.cfg.py").write_text(
        "import onnx_lower.lit\n"
        "onnx_lower.lit.configure(config)\n"
        "config.substitutions += [('%target', 'a'), ('%shape', 'b'), ('%python_flags', 'c')]\n"
    )
    (suite / "test.mlir").write_text(
        "// RUN: echo %target %shape %python_flags > %t.out\n"
        "// RUN: FileCheck %s < %t.out\n"
        "// CHECK: a b c\n"
    )
    result = call(SCRIPTS / "lit", "-v", "-j1", suite)
    assert result.returncode == 0, result.stdout.decode()
