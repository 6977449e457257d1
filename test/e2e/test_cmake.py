"""CMakeLists.txt on its own, installed, and under a parent project."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PYTHON = f"-DPython3_EXECUTABLE={sys.executable}"
# CMake and Ninja come with the dev extra.
PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
ENVIRONMENT = {**os.environ, "PATH": PATH, "CMAKE_GENERATOR": "Ninja"}


def run(*command, succeeds=True):
    result = subprocess.run(command, capture_output=True, text=True, check=False, env=ENVIRONMENT)
    output = result.stdout + result.stderr
    assert (result.returncode == 0) == succeeds, output
    return output


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture
def source(tmp_path):
    """A copy of the project, which must come through the test unchanged."""
    copy = tmp_path / "source tree"
    for name in ("cmake", "examples", "patterns", "python", "test"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("CMakeLists.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, copy)
    before = snapshot(copy)
    yield copy
    assert snapshot(copy) == before


def assert_lowered(build):
    linalg = (build / "gem.linalg.mlir").read_text()
    assert "linalg.generic" in linalg
    assert 'torch.operator "onnx.Pow"' not in linalg
    assert b"aten." in (build / "gem.torch.mlirbc").read_bytes()


def test_check_targets_and_ctest(source, tmp_path):
    build = tmp_path / "build"
    lit = "-DONNX_LOWER_LIT_ARGS=--filter=pow/torch.mlir"
    one_test = "-DONNX_LOWER_PYTEST_ARGS=--ignore-glob=*/operators -k test_a_missing_package"
    run("cmake", "-S", source, "-B", build, PYTHON, lit, one_test)
    output = run("cmake", "--build", build, "--target", "check-onnx-lower")
    assert re.search(r"Passed *: +1 ", output)
    assert "1 passed" in output
    assert "onnx-lower-e2e" in run("ctest", "--test-dir", build, "--show-only")
    output = run("ctest", "--test-dir", build, "-R", "onnx-lower-lit")
    assert re.search(r"onnx-lower-lit \.+ +Passed", output)


def test_parent_project(source, tmp_path):
    build = tmp_path / "build"
    run("cmake", "-S", source / "examples/cmake-parent", "-B", build, PYTHON)
    assert "Lowering" in run("cmake", "--build", build)
    assert_lowered(build)
    assert "Lowering" not in run("cmake", "--build", build)


def test_installed_package(source, tmp_path):
    prefix, build = tmp_path / "prefix", tmp_path / "parent"
    run("cmake", "-S", source, "-B", tmp_path / "build", PYTHON)
    run("cmake", "--install", tmp_path / "build", "--prefix", prefix)
    for package in ("onnx_lower", "onnx_lower_patterns"):
        assert (prefix / "python_packages/onnx_lower" / package / "py.typed").is_file()
    options = ["-DUSE_INSTALLED_ONNX_LOWER=ON", f"-DCMAKE_PREFIX_PATH={prefix}"]
    run("cmake", "-S", source / "examples/cmake-parent", "-B", build, PYTHON, *options)
    run("cmake", "--build", build)
    assert_lowered(build)


def test_a_missing_package_stops_the_configuration(source, tmp_path):
    venv.create(tmp_path / "empty")
    python = f"-DPython3_EXECUTABLE={tmp_path / 'empty/bin/python'}"
    output = run("cmake", "-S", source, "-B", tmp_path / "build", python, succeeds=False)
    assert "lacks: torch_mlir, onnx, numpy, ml_dtypes" in " ".join(output.split())
