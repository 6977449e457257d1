"""PyTorch's idiom for indices that start again in each plane, on every target."""

import pytest
from fused_graphs import Fused, compile_all


def idiom(shape, outputs, pool):
    return f"""(float[{shape}] x) => ({outputs})
    <int64[2] zeros = {{0,0}}, int64[2] ones = {{1,1}}, int64[2] plane = {{2,3}}> {{
        y, flat = MaxPool<{pool}>(x)
        unused, own = MaxPool<kernel_shape=[1, 1]>(x)
        first = Slice(own, zeros, ones, plane)
        i = Sub(flat, first)
    }}"""


GRAPHS = {
    "dynamic sizes": Fused(
        idiom("N,2,H,W", "y, i", "kernel_shape=[1, 2], strides=[1, 2]"),
        # The loader asserts the Slice's sizes, so the 1x1 pool stays. Only its shape is used.
        ["MaxPool Reshape Sub", "MaxPool"],
    ),
    "windows of padding alone, and only the indices used": Fused(
        idiom("2,2,2,3", "i", "kernel_shape=[1, 2], pads=[0, 2, 0, 0], storage_order=1"),
        ["MaxPool MaxPool Slice Sub"],
    ),
}


@pytest.fixture(scope="module")
def compiled(target):
    return compile_all(GRAPHS, target)


@pytest.mark.parametrize("name", GRAPHS)
def test_groups_and_values(name, target, compiled):
    assert GRAPHS[name].found_groups(target) == GRAPHS[name].groups
    GRAPHS[name].check(compiled[name])
