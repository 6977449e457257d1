"""Reductions and norms on `iree-cpu`, against NumPy in float64."""

import math
import re

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import compile_batch, lower_model

LAYER_NORM = """m = ReduceMean(x, axes)  d = Sub(x, m)  s = Pow(d, two)  v = ReduceMean(s, axes)
    e = Add(v, eps)  r = Sqrt(e)  y = Div(d, r)"""
LAYER_NORM_GROUP = "Pow Add Div ReduceMean ReduceMean Sqrt Sub"


def graph(declared, axes, body, *groups):
    constants = f"<float two = {{2}}, float eps = {{1e-5}}, int64[{len(axes)}] axes = {set(axes)}>"
    return Fused(f"(float[{declared}] x) => (y) {constants} {{ {body} }}", list(groups))


def layer_norm(declared, axes, *shapes):
    def expected(x):
        centred = x - x.sum(axes, keepdims=True) / math.prod(x.shape[a] for a in axes)
        squares = (centred**2).sum(axes, keepdims=True)
        return centred / np.sqrt(squares / math.prod(x.shape[a] for a in axes) + 1e-5)

    return graph(declared, axes, LAYER_NORM, LAYER_NORM_GROUP), shapes, expected


# The graph, the shapes that it is fed, and its result.
CASES = {
    "last axis": layer_norm("19,203", (1,), (19, 203)),
    "short rows": layer_norm("70,3", (1,), (70, 3)),
    "short dynamic rows": layer_norm("N,7", (1,), (70, 7), (3, 7)),
    "short rows, with axes apart": layer_norm("5,3,2", (0, 2), (5, 3, 2)),
    "a sum whose sizes may broadcast": (
        graph(
            "N,W",
            (1,),
            "t = Transpose(x)  a = Add(x, t)  s = Pow(a, two)  y = ReduceSum(s, axes)",
            "Pow Add ReduceSum",
        ),
        [(9, 9), (1, 9), (9, 1)],
        lambda x: ((x + x.T) ** 2).sum(1, keepdims=True),
    ),
    "channels": layer_norm("2,9,77", (1,), (2, 9, 77)),
    "axes apart": layer_norm("5,3,21", (0, 2), (5, 3, 21)),
    "dynamic rows": layer_norm("N,W", (1,), (33, 5000), (2, 3), (0, 4), (4, 0)),
    "dynamic channels": layer_norm("N,H,W", (1,), (2, 300, 45), (1, 2, 1)),
    "a long formula over dynamic rows": (
        graph("N,W", (1,), "s = Pow(x, eps)  y = ReduceSum(s, axes)", "Pow ReduceSum"),
        [(40, 3), (5, 70), (2, 0)],
        lambda x: (x**1e-5).sum(1, keepdims=True),
    ),
    "all of a dynamic tensor": (
        graph("N,16", (0, 1), "s = Pow(x, two)  y = ReduceSum(s, axes)", "Pow ReduceSum"),
        [(3, 16), (0, 16)],
        lambda x: (x**2).sum(keepdims=True),
    ),
    "a mean over planes is a pool": (
        graph("2,37,7,7", (2, 3), "y = ReduceMean<keepdims=0>(x, axes)", "ReduceMean"),
        [(2, 37, 7, 7)],
        lambda x: x.mean((2, 3)),
    ),
    "so is a maximum, with channels last": (
        graph("N,H,W,20", (1, 2), "y = ReduceMax(x, axes)", "ReduceMax"),
        [(2, 5, 9, 20)],
        lambda x: x.max((1, 2), keepdims=True),
    ),
    "a norm of squares": (
        graph("2,6,40", (1,), "s = Pow(x, two)  y = ReduceL2(s, axes)", "Pow ReduceL2"),
        [(2, 6, 40)],
        lambda x: np.sqrt((x**4).sum(1, keepdims=True)),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_groups(name):
    assert CASES[name][0].found_groups("iree-cpu") == CASES[name][0].groups


@pytest.mark.parametrize("vector_bits", [256, 512])
def test_values(vector_bits):
    """The mean is 1,000 deviations, which a variance from one pass would not survive."""
    models = [each.model for each, _, _ in CASES.values()]
    programs = compile_batch(models, "iree-cpu", vector_bits=vector_bits)
    for (name, (_, shapes, expected)), program in zip(CASES.items(), programs, strict=True):
        for shape in shapes:
            x = np.random.default_rng(0).normal(1000, 1, shape).astype(np.float32)
            if x.size > 100 and x.shape[0] > 1:
                x.flat[[5, -2]] = np.nan, np.inf
            with np.errstate(all="ignore"):
                golden = expected(np.float64(x))
            np.testing.assert_allclose(program.run([x])[0], golden, 1e-5, 2e-3, err_msg=name)


@pytest.mark.parametrize("target", ["linalg", "torch"])
def test_the_plain_targets_leave_reductions_alone(target):
    assert CASES["last axis"][0].found_groups(target) == ["Pow"]
    assert CASES["a mean over planes is a pool"][0].found_groups(target) == []


def test_a_mean_that_is_no_pool_and_has_none_of_ours_beside_it_stays():
    assert graph("4,8,8", (0,), "y = ReduceMean(x, axes)").found_groups("iree-cpu") == []


def test_scratch_does_not_grow_with_the_rows():
    def buffers(rows):
        model = prepare_model(graph(f"{rows},768", (1,), LAYER_NORM).model)
        text = str(lower_model(model, "iree-cpu"))
        assert text.count('"flow.dispatch.workgroups"') == 1
        return re.findall(r"memref\.alloca.*", text)

    assert buffers(64) == buffers(64_000)


def test_a_reduction_over_other_axes_is_another_group():
    both = graph("1,6,40", (1,), "p = GlobalMaxPool(x)  y = ReduceL2(p, axes)")
    assert both.found_groups("iree-cpu") == ["GlobalMaxPool", "ReduceL2"]
