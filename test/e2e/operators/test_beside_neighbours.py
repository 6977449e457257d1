"""Graphs on which random sweeps have found faults, shrunk and written out."""

import functools

import numpy as np
import onnx
import pytest

from onnx_lower._random_graphs import GraphCase
from onnx_lower._random_nodes.checking import check_cases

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
    "a Pad before a padded pool": """
        g (float[2,3,3] x) => (y, a)
        <int64[1] last = {3}, float[1] c = {0.75}, float v = {2}, int64[8] p = {0,0,0,0,0,1,0,0}> {
            a = Unsqueeze(x, last)
            b = Min(c, a)
            d = Pad(b, p, v)
            y = AveragePool<kernel_shape=[3, 1], pads=[0, 0, 1, 0]>(d)
        }""",
}
KNOWN_FAILURES = {
    "linalg": list(GRAPHS),
    # IREE fuses the Mul into the first pool, and then computes only the elements that it reads.
    "torch": ["a pool that skips elements of a shared value"],
}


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
    return dict(zip(GRAPHS, check_cases([*map(with_data, GRAPHS.values())], target), strict=True))


@pytest.mark.parametrize("name", GRAPHS)
def test_is_right(name, target, request):
    if name in KNOWN_FAILURES.get(target, []):
        request.applymarker(pytest.mark.xfail(raises=AssertionError, strict=True))
    verdict = verdicts_on(target)[name]
    assert verdict.kind == "right", f"{verdict.kind}: {verdict.detail[:300]}"
