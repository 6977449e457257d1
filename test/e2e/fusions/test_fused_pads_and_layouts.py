"""What a Pad adds is data, a pool's own padding is not, and a layout changes no result."""

import pytest
from fused_graphs import Fused

GRAPHS = {
    "a Pad wins a max, and keeps ceil_mode's last window": Fused(
        """(float[1,1,2,18] x) => (y) <int64[8] p = {0,0,0,0,0,0,1,1}, float v = {1.5}> {
            a = Pad(x, p, v)
            y = MaxPool<kernel_shape=[2, 2], strides=[2, 2], ceil_mode=1>(a)
        }""",
        ["MaxPool Pad"],
    ),
    "a Pad counts in an average, and the padding on the same axis doesn't": Fused(
        """(float[1,2,W] x, float v) => (y) <int64[2] p = {1,2}, int64[1] last = {-1}> {
            a = Pad(x, p, v, last)
            y = AveragePool<kernel_shape=[4], pads=[2, 1]>(a)
        }""",
        ["AveragePool Pad"],
    ),
    "a Pad of NaN on an axis that isn't pooled": Fused(
        """(float[1,2,9] x) => (y) <int64[6] p = {0,1,0,0,0,1}, float v = {nan}> {
            a = Pad(x, p, v)
            y = MaxPool<kernel_shape=[2], pads=[3, 0]>(a)
        }""",
        ["MaxPool Pad"],
    ),
    "a Pad before wide windows, which are summed axis by axis": Fused(
        """(float[1,1,4,40] x) => (y) <int64[8] p = {0,0,1,2,0,0,0,4}, float v = {2}> {
            a = Pad(x, p, v)
            y = AveragePool<kernel_shape=[2, 37], pads=[1, 5, 0, 5]>(a)
        }""",
        ["AveragePool Pad"],
    ),
    "a Pad shifts the Indices": Fused(
        """(float[2,2,9] x) => (y, i) <int64[6] p = {0,0,2,0,0,1}> {
            a = Pad(x, p)
            y, i = MaxPool<kernel_shape=[3], strides=[2]>(a)
        }""",
        ["MaxPool"],
    ),
    "a formula applies to a later Pad's input, to an earlier Pad, and not to padding": Fused(
        """(float[1,2,19] x) => (y) <int64[6] p = {0,0,1,0,0,1}, float five = {5}> {
            a = Sub(five, x)
            b = Pad(a, p)
            c = Add(b, five)
            y = AveragePool<kernel_shape=[3], pads=[1, 1], count_include_pad=1>(c)
        }""",
        ["AveragePool Add Pad Sub"],
    ),
    "a Pad of zeros before a norm": Fused(
        """(float[1,2,19] x) => (y) <int64[6] p = {0,0,3,0,0,1}> {
            a = Pad(x, p)
            y = LpPool<kernel_shape=[2], strides=[2]>(a)
        }""",
        ["LpPool Pad"],
    ),
    "Indices keep their numbering when the data lies channels-last": Fused(
        """(float[2,3,4,8] x) => (y, i) {
            a = Transpose<perm=[0, 3, 1, 2]>(x)
            v, j = MaxPool<kernel_shape=[2, 2], strides=[2, 2], pads=[1, 0, 0, 0]>(a)
            y = Transpose<perm=[0, 2, 3, 1]>(v)
            i = Transpose<perm=[0, 2, 3, 1]>(j)
        }""",
        ["MaxPool Transpose Transpose Transpose"],
    ),
    "an operand broadcasts along the width, not the last axis in memory": Fused(
        """(float[1,8,8,8] x, float[8] g) => (y) {
            a = Transpose<perm=[0, 3, 1, 2]>(x)
            b = Mul(a, g)
            c = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(b)
            y = Transpose<perm=[0, 2, 3, 1]>(c)
        }""",
        ["MaxPool Mul Transpose Transpose"],
    ),
    "a Pad and an average of three channels, channels-last": Fused(
        """(float[1,5,9,3] x) => (y) <int64[8] p = {0,1,0,0,0,0,2,0}> {
            a = Pad(x, p)
            b = Transpose<perm=[0, 3, 1, 2]>(a)
            c = AveragePool<kernel_shape=[2, 2], pads=[0, 1, 1, 0]>(b)
            y = Transpose<perm=[0, 2, 3, 1]>(c)
        }""",
        ["AveragePool Pad Transpose Transpose"],
    ),
    "a global pool, channels-last and flattened": Fused(
        """(float[2,3,3,19] x) => (y) {
            a = Transpose<perm=[0, 3, 1, 2]>(x)
            b = GlobalAveragePool(a)
            y = Flatten(b)
        }""",
        ["GlobalAveragePool Flatten Transpose"],
    ),
    "a line that is pooled as an image": Fused(
        """(float[2,19,5] x) => (y) <int64[4] s = {2,19,1,5}, int64[1] two = {2}> {
            a = Reshape(x, s)
            b = Transpose<perm=[0, 3, 2, 1]>(a)
            c = MaxPool<kernel_shape=[1, 3], strides=[1, 2]>(b)
            d = Squeeze(c, two)
            y = Transpose<perm=[0, 2, 1]>(d)
        }""",
        ["MaxPool Reshape Squeeze Transpose Transpose"],
    ),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])
