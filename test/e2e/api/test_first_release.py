"""What was written against the first release keeps working."""

from pathlib import Path

import numpy as np
import pytest
from graphs import MAX_POOL, RELU, chain, imported, run_all
from torch_mlir import ir

import onnx_lower
from onnx_lower import Element, Expr, Node, TensorType, elementwise, select


def test_the_examples_of_its_api_page_run_unchanged():
    exec(Path(__file__).with_name("first_release_examples.txt").read_text(), {})


def test_a_node_is_made_from_an_op_alone():
    module = chain(MAX_POOL)
    view = module.body.operations[0].regions[0].blocks[0].operations[0]
    for node in (Node(view), Node(view.operation)):
        assert (node.operator, node.name, node.opset) == ("MaxPool", "n0", 22)
        assert node.operand_type(0) == TensorType((1, 1, 8), Element.FLOAT32)
        assert (node.attribute_names, node.integers("kernel_shape", [])) == (["kernel_shape"], [1])
        assert (node.integer("a", 3), node.real("b", 0.5), node.text("c", "d")) == (3, 0.5, "d")
        assert not node.flag("ceil_mode")


def test_the_report_s_classes_take_their_first_arguments():
    place = ir.Location.unknown(ir.Context())
    declined = onnx_lower.DeclinedNode("Pow", "n", place, "why")
    report = onnx_lower.Report([onnx_lower.LoweredNode("Pow", "m", place)], [declined])
    assert str(onnx_lower.LoweringError(report)) == "cannot lower onnx.Pow 'n': why"


def own_op(x):
    return Expr(ir.Operation.create("math.floor", [x.value.type], [x.value]).result, x.element)


F, N = np.float32([-2.5, -0.0, 1.5, 4, np.nan]), np.int32([-7, 0, 3, 12, 255])
FORMULAS = [
    (F, lambda x: (2 - x) * 3 + 1 / (abs(x) + 1) - -x, (2 - F) * 3 + 1 / (abs(F) + 1) + F),
    (F, lambda x: select(x.is_nan() | (x < 0), 9, x.sqrt()), np.float32([9, 0, 1.5**0.5, 2, 9])),
    (F, lambda x: x.maximum(0).minimum(x.like(2)), np.float32([0, 0, 1.5, 2, np.nan])),
    (F, lambda x: own_op(x).apply("math.absf"), abs(np.floor(F))),
    (F, lambda x: x.bitcast(Element.INT32), F.view(np.int32)),
    (N, lambda x: (abs(x) // 2 << 2 | 1) ^ (~x >> 1 & 6), (abs(N) // 2 << 2 | 1) ^ (~N >> 1 & 6)),
    (N, lambda x: x.to(Element.FLOAT32) / 2, np.float32(N / 2)),
    (N, lambda x: select((x >= 3) & (x != 12), x, -1), np.int32([-1, -1, 3, -1, 255])),
]


def test_expr_select_and_elementwise_compute_what_they_did():
    context, modules, names = ir.Context(), [], {"float32": "float", "int32": "int32"}

    def add(signature, call, formula):
        modules.append(imported(signature, f"y = example.Mine{call}", context=context))
        patterns = {"example.Mine": lambda node: elementwise(node, formula)}
        onnx_lower.lower(modules[-1], patterns=patterns)

    for x, formula, y in FORMULAS:
        add(f"({names[x.dtype.name]}[5] x) => ({names[y.dtype.name]}[5] y)", "(x)", formula)
    add("(int32[A,B] x, int32[C] z) => (int32[A,D] y)", "(x, z, x)", lambda a, b, c: a * b + c)
    inputs = [*([x] for x, _, _ in FORMULAS), [N[:, None], N]]
    expected = [*(y for _, _, y in FORMULAS), N[:, None] * N + N[:, None]]
    for (got,), y in zip(run_all(modules, inputs), expected, strict=True):
        np.testing.assert_allclose(got, y, rtol=1e-6, strict=True)


@pytest.mark.parametrize(
    "formula", [lambda x: x // 2, lambda x: x & 1, lambda x: x or 0, lambda x: select(x < 0, 0, 1)]
)
def test_what_was_a_type_error_still_is(formula):
    with pytest.raises(TypeError):
        onnx_lower.lower(chain(RELU), patterns={"Relu": lambda node: elementwise(node, formula)})
