"""A general power is a call of one private function, wherever an inliner is sure to follow."""

import re

import numpy as np
import pytest
from graphs import POW, RELU, SIN, chain, imported
from iree.compiler import ir as iree_ir
from torch_mlir import ir, rewrite
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower.executors import mlir
from onnx_lower.executors._batch import merge_modules
from onnx_lower.executors.iree import compile_module

ATEN_POW = "torch.aten.pow.Tensor_Tensor %in, %in : T, T -> T"
BACKEND_PIPELINE = "torch-backend-to-linalg-on-tensors-backend-pipeline"
X = np.linspace(0.5, 2, 8, dtype=np.float32).reshape(1, 1, 8)


def defined(module):
    return re.findall(r"func.func private @(\S+)\(", str(module))


def called(module):
    return re.findall(r"func.call @(\S+)\(", str(module))


def result_of(module):
    return mlir.jit(mlir.to_linalg(module))([X])[0]


def by_pass(module):
    passes = PassManager("builtin.module", module.context)
    onnx_lower.add_pass(passes)
    passes.run(module.operation)


def by_greedy_driver(module):
    patterns = rewrite.RewritePatternSet(module.context)
    onnx_lower.populate_patterns(patterns)
    rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze())


@pytest.mark.parametrize("lower", [onnx_lower.lower, by_pass, by_greedy_driver])
def test_all_powers_of_one_type_share_a_function(lower):
    body = "a = Pow(x, e) b = Sin(a) y = Pow(b, x)"
    module = imported("(float[1,1,8] x) => (float[1,1,8] y)", body, "float e = {1.3}")
    lower(module)
    assert defined(module) == ["onnx_lower.pow_f32"]
    assert called(module) == ["onnx_lower.pow_f32"] * 2
    np.testing.assert_allclose(result_of(module), np.sin(X**1.3) ** X, rtol=1e-5)


def test_the_bindings_of_iree_give_the_same_function():
    module = iree_ir.Module.parse(str(chain(POW, SIN, POW)), iree_ir.Context())
    onnx_lower.lower(module)
    assert defined(module) == ["onnx_lower.pow_f32"]
    assert module.operation.verify()


def test_a_later_run_calls_the_function_of_an_earlier_one():
    module = chain(POW, RELU)
    onnx_lower.lower(module, fuse=False)
    onnx_lower.lower(
        module, patterns={"Relu": lambda n: onnx_lower.elementwise(n, lambda x: x**2.9)}
    )
    assert defined(module) == ["onnx_lower.pow_f32"]
    assert called(module) == ["onnx_lower.pow_f32"] * 2


def test_another_function_of_that_name_is_left_alone():
    theirs = """func.func private @onnx_lower.pow_f32(%x: f32, %y: f32) -> f32
        attributes {torch.onnx_meta.opset_version = 22 : si64} { return %x : f32 }"""
    ours = chain(POW)
    module = ir.Module.parse(f"{ours.body.operations[0]}\n{theirs}", ours.context)
    onnx_lower.lower(module)
    assert called(module) == ["onnx_lower.pow_f32_1"]
    np.testing.assert_allclose(result_of(module), X**X, rtol=1e-5)


def test_a_pattern_that_stops_halfway_leaves_no_function():
    def formula(x):
        _ = x**x
        raise onnx_lower.Declined("not today")

    module = chain(RELU)
    before = str(module)
    patterns = {"Relu": lambda node: onnx_lower.elementwise(node, formula)}
    onnx_lower.lower(module, on_declined="keep", patterns=patterns)
    assert str(module) == before


def test_a_run_on_one_function_adds_nothing_to_its_module():
    module = chain(POW)
    assert onnx_lower.lower(module.body.operations[0]).lowered
    assert defined(module) == called(module) == []


def test_an_aten_power_passes_the_backend_pipeline_alone():
    module = chain(ATEN_POW)
    assert onnx_lower.lower(module).lowered
    (y,) = mlir.jit(mlir.run_passes(module, BACKEND_PIPELINE))([X])
    np.testing.assert_allclose(y, X**X, rtol=1e-5)


def test_iree_inlines_the_call_and_vectorizes_the_formula():
    context, signature = ir.Context(), "(float[64,128] x) => (float[64,128] y)"
    modules = [imported(signature, "y = Pow(x, x)", context=context) for _ in range(2)]
    for module in modules:
        onnx_lower.lower(module)
    text = compile_module(merge_modules(modules), flags=["--compile-to=executable-targets"])
    assert re.search(rb"llvm.fdiv .* : vector<", text)
    assert not re.search(rb"llvm.fdiv .* : f32|call @\S*pow", text)
