"""Graphs on which random sweeps have found faults, shrunk and written out."""

import functools

import numpy as np
import onnx
import pytest

from checking import check_cases
from onnx_lower._fuzz.graph import GraphCase

GRAPHS = {
    "a pool that skips elements of a shared value": """
        g (float[1,16,66] x, float[1,16,66] z) => (a, b) {
            shared = Mul(x, z)
            a = MaxPool<kernel_shape=[1], strides=[3]>(shared)
            b = MaxPool<kernel_shape=[3], pads=[1, 1], strides=[2], ceil_mode=1>(shared)
        }""",
    "Indices between Transposes": """
        g (float[3,5,6,8] x) => (y, j) {
            a = Transpose<perm=[0, 3, 1, 2]>(x)
            b, i = MaxPool<kernel_shape=[2, 2]>(a)
            y = Transpose<perm=[0, 2, 3, 1]>(b)
            j = Transpose<perm=[0, 2, 3, 1]>(i)
        }""",
    "a dynamic size that is dequantized": """
        g (uint8[N,2,H,W] x) => (y) <float scale = {0.05}, uint8 zero = {128}> {
            a = DequantizeLinear(x, scale, zero)
            y = GlobalAveragePool(a)
        }""",
    "a strided Slice of a widened value": """
        g (uint8[N,3,5,14] x) => (y)
        <float scale = {0.5}, int64[1] start = {0}, int64[1] end = {14}, int64[1] axis = {3},
         int64[1] step = {2}> {
            a = DequantizeLinear(x, scale)
            b = Slice(a, start, end, axis, step)
            y = LRN<size=5>(b)
        }""",
    "a global pool whose result meets its own transpose": """
        g (float[7,11,37] x) => (y) {
            a = GlobalAveragePool(x)
            b = Flatten<axis=1>(a)
            c = Transpose<perm=[1, 0]>(b)
            y = Max(c, a)
        }""",
    "a pool of one image that meets its own transpose": """
        g (float[1,37,16,16] x) => (y) {
            a = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(x)
            b = Transpose<perm=[1, 0, 2, 3]>(a)
            y = Add(a, b)
        }""",
    "a column that meets itself as a row, after both have broadcast": """
        g (float[2,3,80,1] x, float[40,40] z) => (y) <int64[4] row = {2, 3, 1, 40}> {
            a = AveragePool<kernel_shape=[2, 1], strides=[2, 1]>(x)
            b = Reshape(a, row)
            c = Mul(a, z)
            d = Sub(b, z)
            y = Add(c, d)
        }""",
    "Indices of a dynamic batch that meet their own transpose": """
        g (float[N,1,16] x) => (y) {
            a, i = MaxPool<kernel_shape=[2], strides=[2]>(x)
            j = Transpose<perm=[1, 0, 2]>(i)
            y = Add(i, j)
        }""",
    "a global pool that is returned and concatenated": """
        g (float[3,4,4] x) => (a, y) {
            a = GlobalAveragePool(x)
            y = Concat<axis=1>(a, a)
        }""",
    "a column of Indices that is returned and concatenated": """
        g (float[3,4,8,1] x) => (i, y) {
            a, i = MaxPool<kernel_shape=[2, 1]>(x)
            y = Concat<axis=2>(i, i)
        }""",
    "a round trip through bfloat16": """
        g (float[2,3,40] x) => (y) {
            a = MaxPool<kernel_shape=[2]>(x)
            b = Cast<to=16>(a)
            y = Cast<to=1>(b)
        }""",
    "an unpooling into a shape that comes at run time": """
        g (float[N,2,H,W] x) => (y) {
            a, i = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(x)
            shape = Shape(x)
            y = MaxUnpool<kernel_shape=[2, 2], strides=[2, 2]>(a, i, shape)
        }""",
    "a pool of one element that is squeezed and scaled": """
        g (float[1,1,4,4] x) => (y, z) <int64[4] all = {0, 1, 2, 3}, float c = {3}> {
            a = GlobalAveragePool(x)
            y = Squeeze(a, all)
            b = MaxPool<kernel_shape=[4, 4]>(x)
            z = Mul(b, c)
        }""",
    "a dynamic size that pools to 1, and broadcasts": """
        g (float[1,2,H,W] x) => (y, z) {
            a = AveragePool<kernel_shape=[5, 5], strides=[9, 9]>(x)
            y = Mul(x, a)
            b = Abs(a)
            z = Max(b, x)
        }""",
    "the peaks of a power": """
        g (float[1,2,8,40] x) => (y) <float e = {2.2}> {
            b = Abs(x)
            a = Pow(b, e)
            m = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(a)
            k = Equal(m, a)
            y = Cast<to=1>(k)
        }""",
    "the peaks of a power in bfloat16": """
        g (bfloat16[1,2,8,8] x) => (y) <float e = {3}> {
            a = Pow(x, e)
            m = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(a)
            k = Equal(m, a)
            y = Cast<to=1>(k)
        }""",
    "the peaks of a product": """
        g (float[1,2,8,40] x, float[1,2,8,40] z) => (y) {
            a = Mul(x, z)
            m = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(a)
            y = Sub(m, a)
        }""",
    "a margin and padding after a formula": """
        g (float[1,3,2,64] x) => (y) <int64[8] p = {0,0,0,1,0,0,1,1}, float v = {2}> {
            a = Abs(x)
            b = Pad(a, p, v)
            y = AveragePool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(b)
        }""",
    "a Pad before a padded pool": """
        g (float[2,3,3] x) => (y, a)
        <int64[1] last = {3}, float[1] c = {0.75}, float v = {2}, int64[8] p = {0,0,0,0,0,1,0,0}> {
            a = Unsqueeze(x, last)
            b = Min(c, a)
            d = Pad(b, p, v)
            y = AveragePool<kernel_shape=[3, 1], pads=[0, 0, 1, 0]>(d)
        }""",
}
NOT_FOR_TORCH = {"a strided Slice of a widened value", "a Pad before a padded pool"}
"""IREE fails on such aten ops whoever emits them, and that target doesn't choose their loops."""


def with_data(text):
    """Two data sets, which differ in each dynamic size."""
    graph, generator = onnx.parser.parse_graph(text), np.random.default_rng(0)

    def draw(value, dynamic_size):
        tensor = value.type.tensor_type
        shape = [dim.dim_value or dynamic_size for dim in tensor.shape.dim]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        if dtype == np.uint8:
            return generator.integers(0, 256, shape, dtype)
        return generator.standard_normal(shape).astype(dtype)

    feeds = [{value.name: draw(value, size) for value in graph.input} for size in (5, 12)]
    constants = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    return GraphCase(list(graph.node), constants, feeds, [out.name for out in graph.output], 22)


@functools.cache
def verdicts_on(target):
    names = [name for name in GRAPHS if target != "torch" or name not in NOT_FOR_TORCH]
    return dict(zip(names, check_cases([with_data(GRAPHS[n]) for n in names], target), strict=True))


@pytest.mark.parametrize("name", GRAPHS)
def test_is_right(name, target):
    if target == "torch" and name in NOT_FOR_TORCH:
        pytest.skip("IREE fails on the aten ops")
    verdict = verdicts_on(target)[name]
    assert verdict.kind == "right", f"{verdict.kind}: {verdict.detail[:300]}"
