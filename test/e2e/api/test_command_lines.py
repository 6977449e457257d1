"""onnx-lower-opt on real files and in a pipe."""

import shlex
import subprocess
import sysconfig
from pathlib import Path

import numpy as np
import onnx
import pytest
from graphs import MAX_POOL, chain

from onnx_lower._iree import Program
from onnx_lower._random_nodes import NodeCase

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


def test_between_iree_s_own_tools(model, target):
    stages = [
        [SCRIPTS / "iree-import-onnx", model],
        [OPT, f"--target={target}", "--emit-bytecode"],
        [
            *(SCRIPTS / "iree-compile", "-", "--iree-hal-target-device=local"),
            *("--iree-hal-local-target-device-backends=llvm-cpu", "--iree-llvmcpu-target-cpu=host"),
        ],
    ]
    pipe = " | ".join(shlex.join(map(str, stage)) for stage in stages)
    (y,) = Program(subprocess.check_output(pipe, shell=True)).run("AveragePool", [X])
    assert y.tolist() == [[[[3, 5, 6.5], [13, 15, 16.5], [20.5, 22.5, 24]]]]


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
