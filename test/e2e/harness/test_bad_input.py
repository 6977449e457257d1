"""Each of these names the file and the cause, and ends in exit status 2."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import (
    POOL,
    POOL_INPUT,
    POOL_OUTPUT,
    as_text,
    parse,
    save,
    save_case,
    with_external_weight,
)

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


def assert_invalid(result, *words):
    assert (result.exit_status, result.stage) == (2, "load"), result
    assert "Traceback" not in result.detail
    for word in words:
        assert word in result.detail


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("m.onnx", b"", "empty"),
        ("m.onnx", LFS_POINTER, "Git LFS"),
        ("m.onnx", b"<html>Not found</html>", "not an ONNX model"),
        ("m.onnx", parse(POOL).SerializeToString().replace(b"pool", b"p\xf6ol"), "not UTF-8"),
        ("m.onnxtxt", b"g (float[2] x) => {", "text syntax: [ParseError at position (line: 1"),
        ("m.onnxtxt", as_text(POOL).encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_model(check, name, content, cause):
    Path(name).write_bytes(content)
    assert_invalid(check(name), name, cause)


def test_model_truncated_anywhere(check):
    whole = parse(POOL).SerializeToString()
    for length in range(len(whole)):
        Path("m.onnx").write_bytes(whole[:length])
        assert_invalid(check("m.onnx"), "m.onnx")


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        ("MaxPool <kernel_shape=[2], strides=[0]>", "strides = [0]"),
        ("MaxPool <kernel_shape=[2], colour=1>", "no attribute colour"),
        ("MaxPool <kernel_shape=[9]>", "no window"),
        ("LpPool <kernel_shape=[2], p=0>", "p is 0"),
        ("LRN <size=0>", "size"),
        ("Relu <colour=1>", "colour"),
        ("Softmax <axis=7>", "axis"),
        ("NoSuchOperator", "NoSuchOperator"),
    ],
)
def test_invalid_node(check, node, cause):
    folder = save_case("case", f"(float[1,1,4] x) => (float[?,?,?] y) {{ [bad] y = {node} (x) }}")
    assert_invalid(check(folder), "model.onnx", "bad", cause)


def test_stock_is_not_held_to_our_checks(check):
    graph = "(float[1,1,4] x) => (float[1,1,3] y) { y = LpPool <kernel_shape=[2], p=0> (x) }"
    case = save_case("case", graph, ([POOL_INPUT], [np.zeros((1, 1, 3), np.float32)]))
    assert check(case, "--target=stock", "--executor=mlir").stage in ("compile", "run", "compare")


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "missing"), (b"\0" * 99, "truncated"), (LFS_POINTER, "Git LFS")]
)
def test_broken_external_data(check, content, cause):
    model = with_external_weight("case")
    Path("case/weights.bin").unlink()
    if content:
        Path("case/weights.bin").write_bytes(content)
    assert_invalid(check(model), "model.onnx", "weights.bin", cause)


@pytest.mark.parametrize("location", ["../weights.bin", "{cwd}/weights.bin", "link.bin"])
def test_external_data_outside_the_folder(check, location):
    model = onnx.load(with_external_weight("."), load_external_data=False)
    model.graph.initializer[0].external_data[0].value = location.format(cwd=Path.cwd())
    Path("case").mkdir()
    Path("case/link.bin").symlink_to("../weights.bin")
    Path("case/model.onnx").write_bytes(model.SerializeToString())
    assert_invalid(check("case/model.onnx"), "outside the model's folder")


@pytest.mark.parametrize(
    ("inputs", "outputs", "words"),
    [
        ([], [POOL_OUTPUT], ["test_data_set_0", "1 input(s)", "none"]),
        ([POOL_INPUT], [POOL_OUTPUT] * 2, ["1 output(s)", "output_1.pb"]),
        ([POOL_OUTPUT], [POOL_OUTPUT], ["input_0.pb", "float32[1,1,2]", "float32[1,1,4]"]),
        ([POOL_INPUT], [np.float64(POOL_OUTPUT)], ["output_0.pb", "float64[1,1,2]"]),
    ],
)
def test_data_that_does_not_fit(check, inputs, outputs, words):
    assert_invalid(check(save_case("case", POOL, (inputs, outputs))), *words)


def test_truncated_golden(check):
    golden = save_case("case") / "test_data_set_0/output_0.pb"
    whole = golden.read_bytes()
    for length in range(len(whole)):
        golden.write_bytes(whole[:length])
        assert_invalid(check("case"), "output_0.pb")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--shape", "z=1"], "no input 'z'"),
        (["--shape", "x=2x3"], "can't be (2, 3)"),
        (["--dim", "rows=2"], "no axis is named 'rows'"),
        (["--dim", "n=99999999999"], "past the limit"),
        (["--dim", "n=2", "--shape", "x=3x4"], "has n=3"),
        (["--input", "nothing.npy"], "nothing.npy: No such file"),
        (["--input", "double.npy"], "double.npy: holds float64[2,4]"),
        (["--input", "objects.npy"], "objects.npy: not a whole"),
        (["--input", "other.npz"], "array 'z' fits none"),
    ],
)
def test_inputs_that_do_not_fit(check, arguments, cause):
    np.save("double.npy", np.ones((2, 4)))
    np.save("objects.npy", np.array([{}]))
    np.savez("other.npz", z=np.ones((2, 4), np.float32))
    model = save("(float[n,4] x) => (float[n,4] y) { y = Pow(x, x) }")
    assert_invalid(check(model, *arguments), cause)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either PATH or --fuzz"),
        (["nowhere"], "nowhere: no such file"),
        (["empty"], "empty: no case here"),
        (["case", "-k", "other"], "no case's name"),
        (["case", "--shard", "3/2"], "K from 1 to N"),
        (["case", "--rtol", "nan"], "finite number"),
        (["case", "--dim", "n=1"], "without data sets"),
        (["case", "--device", "cuda", "--target", "iree-cpu"], "only on --device cpu"),
        (["case", "--target", "vector"], "needs --executor mlir"),
        (["case", "--executor", "mlir", "--target", "iree-cpu"], "only with IREE"),
        (["case", "--executor", "mlir", "--device", "vulkan"], "are for --executor iree"),
        (["case", "--executor", "nowhere.py"], "can't load nowhere.py"),
        (["case", "--executor", "json"], "json has no function compile"),
        (["case", "--patterns", "nowhere.py"], "can't load nowhere.py"),
        (["case", "--patterns", "mine.py", "--target", "stock"], "takes no --patterns"),
        (["case", "--runner", "no-such-board run"], "no program that can be run"),
        (["case", "--runner", "sh 'open"], "No closing quotation"),
        (["case", "--runner", "sh", "--compile-only"], "not allowed with"),
        (["case", "--baseline", "nowhere.json"], "nowhere.json: No such file"),
        (["case", "--save", "case"], "exists already"),
        (["case", "--artifacts", "."], "exists already"),
        (["case", "--junit", "case/model.onnx/report.xml"], "can't be written"),
        (["case", "--expected-failures", "nowhere.toml"], "nowhere.toml: No such file"),
    ],
)
def test_bad_usage(harness, arguments, cause):
    save_case("case")
    Path("empty").mkdir()
    run = harness(*arguments)
    assert run.status == 2 and cause in run.output
    assert sorted(path.name for path in Path().iterdir()) == ["case", "empty"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")
def test_huge_sizes_under_a_memory_cap():
    save("(float[99999,99999] x) => (float[?,?] y) { y = Pow(x, x) }", "declared.onnx")
    save("(float[60000,60000] x) => (float[?,?] y) { y = Pow(x, x) }", "unaffordable.onnx")
    process = subprocess.run(
        [sys.executable, "-m", "onnx_lower.e2e", "declared.onnx", "unaffordable.onnx"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9)),
        # Each BLAS thread reserves address space, and large machines start many.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert (process.returncode, process.stderr) == (2, "")
    assert "declared.onnx: 'x' is float32[99999,99999], past the limit" in process.stdout
    assert "unaffordable.onnx: out of memory" in process.stdout
