"""Operators and fusions from outside, with the examples of docs/kit.md."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest
from graphs import imported, onnx_ops, run_all, taken_in
from numpy.lib.stride_tricks import sliding_window_view
from torch_mlir import ir

import onnx_lower
from onnx_lower import kit
from onnx_lower.executors._batch import Executable, choose_executor, compile_together
from onnx_lower.executors._modules import parse

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/kit.md").read_text()
EXAMPLES = {}
for block in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
    exec(block, EXAMPLES)


class Mean(kit.Sum):
    def finish(self, state, place):
        return (state[0] / place.divisor(state[0]),)


class Product(kit.Reducer):
    """Of 1 + x / 4, so that neither padding nor a Pad's zeros may pass for the other."""

    identity = (1,)

    def lift(self, x, position):
        return (1 + x / 4,)

    def merge(self, a, b):
        return (a[0] * b[0],)


class SumOfMore(kit.Sum):
    def lift(self, x, position):
        return (x + 1,)


class MinOfAll(EXAMPLES["Min"]):
    def merge_all(self, states, reduce):
        return (-reduce(kit.Merging.MAX, -states[0]),)


def pooling(reducer):
    def read(node):
        x = kit.read_input(node, 0)
        return kit.reduce_windows(x, kit.pool_windows(node), reducer(x.element))

    return read


def read_biased_max(node):
    x, bias = kit.read_input(node, 0), kit.read_input(node, 1, [-2])
    windows = [kit.Window(), kit.Window(), kit.Window(*kit.constant_integers(node.operands[2]))]
    return kit.reduce_windows(x, windows, kit.Max(x.element), after=lambda top: top + bias)


def read_power(node):
    return kit.map_elements(kit.read_input(node, 0) ** kit.read_parameter(node, 1))


PATTERNS = {
    "example.Gain": EXAMPLES["GAIN"],
    "example.Range": pooling(EXAMPLES["Range"]),
    "example.GlobalRange": pooling(EXAMPLES["Range"]),
    "example.GlobalMin": pooling(MinOfAll),
    "example.Product": pooling(Product),
    "example.SumOfMore": pooling(SumOfMore),
    "example.Mean": pooling(Mean),
    "example.BiasedMax": read_biased_max,
    "example.Power": read_power,
    "example.Root": lambda node: kit.map_elements(kit.read_input(node, 0) ** 0.3125),
    "example.ExprPower": lambda node: onnx_lower.elementwise(node, lambda x, y: x**y),
    "example.ExprRoot": lambda node: onnx_lower.elementwise(node, lambda x: x**0.3125),
}
SETTINGS = {"patterns": PATTERNS, "fusions": [EXAMPLES["fuse_softsign"]]}
X = np.random.default_rng(0).normal(size=(1, 3, 50)).astype(np.float32)
POOLED = "(float[1,3,50] x) => (float[1,3,48] y)"


def windows(x, kernel=3):
    return sliding_window_view(x, kernel, axis=2)


def gain(x, factor):
    return np.where(x > 0, x * factor, x)


def softsign(x):
    return x / (abs(x) + 1)


def after_a_pad(operator, reduce):
    """A Pad adds a 2 in front, and the pool's own padding one place at each end."""
    body = f"a = Pad(x, pads, two) y = example.{operator}<kernel_shape=[3], pads=[1,1]>(a)"
    constants = "int64[6] pads = {0, 0, 1, 0, 0, 0}, float two = {2}"
    data = np.pad(X, [(0, 0), (0, 0), (1, 0)], constant_values=2)
    padded = np.pad(data, [(0, 0), (0, 0), (1, 1)], constant_values=np.nan)
    return ("(float[1,3,50] x) => (float[1,3,51] y)", body, constants), reduce(windows(padded))


GAINS = (
    POOLED,
    "a = example.Gain(x) b = MaxPool<kernel_shape=[3]>(a) y = example.Gain(b, half)",
    "float[1,3,50] a, float half = {0.5}",
)
SOFTSIGNS = (POOLED, "a = Softsign(x) b = AveragePool<kernel_shape=[3]>(a) y = Softsign(b)")
CASES = [
    (
        ("(float[1,3,50] x) => (float[1,3,10] y)", "y = example.Range<kernel_shape=[41]>(x)"),
        np.ptp(windows(X, 41), axis=3),
    ),
    (
        ("(float[1,3,50] x) => (float[1,3,1] y)", "y = example.GlobalRange(x)"),
        np.ptp(X, axis=2, keepdims=True),
    ),
    (
        ("(float[1,3,W] x) => (float[1,3,1] y)", "y = example.GlobalMin(x)"),
        X.min(axis=2, keepdims=True),
    ),
    after_a_pad("Mean", lambda w: np.nanmean(w, axis=3)),
    after_a_pad("Range", lambda w: np.nanmax(w, axis=3) - np.nanmin(w, axis=3)),
    after_a_pad("Product", lambda w: np.nanprod(1 + w / 4, axis=3)),
    after_a_pad("SumOfMore", lambda w: np.nansum(w + 1, axis=3)),
    (
        (
            "(float[1,3,50] x) => (float[1,3,24] y)",
            "y = example.BiasedMax(x, bias, window)",
            "float[3] bias = {1, 2, 3}, int64[2] window = {3, 2}",
        ),
        windows(X)[:, :, ::2].max(axis=3) + np.float32([[1], [2], [3]]),
    ),
    (GAINS, gain(windows(gain(X, 2)).max(axis=3), 0.5)),
    (SOFTSIGNS, softsign(windows(softsign(X)).mean(axis=3))),
]


def lowered(texts, target):
    context = ir.Context()
    modules = [imported(*text, context=context) for text in texts]
    for module in modules:
        onnx_lower.lower(module, target, **SETTINGS)
    return modules


def test_outside_operators_are_right_on_every_target(target):
    results = run_all(lowered([text for text, _ in CASES], target), [[X]] * len(CASES))
    for (text, expected), (y,) in zip(CASES, results, strict=True):
        np.testing.assert_allclose(y, expected, 1e-6, 1e-6, err_msg=text[1], strict=True)


@pytest.mark.parametrize("target", ["linalg", "iree-cpu"])
@pytest.mark.parametrize(
    ("text", "pool", "neighbour"),
    [(GAINS, "MaxPool", "example.Gain"), (SOFTSIGNS, "AveragePool", "Softsign")],
)
def test_a_pool_takes_in_outside_neighbours(target, text, pool, neighbour):
    module = imported(*text)
    assert taken_in(onnx_lower.lower(module, target, **SETTINGS))[pool] == [neighbour] * 2
    assert onnx_ops(module) == []


def test_a_fusion_leaves_a_node_that_is_next_to_no_plan():
    module = imported("(float[4] x) => (float[4] y)", "a = Softsign(x) b = Sin(a) y = Pow(b, b)")
    onnx_lower.lower(module, **SETTINGS)
    assert onnx_ops(module) == ["onnx.Softsign", "onnx.Sin"]


def test_a_fusion_sees_the_graph_and_says_why_not():
    def refuse(plan, neighbour, graph):
        (result,) = neighbour.results
        assert graph.producer(result) is neighbour
        raise kit.Declined(f"{len(graph.users(result))} use")

    (node,) = onnx_lower.lower(imported(*SOFTSIGNS), fusions=[refuse]).lowered
    assert [(each.operator, each.reason) for each in node.unfused] == [("Softsign", "1 use")] * 2


def test_a_constant_parameter_is_a_number_and_any_other_an_input():
    signature = "(float[4] x, float g) => (float[4] y)"
    texts = [(signature, f"y = example.Gain(x, {g})", "float c = {7}") for g in ("c", "g", '""')]
    constant, read, absent = map(str, lowered(texts, "linalg"))
    assert [text.count("to_builtin_tensor") for text in (constant, read, absent)] == [1, 2, 1]
    assert "arith.constant 7.0" in constant
    assert "arith.constant 2.0" in absent


def test_the_torch_target_says_when_it_needs_merge_all():
    module = imported("(float[1,3,W] x) => (float[1,3,1] y)", "y = example.GlobalRange(x)")
    with pytest.raises(onnx_lower.LoweringError, match="merge_all"):
        onnx_lower.lower(module, "torch", **SETTINGS)


def test_the_opset_is_that_of_the_node_s_domain():
    later = kit.Operator("example.Gain", (kit.Schema(2, (kit.FLOATS,)),), EXAMPLES["read_gain"])
    module = imported("(float[4] x) => (float[4] y)", "y = example.Gain(x)")
    with pytest.raises(onnx_lower.LoweringError, match="opset 1 "):
        onnx_lower.lower(module, patterns={later.name: later})


def test_powers_are_within_2_ulp():
    random = np.random.default_rng(0)
    x, y = np.exp(random.uniform(-8, 8, 4096)), random.uniform(-9, 9, 4096)
    x, y = x.astype(np.float32), y.astype(np.float32)
    general = "(float[4096] x, float[4096] e) => (float[4096] y)"
    root = "(float[4096] x) => (float[4096] y)"
    terms = [(general, "y = example.Power(x, e)"), (root, "y = example.Root(x)")]
    exprs = [(general, "y = example.ExprPower(x, e)"), (root, "y = example.ExprRoot(x)")]
    context = ir.Context()
    modules = [imported(*text, context=context) for text in (*terms, *terms, *exprs)]
    for number, module in enumerate(modules):
        onnx_lower.lower(module, "iree-cpu" if number < 2 else "linalg", **SETTINGS)
    exact = [x.astype(np.float64) ** y, x.astype(np.float64) ** 0.3125] * 3
    for (got,), expected in zip(run_all(modules, [[x, y], [x]] * 3), exact, strict=True):
        assert (abs(got - expected) / np.spacing(expected.astype(np.float32))).max() <= 2


def read_hardshrink(node):
    args = kit.Arguments(node, "self lambd")
    x = args.tensor("self")
    return kit.map_elements(kit.select(abs(x) <= args.number("lambd"), x.like(0), x))


def test_an_aten_op_s_scalars_and_lists():
    module = parse(
        """
        !x = !torch.vtensor<[2,3,4],f32>
        !y = !torch.vtensor<[3],f32>
        func.func @main(%x: !x) -> !y {
          %half = torch.constant.float 0.5
          %first = torch.constant.int 0
          %last = torch.constant.int -1
          %false = torch.constant.bool false
          %none = torch.constant.none
          %dim = torch.prim.ListConstruct %first, %last
              : (!torch.int, !torch.int) -> !torch.list<int>
          %a = torch.aten.hardshrink %x, %half : !x, !torch.float -> !x
          %y = torch.operator "torch.aten.nansum"(%a, %dim, %false, %none)
              : (!x, !torch.list<int>, !torch.bool, !torch.none) -> !y
          return %y : !y
        }"""
    )
    patterns = {"aten.nansum": EXAMPLES["read_nansum"], "aten.hardshrink": read_hardshrink}
    onnx_lower.lower(module, "vector", patterns=patterns)
    assert "torch.aten.hardshrink" not in str(module)
    compile_together([executable := Executable(module)], choose_executor("mlir"))
    x = np.arange(-8, 16, dtype=np.float32).reshape(2, 3, 4) / 4
    x[1, 1, 1] = np.nan
    expected = np.nansum(np.where(abs(x) <= 0.5, 0, x), (0, 2))
    np.testing.assert_array_equal(executable.run([x])[0], expected)


def documented():
    """The words in code type on the two pages."""
    text = re.sub(r"```.*?```", "", PAGE + (ROOT / "docs/api.md").read_text(), flags=re.DOTALL)
    return set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", text))))


def test_the_kit_is_what_its_page_says():
    assert set(kit.__all__) <= documented()
    assert {name for name in vars(kit) if not name.startswith("_")} == set(kit.__all__)


@pytest.mark.parametrize("name", ["lrn", "max_unpool"])
def test_these_operators_use_nothing_but_the_public_kit(name):
    tree = ast.parse(
        (ROOT / f"patterns/onnx_lower_patterns/frontends/onnx/ops/{name}.py").read_text()
    )
    for each in ast.walk(tree):
        assert not isinstance(each, ast.Import)
        if isinstance(each, ast.ImportFrom):
            assert (each.level, each.module) in [(4, None), (4, "kit")]
            assert {alias.name for alias in each.names} <= {*kit.__all__, "kit"}
        if isinstance(each, ast.Attribute):
            assert each.attr in {*documented(), *kit.Element.__members__}
        if isinstance(each, ast.keyword):
            assert each.arg in {*documented(), "strict"}
