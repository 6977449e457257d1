import io
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from harness_models import POOL, parse

import onnx_lower
from onnx_lower._iree import CompileError, Program, RunError, compile_module, compiler_flags
from onnx_lower._loading import import_model, prepare_model

GRAPH = """(uint8[n] a, bfloat16 b, double[2] c) => (uint8[n] x, bfloat16 y, double[2] z) {
    x = Add(a, a)  y = Neg(b)  z = Add(c, c) }"""


def bytecode(graph):
    module, stream = import_model(prepare_model(parse(graph))), io.BytesIO()
    onnx_lower.lower(module)
    module.operation.write_bytecode(stream)
    return stream.getvalue()


@pytest.fixture(scope="module")
def vmfb():
    return compile_module(bytecode(GRAPH))


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("values", [[100, 1], []])
def test_types_and_shapes_come_back_as_declared(vmfb, threads, values):
    inputs = [np.uint8(values), np.array(1.5, ml_dtypes.bfloat16), np.array([1 + 2**-40, 1e200])]
    types = [array.dtype for array in inputs]
    results = Program(vmfb, threads=threads).run("main", inputs, types)
    assert [array.dtype for array in results] == types
    assert [r.tolist() for r in results] == [[2 * v for v in values], -1.5, [2 + 2**-39, 2e200]]


def test_a_wrong_call_is_a_run_error(vmfb):
    with pytest.raises(RunError, match="no function 'other'"):
        Program(vmfb).run("other", [])
    with pytest.raises(RunError):
        Program(vmfb).run("main", [np.float32([1])] * 3)


def test_a_compile_error_holds_the_diagnostics():
    with pytest.raises(CompileError, match="no-such-flag"):
        compile_module(bytecode(POOL), flags=["--no-such-flag"])


def test_a_flag_replaces_its_default():
    flags = compiler_flags("cpu", ["--iree-opt-level=O0"])
    assert [flag for flag in flags if "opt-level" in flag] == ["--iree-opt-level=O0"]


@pytest.mark.parametrize(
    ("device", "code"), [("cuda", b".target sm_"), ("vulkan", b"\x03\x02\x23\x07")]
)
def test_compiling_for_a_gpu_needs_none(device, code):
    assert code in compile_module(bytecode(POOL), device=device)


def test_running_needs_neither_the_compiler_nor_onnx():
    path = sys.modules["onnx_lower._iree"].__file__
    script = (
        "import runpy, sys; runpy.run_path(sys.argv[1]);"
        "print({'iree.compiler', 'onnx', 'torch_mlir'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "set()\n"
