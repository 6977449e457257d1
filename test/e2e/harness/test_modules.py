"""Cases that come as MLIR, or as a torch.export archive."""

import importlib.util
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import onnx
import pytest

import onnx_lower
from onnx_lower._check import Case, DataSet
from onnx_lower._fuzz.drawing.draft import Draft

X = np.random.default_rng(0).standard_normal((2, 7, 9), np.float32)
MAX = ("aten.max_pool2d", [3, 3], [2, 2], [1, 1], [1, 1], False)
AVERAGE = ("aten.adaptive_avg_pool2d", [3, 4])
POW = ("aten.pow.Tensor_Scalar", 3)


def chain(x, *calls):
    """An op of ours with its arguments, or a neighbour by its name in ONNX."""
    draft = Draft(Random(0), 22, 1, in_aten=True)
    y = draft.input([x])
    for operator, *arguments in calls:
        [y] = draft.call(operator, y, *arguments) if arguments else [draft.add(operator, y)]
    draft.outputs = [y]
    return draft.finish()


def write(name, *graphs, generic=False, change=lambda y: y):
    """Each graph gives a data set."""
    graph = replace(graphs[0], feeds=[each.feeds[0] for each in graphs], generic_ops=generic)
    data_sets = [DataSet(inputs, [change(y)]) for inputs, [y] in graph.data_sets]
    Case(graph.text, data_sets).write(Path(name))
    return name


@pytest.mark.slow
def test_a_case_is_found_run_saved_and_repeated(harness):
    Path("suite").mkdir()
    write("suite/pool", chain(X, AVERAGE), chain(X[:, 2:], AVERAGE))
    run = harness("suite", "--save", "saved", "--artifacts", "out")
    assert (run.status, run.case["name"]) == (0, "suite/pool")
    assert [each["operator"] for each in run.case["fusions"]] == [AVERAGE[0]]
    for name in ("model.mlir", "test_data_set_1/output_0.pb"):
        assert Path("saved", name).stat().st_size >= Path("suite/pool", name).stat().st_size
    assert subprocess.run("out/commands.sh", capture_output=True).returncode == 0


@pytest.mark.parametrize("target", ["linalg", "torch", "stock"])
def test_a_wrong_golden_fails_without_iree_too(check, target):
    options = ("--executor=mlir", f"--target={target}", "--locate")
    assert check(write("right", chain(X[None], MAX)), *options).status == "passed"
    result = check(
        write("wrong", chain(X[None], MAX), change=lambda y: np.nextafter(y, 9)), *options
    )
    assert (result.stage, result.cause) == ("compare", "wrong values")


@pytest.mark.parametrize("generic", [False, True])
def test_an_op_that_is_left_fails_the_case(check, monkeypatch, generic):
    monkeypatch.setattr(onnx_lower, "lower", lambda module, **options: onnx_lower.Report())
    result = check(write("case", chain(X, MAX), generic=generic), "--target=linalg")
    assert (result.cause, MAX[0] in result.detail) == ("node left over", True)


@pytest.mark.parametrize("scale", [2.0**-30, 1, 2.0**20])
@pytest.mark.parametrize(
    ("calls", "passes", "fails"),
    [
        ([MAX], 0, 2e-7),
        ([("Relu",), MAX, ("Neg",)], 0, 2e-7),
        ([POW], 5e-6, 2e-5),
        ([AVERAGE], 1e-5, 1e-4),
        ([POW, AVERAGE], 5e-4, 2e-3),
    ],
)
def test_tolerances_follow_the_ops_and_not_the_scale(calls, passes, fails, scale):
    graph = chain(X * np.float32(scale), *calls)
    case, [(inputs, [y])] = Case(graph.text), graph.data_sets
    data = DataSet(inputs, [y])
    assert case.mismatch(data, [y * np.float32(1 + passes)]) is None
    assert case.mismatch(data, [y * np.float32(1 + fails)]).cause == "wrong values"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"func.func @main(", "model.mlir"),
        (b"\xff\xfe", "model.mlir"),
        (b"", "no function @main"),
        (b"func.func @main() { return }", "no result"),
        (b"func.func @main(%x: f32) -> f32 { return %x : f32 }", "input 0 is f32"),
        (chain(X[:1], MAX).text.encode(), "input_0.pb: holds float32[2,7,9]"),
    ],
)
def test_a_bad_module_is_invalid(check, text, message):
    Path(write("case", chain(X, MAX)), "model.mlir").write_bytes(text)
    result = check("case")
    assert (result.cause, message in result.detail) == ("invalid input", True), result.detail


def test_a_module_without_data_never_passes(check):
    Path("bare.mlir").write_text(chain(X, MAX).text)
    assert check("bare.mlir", "--executor=mlir", "--compile-only").status == "compiled"
    result = check("bare.mlir", "--executor=mlir")
    assert (result.status, "needs a data set" in result.detail) == ("invalid", True)


def test_an_archive_says_that_it_needs_pytorch(check, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    Path("net.pt2").write_bytes(b"PK")
    result = check("net.pt2")
    assert (result.status, "needs PyTorch" in result.detail) == ("invalid", True)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_an_archive_is_held_to_eager_results(check, dtype):
    torch = pytest.importorskip("torch")
    nn, x = torch.nn, torch.from_numpy(X[None]).to(getattr(torch, dtype))
    weighted = [nn.BatchNorm2d(2)] if dtype == "float32" else []  # See docs/iree.md on bfloat16.
    model = nn.Sequential(*weighted, nn.ReLU(inplace=bool(weighted)), nn.AdaptiveAvgPool2d(4))
    open_width = [{3: torch.export.Dim.DYNAMIC}]
    program = torch.export.export(model.to(x.dtype).eval(), (x,), dynamic_shapes=open_width)
    torch.export.save(program, "net.pt2")
    result = check("net.pt2", "--save=saved")
    assert (result.status, result.lowered) == ("passed", 1), result.detail
    golden = onnx.load_tensor(check.workspace.saved / "test_data_set_0/output_0.pb")
    assert onnx.numpy_helper.to_array(golden).astype("f").tolist() == model(x).tolist()
    assert check(check.workspace.saved, "--executor=mlir").status == "passed"
    assert check("net.pt2", "--shape=input=1x2x7x30").status == "passed"


def test_a_broken_archive_is_invalid(check):
    pytest.importorskip("torch")
    Path("net.pt2").write_bytes(b"PK")
    assert "net.pt2: PyTorch can't load it" in check("net.pt2").detail


def test_random_aten_nodes_are_right(harness, target):
    run = harness("--fuzz=4", "--draw=aten", f"--target={target}", f"--seed={len(target)}")
    assert run.status == 0 and "4 right" in run.output, run.output


def test_fuzz_draws_aten_nodes_and_shrinks_a_failure(harness, check):
    Path("nothing.py").write_text(
        "from onnx_lower.executors import mlir\n"
        "def compile(source):\n"
        "    run = mlir.compile(source)\n"
        "    return lambda inputs: [each + 1 for each in run(inputs)]\n"
    )
    options = ("--fuzz=1", "--draw=aten", "--operators", "aten.adaptive_avg_pool1d")
    run = harness(*options, "--executor=nothing.py")
    assert (run.status, run.case["cause"]) == (1, "aten.adaptive_avg_pool1d: wrong values")
    assert run.case["detail"].splitlines()[0].endswith("1,1]")
    assert check(run.case["saved"], "--executor=mlir").status == "passed"
