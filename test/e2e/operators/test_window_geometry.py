"""Where the windows of a pool lie."""

import numpy as np
import pytest
from examples import f32, pool

from onnx_lower import backend

ROW = [[[1, 2, 3, 4, 5]]]
GRID = np.arange(1, 17, dtype=np.float32).reshape(1, 1, 4, 4)
PAIRS = {"kernel_shape": [2], "strides": [2]}
CEIL_PAIRS = {**PAIRS, "ceil_mode": 1}
CEIL_3X3 = {"kernel_shape": [3, 3], "strides": [2, 2], "ceil_mode": 1}
# On a 2x2 input, the second window of each axis would start in the padding.
LATE_3X3 = {"kernel_shape": [3, 3], "strides": [3, 3], "pads": [1] * 4, "ceil_mode": 1}

EXAMPLES = {
    "floor leaves a partial window out": pool("MaxPool", ROW, [[[2, 4]]], **PAIRS),
    "ceil_mode keeps a partial window": pool("MaxPool", ROW, [[[2, 4, 5]]], **CEIL_PAIRS),
    "ceil_mode, 2-D max": pool("MaxPool", GRID, [[[[11, 12], [15, 16]]]], **CEIL_3X3),
    "ceil_mode, 2-D average": pool("AveragePool", GRID, [[[[6, 7.5], [12, 13.5]]]], **CEIL_3X3),
    "ceil_mode rounds a negative numerator up": pool(
        "MaxPool", ROW, [[[5]]], kernel_shape=[6], strides=[2], ceil_mode=1
    ),
    "a last window in the padding is dropped, 2-D max": pool(
        "MaxPool", [[[[1, 2], [3, 4]]]], [[[[4]]]], **LATE_3X3
    ),
    "a last window in the padding is dropped, 2-D average": pool(
        "AveragePool", [[[[1, 2], [3, 3]]]], [[[[1]]]], count_include_pad=1, **LATE_3X3
    ),
    "a last window in the padding is dropped at opset 10": pool(
        "MaxPool", ROW, [[[1, 3, 5]]], opset=10, pads=[1, 1], **CEIL_PAIRS
    ),
    "a last window in the padding is dropped by LpPool": pool(
        "LpPool", ROW, [[[1, 5, 9]]], opset=18, p=1, pads=[1, 1], **CEIL_PAIRS
    ),
    "a last window in the padding is dropped at run time": pool(
        "MaxPool", ROW, [[[1, 3, 5]]], dynamic=[2], pads=[1, 1], **CEIL_PAIRS
    ),
    "the overhang is never counted": pool(
        "AveragePool", ROW, [[[1.5, 3.5, 5]]], count_include_pad=1, **CEIL_PAIRS
    ),
    "SAME_UPPER pads the end": pool("MaxPool", ROW, [[[2, 4, 5]]], auto_pad="SAME_UPPER", **PAIRS),
    "SAME_LOWER pads the start": pool(
        "MaxPool", ROW, [[[1, 3, 5]]], auto_pad="SAME_LOWER", **PAIRS
    ),
    "SAME ignores ceil_mode": pool(
        "MaxPool", ROW, [[[1, 3, 5]]], auto_pad="SAME_LOWER", **CEIL_PAIRS
    ),
    "SAME counts the dilation": pool(
        "MaxPool", ROW, [[[2, 3, 4, 5, 4]]], auto_pad="SAME_UPPER", kernel_shape=[2], dilations=[2]
    ),
    "SAME never pads by a negative amount": pool(
        "MaxPool", ROW, [[[1]]], auto_pad="SAME_UPPER", kernel_shape=[1], strides=[5]
    ),
    "VALID obeys ceil_mode": pool("MaxPool", ROW, [[[2, 4, 5]]], auto_pad="VALID", **CEIL_PAIRS),
    "pads as large as the kernel": pool("LpPool", ROW, [[[0, 3, 7, 5]]], p=1, pads=[2, 1], **PAIRS),
    "four spatial axes": pool(
        "AveragePool",
        GRID.reshape(1, 1, 2, 2, 2, 2),
        [[[[[[5.5], [7.5]], [[9.5], [11.5]]]]]],
        kernel_shape=[2, 1, 1, 2],
    ),
    "an empty batch": pool("MaxPool", f32(np.ones((0, 3, 4))), np.ones((0, 3, 2)), **PAIRS),
    "no channels": pool("AveragePool", f32(np.ones((2, 0, 4))), np.ones((2, 0, 2)), **PAIRS),
    "global max": pool("GlobalMaxPool", GRID, [[[[16]]]]),
    "global average": pool("GlobalAveragePool", GRID, [[[[8.5]]]], dynamic=[2, 3]),
    "global norm": pool("GlobalLpPool", [[[[1, -2], [2, 4]]]], [[[[5]]]]),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_reference(name):
    EXAMPLES[name].check_reference()


@pytest.mark.parametrize("name", EXAMPLES)
def test_compiled(name, compiled):
    EXAMPLES[name].check_compiled(compiled[name])


def test_one_module_serves_many_sizes(target):
    example = pool("MaxPool", ROW, [[[3, 5]]], dynamic=[0, 1, 2], kernel_shape=[3], strides=[2])
    model = backend.prepare(example.case.model, target=target)
    assert model.run(f32(ROW))["y"].tolist() == [[[3, 5]]]
    assert model.run(f32([[[7, 8, 1]], [[0, 2, 1]]]))["y"].tolist() == [[[8]], [[2]]]
    assert model.run(f32(np.ones((0, 2, 7))))["y"].shape == (0, 2, 3)


@pytest.mark.parametrize("op_type", ["MaxPool", "AveragePool", "LpPool"])
def test_no_window_fits_at_run_time(op_type, target):
    example = pool(op_type, GRID, [], dynamic=[2, 3], kernel_shape=[4, 3])
    model = backend.prepare(example.case.model, target=target)
    assert model.run(GRID[:, :, :1])["y"].shape == (1, 1, 0, 2)
    assert model.run(GRID[:, :, :, :2])["y"].shape == (1, 1, 1, 0)
