"""What each pool makes of the elements in a window."""

import numpy as np
import pytest
from examples import bf16, f16, f32, f64, i8, inf, nan, pool, u8

PAIRS = {"kernel_shape": [2], "strides": [2]}
PADDED = {"kernel_shape": [2], "pads": [1, 1]}
TWO_PLANES = [[[[1, 9, 2], [9, 3, 4]], [[1, 2, 3], [4, 5, 0]]]]

EXAMPLES = {
    "max: NaN wins wherever it stands": pool(
        "MaxPool", [[[nan, 1, 2, nan, 3, 4]]], [[[nan, nan, 4]]], **PAIRS
    ),
    "max: NaN wins in two dimensions": pool(
        "MaxPool", [[[[1, nan, 2, 3], [9, 8, 7, 6]]]], [[[[nan, nan, 7]]]], kernel_shape=[2, 2]
    ),
    "max: NaN wins a global pool": pool(
        "GlobalMaxPool", [[[1, nan, 2], [1, 3, 2]]], [[[nan], [3]]]
    ),
    "max: padding loses to -inf": pool(
        "MaxPool", [[[-inf, -1]]], [[[-inf, -1, -1]]], indices=[[[0, 1, 1]]], **PADDED
    ),
    "max: padding loses to -128": pool(
        "MaxPool", i8([[[-128, -1]]]), [[[-128, -1, -1]]], indices=[[[0, 1, 1]]], **PADDED
    ),
    "max: padding loses to an unsigned 0": pool(
        "MaxPool", u8([[[0, 200, 9]]]), [[[0, 200, 200, 9]]], indices=[[[0, 1, 1, 2]]], **PADDED
    ),
    "max: the index is the first NaN's": pool(
        "MaxPool", [[[5, nan, nan, 7]]], [[[nan]]], indices=[[[1]]], kernel_shape=[4]
    ),
    "max: the index is the first maximum's, flat over the input": pool(
        "MaxPool",
        TWO_PLANES,
        [[[[9, 9]], [[5, 5]]]],
        indices=[[[[1, 1]], [[10, 10]]]],
        kernel_shape=[2, 2],
    ),
    "max: storage_order renumbers the same winners": pool(
        "MaxPool",
        TWO_PLANES,
        [[[[9, 9]], [[5, 5]]]],
        indices=[[[[2, 2]], [[9, 9]]]],
        kernel_shape=[2, 2],
        storage_order=1,
    ),
    "max: only padding gives -inf and index -1": pool(
        "MaxPool", [[[1, 2]]], [[[-inf, 2]]], indices=[[[-1, 1]]], pads=[2, 0], **PAIRS
    ),
    "max: only padding gives an integer's minimum": pool(
        "MaxPool", i8([[[1, 2]]]), [[[2, -128]]], pads=[0, 2], **PAIRS
    ),
    "average: padding is not counted": pool("AveragePool", [[[2, 4]]], [[[2, 3, 4]]], **PADDED),
    "average: count_include_pad": pool(
        "AveragePool", [[[2, 4]]], [[[1, 3, 2]]], count_include_pad=1, **PADDED
    ),
    "average: the divisor counts taps, not the extent": pool(
        "AveragePool", [[[2, 4, 8]]], [[[4, 5, 4]]], dilations=[2], **PADDED
    ),
    "average: only padding gives 0": pool(
        "AveragePool", [[[2, 4]]], [[[0, 3]]], pads=[2, 0], **PAIRS
    ),
    "average: float16 sums past its own range": pool(
        "AveragePool", f16([[[60000, 60000]]]), [[[60000]]], **PAIRS
    ),
    "average: bfloat16 sums past its own precision": pool(
        "GlobalAveragePool", bf16(np.ones((1, 1, 1000))), [[[1]]]
    ),
    "average: inf and NaN stay in their windows": pool(
        "AveragePool", [[[inf, 1, 3, nan, 5, 7]]], [[[inf, 2, nan, nan, 6]]], kernel_shape=[2]
    ),
    "norm: odd p takes absolute values": pool(
        "LpPool", [[[-3, 4, -5]]], [[[6]]], kernel_shape=[3], p=3
    ),
    "norm: padding adds 0": pool("LpPool", [[[-3, 4]]], [[[3, 5, 4]]], **PADDED),
    "norm: p is a float at opset 1": pool("LpPool", [[[4, -9]]], [[[25]]], opset=1, p=0.5, **PAIRS),
    "norm: float32 neither overflows nor underflows": pool(
        "LpPool", f32([[[3e20, 4e20, 3e-30, 4e-30]]]), [[[5e20, 5e-30]]], **PAIRS
    ),
    "norm: float64 neither overflows nor underflows": pool(
        "LpPool", f64([[[3e200, 4e200, 3e-200, 4e-200]]]), [[[5e200, 5e-200]]], **PAIRS
    ),
    "norm: zeros, inf and NaN": pool(
        "LpPool", [[[0, 0, -inf, 1, nan, 1, inf, nan]]], [[[0, inf, nan, nan]]], **PAIRS
    ),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_reference(name):
    EXAMPLES[name].check_reference()


@pytest.mark.parametrize("name", EXAMPLES)
def test_compiled(name, compiled):
    EXAMPLES[name].check_compiled(compiled[name])
