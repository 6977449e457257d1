"""What the patterns declare is what ONNX defines, what the docs say, and what the IR keeps to."""

import re
import subprocess
import sys
from pathlib import Path

import onnx
import pytest
from graphs import all_ops, chain

import onnx_lower
from onnx_lower_patterns.frontends.onnx.ops import OPERATORS
from onnx_lower_patterns.frontends.onnx.schemas import NEWEST_OPSET

ROOT = Path(__file__).parents[3]
ONNX_NAMES = {"tensor(float)": "tensor(float32)", "tensor(double)": "tensor(float64)"}


@pytest.mark.parametrize("operator", [name for name in OPERATORS if onnx.defs.has(name)])
def test_the_schemas_are_onnx_s(operator):
    newest = onnx.defs.onnx_opset_version()
    assert newest <= NEWEST_OPSET
    history = [s for s in onnx.defs.get_all_schemas_with_history() if s.name == operator]
    history.sort(key=lambda schema: schema.since_version)
    known = [schema for schema in OPERATORS[operator].schemas if schema.since <= newest]
    for ours, theirs in zip(known, history, strict=True):
        assert len(ours.inputs) - len(ours.optional_inputs) == theirs.min_input
        assert (ours.since, ours.max_outputs) == (theirs.since_version, theirs.max_output)
        assert set(ours.attributes) == set(theirs.attributes)
        for elements, operand in zip(ours.inputs, theirs.inputs, strict=True):
            expected = {ONNX_NAMES.get(name, name) for name in operand.types}
            assert {f"tensor({element})" for element in elements} == expected


@pytest.mark.parametrize("operator", [name for name in OPERATORS if not onnx.defs.has(name)])
def test_the_other_schemas_are_onnx_runtime_s(operator):
    state = pytest.importorskip("onnxruntime.capi.onnxruntime_pybind11_state")
    schemas = state.get_all_operator_schema()
    (theirs,) = [x for x in schemas if x.name == operator and x.domain in ("", "com.microsoft")]
    (ours,) = OPERATORS[operator].schemas
    assert set(ours.attributes) == set(theirs.attributes)
    optional = [i for i, each in enumerate(theirs.inputs) if each.option.name == "Optional"]
    assert list(ours.optional_inputs) == optional
    for elements, operand in zip(ours.inputs, theirs.inputs, strict=True):
        expected = {ONNX_NAMES.get(name, name) for name in operand.types}
        assert {f"tensor({element})" for element in elements} == expected


def test_the_support_table_is_current():
    table = subprocess.check_output([sys.executable, ROOT / "scripts/support_table.py"], text=True)
    assert table == (ROOT / "docs/support.md").read_text()


def test_the_examples_in_the_api_page_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs/api.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(blocks) > 3
    scope = {}
    for block in blocks:
        exec(block, scope)
    assert all(f"`{name}" in page for name in onnx_lower.__all__)


@pytest.mark.parametrize("operator", ["MaxPool", "AveragePool", "LpPool"])
@pytest.mark.parametrize("kernel", [3, 5, 31, 101, 10_001])
def test_the_ir_stays_small_whatever_the_sizes(target, operator, kernel):
    node = (
        f'torch.operator "onnx.{operator}"(%in) {{torch.onnx.auto_pad = "SAME_UPPER", '
        f"torch.onnx.kernel_shape = [{kernel} : si64, {kernel} : si64]}} : (T) -> T"
    )
    for size in (200, 100_000):
        module = chain(node, tensor=f"!torch.vtensor<[1,8,{size},{size}],f32>")
        onnx_lower.lower(module, target, vector_bits=512)
        assert len(all_ops(module)) < 5000
