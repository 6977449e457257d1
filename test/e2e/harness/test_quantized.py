"""A quantized result may round a tie the other way, and nothing more."""

import numpy as np
import pytest
from harness_models import parse

from onnx_lower._check import Case, DataSet, Judge, Rule
from onnx_lower._check.goldens.computing import compute_values, run_onnxruntime
from onnx_lower._loading import prepare_model

SCALE, ZERO = np.float32(0.05), 100
GRAPH = """(uint8[1,8,49,?] x) => (uint8[1,8,49,1] q, float[1,392] y)
    <float s = {0.05}, uint8 z = {100}, float twice = {0.1}> { %s
    back = DequantizeLinear(q, s, z)
    y = Flatten(back) }"""
SPELLED = """r = DequantizeLinear(x, s, z) p = AveragePool <kernel_shape=[1,%d]> (r)
    q = QuantizeLinear(p, s, z)"""
FUSED = "q = com.microsoft.QLinearAveragePool <kernel_shape=[1,%d]> (x, s, z, s, z)"
X = np.random.default_rng(0).integers(0, 256, (1, 8, 49, 4), np.uint8)
MEANS = X.mean(axis=3, keepdims=True)
FIRST_CHANNEL = np.arange(8).reshape(8, 1, 1) == 0


def verdicts(nodes, x, got, expected, **options):
    """The mismatch of the integers, and that of their real values."""
    model = prepare_model(parse(GRAPH % nodes, more_opsets=', "com.microsoft": 1'))
    integers = [np.clip(each, 0, 255).astype(np.uint8) for each in (got, expected)]
    reals = [(each.astype(np.float32).reshape(1, -1) - ZERO) * SCALE for each in integers]
    judge = Judge(Case(model).graph, DataSet([x], [integers[1], reals[1]]), Rule(**options))
    return [judge.check(0, integers[0]), judge.check(1, reals[0])]


@pytest.mark.parametrize("pool", [SPELLED, FUSED])
@pytest.mark.parametrize("nudge", [1e-6, -1e-6])
def test_ties_may_round_the_other_way(pool, nudge):
    got, expected = np.round(MEANS + nudge), np.round(MEANS)
    assert (got != expected).mean() > 0.1
    assert verdicts(pool % 4, X, got, expected) == [None, None]
    assert all(verdicts(pool % 4, X, got, expected, atol=0))


@pytest.mark.parametrize("pool", [SPELLED, FUSED])
@pytest.mark.parametrize("width", [3, 4])
def test_a_step_is_caught_where_there_is_no_tie(pool, width):
    x = X[..., :width]
    means = x.mean(axis=3, keepdims=True)
    one_element = np.arange(means.size).reshape(means.shape) == np.argmax(means % 1 == 0)
    right = np.round(means)
    for got in (right + FIRST_CHANNEL, right + one_element, np.floor(means)):
        for mismatch in verdicts(pool % width, x, got, right):
            assert "further off than a quantization tie explains" in str(mismatch)


def test_a_requantized_maximum_has_no_allowance():
    nodes = (SPELLED % 4).replace("Average", "Max").replace("(p, s, z)", "(p, twice, z)")
    halves = (X.max(axis=3, keepdims=True) + float(ZERO)) / 2
    assert all(verdicts(nodes, X, np.floor(halves + 0.5), np.round(halves)))


def test_a_tie_may_spread_through_later_layers_but_not_shift_them():
    nodes = (SPELLED % 4).replace("q =", "t =")
    nodes += " u = DequantizeLinear(t, s, z) v = Add(u, u) q = QuantizeLinear(v, s, z)"
    got, expected = (np.round(MEANS + nudge) * 2 - ZERO for nudge in (1e-6, 0))
    assert verdicts(nodes, X, got, expected) == [None, None]
    for mismatch in verdicts(nodes, X, expected + 1, expected):
        assert "where rounding explains" in str(mismatch)


@pytest.mark.parametrize(
    "node",
    [
        "Add(x, s, z, x, t, z, t, z)",
        "Mul(x, s, z, x, t, z, t)",
        "Sigmoid(x, s, z, t, z)",
        "LeakyRelu <alpha = 0.3> (x, s, z, t, z)",
        "Concat <axis = 0> (t, z, x, s, z, x, t, z)",
    ],
)
def test_the_reference_runs_the_quantized_operators_of_onnx_runtime(node):
    graph = f"""(uint8[?] x) => (uint8[?] y) <float s = {{0.0513}}, float t = {{0.0871}},
        uint8 z = {{100}}> {{ y = com.microsoft.QLinear{node} }}"""
    model, x = parse(graph, more_opsets=', "com.microsoft": 1'), np.arange(256, dtype=np.uint8)
    expected = run_onnxruntime(model.SerializeToString(), {"x": x}, ["y"])
    np.testing.assert_array_equal(compute_values(model, [x], ["y"]), expected)
