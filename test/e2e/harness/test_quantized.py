"""A quantized result may round a tie the other way, and nothing more."""

import numpy as np
import pytest
from harness_models import parse

from onnx_lower._compare import Step, compare
from onnx_lower._loading import prepare_model
from onnx_lower._quantization import quantization_steps
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.judging import Judge

SCALE, ZERO = np.float32(0.05), 100
GRAPH = """(uint8[1,8,49,4] x) => (uint8[1,8,49,1] q, float[1,392] y)
    <float s = {0.05}, uint8 z = {100}> {
    real = DequantizeLinear(x, s, z)
    pooled = AveragePool <kernel_shape=[1,4]> (real)
    q = QuantizeLinear(pooled, s, z)
    back = DequantizeLinear(q, s, z)
    y = Flatten(back) }"""
SUMS = np.random.default_rng(0).integers(0, 256, (392, 4)).sum(axis=1) - 4 * ZERO


def verdicts(got, expected, **options):
    """The mismatch of the integers, and that of their real values."""
    judge = Judge(prepare_model(parse(GRAPH)), Options(**options))
    integers = [np.clip(each, 0, 255).astype(np.uint8) for each in (got, expected)]
    reals = [(each.astype(np.float32) - ZERO) * SCALE for each in integers]
    return [judge.check("q", *integers), judge.check("y", *reals)]


@pytest.mark.parametrize("nudge", [1e-6, -1e-6])
def test_ties_may_round_the_other_way(nudge):
    got, expected = np.round(SUMS / 4 + nudge) + ZERO, np.round(SUMS / 4) + ZERO
    assert (got != expected).mean() > 0.1
    assert verdicts(got, expected) == [None, None]
    assert all(verdicts(got, expected, atol=0))


@pytest.mark.parametrize(
    "got",
    [
        pytest.param(np.round(SUMS / 4) + ZERO + 1, id="zero point"),
        pytest.param(np.round(SUMS / 4 * 48 / 49) + ZERO, id="divisor 2% off"),
        pytest.param(np.round(SUMS / np.r_[3, [4] * 391]) + ZERO, id="divisor of one window"),
        pytest.param(np.floor(SUMS / 4) + ZERO, id="rounding down"),
    ],
)
def test_faults_are_caught(got):
    for mismatch in verdicts(got, np.round(SUMS / 4) + ZERO):
        assert "in quantization steps" in str(mismatch)


@pytest.mark.parametrize("expected", [np.round(SUMS / 4) - 70, np.array([7])])
def test_a_wrong_zero_point_is_caught_in_few_elements(expected):
    assert (expected >= 0).sum() < SUMS.size / 6
    assert all(verdicts(expected + 1, expected))


def test_only_what_follows_an_inexact_rounding_has_a_step():
    assert quantization_steps(parse(GRAPH).graph) == {
        "q": Step(1),
        "back": Step(SCALE),
        "y": Step(SCALE),
    }
    assert quantization_steps(parse(GRAPH.replace("AveragePool", "MaxPool")).graph) == {}
    assert "y" not in quantization_steps(parse(GRAPH.replace("Flatten", "Exp")).graph)


def test_roundings_are_counted_along_the_path():
    layers = [
        f"""p{i} = {pool} <kernel_shape=[1]> (v{i})
            q{i} = QuantizeLinear(p{i}, s)  v{i + 1} = DequantizeLinear(q{i}, s)"""
        for i, pool in enumerate(["AveragePool", "MaxPool", "LpPool"])
    ]
    graph = f"(float[1,1,1] v0) => (float[1,1,1] v3) <float s = {{2}}> {{ {' '.join(layers)} }}"
    steps = quantization_steps(parse(graph).graph)
    assert [steps[name] for name in ("v1", "v2", "v3")] == [Step(2, 1), Step(2, 1), Step(2, 2)]


def test_a_deep_graph_may_scatter_but_not_shift():
    expected, scatter = np.arange(100), np.tile([2, 0, -2, 0], 25)
    assert compare(expected + scatter, expected, step=Step(1, 12)) is None
    assert "largest error is 2," in str(compare(expected + scatter, expected, step=Step(1)))
    assert "average error" in str(compare(expected + scatter, expected, step=Step(1, 4)))
    assert "bias is 1," in str(compare(expected + scatter + 1, expected, step=Step(1, 16)))


def test_a_global_average_cancels_what_earlier_roundings_scatter():
    layers = [f"e{i} = Exp(v{i})  q{i} = QuantizeLinear(e{i}, s)" for i in range(6)]
    chain = " ".join(
        f"{each} v{i + 1} = DequantizeLinear(q{i}, s)" for i, each in enumerate(layers)
    )
    graph = f"(float[1,1,9] v0) => (y) <float s = {{2}}> {{ {chain} y = GlobalAveragePool(v6) }}"
    steps = quantization_steps(parse(graph).graph)
    assert (steps["v6"].roundings, steps["y"].roundings) == (6, 2)
