"""The executor `mlir`, a user's own, and what the harness makes of each."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import pytest
from harness_models import EXAMPLES, POOL, POOL_INPUT, POOL_OUTPUT, parse, save, save_case

from onnx_lower._loading import prepare_model
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.stages import Build
from onnx_lower.executors import RunError, mlir
from onnx_lower.executors._batch import compile_batch, lower_model

ROOT = EXAMPLES.parents[1]
VECTORIZING = ROOT / "examples/executors/vectorizing.py"
MLIR = "--executor=mlir"
BF16 = ml_dtypes.bfloat16
# A graph, its inputs and its results.
GRAPHS = {
    "every kind of result": (
        """(uint8[n] a, bfloat16 b, float16[2] c, uint64[1] d)
        => (uint8[n] w, bfloat16 x, bool[2] y, uint64[1] z, float16[2] c) {
        w = Add(a, a)  x = Pow(b, b)  y = IsNaN(c)  z = Identity(d) }""",
        [np.uint8([100, 1]), np.array(1.5, BF16), np.float16([1, np.nan]), np.uint64([2**63])],
        [
            *(np.uint8([200, 2]), np.array(1.5**1.5, BF16), np.array([False, True])),
            *(np.uint64([2**63]), np.float16([1, np.nan])),
        ],
    ),
    "empty": (
        "(float[n,1,4] x) => (float[n,1,2] y) { y = MaxPool <kernel_shape=[2], strides=[2]> (x) }",
        [np.zeros((0, 1, 4), np.float32)],
        [np.zeros((0, 1, 2), np.float32)],
    ),
    "a view of a strided input": (
        """(double[2,3] x) => (double[2,2] y) <int64[1] one = {1}, int64[1] end = {3}> {
        y = Slice(x, one, end, one) }""",
        [np.arange(6.0).reshape(3, 2).T],
        [np.float64([[2, 4], [3, 5]])],
    ),
    "a scan, which torch-mlir bufferizes by itself": (
        "(float[n] x) => (float[n] y) <int64 axis = {0}> { a = CumSum(x, axis)  y = Add(a, x) }",
        [np.float32([1, 2, 3])],
        [np.float32([2, 5, 9])],
    ),
    "float64 rounded once to float16": (
        "(double[4] x) => (float16[4] y) { y = Cast<to=10>(x) }",
        [np.float64([1 + 2**-11 + 2**-40, -1 - 2**-11, 1e300, np.nan])],
        [np.float16([1 + 2**-10, -1, np.inf, np.nan])],
    ),
    "the reciprocal of zero": (
        "(float[2] x) => (float[2] y) { y = Reciprocal(x) }",
        [np.float32([-0.0, 2])],
        [np.float32([-np.inf, 0.5])],
    ),
    "a loop": (
        """(float[2] x) => (float[2] y) <int64 n = {3}, bool go = {1}, float two = {2}> {
        y = Loop (n, go, x) <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {
            d = Identity(c)  w = Pow(v, two) }> }""",
        [np.float32([2, -1])],
        [np.float32([256, 1])],
    ),
}
UPSTREAM = """
func.func @main(%x: tensor<?x?xf32>, %shape: tensor<1xi64>) -> tensor<?xf32> {
  %flat = tensor.reshape %x(%shape) : (tensor<?x?xf32>, tensor<1xi64>) -> tensor<?xf32>
  %y = math.powf %flat, %flat : tensor<?xf32>
  return %y : tensor<?xf32>
}"""
WILD = """
func.func @main(%at: tensor<i64>) -> tensor<i64> {
  %number = tensor.extract %at[] : tensor<i64>
  %pointer = llvm.inttoptr %number : i64 to !llvm.ptr
  %read = llvm.load %pointer : !llvm.ptr -> i64
  %y = tensor.from_elements %read : tensor<i64>
  return %y : tensor<i64>
}"""
ATEN = """
func.func @main(%x: !torch.vtensor<[2],ui8>) -> !torch.vtensor<[2],ui8> {
  %y = torch.aten.bitwise_not %x : !torch.vtensor<[2],ui8> -> !torch.vtensor<[2],ui8>
  return %y : !torch.vtensor<[2],ui8>
}"""


def module_of(text):
    Path("module.mlir").write_text(text)
    return mlir.read(Path("module.mlir"))


@pytest.mark.parametrize("name", GRAPHS)
def test_types_and_shapes_come_back_as_declared(name):
    graph, inputs, goldens = GRAPHS[name]
    [program] = compile_batch([parse(graph)], "linalg", executor="mlir")
    for result, golden in zip(program.run(inputs), goldens, strict=True):
        np.testing.assert_array_equal(result, golden, strict=True)


def test_weights_that_are_resources():
    model = parse("(float[2048] x) => (float[2048] y) { y = Add(x, w) }")
    w = np.arange(2048, dtype=np.float32)
    model.graph.initializer.append(onnx.numpy_helper.from_array(w, "w"))
    [program] = compile_batch([model], "torch", executor="mlir")
    assert "dense_resource" in str(mlir.read(program.source))
    assert np.array_equal(program.run([w])[0], 2 * w)


def test_upstream_ops_that_the_patterns_may_emit():
    run = mlir.jit(mlir.run_passes(module_of(UPSTREAM), "convert-elementwise-to-linalg"))
    assert run([np.float32([[1, 2], [3, 4]]), np.int64([4])])[0].tolist() == [1, 4, 27, 256]


@pytest.mark.parametrize("target", ["linalg", "torch"])
def test_a_failed_check_costs_one_call(target):
    model = parse("(int32[1] x, int32[1] e) => (int32[1] y) { y = Pow(x, e) }")
    [program] = compile_batch([model], target, executor="mlir", negative_int_exponent="error")
    with pytest.raises(RunError, match=r"a check failed: .*negative"):
        program.run([np.int32([2]), np.int32([-1])])
    assert program.run([np.int32([2]), np.int32([3])])[0].tolist() == [8]


def test_a_crash_costs_one_call():
    run = mlir.jit(module_of(WILD))
    with pytest.raises(RunError, match="crashed: Segmentation fault"):
        run([np.int64(8)])


def test_a_case_need_not_be_onnx():
    Path("model.mlir").write_text(ATEN)
    build = Build(Path("model.mlir"), Options(target="linalg", executor="mlir"), Path())
    build.compile()
    assert build.run([np.uint8([0, 5])])[0].tolist() == [255, 250]


def test_an_operator_that_torch_mlir_lacks_is_named(check):
    graph = "(float[2] x) => (float[2] y) { a = Pow(x, x) [mine] y = custom.Twice(a) }"
    result = check(save(parse(graph, more_opsets=', "custom": 1')), MLIR)
    assert result.cause == "torch-mlir has no lowering for custom.Twice"
    assert "node 'mine'" in result.detail.splitlines()[0]


@pytest.mark.slow
def test_the_command_works_without_iree_and_its_artifacts_repeat_it(tmp_path):
    Path("hidden/iree").mkdir(parents=True)
    Path("hidden/iree/__init__.py").write_text("raise ImportError('IREE was imported')")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "hidden"), "PATH": path}
    arguments = [save_case("case"), MLIR, "--plain", "--artifacts=out", "--json=report.json"]
    output = subprocess.check_output([sys.executable, "-m", "onnx_lower.e2e", *arguments], env=env)
    assert b"1 passed; 1 node lowered to linalg" in output
    assert '"executor": "mlir"' in Path("report.json").read_text()
    assert "--plain" in Path("out/commands.sh").read_text()
    subprocess.run("out/commands.sh", env=env, check=True)
    assert "tensor<1x1x4xf32>" in Path("out/linalg.mlir").read_text()


@pytest.mark.parametrize(
    ("golden", "flags", "on_mlir", "note"),
    [
        (POOL_OUTPUT, ["--iree-flag=--no-such-flag"], "right", "gets it right"),
        (POOL_OUTPUT + 1, [], "wrong", "fails too (compare: wrong values)"),
    ],
)
def test_a_failure_on_iree_says_how_mlir_fares(check, golden, flags, on_mlir, note):
    result = check(save_case("case", POOL, ([POOL_INPUT], [golden])), *flags)
    assert (result.status, result.on_mlir) == ("failed", on_mlir)
    assert result.notes == [f"without IREE, --executor mlir --target vector {note}"]


@pytest.mark.parametrize(
    ("body", "stage", "cause"),
    [
        ("return lambda inputs: [inputs[0][..., 1:3]]", None, None),
        ("return lambda inputs: [inputs[0][..., :2]]", "compare", "wrong values"),
        ("return lambda inputs: []", "run", "runtime error"),
        ("return lambda inputs: 1 / 0", "run", "runtime error"),
        ("raise SystemExit(3)", "compile", "the executor raised SystemExit"),
        ("raise CompileError('error: too hard')", "compile", "too hard"),
    ],
)
def test_a_user_s_executor_is_judged(check, tmp_path, body, stage, cause):
    text = f"from onnx_lower.executors import CompileError\ndef compile(source):\n    {body}"
    Path("mine.py").write_text(text)
    result = check(save_case("case"), f"--executor={tmp_path}/mine.py")
    assert (result.stage, result.cause) == (stage, cause)


def test_the_documented_executor(check, tmp_path):
    [text] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/harness.md").read_text(), re.S)
    Path("mine.py").write_text(text)
    assert check(EXAMPLES / "gem", f"--executor={tmp_path}/mine.py").status == "passed"


def test_the_example_makes_vectors_and_is_right(check):
    graph = """(float[1,2,6,34] x) => (float[1,2,3,16] y) {
        y = MaxPool <kernel_shape=[2,4], strides=[2,2]> (x) }"""
    assert check(save(graph), f"--executor={VECTORIZING}").status == "passed"
    square = "(float[1,2,3,16] x) => (float[1,2,3,16] y) <float e = {2}> { y = Pow(x, e) }"
    assert check(save(square), f"--executor={VECTORIZING}").status == "passed"
    module = mlir.to_linalg(lower_model(prepare_model(parse(square)), "linalg"))
    text = str(runpy.run_path(str(VECTORIZING))["optimize"](module))
    assert "scf.for" in text and re.search(r"arith.mulf .* : vector<(1x)*8xf32>", text)
