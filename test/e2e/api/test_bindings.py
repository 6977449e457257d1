"""The patterns on IREE's build of MLIR's bindings, beside torch-mlir's in one process."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from graphs import BAD_POOL, MAX_POOL, POW, RELU, chain, imported
from iree.compiler import ir as iree_ir
from iree.compiler.passmanager import PassManager
from torch_mlir import ir
from torch_mlir.dialects import torch

import onnx_lower
from onnx_lower.executors.iree import Program

ROOT = Path(__file__).parents[3]
LIT_FILES = sorted(
    path for path in (ROOT / "test/lit").rglob("*.mlir") if path.parent.parent.name == "lit"
)


def in_iree(module):
    return iree_ir.Module.parse(module.operation.get_asm(enable_debug_info=True), iree_ir.Context())


def summary(report):
    lowered = [(x.operator, x.name, [y.operator for y in x.fused]) for x in report.lowered]
    return lowered, [(x.operator, x.name, x.reason) for x in report.declined]


@pytest.fixture(scope="module")
def contexts():
    ours = ir.Context()
    torch.register_dialect(ours)
    return {ir: ours, iree_ir: iree_ir.Context()}


@pytest.mark.parametrize(
    "path",
    [path for path in LIT_FILES if path.parent.name != "opt"],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_the_lit_inputs_lower_and_verify_under_both_builds(path, contexts):
    text = path.read_text()
    targets = sorted(set(re.findall(r"--target[= ]([\w-]+)", text))) or ["linalg"]
    for part in re.split(r"(?m)^// -----$", text):
        for target in targets:
            reports = []
            for build, context in contexts.items():
                module = build.Module.parse(part, context)
                reports.append(summary(onnx_lower.lower(module, target, on_declined="keep")))
                assert module.operation.verify()
            assert reports[0] == reports[1]


@pytest.mark.parametrize(
    "way", ["pass", "walk_and_apply_patterns", "apply_patterns_and_fold_greedily"]
)
def test_each_way_in_takes_iree_s_objects(target, way):
    expected = chain(RELU, MAX_POOL, BAD_POOL, POW)
    module = in_iree(expected)
    if way == "pass":
        passes = PassManager("builtin.module", module.context)
        report = onnx_lower.add_pass(passes, target, on_declined="keep")
        passes.run(module.operation)
    else:
        rewrite = importlib.import_module("iree.compiler.rewrite")
        patterns = rewrite.RewritePatternSet(module.context)
        report = onnx_lower.populate_patterns(patterns, target)
        getattr(rewrite, way)(module.operation, patterns.freeze())
    assert summary(report) == summary(onnx_lower.lower(expected, target, on_declined="keep"))
    assert module.operation.verify()
    assert str(module).count("torch.operator") == str(expected).count("torch.operator")
    assert not module.context.allow_unregistered_dialects


def test_a_declined_node_fails_iree_s_pass_manager():
    module = in_iree(chain(BAD_POOL))
    passes = PassManager("builtin.module", module.context)
    onnx_lower.add_pass(passes)
    with pytest.raises(iree_ir.MLIRError, match=r"kernel_shape = \[0\]"):
        passes.run(module.operation)


@pytest.mark.parametrize(
    "pattern",
    [
        lambda node: onnx_lower.elementwise(node, abs),
        lambda node: onnx_lower.kit.map_elements(abs(onnx_lower.kit.read_input(node, 0))),
    ],
)
def test_an_outside_pattern_follows_the_module_s_build(pattern):
    module = in_iree(chain(RELU))
    onnx_lower.lower(module, patterns={"Relu": pattern})
    assert module.operation.verify()
    assert "math.absf" in str(module)


def test_a_node_can_be_read_outside_a_pattern():
    module = in_iree(chain(MAX_POOL))
    node = onnx_lower.Node(module.body.operations[0].regions[0].blocks[0].operations[0])
    assert (node.name, node.opset, node.integers("kernel_shape", [])) == ("n0", 22, [1])


def test_our_pass_runs_inside_a_pipeline_of_iree_s(tmp_path):
    body = "a = Sin(x) y = AveragePool<kernel_shape=[2], strides=[2]>(a)"
    source, vmfb = tmp_path / "model.mlir", tmp_path / "model.vmfb"
    source.write_text(str(imported("(float[1,1,8] x) => (float[1,1,4] y)", body)))
    command = [sys.executable, ROOT / "examples/iree_pipeline.py", source, vmfb]
    assert subprocess.check_output(command, text=True) == "lowered: AveragePool\n"
    x = np.linspace(-2, 2, 8, dtype=np.float32).reshape(1, 1, 8)
    (y,) = Program(vmfb.read_bytes()).run("main", [x])
    np.testing.assert_allclose(y, np.sin(x).reshape(1, 1, 4, 2).mean(axis=3), rtol=1e-5)
