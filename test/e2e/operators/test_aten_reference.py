"""The reference for PyTorch's ops: its rulings, and that PyTorch itself agrees."""

import itertools
import operator

import numpy as np
import pytest
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect

from onnx_lower._check.compare import assert_matches, is_float, operator_tolerance, widen
from onnx_lower._fuzz.profiles.aten import OPERATORS, random_aten
from onnx_lower._fuzz.shrinking import smaller_graphs
from onnx_lower.reference.aten import evaluate

INF, NAN = np.inf, np.nan


def f32(*values):
    return np.array(values, np.float32)


def i64(*values):
    return np.array(values, np.int64)


ZEROS = np.zeros((1, 1, 3), np.float32)
RULINGS = {
    "first maximum, last NaN": (
        ["max_pool1d_with_indices", f32([2, 2, 1, NAN, NAN, 5]), [3], [], [0], [1], False],
        [f32([2, NAN]), i64([0, 4])],
    ),
    "padding never wins": (
        ["max_pool1d_with_indices", f32([-INF] * 3), [3], [2], [1], [1], False],
        [f32([-INF, -INF]), i64([0, 1])],
    ),
    "an empty window": (["max_pool1d", f32([1, 2]), [2], [1], [1], [3], False], [f32([-INF])]),
    "the overhang of ceil_mode isn't counted": (
        ["avg_pool1d", f32([3, 3, 3, 3]), [3], [2], [1], True, True],
        [f32([2, 3, 1.5])],
    ),
    "integers truncate": (
        ["avg_pool2d", i64([[3, 4, -3, -4]]), [1, 2], [], [0], False, True, -2],
        [i64([[-3, 3]])],
    ),
    "each share truncates": (
        ["avg_pool2d_backward", i64([[3, 3]]), i64([[0] * 3]), [1, 2], [1], [0], False, True, None],
        [i64([[1, 2, 1]])],
    ),
    "more outputs than inputs": (["adaptive_avg_pool1d", f32([2, 4]), [3]], [f32([2, 3, 4])]),
    "overlapping shares": (
        ["_adaptive_avg_pool2d_backward", f32([[2, 4]]), ZEROS],
        [f32([[1, 3, 2]])],
    ),
    "gradients go to any index": (
        ["adaptive_max_pool2d_backward", f32([[1, 2, 4]]), ZEROS, i64([[2, 2, 0]])],
        [f32([[4, 0, 3]])],
    ),
    "the last duplicate stays": (
        ["max_unpool2d", f32([[1, 2]]), i64([[1, 1]]), [1, 3]],
        [f32([[0, 2, 0]])],
    ),
    "a scalar half is a root": (["pow.Tensor_Scalar", f32(-0.0, -INF), 0.5], [f32(-0.0, NAN)]),
    "a tensor half isn't": (["pow.Tensor_Tensor", f32(-0.0, -INF), f32(0.5)], [f32(0, INF)]),
    "the exponent is rounded": (["pow.Tensor_Scalar", -np.ones(1, "e"), 2049], [np.ones(1, "e")]),
    "negative integer powers": (
        ["pow.Tensor_Tensor", i64(0, 1, -1, 2), i64(-1)],
        [i64(0, 1, -1, 0)],
    ),
    "a float scalar promotes": (["pow.Scalar", 2.0, i64(-1)], [f32(0.5)]),
}


@pytest.mark.parametrize("ruling", RULINGS)
def test_ruling(ruling):
    (name, *arguments), expected = RULINGS[ruling]
    for got, want in zip(evaluate(f"aten.{name}", *arguments), expected, strict=True):
        assert_matches(got, want, rtol=0, atol=0, signed_zeros=True)


def test_an_integer_to_a_negative_scalar_is_an_error():
    with pytest.raises(ValueError, match="negative integer"):
        evaluate("aten.pow.Tensor_Scalar", i64(2), -1)


def test_random_cases_are_valid_mlir_and_shrink():
    context = ir.Context()
    torch_dialect.register_dialect(context)
    for index, name in enumerate(OPERATORS * 2):
        case = random_aten(0, index, [name])
        assert case.text == random_aten(0, index, [name]).text
        for each in [case, *itertools.islice(smaller_graphs(case), 3)]:
            assert f"torch.{name}" in str(ir.Module.parse(each.text, context))


@pytest.mark.parametrize("name", [name for name in OPERATORS if "backward" in name])
def test_a_gradient_shrinks_with_its_input(name):
    case = drawn = random_aten(0, 0, [name])
    while smaller := next(smaller_graphs(case), None):
        case = smaller
    [before, after] = (each.data_sets[0][1][0].shape[-2:] for each in (drawn, case))
    assert len(case.nodes) == 1 and np.prod(after) < np.prod(before)


def eager(name, *arguments):
    torch = pytest.importorskip("torch")

    def tensor(x):
        if not isinstance(x, np.ndarray):
            return x
        values = np.array(widen(x) if is_float(x.dtype) else x, order="C")
        return torch.from_numpy(values).to(getattr(torch, x.dtype.name))

    torch.set_num_threads(1)  # Threads race for an unpool's duplicates.
    op = operator.attrgetter(name)(torch.ops)
    alpha = {"alpha": arguments[-1]} if name.startswith(("aten.add", "aten.sub")) else {}
    results = op(*map(tensor, arguments[: len(arguments) - len(alpha)]), **alpha)
    return [
        (x.double() if x.is_floating_point() else x).numpy().astype(str(x.dtype)[len("torch.") :])
        for x in (results if isinstance(results, tuple) else [results])
    ]


@pytest.mark.parametrize("ruling", RULINGS)
def test_pytorch_follows_the_ruling(ruling):
    (name, *arguments), expected = RULINGS[ruling]
    for got, want in zip(eager(f"aten.{name}", *arguments), expected, strict=True):
        assert_matches(got, want, rtol=0, atol=0, signed_zeros=True)


@pytest.mark.parametrize("name", OPERATORS)
def test_pytorch_agrees_on_random_cases(name):
    for index in range(40):
        case = random_aten(1, index, [name])
        for call in case.calls:
            arguments = call.bound(case.values[-1])
            results = eager(call.operator, *arguments)
            tolerance = {"rtol": 0, "atol": 0}
            if "pow" in call.operator:
                tolerance = {"signed_zeros": True}
            elif ("avg" in call.operator or "backward" in call.operator) and is_float(
                dtype := arguments[0].dtype
            ):
                # PyTorch rounds a gradient after each term, so its float64 is the one to ask.
                assert results[0].dtype == dtype
                wide = [widen(x) if getattr(x, "dtype", "?") == dtype else x for x in arguments]
                results = [eager(call.operator, *wide)[0].astype(dtype)]
                tolerance = {"atol": max(operator_tolerance(dtype).atol, 1e-12)}
            for got, want in zip(map(case.values[-1].get, call.results), results, strict=True):
                assert_matches(got, want, **tolerance)
