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


def run(*command, succeeds=True, **variables):
    environment = ENVIRONMENT | variables
    result = subprocess.run(command, capture_output=True, text=True, check=False, env=environment)
    output = result.stdout + result.stderr
    assert (result.returncode == 0) == succeeds, output
    return output


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture
def source(tmp_path):
    """A copy of the project, which must come through the test unchanged."""
    copy = tmp_path / "source tree"
    for name in ("cmake", "docs", "examples", "patterns", "python", "test"):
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


@pytest.mark.slow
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


def test_the_lit_target_needs_neither_pytest_nor_an_installed_copy(source, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    [packages] = (tmp_path / "bare").glob("lib/*/site-packages")
    left_out = re.compile(r"_?pytest|hypothesis|onnxruntime|.*onnx_lower")
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if not left_out.match(entry.name):
            (packages / entry.name).symlink_to(entry)
    python = tmp_path / "bare/bin/python"
    lit = python.with_name("lit")
    lit.write_text(f"#!{python}\nimport lit.main\nif __name__ == '__main__': lit.main.main()\n")
    lit.chmod(0o755)
    build = tmp_path / "build"
    options = [f"-DPython3_EXECUTABLE={python}", "-DONNX_LOWER_LIT_ARGS=--filter=opt/errors.mlir"]
    run("cmake", "-S", source, "-B", build, *options, PYTHONPATH="")
    target = ["cmake", "--build", build, "--target"]
    assert re.search(r"Passed *: +1 ", run(*target, "check-onnx-lower-lit", PYTHONPATH=""))
    output = run(*target, "check-onnx-lower-e2e", succeeds=False)
    assert "missing: onnx_lower, pytest, hypothesis, onnxruntime" in output


def test_a_build_keeps_the_user_s_python_path(source, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/my_patterns.py").write_text("PATTERNS = {}")
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21)
        project(Parent LANGUAGES NONE)
        add_subdirectory("{source}" onnx-lower)
        onnx_lower_add_model(net ALL MODEL net.mlir OUTPUT net.mlir OPTIONS --patterns my_patterns)
        """)
    (tmp_path / "net.mlir").write_text("func.func private @mine()")
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", PYTHON)
    run("cmake", "--build", tmp_path / "build", PYTHONPATH=str(tmp_path / "mine"))
    assert "@mine" in (tmp_path / "build/net.mlir").read_text()


def test_parent_project(source, tmp_path):
    build = tmp_path / "build"
    run("cmake", "-S", source / "examples/cmake-parent", "-B", build, PYTHON)
    assert "Lowering" in run("cmake", "--build", build)
    assert_lowered(build)
    assert "Lowering" not in run("cmake", "--build", build)


@pytest.mark.slow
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
