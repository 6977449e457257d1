from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import (
    EXAMPLES,
    MLIR,
    POOL,
    POOL_INPUT,
    POOL_OUTPUT,
    as_text,
    parse,
    read_tensor,
    save,
    save_case,
    with_external_weight,
)
from onnx import numpy_helper

from onnx_lower._check import data_sets
from onnx_lower.e2e._cases.finding import find_cases
from onnx_lower.e2e._cases.loaded import load_case
from onnx_lower.e2e._cli.parser import parse_options

TWO_INPUTS = "(float[n,w] x, float[n,w] e) => (float[n,w] y) { y = Pow(x, e) }"


def load(*arguments):
    options, notes = parse_options([*map(str, arguments)]), []
    [data_set] = load_case(find_cases(options)[0], options, notes.append)[0].data_sets
    return data_set, notes


@pytest.mark.slow
def test_the_examples_pass_and_nothing_is_written_beside_them(harness):
    before = sorted(EXAMPLES.rglob("*"))
    run = harness(EXAMPLES)
    assert run.status == 0
    assert "5 passed; 7 nodes lowered to iree-cpu" in run.output
    assert sorted(EXAMPLES.rglob("*")) == before and not list(Path().iterdir())


def test_random_inputs_follow_the_seed_and_the_sizes():
    model = save(TWO_INPUTS)
    first, notes = load(model, "--dim", "n=2", "--dim", "w=3")
    again, _ = load(model, "--shape", "x=2x3")
    other, _ = load(model, "--shape", "x=2x3", "--seed", "1")
    assert [array.shape for array in first.inputs] == [(2, 3), (2, 3)] and not notes
    assert np.array_equal(first.inputs, again.inputs)
    assert not np.array_equal(first.inputs, other.inputs)
    assert "using 1x64" in load(model)[1][0]


@pytest.mark.parametrize("reference", ["builtin", "onnxruntime"])
@pytest.mark.parametrize(
    "files", [["x.npy", "e.npy"], ["e=e.npy", "x=x.npy"], ["both.npz"], ["e.pb", "x.npy"]]
)
def test_inputs_from_files(files, reference):
    x, e = np.float32([[2, -3]]), np.float32([[3, 2]])
    np.save("x.npy", x)
    np.save("e.npy", e.astype(">f4"))
    np.savez("both.npz", e=e, x=x)
    onnx.save_tensor(numpy_helper.from_array(e, "e"), "e.pb")
    flags = [f"--input={file}" for file in files]
    data_set, _ = load(save(TWO_INPUTS), *flags, "--reference", reference)
    assert data_set.goldens[0].tolist() == [[8, 9]]


def test_a_saved_case_runs_without_the_original(harness, check):
    Path("my model.onnxtxt").write_text(as_text(POOL))
    np.save("x.npy", POOL_INPUT)
    assert harness("my model.onnxtxt", "--input=x.npy", "--save", "new/a case", MLIR).status == 0
    Path("my model.onnxtxt").unlink()
    assert np.array_equal(read_tensor("new/a case/test_data_set_0/output_0.pb"), POOL_OUTPUT)
    assert check("new/a case", MLIR).status == "passed"


def test_external_data_runs_and_is_saved_with_the_case(check, monkeypatch):
    monkeypatch.setattr(data_sets, "_INLINE_BYTES", 0)
    assert check(with_external_weight("größe 2"), "--save=unused", MLIR).status == "passed"
    saved = onnx.load(check.workspace.saved / "model.onnx")
    assert numpy_helper.to_array(saved.graph.initializer[0]).tolist() == list(range(2048))


def test_every_data_set_counts(check):
    right, wrong = ([POOL_INPUT], [POOL_OUTPUT]), ([POOL_INPUT], [POOL_OUTPUT * 1.01])
    result = check(save_case("case", POOL, right, wrong), MLIR)
    assert (result.exit_status, result.stage) == (1, "compare")
    assert result.detail.startswith("test_data_set_1, output 'y': 2 of 2 elements differ")


def test_local_function_at_an_old_opset(check):
    text = """(float[2] x) => (float[2] y) { y = local.Cube(x) }
        <domain: "local", opset_import: ["" : 11]>
        Cube (a) => (b) { three = Constant <value = float {3}> ()  b = Pow(a, three) }"""
    model = parse(text, opset=11, more_opsets=', "local": 1')
    result = check(save_case("case", model, ([np.float32([-2, 3])], [np.float32([-8, 27])])))
    assert (result.status, result.lowered) == ("passed", 1)


def test_nodes_inside_if(check):
    graph = """(bool c, float[1,1,4] x) => (float[1,1,2] y) { y = If (c) <
        then_branch = a () => (float[1,1,2] r) { r = MaxPool <kernel_shape=[2], strides=[2]> (x) },
        else_branch = b () => (float[1,1,2] r) { r = AveragePool <kernel_shape=[3]> (x) }> }"""
    taken = ([np.array(True), POOL_INPUT], [POOL_OUTPUT])
    not_taken = ([np.array(False), POOL_INPUT], [np.float32([[[8 / 3, 3]]])])
    result = check(save_case("case", parse(graph, opset=11), taken, not_taken))
    assert (result.status, result.lowered) == ("passed", 2)


def test_nodes_inside_loop_and_on_its_result(check):
    graph = """(float[2] x) => (float[2] y) <int64 n = {2}, bool go = {1}, float two = {2}> {
        last = Loop (n, go, x) <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w) {
            d = Identity(c)
            w = Pow(v, two) }>
        y = Pow(last, two) }"""
    np.save("x.npy", np.float32([2, -1]))
    model = save(parse(graph, opset=13))
    assert load(model, "--input=x.npy")[0].goldens[0].tolist() == [256, 1]
    result = check(model, "--input=x.npy", MLIR)
    assert (result.status, result.lowered) == ("passed", 2), result.detail


def test_an_input_of_unknown_rank_takes_its_values(check):
    model = parse(POOL.replace("float[1,1,4]", "float[]").replace("float[1,1,2]", "float[]"))
    assert check(save_case("case", model), MLIR).status == "passed"


def test_negative_exponent_as_an_error_fails_at_run_time(check):
    graph = "(int32[2] x, int32[2] e) => (int32[2] y) { y = Pow(x, e) }"
    case = save_case("case", graph, ([np.int32([2, 2]), np.int32([3, -1])], [np.int32([8, 0])]))
    assert check(case).status == "passed"
    assert check(case, "--negative-int-exponent=error").stage == "run"


@pytest.mark.parametrize(
    ("node", "shapes"),
    [
        ("MatMul(x, w)", [(1, 3), (3, 1)]),
        ("Gemm<transB = 1>(x, w)", [(1, 3), (1, 3)]),
        ('Einsum<equation = "ij,kj->ik">(x, w)', [(1, 3), (1, 3)]),
        ("Conv(x, w)", [(1, 3, 1), (1, 3, 1)]),
        ("ConvTranspose(x, w)", [(1, 3, 1), (3, 1, 1)]),
    ],
)
def test_goldens_of_products_do_not_depend_on_the_order_of_a_sum(node, shapes):
    x, w = np.float32([4097, 4095, -8192]), np.float32([4097, 4095, 4096])
    np.savez("inputs.npz", x=x.reshape(shapes[0]), w=w.reshape(shapes[1]))
    result = [1] * len(shapes[0])
    signature = f"(float{list(shapes[0])} x, float{list(shapes[1])} w) => (float{result} y)"
    data_set, _ = load(save(f"{signature} {{ y = {node} }}"), "--input", "inputs.npz")
    [golden] = data_set.goldens
    assert (golden.dtype, golden.item()) == (np.float32, 2)
