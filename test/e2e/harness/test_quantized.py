"""A quantized result may round a tie the other way, and nothing more."""

import numpy as np
import pytest
from harness_models import parse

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
    assert quantization_steps(parse(GRAPH).graph) == {"q": 1, "back": SCALE, "y": SCALE}
    assert quantization_steps(parse(GRAPH.replace("AveragePool", "MaxPool")).graph) == {}
    assert "y" not in quantization_steps(parse(GRAPH.replace("Flatten", "Exp")).graph)
