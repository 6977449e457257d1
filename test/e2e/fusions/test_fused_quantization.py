"""Pools between DequantizeLinear and QuantizeLinear. No average here lies near a tie."""

import numpy as np
import pytest
from fused_graphs import Fused

GRAPHS = {
    "a max with one scale on both sides": Fused(
        """(uint8[1,2,5,40] x) => (y) <float s = {0.05}, uint8 z = {128}> {
            a = DequantizeLinear(x, s, z)
            b = MaxPool<kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1]>(a)
            y = QuantizeLinear(b, s, z)
        }""",
        ["MaxPool DequantizeLinear QuantizeLinear"],
    ),
    "a requantized max saturates at both ends": Fused(
        """(uint8[1,2,80] x) => (y)
        <float s = {0.0625}, uint8 z = {150}, float t = {0.03125}, int8 u = {10}> {
            a = DequantizeLinear(x, s, z)
            b = MaxPool<kernel_shape=[2], strides=[2]>(a)
            y = QuantizeLinear(b, t, u)
        }""",
        ["MaxPool DequantizeLinear QuantizeLinear"],
    ),
    "a negative scale turns the order round": Fused(
        """(int8[1,2,19] x) => (y, i) <float s = {-0.5}, int8 z = {3}> {
            a = DequantizeLinear(x, s, z)
            y, i = MaxPool<kernel_shape=[3]>(a)
        }""",
        ["MaxPool DequantizeLinear"],
    ),
    "scales of either sign along the pooled axis": Fused(
        """(int8[2,3,9] x, float[9] s, int8[9] z) => (y) {
            a = DequantizeLinear<axis=-1>(x, s, z)
            y = MaxPool<kernel_shape=[2]>(a)
        }""",
        ["MaxPool DequantizeLinear"],
    ),
    "a window of padding alone is -inf, not the lowest step": Fused(
        """(uint8[1,2,9] x) => (y) <float s = {0.5}, uint8 z = {3}> {
            a = DequantizeLinear(x, s, z)
            y = MaxPool<kernel_shape=[2], pads=[2, 0]>(a)
        }""",
        ["MaxPool DequantizeLinear"],
    ),
    "a Pad after dequantizing adds the zero point": Fused(
        """(uint8[1,2,19] x) => (y) <float s = {0.5}, uint8 z = {250}, int64[6] p = {0,0,2,0,0,1}> {
            a = DequantizeLinear(x, s, z)
            b = Pad(a, p)
            y = MaxPool<kernel_shape=[2]>(b)
        }""",
        ["MaxPool DequantizeLinear Pad"],
    ),
    "a Pad before dequantizing adds the step 0, and padding the real 0": Fused(
        """(uint8[1,2,19] x) => (y) <float s = {0.3}, uint8 z = {131}, int64[6] p = {0,0,1,0,0,0}> {
            a = Pad(x, p)
            b = DequantizeLinear(a, s, z)
            y = AveragePool<kernel_shape=[3], pads=[1, 1], count_include_pad=1>(b)
        }""",
        ["AveragePool DequantizeLinear Pad"],
    ),
    "a requantized average, channels-last": Fused(
        """(uint8[1,4,5,19] x) => (y)
        <float s = {0.5}, uint8 z = {128}, float t = {0.125}, uint8 u = {100}> {
            a = DequantizeLinear(x, s, z)
            b = Transpose<perm=[0, 3, 1, 2]>(a)
            c = AveragePool<kernel_shape=[3, 3], pads=[1, 1, 1, 1], count_include_pad=1>(b)
            d = QuantizeLinear(c, t, u)
            y = Transpose<perm=[0, 2, 3, 1]>(d)
        }""",
        ["AveragePool DequantizeLinear QuantizeLinear Transpose Transpose"],
    ),
    "a sum that outgrows 16 bits": Fused(
        """(uint8[1,2,17,17] x) => (y) <float s = {0.5}, uint8 z = {0}> {
            a = DequantizeLinear(x, s, z)
            y = GlobalAveragePool(a)
        }""",
        ["GlobalAveragePool DequantizeLinear"],
    ),
    "QLinearAveragePool between Transposes": Fused(
        """(int8[1,7,19] x) => (y) <float s = {0.5}, int8 z = {-3}, float t = {0.25}> {
            a = Transpose<perm=[0, 2, 1]>(x)
            b = com.microsoft.QLinearAveragePool<kernel_shape=[3]>(a, s, z, t, z)
            y = Transpose<perm=[0, 2, 1]>(b)
        }""",
        ["QLinearAveragePool Transpose Transpose"],
    ),
    "floats are quantized": Fused(
        """(float[1,1,16] x) => (y) <float s = {0.5}, int8 z = {-3}> {
            a = MaxPool<kernel_shape=[2], strides=[2]>(x)
            y = QuantizeLinear(a, s, z)
        }""",
        ["MaxPool QuantizeLinear"],
        finite=True,
    ),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])


def test_quantizing_saturates_and_rounds_ties_to_even(fused):
    x = np.float32([np.inf, -np.inf, 1e30, -1e30, np.nan, 0.25, 0.75, -0.75]).repeat(2)
    [y] = fused["floats are quantized"].run([x.reshape(1, 1, -1)])
    assert y.ravel().tolist() == [127, -128, 127, -128, -128, -3, -1, -5]
