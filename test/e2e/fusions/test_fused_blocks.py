"""Small copies of the blocks that exporters write around our operators."""

import pytest
from fused_graphs import Fused

GRAPHS = {
    "PyTorch's LPPool": Fused(
        """(float[1,2,5,21] x) => (y) <float p = {2}, float n = {9}, float q = {0.5}> {
            a = Pow(x, p)
            b = AveragePool<kernel_shape=[3, 3], strides=[2, 2]>(a)
            c = Sign(b)
            d = Abs(b)
            e = Relu(d)
            f = Mul(c, e)
            g = Mul(f, n)
            y = Pow(g, q)
        }""",
        ["AveragePool Abs Mul Mul Pow Pow Relu Sign"],
    ),
    "an odd power takes no absolute value": Fused(
        """(float[1,2,20] x) => (y) <float p = {3}, float n = {2}, float q = {0.33333334}> {
            a = Pow(x, p)
            b = AveragePool<kernel_shape=[2], strides=[2]>(a)
            c = Mul(b, n)
            y = Pow(c, q)
        }""",
        ["AveragePool Mul Pow Pow"],
    ),
    "PyTorch's LocalResponseNorm": Fused(
        """(float[1,7,3,5] x) => (y)
        <int64[1] one = {1}, int64[10] p = {0,0,2,0,0,0,0,2,0,0},
         float alpha = {0.5}, float k = {2}, float beta = {0.75}> {
            a = Mul(x, x)
            b = Unsqueeze(a, one)
            c = Pad(b, p)
            d = AveragePool<kernel_shape=[5, 1, 1]>(c)
            e = Squeeze(d, one)
            f = Mul(e, alpha)
            g = Add(f, k)
            h = Pow(g, beta)
            y = Div(x, h)
        }""",
        ["AveragePool Add Div Mul Mul Pad Pow Squeeze Unsqueeze"],
    ),
    "GeM": Fused(
        """(float[1,9,4,4] x) => (y) <float low = {1e-6}, float p = {2.9}, float q = {0.3448276}> {
            a = Clip(x, low)
            b = Pow(a, p)
            c = GlobalAveragePool(b)
            y = Pow(c, q)
        }""",
        ["GlobalAveragePool Clip Pow Pow"],
    ),
    "the peaks of a heat map": Fused(
        """(float[1,2,5,19] x) => (y) {
            a = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(x)
            b = Equal(a, x)
            c = Cast<to=1>(b)
            y = Mul(x, c)
        }""",
        ["MaxPool Cast Equal Mul"],
    ),
    "PoolFormer's mixer, with dynamic sizes": Fused(
        """(float[N,2,W] x) => (y) {
            a = AveragePool<kernel_shape=[3], pads=[1, 1]>(x)
            y = Sub(a, x)
        }""",
        ["AveragePool Sub"],
    ),
    "DenseNet's BatchNormalization and Relu": Fused(
        """(float[2,3,4,10] x, float[3] scale, float[3] bias, float[3] mean) => (y)
        <float[3] variance = {0.5, 0, 7}> {
            a = BatchNormalization<epsilon=0.25>(x, scale, bias, mean, variance)
            b = Relu(a)
            y = AveragePool<kernel_shape=[2, 2], strides=[2, 2]>(b)
        }""",
        ["AveragePool BatchNormalization Relu"],
    ),
    "LRN, channels-last after a Relu": Fused(
        """(float[1,5,11] x) => (y) {
            a = Relu(x)
            b = Transpose<perm=[0, 2, 1]>(a)
            c = LRN<size=4, alpha=0.5>(b)
            y = Transpose<perm=[0, 2, 1]>(c)
        }""",
        ["LRN Relu Transpose Transpose"],
    ),
    "a general power between its neighbours": Fused(
        """(float[3,20] x, float[20] e) => (y) <float one = {1}> {
            a = Add(x, one)
            b = Pow(a, e)
            y = Mul(b, x)
        }""",
        ["Pow Add Mul"],
    ),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])
