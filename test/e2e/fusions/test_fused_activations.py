"""The accuracy of Exp's family in a kernel, against NumPy in a wider type."""

import math

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower.executors._batch import compile_batch

FUNCTIONS = {
    "Exp": np.exp,
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Tanh": np.tanh,
    "Erf": np.vectorize(math.erf),
}
# The GELUs as exporters spell them, with the half in each of its places.
SPELLED = """
    h = Mul(a, half)
    u = Div(a, root)  e = Erf(u)  p = Add(e, one)
    c = Pow(a, three)  d = Mul(cubic, c)  s = Add(a, d)  v = Mul(slope, s)  t = Tanh(v)
    q = Add(one, t)
    first = Mul(h, p)  ph = Mul(half, p)  inside = Mul(a, ph)  ap = Mul(a, p)  last = Mul(ap, half)
    first_t = Mul(q, h)  qh = Mul(q, half)  inside_t = Mul(qh, a)
    aq = Mul(a, q)  last_t = Mul(half, aq)
"""
CONSTANTS = {
    **{"one": 1, "half": 0.5, "three": 3, "cubic": 0.044715},
    **{"root": math.sqrt(2), "slope": math.sqrt(2 / math.pi)},
}


def arguments(dtype):
    rng, reach = np.random.default_rng(0), -1.3 * math.log(np.finfo(dtype).smallest_normal)
    parts = [np.frombuffer(rng.bytes(200_000), dtype), [0, -0.0, np.inf, -np.inf, np.nan]]
    parts += [rng.uniform(-5, 5, 10**5), rng.uniform(-reach, reach, 10**5)]
    return np.concatenate(parts, dtype=dtype)


def run_in_one_kernel(kind, body, outputs, x, **options):
    """A power begins the group. `body` reads its result, `a`, which is x."""
    constants = ", ".join(f"float {name} = {{{value}}}" for name, value in CONSTANTS.items())
    graph = Fused(
        f"({kind}[N] x) => ({', '.join(outputs)}) <{constants}> {{ a = Pow(x, one) {body} }}", []
    )
    (group,) = graph.found_groups("iree-cpu")
    assert len(group.split()) == len(graph.model.graph.node)
    (program,) = compile_batch([graph.model], "iree-cpu", **options)
    return dict(zip(outputs, program.run([x]), strict=True))


@pytest.mark.parametrize(
    "kind, dtype, vector_bits",
    [("float", "f4", 128), ("float", "f4", 256), ("double", "f8", 256), ("float16", "f2", 256)],
)
@np.errstate(all="ignore")
def test_exp_and_its_family_are_within_4_ulp(kind, dtype, vector_bits):
    names = [name for name in FUNCTIONS if (name, kind) != ("Erf", "double")]
    x, tiny = arguments(dtype), np.finfo(dtype).smallest_normal
    body = " ".join(f"{name} = {name}(a)" for name in names)
    for name, got in run_in_one_kernel(kind, body, names, x, vector_bits=vector_bits).items():
        truth = FUNCTIONS[name](np.longdouble(x))
        rounded = truth.astype(dtype)
        ordinary = np.isfinite(rounded) & (abs(truth) > 2 * tiny)
        errors = abs(got - truth)[ordinary] / np.spacing(abs(rounded))[ordinary]
        assert errors.max() <= 4, (name, x[ordinary][errors.argmax()])
        np.testing.assert_allclose(got[~ordinary], rounded[~ordinary], 0, 2 * tiny, err_msg=name)


@np.errstate(all="ignore")
def test_a_gelu_that_is_spelled_out_is_within_2_ulp_of_its_argument():
    x = arguments("f4")
    x = x[~((abs(x) < 1e-35) & (x != 0))]  # IREE flushes half of such an x.
    wide, names = np.float64(x), ["first", "inside", "last", "first_t", "inside_t", "last_t"]
    by_erf = 1 + FUNCTIONS["Erf"](wide / math.sqrt(2))
    by_tanh = 1 + np.tanh(CONSTANTS["slope"] * (wide + CONSTANTS["cubic"] * wide**3))
    for name, got in run_in_one_kernel("float", SPELLED, names, x).items():
        product = wide * (by_tanh if name.endswith("_t") else by_erf)
        truth = np.where(
            np.isinf(np.float32(product)) & ("last" in name), product * np.inf, product
        )
        truth, is_plain = truth / 2, (abs(x) < 20) & (x != 0)
        assert (abs(got - truth) / np.spacing(abs(x)))[is_plain].max() <= 2, name
        np.testing.assert_array_equal(got[~is_plain], truth[~is_plain], name)
        assert np.array_equal(np.signbit(got[truth == 0]), np.signbit(truth[truth == 0])), name
