"""A verdict rests on the file as it came, and on all the goldens that lie beside it."""

from pathlib import Path

import numpy as np
import onnx
import pytest
from built_networks import WRONG_SQUARE
from harness_models import MLIR, POOL, POOL_INPUT, POOL_OUTPUT, parse, read_tensor, save, save_case
from onnx import numpy_helper

from onnx_lower.e2e._cases import loaded
from onnx_lower.e2e._cases.finding import find_cases
from onnx_lower.e2e._cli.parser import parse_options

WRONG = ([POOL_INPUT], [POOL_OUTPUT + 1])
DEFAULTED = "(float[1] e = {2}, float[2] x) => (float[2] y) { y = Pow(x, e) }"
X = np.float32([2, 3])


def load(*arguments):
    options, notes = parse_options([*map(str, arguments)]), []
    return loaded.load_case(find_cases(options)[0], options, notes.append)[0].data_sets, notes


def golden(model, *arguments, **inputs):
    np.savez("inputs.npz", **inputs)
    [data_set], _ = load(save(model), "--input=inputs.npz", *arguments)
    return data_set.goldens[0]


def test_a_loader_that_changes_the_model_fails_the_case(check, monkeypatch):
    prepare = loaded.prepare_model

    def prepare_wrongly(model, **options):
        prepared = prepare(model, **options)
        prepared.graph.node[0].op_type = "AveragePool"
        return prepared

    monkeypatch.setattr(loaded, "prepare_model", prepare_wrongly)
    result = check(save(POOL), "--target=linalg", MLIR)
    assert (result.status, result.stage) == ("failed", "compare")


def test_what_passes_by_rounding_passes_saved_and_hides_no_wrong_node(check):
    # IREE's exp is an ULP or so from NumPy's, and a large number's fraction magnifies that.
    graph = """(float[64] x) => (float[64] y) <float two = {2}, float big = {1e6}> {
        e = Exp(x) m = Mul(e, big) f = Floor(m) d = Sub(m, f) [square] p = Pow(x, two)
        y = Add(d, p) }"""
    result = check(save(graph), "--save=unused")
    assert result.status == "passed" and result.errors["y"].absolute > 0.01
    saved = check.workspace.saved
    assert check(saved).status == "passed"
    Path("wrong.py").write_text(WRONG_SQUARE % "square")
    assert "cut into pieces, output 'p'" in check(saved, "--patterns=wrong.py").detail


def test_a_sum_of_16_bit_floats_does_not_stall():
    graph = """(float16[4096,2] x) => (float16[1,2] y) <int64[1] axis = {0}> {
        y = ReduceSum(x, axis) }"""
    assert golden(parse(graph), x=np.ones((4096, 2), np.float16)).tolist() == [[4096, 4096]]


@pytest.mark.parametrize(("call", "expected"), [("", [7, 7]), ("<norm = 2>", [5, 5])])
def test_a_function_has_its_default_attributes(call, expected):
    text = f"""(float[1,1,3] x) => (float[1,1,2] y) {{ y = local.Outer {call} (x) }}
        <domain: "local", opset_import: ["local": 1]>
        Outer <norm: int = 1> (a) => (b) {{ b = local.Inner <p: int = @norm> (a) }}
        <domain: "local", opset_import: ["": 22]>
        Inner <p, unset> (a) => (b) {{
            b = LpPool <p: int = @p, kernel_shape = [2], strides: ints = @unset> (a) }}"""
    model = parse(text, more_opsets=', "local": 1')
    assert golden(model, x=np.float32([[[3, 4, -3]]])).ravel().tolist() == expected


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        ("Add <broadcast = 1, axis = 1> (x, v)", [1, 1, 2, 2]),
        ("Mul <broadcast = 1> (x, v)", [-2, -3, -2, -3]),
        ("PRelu(x, v)", [-2, -2, -3, -3]),
        ("Dropout <is_test = 1> (x)", [-1, -1, -1, -1]),
    ],
)
def test_opset_6_keeps_its_meaning(node, expected):
    model = parse(f"(float[1,2,2] x, float[2] v) => (float[1,2,2] y) {{ y = {node} }}", opset=6)
    x = np.full((1, 2, 2), -1, np.float32)
    assert golden(model, x=x, v=X).ravel().tolist() == expected


@pytest.mark.parametrize(
    ("opset", "node"),
    [
        (11, "Softmax(x)"),
        (9, "LogSoftmax <axis = 2> (x)"),
        (11, "Hardmax <axis = -3> (x)"),
        (7, "BatchNormalization(x, c, c, c, c)"),
        (9, "BatchNormalization <momentum = 0.9, epsilon = 0.1> (x, c, c, c, c)"),
        (10, "Resize(x, scales)"),
        (10, 'Resize <mode = "linear"> (x, scales)'),
        (7, "Upsample <scales = [1.0, 1.0, 1.5, 2.0]> (x)"),
        (9, 'Upsample <mode = "linear"> (x, up)'),
        (10, "RoiAlign <output_height = 2, output_width = 2> (x, box, zero)"),
        (13, "DequantizeLinear <axis = 0> (bytes, c)"),
        (9, "Scatter <axis = 3> (x, index, update)"),
    ],
)
def test_old_operators_agree_with_onnx_runtime(opset, node):
    constants = """float[2] c = {0.5, 2}, float[4] scales = {1, 1, 0.6, 2.5}, int64[1] zero = {0},
        float[4] up = {1, 1, 2, 3}, float[1,4] box = {1, 0, 3, 4},
        int64[1,1,1,1] index = {2}, float[1,1,1,1] update = {9}, int8[2,1,1,1] bytes = {3, -4}"""
    graph = f"(float[1,2,5,4] x) => (float[?,?,?,?] y) <{constants}> {{ y = {node} }}"
    x = np.random.default_rng(0).standard_normal((1, 2, 5, 4), np.float32)
    model = parse(graph, opset)
    expected = golden(model, "--reference=onnxruntime", x=x)
    np.testing.assert_allclose(golden(model, x=x), expected, rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize(
    "name",
    ["test_data_set0", "test_data_set_01", "Test-Data-Set 1", "test_data_set", "testdataset_a"],
)
def test_a_data_set_is_read_however_it_is_spelled(name):
    (save_case("case", POOL, WRONG) / "test_data_set_0").rename(f"case/{name}")
    Path(f"case/{name}/output_0.pb").rename(f"case/{name}/Output00.PB")
    [data_set], _ = load("case")
    assert data_set.goldens[0].tolist() == (POOL_OUTPUT + 1).tolist()


@pytest.mark.parametrize(
    "name",
    ["output_0.pb", "expected.npy", "test_data_0.npz", "test_data_set_0.zip", "data/0/input_0.pb"],
)
def test_goldens_that_are_not_read_are_an_error(check, name):
    save(POOL, "case/model.onnx")
    Path("case", name).parent.mkdir(parents=True, exist_ok=True)
    Path("case", name).touch()
    result = check("case")
    assert result.status == "invalid" and f"case/{name}: looks like test data" in result.detail
    assert f"not those of case/{name}" in load("case", "--seed=0")[1][0]


@pytest.mark.parametrize(
    ("name", "cause"), [("output_00.pb", "same number"), ("output_new.pb", "looks like test data")]
)
def test_a_second_golden_in_a_data_set_is_an_error(check, name, cause):
    (save_case("case") / "test_data_set_0" / name).touch()
    result = check("case")
    assert result.status == "invalid" and name in result.detail and cause in result.detail


def test_a_model_file_is_held_to_the_data_sets_beside_it():
    (save_case("zoo", POOL, WRONG) / "model.onnx").rename("zoo/net-7.onnx")
    assert load("zoo/net-7.onnx")[0][0].goldens[0].tolist() == (POOL_OUTPUT + 1).tolist()
    [random], [note] = load("zoo/net-7.onnx", "--seed=1")
    assert not np.array_equal(random.inputs[0], POOL_INPUT) and "test_data_set_0" in note


def test_a_default_counts_in_the_data_sets_that_do_not_feed_it(check):
    fed, unfed = ([np.float32([3]), X], [X**3]), ([X], [X**2])
    assert check(save_case("case", DEFAULTED, unfed, fed), MLIR).status == "passed"


def test_a_default_is_fed_by_name_and_saved(check):
    np.save("x.npy", X)
    onnx.save_tensor(numpy_helper.from_array(np.float32([3]), "e"), "e.pb")
    model = save(DEFAULTED)
    assert load(model, "--input=x.npy")[0][0].goldens[0].tolist() == [4, 9]
    assert check(model, "--input=x.npy", "--input=e.pb", "--save=unused", MLIR).status == "passed"
    assert read_tensor(check.workspace.saved / "test_data_set_0/output_0.pb").tolist() == [8, 27]
    [again], _ = load(check.workspace.saved)
    assert [each.tolist() for each in again.inputs] == [[3], [2, 3]]
