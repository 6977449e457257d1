"""A dynamic size that is broadcast from 1 gives the right answer or an error, never garbage."""

import numpy as np
import pytest
from device_support import parse

from onnx_lower.executors._batch import compile_batch
from onnx_lower.executors.iree import RunError

# A node, the sizes after the dynamic one, and what it computes.
NODES = {
    "Add": ("Add(x, y)", (4,), np.add),
    "Max": ("Max(x, y)", (4,), np.maximum),
    "PRelu": ("PRelu(x, y)", (4,), lambda x, y: np.where(x < 0, x * y, x)),
    "MatMul": ("MatMul(x, y)", (4, 4), np.matmul),
    "MatMul, two batch axes": ("MatMul(x, y)", (2, 4, 4), np.matmul),
    "Einsum, ellipsis": ('Einsum <equation="...j,...j->...j"> (x, y)', (4,), np.multiply),
    "Einsum, letters": ('Einsum <equation="bij, bjk -> bik"> (x, y)', (4, 4), np.matmul),
}
STATIC_ONE = "(float[n,2,3,4] x, float[1,2,4,5] y) => (float[n,2,3,5] z) { z = MatMul(x, y) }"


def graph(node, sizes):
    rest = ",".join(map(str, sizes))
    return f"(float[a,{rest}] x, float[b,{rest}] y) => (float[c,{rest}] z) {{ z = {node} }}"


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


@pytest.fixture(scope="module")
def compiled():
    graphs = {name: graph(node, sizes) for name, (node, sizes, _) in NODES.items()}
    graphs["static 1"] = STATIC_ONE
    return dict(zip(graphs, compile_batch([*map(parse, graphs.values())], "linalg"), strict=True))


@pytest.mark.parametrize("name", NODES)
def test_equal_sizes_give_the_answer(compiled, name):
    _, sizes, function = NODES[name]
    x, y = normal(3, *sizes), normal(3, *sizes) + 1
    np.testing.assert_allclose(compiled[name].run([x, y])[0], function(x, y), atol=1e-5)


@pytest.mark.parametrize("batches", [(3, 1), (1, 3)])
@pytest.mark.parametrize("name", NODES)
def test_a_dynamic_1_is_an_error_that_says_what_to_do(compiled, name, batches):
    with pytest.raises(RunError, match="IREE broadcasts only a static 1"):
        compiled[name].run([normal(batch, *NODES[name][1]) for batch in batches])


def test_a_static_1_is_broadcast(compiled):
    x, y = normal(3, 2, 3, 4), normal(1, 2, 4, 5)
    np.testing.assert_allclose(compiled["static 1"].run([x, y])[0], x @ y, atol=1e-5)
