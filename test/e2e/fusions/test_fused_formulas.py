"""Each elementwise formula on every pair of special values, as one of a pool's many consumers."""

import itertools

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower_patterns.frontends.onnx.neighbours import elementwise

ON_NUMBERS = """
    abs = Abs(a)  add = Add(a, z)  sub = Sub(a, z)  mul = Mul(a, z)
    max = Max(a, z)  min = Min(a, z)  sign = Sign(a)  identity = Identity(a)
    clip = Clip(a, low, high)  crossed = Clip(a, high, low)
"""
ON_SIGNED = "neg = Neg(a)  relu = Relu(a)"
ON_FLOATS = """
    div = Div(a, z)  sqrt = Sqrt(a)  reciprocal = Reciprocal(a)  leaky = LeakyRelu<alpha=0.25>(a)
    sigmoid = HardSigmoid<alpha=0.25, beta=0.375>(a)  swish = HardSwish(a)  sum = Sum(a, z, a)
    norm = BatchNormalization<epsilon=1.0>(a, scale, bias, scale, bias)
"""
# Each test adds its own bit to one output, which compiles faster than an output for each.
TESTS = """
    _eq = Equal(a, z)  _gt = Greater(a, z)  _ge = GreaterOrEqual(a, z)  _lt = Less(a, z)
    _le = LessOrEqual(a, z)  _not = Not(_lt)  _and = And(_ge, _le)  _or = Or(_gt, _lt)
    _set = Cast<to=9>(a)  where = Where(_gt, a, z)
    _0 = Cast<to=1>(_eq)  _1 = Where(_ge, b1, b0)  _2 = Where(_le, b2, b0)
    _3 = Where(_not, b3, b0)  _4 = Where(_and, b4, b0)  _5 = Where(_or, b5, b0)
    _6 = Where(_set, b6, b0)  bits = Sum(_0, _1, _2, _3, _4, _5, _6)
"""
BITS = ", ".join(f"float b{bit} = {{{bit and 1 << bit}}}" for bit in range(7))
FLOATS = [np.nan, np.inf, -np.inf, 0.0, -0.0, 1.0, -1.5, 3.0, -4.0, 300.0]
OPEN_ON_ZEROS = {"max", "min", "relu", "sum", "erf"}
"""NumPy may give either zero for a maximum or a minimum, the reference starts a Sum from +0, and on
`linalg` Erf is the backend's own."""


def after_a_pool(body, dtype, values):
    """`a` is the pool's result, and has each of `values` beside each of them in `z`."""
    a, z = np.array(list(itertools.product(values, values)), dtype).T.reshape(2, 1, 1, -1)
    name = {"float32": "float"}.get(dtype, dtype)
    nodes = [part.split(" = ") for part in body.replace("  ", "\n").splitlines() if part.strip()]
    outputs = ", ".join(output for output, _ in nodes if not output.startswith("_"))
    # Text gives a float16 by its bits.
    low, high, two, three = (
        np.array([1, 2, 2, 3], dtype).view("uint16" if dtype == "float16" else dtype).tolist()
    )
    text = f"""({name}[1,1,{2 * a.size}] x, {name}[1,1,{a.size}] z) => ({outputs})
        <{name} low = {{{low}}}, {name} high = {{{high}}}, {BITS},
         {name}[1] scale = {{{two}}}, {name}[1] bias = {{{three}}}> {{
            a = MaxPool<kernel_shape=[2], strides=[2]>(x)
            {body}
        }}"""
    operators = sorted(call.replace("<", "(").partition("(")[0] for _, call in nodes)
    feed = {"x": np.repeat(a, 2, axis=-1), "z": np.ascontiguousarray(z)}
    return Fused(text, [" ".join(["MaxPool", *operators])], [feed])


def casts(*codes):
    return "\n".join(f"to{code} = Cast<to={code}>(a)" for code in codes)


SIGNED, UNSIGNED = [-128, -3, -1, 0, 1, 2, 127], [0, 1, 2, 3, 127, 128, 255]
GRAPHS = {
    "float32": after_a_pool(f"{ON_NUMBERS}{ON_SIGNED}{ON_FLOATS}", "float32", FLOATS),
    "float16": after_a_pool(f"{ON_NUMBERS}{ON_SIGNED}{ON_FLOATS}", "float16", FLOATS),
    "Exp's family": after_a_pool(
        "exp = Exp(a)  sigmoid = Sigmoid(a)  tanh = Tanh(a)  erf = Erf(a)", "float32", FLOATS
    ),
    "Log and the activations": after_a_pool(
        """log = Log(a)  softplus = Softplus(a)  mish = Mish(a)  elu = Elu<alpha=0.5>(a)
        gelu = Gelu(a)  quick = Gelu<approximate="tanh">(a)""",
        "float32",
        FLOATS[:-2],  # On -4 the reference's own Gelu cancels, and on 300 its Softplus overflows.
    ),
    "int8": after_a_pool(f"{ON_NUMBERS}{ON_SIGNED}\n{casts(1, 2, 7)}", "int8", SIGNED),
    "uint8": after_a_pool(f"{ON_NUMBERS}{casts(3, 6, 10)}", "uint8", UNSIGNED),
    "tests of float32": after_a_pool(TESTS, "float32", FLOATS),
    "a Cast rounds, overflows and truncates": after_a_pool(
        f"_half = Cast<to=10>(a)  back = Cast<to=1>(_half)  lost = Sub(back, a)  {casts(6)}",
        "float32",
        [-0.0, 0.1, -2.9, 2049.0, 65519.0, 65520.0, -1e9],
    ),
}


def test_every_formula_is_here():
    used = {operator for graph in GRAPHS.values() for operator in graph.groups[0].split()}
    assert used == {"MaxPool", *elementwise.FORMULAS}


@pytest.mark.parametrize("name", GRAPHS)
def test_groups(name):
    assert GRAPHS[name].found_groups() == GRAPHS[name].groups


@pytest.mark.parametrize("name", GRAPHS)
def test_values(name, fused):
    GRAPHS[name].check(fused[name])
    for output, got, golden in GRAPHS[name].results(fused[name]):
        if output not in OPEN_ON_ZEROS:
            zeros = golden == 0
            assert np.array_equal(np.signbit(got[zeros]), np.signbit(golden[zeros])), output
