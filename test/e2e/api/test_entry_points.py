"""lower, add_pass and populate_patterns."""

import subprocess
import sys

import numpy as np
import pytest
from graphs import BAD_POOL, MAX_POOL, POW, RELU, SIN, all_ops, chain, onnx_ops
from torch_mlir import ir, rewrite
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower.executors._batch import merge_modules
from onnx_lower.executors.iree import Program, compile_module


def run(module, x):
    return Program(compile_module(merge_modules([module]))).run("model_0", [x])[0]


def test_lower_reports_what_it_lowered_and_leaves_other_ops(target):
    module = chain(POW, SIN, MAX_POOL)
    report = onnx_lower.lower(module, target=target)
    assert [(n.operator, n.name) for n in report.lowered] == [("Pow", "n0"), ("MaxPool", "n2")]
    assert onnx_ops(module) == ["onnx.Sin"]
    assert module.operation.verify()


def test_a_declined_node_is_an_error_and_the_rest_is_lowered(target):
    module = chain(BAD_POOL, POW)
    with pytest.raises(onnx_lower.LoweringError, match=r"'n0': kernel_shape = \[0\]") as error:
        onnx_lower.lower(module, target)
    assert len(error.value.report.lowered) == 1
    assert onnx_ops(module) == ["onnx.MaxPool"]
    assert module.operation.verify()


def test_a_declined_node_can_be_kept_for_a_later_pass(target):
    module = chain(BAD_POOL)
    before = str(module)
    (node,) = onnx_lower.lower(module, target, on_declined="keep").declined
    assert node.reason == "kernel_shape = [0]: each must be at least 1"
    assert str(module) == before


def test_a_second_run_changes_nothing(target):
    module = chain(POW, MAX_POOL)
    onnx_lower.lower(module, target)
    once = str(module)
    assert onnx_lower.lower(module, target) == onnx_lower.Report()
    assert str(module) == once


def test_new_ops_have_their_node_s_location(target):
    module = chain(POW, MAX_POOL)
    onnx_lower.lower(module, target, fuse=False)
    new_ops = [op for op in all_ops(module) if not op.name.startswith(("func.", "builtin."))]
    assert {op.location.name_str for op in new_ops} == {"n0", "n1"}


def test_contexts_are_independent(target):
    first, second = chain(MAX_POOL), chain(MAX_POOL)
    with second.context:
        onnx_lower.lower(first, target)
    onnx_lower.lower(second, target)
    assert first.operation.verify()
    assert str(first) == str(second)


def test_operators_limits_the_patterns():
    module = chain(POW, BAD_POOL)
    onnx_lower.lower(module, operators=["Pow"])
    assert onnx_ops(module) == ["onnx.MaxPool"]


@pytest.mark.parametrize(
    "settings",
    [
        {"target": "tosa"},
        {"operators": ["Relu"]},
        {"on_declined": "ignore"},
        {"vector_bits": 100},
        {"negative_int_exponent": "wrap"},
    ],
)
def test_a_bad_setting_lists_the_choices(settings):
    with pytest.raises(ValueError, match="choose from"):
        onnx_lower.lower(chain(POW), **settings)


@pytest.mark.parametrize("anchor", ["builtin.module", "func.func"])
def test_the_pass_runs_between_cpp_passes(target, anchor):
    module = chain(MAX_POOL, POW)
    passes = PassManager(anchor, module.context)
    passes.add("canonicalize")
    report = onnx_lower.add_pass(passes, target)
    passes.add("canonicalize,cse")
    passes.run(module.operation if anchor == "builtin.module" else module.body.operations[0])
    assert len(report.lowered) == 2
    x = np.float32([[[1, 2, 3, 4, 1, 2, 3, 4]]])
    np.testing.assert_allclose(run(module, x), x**x, rtol=1e-5)


def test_the_pass_fails_with_the_reason_unless_told_to_keep():
    module = chain(BAD_POOL)
    strict, lenient = (PassManager("builtin.module", module.context) for _ in range(2))
    onnx_lower.add_pass(strict)
    with pytest.raises(ir.MLIRError, match=r"kernel_shape = \[0\]"):
        strict.run(module.operation)
    report = onnx_lower.add_pass(lenient, on_declined="keep")
    lenient.run(module.operation)
    assert [node.name for node in report.declined] == ["n0"]


@pytest.mark.parametrize(
    "driver", [rewrite.walk_and_apply_patterns, rewrite.apply_patterns_and_fold_greedily]
)
def test_the_patterns_work_under_either_driver(target, driver):
    def apply(module):
        patterns = rewrite.RewritePatternSet(module.context)
        report = onnx_lower.populate_patterns(patterns, target)
        driver(module.operation, patterns.freeze())
        return report

    report = apply(chain(BAD_POOL, POW, BAD_POOL))
    assert sorted(node.name for node in report.declined) == ["n0", "n2"]
    module = chain(MAX_POOL, POW, MAX_POOL)
    assert len(apply(module).lowered) == 3
    x = np.float32([[[1, 2, 3, 4, 1, 2, 3, 4]]])
    np.testing.assert_allclose(run(module, x), x**x, rtol=1e-5)


def test_a_caller_adds_one_pattern_and_overrides_another():
    patterns = {
        "Relu": lambda node: onnx_lower.elementwise(node, lambda x: x.maximum(0)),
        "Pow": lambda node: onnx_lower.elementwise(node, lambda x, y: x + y),
    }
    module = chain(RELU, POW, MAX_POOL)
    assert len(onnx_lower.lower(module, patterns=patterns).lowered) == 3
    x = np.float32([[[-1, 2, -3, 4, -5, 6, -7, 8]]])
    assert run(module, x).tolist() == [[[0, 4, 0, 8, 0, 12, 0, 16]]]


@pytest.mark.parametrize("error", [onnx_lower.Declined("not today"), KeyError("a bug")])
def test_a_pattern_that_stops_halfway_leaves_nothing(error):
    def formula(x):
        _ = x * x
        raise error

    module = chain(RELU)
    before = str(module)
    with pytest.raises((onnx_lower.LoweringError, KeyError), match=error.args[0]):
        onnx_lower.lower(module, patterns={"Relu": lambda n: onnx_lower.elementwise(n, formula)})
    assert str(module) == before
    assert len(list(module.body.operations[0].arguments[0].uses)) == 1


def test_a_pattern_must_return_the_node_s_types():
    with pytest.raises(TypeError, match="the pattern for Relu gave"):
        onnx_lower.lower(chain(RELU), patterns={"Relu": lambda node: []})


def test_a_pattern_is_named_without_the_prefix():
    with pytest.raises(ValueError, match="without"):
        onnx_lower.lower(chain(POW), patterns={"onnx.Pow": lambda node: node.operands[:1]})


def test_the_import_loads_no_heavy_package():
    code = "from onnx_lower import *; import sys\n"
    code += "print({'iree', 'onnx', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_load_gives_the_module_that_the_tools_lower(tmp_path):
    old = (
        '<ir_version: 7, opset_import: ["" : 10]> g (float[4] x) => (float[4] y) { y = Pow(x, x) }'
    )
    (tmp_path / "old.onnxtxt").write_text(old)
    context = ir.Context()
    module = onnx_lower.load(tmp_path / "old.onnxtxt", context)
    assert module.context == context
    assert [node.operator for node in onnx_lower.lower(module).lowered] == ["Pow"]
    with pytest.raises(ValueError, match=r"missing\.onnx: No such file"):
        onnx_lower.load(str(tmp_path / "missing.onnx"))
