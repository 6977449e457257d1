"""Groups over rows that reach through reshapes, or that meet a limit."""

import numpy as np
import pytest
from fused_graphs import Fused

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import Executable, choose_executor, compile_together, lower_model


def group_norm(shape, back="s = Shape(x)  r = Reshape(n, s)"):
    """As PyTorch exports it to ONNX."""
    return f"""(float[{shape}] x, float[6,1,1] w) => (y)
        <int64[3] split = {{0, 2, -1}}, float[2] one = {{1, 1}}, float[2] zero = {{0, 0}},
         float[{shape}] r>
        {{ g = Reshape(x, split)  n = InstanceNormalization(g, one, zero)  {back}
           m = Mul(r, w)  y = Relu(m) }}"""


WHOLE = ["InstanceNormalization Mul Relu Reshape Reshape"]
SUMS = "<int64[1] last = {-1}, int64[2] other = {4, 6}, float nine = {9}, float two = {2}>"
GRAPHS = {
    "a group norm": Fused(group_norm("2,6,4,3"), WHOLE),
    "a group norm of dynamic sizes": Fused(group_norm("N,6,H,W"), WHOLE),
    "a reshape that mixes the axes stays": Fused(
        f"""(float[6,4] x, float[6] w) => (y) {SUMS}
            {{ n = LpNormalization(x)  r = Reshape(n, other)  y = Mul(r, w) }}""",
        ["LpNormalization"],
    ),
    "an expanded statistic": Fused(
        f"""(float[N,H,9] x) => (y) {SUMS}
            {{ n = ReduceL2(x, last)  c = Max(n, two)  s = Shape(x)  e = Expand(c, s)
               y = Div(x, e) }}""",
        ["ReduceL2 Div Expand Max"],
    ),
    "a residual that others read": Fused(
        """(float[5,9] x, float[5,9] r, float[9] w) => (y, h)
           { h = Add(x, r)  y = LayerNormalization(h, w) }""",
        ["LayerNormalization Add"],
    ),
    "a layer norm's gradient": Fused(
        f"""(float[5,9] g, float[5,9] x, float[5,1] rstd) => (y) {SUMS}
            {{ a = Mul(g, nine)  b = ReduceSum(g, last)  p = Mul(g, x)  c = ReduceSum(p, last)
               q = Mul(x, c)  d = Sub(a, b)  e = Sub(d, q)  y = Mul(rstd, e) }}""",
        ["ReduceSum Mul Mul Mul Mul ReduceSum Sub Sub"],
    ),
    "a softmax's gradient is the backend's": Fused(
        f"""(float[5,9] g, float[5,9] s) => (y) {SUMS}
            {{ p = Mul(g, s)  c = ReduceSum(p, last)  d = Sub(g, c)  y = Mul(s, d) }}""",
        [],
    ),
    "a permute to channels last": Fused(
        """(float[N,11,H,W] x, float[11] w) => (y)
           { t = Transpose<perm = [0, 2, 3, 1]>(x)  y = LayerNormalization(t, w) }""",
        ["LayerNormalization Transpose"],
    ),
}


def test_they_are_one_kernel_and_right():
    programs = []
    for name, graph in GRAPHS.items():
        assert graph.found_groups("vector") == graph.groups, name
        module = lower_model(prepare_model(graph.model), "vector")
        assert "linalg." not in str(module), name
        programs.append(Executable(module))
    compile_together(programs, choose_executor("mlir"))
    for (name, graph), program in zip(GRAPHS.items(), programs, strict=True):
        for _, got, golden in graph.results(program):
            np.testing.assert_allclose(got, golden, rtol=1e-5, atol=1e-5, err_msg=name)


def test_dynamic_sizes_that_may_have_changed_places_stop_it():
    swapped = "t = Transpose<perm = [0, 1, 3, 2]>(x)  s = Shape(t)  r = Reshape(n, s)"
    graph = Fused(group_norm("N,6,H,W", swapped).replace("[N,6,H,W] r", "[N,6,W,H] r"), [])
    assert graph.found_groups("vector") == ["InstanceNormalization"]


@pytest.mark.parametrize("inputs", [2, 3])
def test_past_the_limit_of_operands_the_nearer_part_is_fused(inputs):
    names = [[f"x{step}_{i}" for i in range(inputs)] for step in range(16)]
    declared = ", ".join(f"float[5,9] {name}" for step in names for name in step)
    sums = [f"s{k + 1} = Sum(s{k}, {', '.join(step)})" for k, step in enumerate(names)]
    body = f"{' '.join(sums)}  n = LayerNormalization(s16, w)  y = Relu(n)"
    graph = Fused(f"(float[5,9] s0, float[9] w, {declared}) => (y) {{ {body} }}", [])
    (group,) = graph.found_groups("vector")
    assert "Relu" in group and 4 <= group.count("Sum") < 16
