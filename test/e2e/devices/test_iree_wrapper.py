"""Compiling with IREE, and running in this process or through iree-run-module."""

import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from device_support import HOST_RUNNER, bytecode, compiled_alone

from onnx_lower.executors.iree import CompileError, Program, RunError, compile_module
from onnx_lower.executors.iree.external import ExternalProgram

POOL = """(float[1,1,4] x) => (float[1,1,2] y) {
    y = MaxPool <kernel_shape=[2], strides=[2]> (x) }"""
GRAPH = """(uint8[n] a, bfloat16 b, double[2] c) => (uint8[n] x, bfloat16 y, double[2] z) {
    x = Add(a, a)  y = Neg(b)  z = Add(c, c) }"""
LOADERS = {
    "one thread": Program,
    "two threads": lambda vmfb: Program(vmfb, threads=2),
    "external": lambda vmfb: ExternalProgram(HOST_RUNNER, vmfb),
}
ELEMENTS = {
    "i1": np.bool_,
    "i8": np.int8,
    "i16": np.int16,
    "i32": np.int32,
    "i64": np.int64,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "f32": np.float32,
    "f64": np.float64,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "complex<f32>": np.complex64,
    "complex<f64>": np.complex128,
}


@pytest.fixture(scope="module")
def vmfb():
    return compile_module(bytecode(GRAPH))


@pytest.mark.parametrize("load", LOADERS.values(), ids=LOADERS)
@pytest.mark.parametrize("values", [[100, 1], []])
def test_types_and_shapes_come_back_as_declared(vmfb, load, values):
    inputs = [np.uint8(values), np.array(1.5, ml_dtypes.bfloat16), np.array([1 + 2**-40, 1e200])]
    types = [array.dtype for array in inputs]
    results = load(vmfb).run("main", inputs)
    results[0] = results[0].view(np.uint8)
    assert [array.dtype for array in results] == types
    assert [r.tolist() for r in results] == [[2 * v for v in values], -1.5, [2 + 2**-39, 2e200]]


def test_every_element_type_passes_through_an_external_runner(tmp_path):
    types = ", ".join(f"tensor<?x?x{name}>" for name in ELEMENTS)
    arguments = ", ".join(f"%{i}: tensor<?x?x{name}>" for i, name in enumerate(ELEMENTS))
    values = ", ".join(f"%{i}" for i in range(len(ELEMENTS)))
    source = f"func.func @same({arguments}) -> ({types}) {{ return {values} : {types} }}"
    module = tmp_path / "a b=c" / "module.vmfb"
    module.parent.mkdir()
    module.write_bytes(compile_module(source.encode(), flags=["--iree-input-type=none"]))
    for numbers in (np.arange(-2, 4).reshape(2, 3).T, np.zeros((2, 0), int)):
        inputs = [numbers.astype(dtype) for dtype in ELEMENTS.values()]
        results = ExternalProgram(HOST_RUNNER, module).run("same", inputs)
        for result, given in zip(results, inputs, strict=True):
            np.testing.assert_array_equal(result, given, strict=True)
    assert list(module.parent.iterdir()) == [module]


@pytest.mark.parametrize("load", LOADERS.values(), ids=LOADERS)
def test_a_wrong_call_is_a_run_error(vmfb, load):
    with pytest.raises(RunError, match="other"):
        load(vmfb).run("other", [])
    with pytest.raises(RunError, match="INVALID_ARGUMENT"):
        load(vmfb).run("main", [np.float32([1])] * 3)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["no-such-runner"], "can't start `no-such-runner`"),
        (["true"], "`true` printed no result"),
        (["false"], "`false` exited with status 1"),
        (["sh", "-c", "echo 'result[0]: hal.buffer_view 2xf32='"], "did not leave the 2xf32"),
    ],
)
def test_a_runner_that_does_not_run_is_a_run_error(vmfb, command, message):
    with pytest.raises(RunError, match=message):
        ExternalProgram(command, vmfb).run("main", [])


def test_a_compile_error_holds_the_diagnostics():
    with pytest.raises(CompileError, match="no-such-flag"):
        compile_module(bytecode(POOL), flags=["--no-such-flag"])


def test_a_success_holds_the_diagnostics(tmp_path):
    compiled = compiled_alone(POOL, tmp_path, flags=["--mlir-timing"])
    assert "Execution time report" in compiled.diagnostics
    assert compiled.note is None


@pytest.mark.parametrize(
    ("device", "code"), [("cuda", b".target sm_"), ("vulkan", b"\x03\x02\x23\x07")]
)
def test_compiling_for_a_gpu_needs_none(device, code):
    assert code in compile_module(bytecode(POOL), device=device)


def test_buffers_are_reused_after_another_program_has_filled_the_cache():
    vmfb = compile_module(bytecode("(float[n] x) => (float[n] y) { y = Neg(x) }"))
    earlier = Program(vmfb, reuse_buffers=True)
    for size in range(1, 100):
        earlier.run("main", [np.ones(size * 100, np.float32)])

    program = Program(vmfb, reuse_buffers=True)
    allocated = []
    for _ in range(2):
        program.run("main", [np.ones(12345, np.float32)])
        allocated.append(program.device.allocator.statistics["device_bytes_allocated"])
    assert allocated[0] == allocated[1] > 0


def test_running_needs_neither_the_compiler_nor_onnx():
    script = "import onnx_lower.executors.iree, sys\n"
    script += "print({'iree.compiler', 'onnx'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
