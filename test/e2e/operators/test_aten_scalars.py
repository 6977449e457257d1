"""A scalar beside a 16-bit tensor is rounded just where PyTorch rounds it, bit for bit."""

import operator

import ml_dtypes
import numpy as np
import pytest
from aten_programs import Function, compile_all, tensor

torch = pytest.importorskip("torch")

TYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}
X, S = object(), object()
"""They stand for a pool's result, and for a float32 tensor of rank 0."""
NEAR_ONE = 1.0034
CALLS = [
    *((f"{name}.Scalar", X, NEAR_ONE, 1) for name in ("add", "sub", "rsub")),
    *((f"{name}.Scalar", X, NEAR_ONE) for name in ("mul", "div")),
    *((f"{name}.Tensor", *pair) for name in ("mul", "div") for pair in ((X, S), (S, X))),
    ("sub.Tensor", X, S, 1),
    ("sub.Tensor", S, X, 1),
    ("add.Tensor", X, X, -NEAR_ONE),
    ("div.Scalar", X, 65537),
    ("leaky_relu", X, NEAR_ONE),
    ("clamp_min", X, NEAR_ONE),
    ("maximum", S, X),
]


def pooled(f, element):
    window = [2], [2], [0], [1], False
    return f.op("aten.max_pool1d", tensor("1,1,64", element), f.arguments[0], *window)


def substituted(arguments, x, s):
    return [x if each is X else s if each is S else each for each in arguments]


def module_of(element, calls):
    f, result = Function(tensor("1,1,128", element), tensor("")), tensor("1,1,64", element)
    results = [
        f.op(f"aten.{name}", result, *substituted(arguments, pooled(f, element), f.arguments[1]))
        for name, *arguments in calls
    ]
    return f.module(*results)


def assert_as_in_pytorch(program, element, calls, scalar):
    values = 1 + np.random.default_rng(0).standard_normal(128) / 50
    x = (values * np.repeat([1, -1], 64)).astype(TYPES[element]).reshape(1, 1, -1)
    y = torch.max_pool1d(torch.tensor(np.float32(x)).to(getattr(torch, x.dtype.name)), 2)
    results = program.run([x, np.array(scalar, np.float32)])
    for got, (name, *arguments) in zip(results, calls, strict=True):
        arguments = substituted(arguments, y, torch.tensor(scalar))
        alpha = {"alpha": arguments.pop()} if len(arguments) == 3 else {}
        expected = operator.attrgetter(name)(torch.ops.aten)(*arguments, **alpha)
        np.testing.assert_array_equal(np.float32(got), expected.float().numpy(), err_msg=name)


@pytest.mark.parametrize(("target", "element"), [("linalg", "bf16"), ("iree-cpu", "f16")])
def test_a_fused_op_takes_its_scalar_as_pytorch_does(target, element):
    report, program = compile_all({"": module_of(element, CALLS)}, target)[""]
    assert [len(node.fused) for node in report.lowered] == [1] * len(CALLS)
    assert_as_in_pytorch(program, element, CALLS, NEAR_ONE)


def test_on_torch_a_wide_factor_of_a_pool_stays_wide():
    calls = [("div.Tensor", X, S)]
    _, program = compile_all({"": module_of("f16", calls)}, "torch")[""]
    assert_as_in_pytorch(program, "f16", calls, 65536.0)


def test_an_exponent_that_comes_at_run_time_may_be_a_root():
    f = Function(tensor("4"), tensor(""))
    exponent = f.op("aten.Float.Tensor", "!torch.float", f.arguments[1])
    power = f.op("aten.pow.Tensor_Scalar", tensor("4"), f.arguments[0], exponent)
    _, program = compile_all({"": f.module(power)}, "linalg")[""]
    x = np.float32([-0.0, -np.inf, 16, -1])
    for y in (0.5, -0.5, 0.25):
        (got,), expected = program.run([x, np.array(y, np.float32)]), torch.tensor(x) ** y
        assert list(map(str, got)) == list(map(str, expected.numpy()))  # Zeros have a sign.
