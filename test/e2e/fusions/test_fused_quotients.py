"""A kernel's products in place of a division give what NumPy's division does."""

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower.executors._batch import compile_batch

TYPES = {"float": np.float32, "double": np.float64}
COUNTS = (3, 41, 49)


def graphs(name):
    by_maximum = f"({name}[N,1,40] x) => (y) {{ m = GlobalMaxPool(x)  y = Div(x, m) }}"
    average = "({}[1,1,{},4000] x) => (y) {{ y = AveragePool<kernel_shape=[{},1]>(x) }}"
    return [by_maximum, *(average.format(name, count, count) for count in COUNTS)]


@pytest.fixture(scope="module", params=TYPES)
def compiled(request):
    models = [Fused(text, []).model for text in graphs(request.param)]
    return TYPES[request.param], compile_batch(models, "vector", executor="mlir", vector_bits=256)


def test_a_row_over_its_maximum(compiled):
    dtype, (program, *_) = compiled
    random, limits = np.random.default_rng(0), np.finfo(dtype)
    specials = [0, -0.0, np.inf, -np.inf, np.nan, limits.max, limits.smallest_subnormal]
    exponents = random.integers(limits.minexp - 9, limits.maxexp - 1, 500)
    divisors = np.ldexp(random.uniform(-2, 2, 500), exponents).astype(dtype)
    divisors = np.concatenate([divisors, dtype(specials)])[:, None, None]
    with np.errstate(all="ignore"):
        x = np.minimum(
            divisors * random.uniform(-9, 9, (len(divisors), 1, 40)).astype(dtype), divisors
        )
        x[..., :1], x[..., 1] = divisors, -np.inf
        np.testing.assert_array_equal(program.run([x])[0], x / x.max(-1, keepdims=True))


def test_a_sum_over_its_count(compiled):
    dtype, (_, *programs) = compiled
    sums = np.random.default_rng(0).normal(size=4000).astype(dtype)
    sums[:4] = np.inf, -np.inf, np.nan, np.finfo(dtype).max
    for count, program in zip(COUNTS, programs, strict=True):
        x = np.zeros((1, 1, count, 4000), dtype)
        x[0, 0, 0] = sums
        np.testing.assert_array_equal(program.run([x])[0].ravel(), sums / dtype(count))
