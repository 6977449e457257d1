"""The reference's norms agree with PyTorch's and ONNX Runtime's."""

import pytest
from norm_cases import MORE_NORMS, NORMS

import onnx_lower
from onnx_lower._check.compare import compare, tolerance_for
from onnx_lower._check.goldens.computing import run_onnxruntime

ALL = [*NORMS, *MORE_NORMS]


def assert_agrees(norm, theirs):
    for ours, golden in zip(norm.goldens, theirs, strict=True):
        assert compare(ours, golden, **vars(tolerance_for("sum", golden))) is None


def test_each_norm_has_a_case():
    words = ("norm", "aten.var", "aten.std")
    ours = {name for name in onnx_lower.OPERATORS if any(x in name.lower() for x in words)}
    assert {norm.operator for norm in ALL} == ours


@pytest.mark.filterwarnings("ignore:.*degrees of freedom")
@pytest.mark.parametrize("norm", [norm for norm in ALL if norm.is_aten], ids=str)
def test_pytorch_agrees(norm):
    pytest.importorskip("torch")
    from onnx_lower._check.goldens.pytorch import run_operator

    assert_agrees(norm, run_operator(norm.operator, norm.operands))


@pytest.mark.parametrize("norm", [norm for norm in ALL if not norm.is_aten], ids=str)
def test_onnx_runtime_agrees(norm):
    pytest.importorskip("onnxruntime")
    graph = norm.model.graph
    feeds = {value.name: x for value, x in zip(graph.input, norm.inputs, strict=True)}
    names = [value.name for value in graph.output]
    assert_agrees(norm, run_onnxruntime(norm.model.SerializeToString(), feeds, names))
