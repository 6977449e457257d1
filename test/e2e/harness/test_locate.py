"""`--locate` on dynamic sizes and on faults that need several nodes.

The first leans on a fault of IREE. If IREE mends it, pick another.
"""

from pathlib import Path

import numpy as np
import onnx
import pytest
from harness_models import save, save_case

import onnx_lower

STRICT_SHAPES = "--iree-flag=--iree-torch-use-strict-symbolic-shapes=true"
CUBE = """(float[4] x) => (float[4] y) <float three = {3}> {
    a = Sin(x)  b = Cos(a)  c = Neg(b)  [cube] d = Pow(c, three)  e = Sin(d)  y = Abs(e) }"""


def reproducer_of(check):
    """The folder, and its operators."""
    folder = Path(check.workspace.artifacts, "reproducer")
    return folder, [node.op_type for node in onnx.load(folder / "model.onnx").graph.node]


@pytest.mark.parametrize(("flags", "stage"), [([], "run"), ([STRICT_SHAPES], "compare")])
@pytest.mark.slow
def test_blames_a_broadcast_from_a_dynamic_one(check, flags, stage):
    graph = """(int64[N,M] x, int64[N,K] w) => (int64[N,M] y) {
        a = Abs(x)  b = Neg(w)  [guilty] c = Sub(a, b)  y = Neg(c) }"""
    x, w = np.arange(12).reshape(4, 3), np.arange(4).reshape(4, 1)
    result = check(save_case("case", graph, ([x, w], [-x - w])), "--locate", *flags)
    assert (result.stage, result.culprit.node) == (stage, "guilty")
    assert "as 4x1" in result.culprit.description
    assert "drift" not in result.culprit.description


def plant(monkeypatch, *, only_fused, raises=False):
    """Makes a Pow whose base comes from a Neg go wrong."""
    lower = onnx_lower.lower

    def faulty(node):
        if raises:
            raise onnx_lower.Declined("planted")
        return [node.op.operands[0]]

    def lower_with_fault(module, target, *, fuse=True, **settings):
        if "onnx.Neg" in str(module) and (fuse or not only_fused):
            settings["patterns"] = {"Pow": faulty}
        return lower(module, target, fuse=fuse, **settings)

    monkeypatch.setattr(onnx_lower, "lower", lower_with_fault)


@pytest.mark.parametrize(
    ("only_fused", "raises", "stage", "verdict"),
    [
        (True, False, "compare", "Only its fused group fails: these 2 nodes"),
        (True, True, "lower", "Only its fused group fails: these 2 nodes"),
        (False, True, "lower", "These 2 nodes fail at the lower stage together"),
    ],
)
def test_a_fault_that_needs_a_neighbour(check, monkeypatch, only_fused, raises, stage, verdict):
    plant(monkeypatch, only_fused=only_fused, raises=raises)
    result = check(save(CUBE), "--executor=mlir", "--locate", "--artifacts=out")
    assert (result.stage, result.culprit.node) == (stage, "cube")
    assert verdict in result.culprit.description
    folder, operators = reproducer_of(check)
    assert operators == ["Neg", "Pow"]
    assert check(folder, "--executor=mlir").stage == stage
