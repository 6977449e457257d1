"""The target `vector`: our kernels through upstream passes alone."""

import ctypes.util
import os
import runpy
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx.parser
import pytest
from torch_mlir import ir

import onnx_lower
from checking import check_cases
from onnx_lower._loading import prepare_model
from onnx_lower.executors import mlir
from onnx_lower.executors._batch import lower_model
from test_kernels import CASES, STEM, pool

ROOT = Path(__file__).parents[2]
WITHOUT_IREE = """
import sys
sys.modules["iree"] = None
import numpy as np, onnx_lower
from onnx_lower.executors import mlir

module = onnx_lower.load(sys.argv[1])
onnx_lower.lower(module, "vector")
onnx_lower.finish(module)
assert "vector.store" in str(module)
print(mlir.jit(module)([np.arange(64, dtype=np.float32).reshape(1, 1, 64)])[0].sum())
"""


def model(graph):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 22]> g {graph}')


def finished(graph):
    module = lower_model(prepare_model(model(graph)), "vector")
    onnx_lower.finish(module)
    return module


@pytest.mark.parametrize(("third", "vector_bits"), [(0, 128), (1, 256), (2, 512)])
def test_kernels_are_right_at_each_vector_width(third, vector_bits):
    dtype = (np.float64, ml_dtypes.bfloat16, np.uint8)[third]
    cases = [*CASES[third::3], pool("MaxPool", (1, 2, 9, 21), (2, 1, 3, 70), dtype=dtype, **STEM)]
    verdicts = check_cases(cases, "vector", executor="mlir", vector_bits=vector_bits)
    for case, verdict in zip(cases, verdicts, strict=True):
        assert verdict.kind == "right", f"{case}\n{verdict.detail}"


def test_it_needs_nothing_of_iree(tmp_path):
    graph = "(float[1,1,64] x) => (float[1,1,63] y) { y = MaxPool<kernel_shape=[2]>(x) }"
    onnx.save(model(graph), tmp_path / "model.onnx")
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_IREE, tmp_path / "model.onnx"])
    assert float(output) == sum(range(1, 64))


@pytest.mark.skipif(
    not ctypes.util.find_library("omp") and not os.environ.get("ONNX_LOWER_REQUIRE_DEVICES"),
    reason="needs libomp: run scripts/install-devices",
)
def test_workgroups_run_on_two_threads():
    graph = "(float[n,9,w] x) => (float[n,9,?] y) { y = MaxPool<kernel_shape=[41]>(x) }"
    main = mlir.jit(finished(graph), threads=2)  # Each workgroup has scratch of its own.
    x = np.random.default_rng(0).standard_normal((7, 9, 5000), np.float32)
    windows = np.lib.stride_tricks.sliding_window_view(x, 41, axis=2)
    np.testing.assert_array_equal(main([x])[0], windows.max(axis=3))
    # A forked process starts with one thread, and OpenMP keeps those that it adds.
    if not (child := os.fork()):
        main.bound_to([x])()
        os._exit(len([*Path("/proc/self/task").iterdir()]))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 2


def test_upstream_frees_every_buffer_but_the_result():
    module = finished("""(float[n,9,300] x) => (float[n,9,1] y) {
        wide = MaxPool<kernel_shape=[41]>(x)  y = GlobalAveragePool(wide) }""")
    passes = "one-shot-bufferize{bufferize-function-boundaries},buffer-deallocation-pipeline"
    text = str(mlir.run_passes(module, passes))
    assert text.count("memref.dealloc") == text.count("memref.alloc(") - 1 > 2


def test_the_finished_text_parses_without_torch_mlir_s_dialects():
    module = finished("""(float[n,2,40] x) => (float[n,2,20] y) <int64 axis = {2}> {
        a = CumSum(x, axis)  b = MaxPool<kernel_shape=[2], strides=[2]>(a)  y = Softmax(b) }""")
    text = str(module)
    assert "vector.store" in text and not any(x in text for x in ("torch", "tm_tensor", "iree"))
    assert ir.Module.parse(text, ir.Context()).operation.verify()


def test_finish_names_an_op_that_nothing_lowers():
    module = onnx_lower.load(ROOT / "examples/cases/gem/model.onnx")
    onnx_lower.lower(module, "iree-cpu")
    with pytest.raises(ir.MLIRError, match=r"flow\.dispatch\.workgroups"):
        onnx_lower.finish(module)


def test_the_example_equals_pytorch(capsys):
    pytest.importorskip("torch")
    runpy.run_path(str(ROOT / "examples/upstream_jit.py"))
    assert capsys.readouterr().out == "equal to PyTorch: True\n"
