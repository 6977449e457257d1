"""The RMSNormalization of docs/kit.md, and the kit's other uses of rows."""

from pathlib import Path

import numpy as np
import onnx
import pytest
from graphs import imported, onnx_ops, run_all
from torch_mlir import ir

import onnx_lower
from onnx_lower import kit
from onnx_lower._commands.user_code import load_patterns
from onnx_lower._loading import import_model, prepare_model

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples/rms_norm.py"
PATTERNS = load_patterns(str(EXAMPLE))
# The declared type, the shape that is fed, and the first axis of a row.
NORMS = [
    ("float[2,5,70]", (2, 5, 70), -1),
    ("float[N,M,300]", (3, 7, 300), 2),
    ("float16[3,4,9]", (3, 4, 9), 1),
    ("double[N,11]", (21, 11), -1),
]


def rms_norm(declared, shape, axis, context):
    scale = f"{declared.partition('[')[0]}[{','.join(map(str, shape[axis:]))}]"
    text = f"""<ir_version: 11, opset_import: ["" : 23]> g ({declared} x, {scale} w)
        => ({declared} y) {{ y = RMSNormalization<axis={axis}, epsilon=0.25>(x, w) }}"""
    return import_model(prepare_model(onnx.parser.parse_model(text)), context)


def test_it_is_right_on_every_target(target):
    context, rng, modules, feeds = ir.Context(), np.random.default_rng(0), [], []
    for declared, shape, axis in NORMS:
        modules.append(module := rms_norm(declared, shape, axis, context))
        onnx_lower.lower(module, target, patterns=PATTERNS)
        assert onnx_ops(module) == []
        assert str(module).count('"flow.dispatch.workgroups"') == (target == "iree-cpu")
        dtype = declared.partition("[")[0].replace("float", "float32").replace("3216", "16")
        feeds.append([rng.normal(size=each).astype(dtype) for each in (shape, shape[axis:])])
    for (_, _, axis), (x, w), (y,) in zip(NORMS, feeds, run_all(modules, feeds), strict=True):
        wide, row = np.float64(x), tuple(range(axis % x.ndim, x.ndim))
        expected = wide / np.sqrt((wide**2).mean(row, keepdims=True) + 0.25) * w
        np.testing.assert_allclose(y, expected, rtol=8 * np.finfo(x.dtype).eps, atol=1e-7)


def test_the_page_shows_it_as_it_is():
    assert len(EXAMPLE.read_text().splitlines()) <= 25
    assert EXAMPLE.read_text() in (ROOT / "docs/kit.md").read_text()


def spread(node):
    x = kit.read_input(node, 0)
    largest, total = (kit.reduce_row(x, each(x.element)) for each in (kit.Max, kit.Sum))
    return kit.map_rows(largest - total, [1], keep_axes=False)


def test_a_result_for_each_row_may_drop_the_axes(target):
    module = imported("(float[3,16,5] x) => (float[3,5] y)", "y = example.Spread(x)")
    onnx_lower.lower(module, target, patterns={"example.Spread": spread})
    x = np.arange(240, dtype=np.float32).reshape(3, 16, 5) % 23
    x[1, 4, 2] = np.nan
    np.testing.assert_array_equal(run_all([module], [[x]])[0][0], x.max(1) - x.sum(1))


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (lambda x: kit.map_rows(x + 1, [-1]), "has a reduce_row"),
        (lambda x: kit.map_elements(kit.reduce_row(x, kit.Sum(x.element))), "needs map_rows"),
        (lambda x: kit.reduce_row(x, kit.Sum(kit.Element.INT32)), "the elements are float32"),
    ],
)
def test_a_mistake_is_named(plan, message):
    module = imported("(float[3,4] x) => (float[3,4] y)", "y = example.Odd(x)")
    with pytest.raises(TypeError, match=message):
        onnx_lower.lower(module, patterns={"example.Odd": lambda n: plan(kit.read_input(n, 0))})
