"""Which flags the harness compiles with, and when a second attempt counts."""

from pathlib import Path

import pytest
from harness_models import save_case

from onnx_lower import IREE_FLAGS
from onnx_lower.executors import CompileError


@pytest.fixture
def compiler(monkeypatch):
    """Stands in for iree-compile. At O3 it fails on a module that holds the bytes `fails_on`."""

    def compile(arguments):
        compile.calls.append(arguments[3:])
        if (
            "--iree-opt-level=O3" in arguments
            and compile.fails_on in Path(arguments[0]).read_bytes()
        ):
            raise CompileError("error: too clever")
        return b"", ""

    compile.calls, compile.fails_on = [], b"main"
    monkeypatch.setattr("onnx_lower.executors.iree.executor.iree_compile", compile)
    return compile


def test_a_second_attempt_counts_where_stock_fails_too(check, compiler):
    result = check(save_case("case"), "--compile-only", "--target=linalg")
    assert result.status == "compiled" and "without --iree-opt-level=O3" in result.notes[0]


def test_a_second_attempt_hides_no_fault_of_ours(check, compiler):
    compiler.fails_on = b"linalg"
    result = check(save_case("case"), "--compile-only", "--target=linalg")
    assert (result.status, result.stage, result.cause) == ("failed", "compile", "too clever")
    assert "compiles without our pass" in result.detail


@pytest.mark.parametrize(("level", "status"), [("O0", "compiled"), ("O3", "failed")])
def test_a_level_compiles_once_and_as_a_user_would(check, compiler, level, status):
    assert check(save_case("case"), "--compile-only", f"--opt-level={level}").status == status
    [flags] = compiler.calls
    assert [x for x in flags if "target" not in x] == [*IREE_FLAGS, f"--iree-opt-level={level}"]
