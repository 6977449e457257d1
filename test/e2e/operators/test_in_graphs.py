"""Nodes whose faults show only beside other ops, or only at the extremes."""

import numpy as np
import onnx.parser
import pytest

from checking import check_cases
from onnx_lower import backend
from onnx_lower._fuzz.node import NodeCase


@pytest.mark.parametrize("target", ["linalg", "iree-cpu"])
@pytest.mark.slow
def test_a_dynamic_broadcast_before_a_softmax(target):
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 22]>
        g (float[n, m] x, float[k] e) => (float[n, m] y) { p = Pow(x, e)  y = Softmax(p) }""")
    compiled = backend.prepare(model, target=target)
    x = np.float32([[1, 2, 3], [0.5, 1, 0]])
    for e in (np.float32([2, 1, 0.5]), np.float32([2])):
        weights = np.exp(x**e)
        expected = weights / weights.sum(1, keepdims=True)
        np.testing.assert_allclose(compiled.run([x, e])[0], expected, rtol=1e-5)


@pytest.mark.slow
def test_long_sums_tiny_p_and_huge_pads(target):
    plane, row = np.full((1, 1, 700, 900), 0.1, np.float32), np.full((1, 1, 10**6), 0.1, np.float32)
    small = np.arange(1, 26, dtype=np.float32).reshape(1, 1, 5, 5)
    far = {"kernel_shape": [1, 1], "pads": [2**30] * 4, "strides": [2**30] * 2}
    cases = [
        NodeCase("GlobalAveragePool", 22, [[plane]]),
        NodeCase("GlobalAveragePool", 22, [[row], [row * np.inf]], dynamic=frozenset({(0, 2)})),
        NodeCase("GlobalLpPool", 22, [[row]], {"p": 1}),
        NodeCase("AveragePool", 22, [[plane]], {"kernel_shape": [699, 899]}),
        NodeCase("LpPool", 1, [[small]], {"kernel_shape": [1, 1], "p": 0.001}),
        NodeCase("AveragePool", 22, [[small]], far),
    ]
    for case, verdict in zip(cases, check_cases(cases, target), strict=True):
        assert verdict.kind == "right", f"{case}\n{verdict.detail}"
