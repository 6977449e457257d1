"""What LRN, MaxUnpool and the quantized averages compute, ruling by ruling."""

import numpy as np
import pytest
from examples import Example, bf16, f16, f32, f64, i8, i64, inf, nan, pool, u8

import onnx_lower
from onnx_lower._fuzz.node import NodeCase


def lrn(x, y, size, **attributes):
    """Unless told otherwise, `x / (1 + sum of squares)`."""
    plain = {"alpha": float(size), "beta": 1.0}
    return pool("LRN", x, y, size=size, **(plain | attributes))


def unpool(x, positions, y, *, shape=None, fed=False, opset=22, dynamic=(), **attributes):
    x = x if isinstance(x, np.ndarray) else f32(x)
    case = NodeCase(
        "MaxUnpool",
        opset,
        [[x, i64(positions), *([i64(shape)] if shape else [])]],
        attributes or {"kernel_shape": [2], "strides": [2]},
        frozenset((operand, axis) for operand in (0, 1) for axis in dynamic),
        initializers=frozenset([2] if shape and not fed else []),
    )
    return Example(case, [np.array(y, x.dtype)])


def quantized(x, y, before=(1, 0), after=(1, 0), *, omitted=(), **attributes):
    """`before` and `after` are each a scale and a zero point."""
    parameters = [(f32(scale), np.array(point, x.dtype)) for scale, point in (before, after)]
    case = NodeCase(
        "QLinearAveragePool" if "kernel_shape" in attributes else "QLinearGlobalAveragePool",
        21,
        [[x, *parameters[0], *parameters[1]]],
        attributes,
        initializers=frozenset([1, 2, 3, 4]),
        omitted=frozenset(omitted),
    )
    return Example(case, [np.array(y, x.dtype)])


PAIRS = {"kernel_shape": [2], "strides": [2]}
ALL_EXAMPLES = {
    "LRN: the window is clipped, the divisor isn't": lrn(
        [[[1], [2], [3]]], [[[1 / 6], [2 / 15], [3 / 14]]], 3
    ),
    "LRN: an even size reaches further up": lrn(
        [[[1], [2], [3]]], [[[1 / 6], [2 / 14], [3 / 10]]], 2
    ),
    "LRN: rank 2": lrn([[1, 2], [3, 0]], [[1 / 6, 2 / 6], [3 / 10, 0]], 3),
    "LRN: rank 5, wider than the channels": lrn(
        f64([[[[[1]]], [[[2]]]]]), [[[[[1 / 6]]], [[[2 / 6]]]]], 9
    ),
    "LRN: dynamic channels at opset 1": lrn([[1, 2]], [[1 / 6, 2 / 5]], 2, dynamic=[1], opset=1),
    "LRN: the defaults": pool("LRN", [[100]], [[59.460356]], size=1),
    "LRN: float16 squares don't overflow": lrn(f16([[300, 400]]), [[0.6, 0.8]], 3, beta=0.5),
    "LRN: bfloat16 sums in float32": lrn(
        bf16(np.ones((1, 1024))), np.full((1, 1024), 1 / 32), 2048, beta=0.5, bias=0.0
    ),
    "LRN: a negative base follows Pow": lrn([[1, 3]], [[1 / 16, 3 / 16]], 1, bias=-5.0, beta=2.0),
    "LRN: NaN for a negative base's root": lrn([[1, 3]], [[nan, 1.5]], 1, bias=-5.0, beta=0.5),
    "LRN: inf and NaN stay in their windows": lrn(
        [[inf, 1, 1, 1, 1, nan]], [[nan, 0, 0.25, 0.25, nan, nan]], 3
    ),
    "unpool: indices are flat over the result": unpool(
        [[[1], [2]], [[3], [4]]], [[[1], [2]], [[7], [4]]], [[[0, 1], [2, 0]], [[4, 0], [0, 3]]]
    ),
    "unpool: output_shape numbers the elements": unpool(
        [[[1], [2]]], [[[1], [3]]], [[[0, 1, 0], [2, 0, 0]]], shape=[1, 2, 3]
    ),
    "unpool: output_shape as an input": unpool(
        [[[1, 2]]], [[[0, 4]]], [[[1, 0, 0, 0, 2]]], shape=[1, 1, 5], fed=True
    ),
    "unpool: pads shrink the result": unpool(
        [[[1, 2]]], [[[0, 2]]], [[[1, 0, 2]]], kernel_shape=[3], strides=[2], pads=[1, 1]
    ),
    "unpool: strides default to 1": unpool(
        f16([[[1, 2]]]), [[[0, 2]]], [[[1, 0, 2]]], kernel_shape=[2], opset=9
    ),
    "unpool: the last value wins": unpool([[[9, 1, 5]]], [[[3, 3, 0]]], [[[5, 0, 0, 1, 0, 0]]]),
    "unpool: an index outside writes nothing": unpool(
        [[[1, 2, 3, 4]]], [[[-1, 8, 2**32, 1]]], [[[0, 4, 0, 0, 0, 0, 0, 0]]]
    ),
    "unpool: any value is copied": unpool(
        f64([[[nan, -inf, -2]]]), [[[0, 3, 4]]], [[[nan, 0, 0, -inf, -2, 0]]], dynamic=[0, 1, 2]
    ),
    "quantized: scales and zero points": quantized(
        u8([[[10, 14, 30, 50]]]), [[[104, 160]]], (0.5, 10), (0.25, 100), **PAIRS
    ),
    "quantized: the result saturates": quantized(
        i8([[[100, 120, -100, -120]]]), [[[127, -128]]], after=(0.5, 0), **PAIRS
    ),
    "quantized: counted padding is the real 0": quantized(
        u8([[[140]]]),
        [[[132]]],
        (1, 128),
        (1, 128),
        kernel_shape=[3],
        pads=[1, 1],
        count_include_pad=1,
    ),
    "quantized: ceil_mode's overhang counts with the padding": quantized(
        u8([[[2, 4, 10]]]), [[[3, 5]]], ceil_mode=1, count_include_pad=1, **PAIRS
    ),
    "quantized: ceil_mode's overhang doesn't count without it": quantized(
        u8([[[2, 4, 10]]]), [[[3, 10]]], ceil_mode=1, **PAIRS
    ),
    "MaxUnpool: an empty batch with a fed shape": unpool(
        f32(np.zeros((0, 1, 2))),
        np.zeros((0, 1, 2)),
        np.zeros((0, 1, 4)),
        shape=[0, 1, 4],
        fed=True,
    ),
    "quantized: channels last": quantized(
        u8([[[1, 10], [3, 20], [5, 30], [7, 40]]]), [[[2, 15], [6, 35]]], channels_last=1, **PAIRS
    ),
    "quantized: zero points left out are 0": quantized(
        i8([[[-8, -4]]]), [[[-3]]], (1, 9), (2, 9), omitted=[2, 4], **PAIRS
    ),
    "quantized: global": quantized(u8([[[1, 2, 2], [7, 7, 8]]]), [[[2], [7]]]),
    "quantized: global, channels last": quantized(
        i8([[[1, -7], [2, -7], [2, -8]]]), [[[2, -7]]], channels_last=1
    ),
}
EXAMPLES = {
    name: each for name, each in ALL_EXAMPLES.items() if each.case.op_type in onnx_lower.OPERATORS
}


@pytest.mark.parametrize("name", ALL_EXAMPLES)
def test_reference(name):
    ALL_EXAMPLES[name].check_reference()


@pytest.mark.parametrize("name", EXAMPLES)
def test_compiled(name, compiled):
    EXAMPLES[name].check_compiled(compiled[name])
