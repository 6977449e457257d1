"""What stands once in a module: a general power's function, and a kernel's executable."""

import re

import numpy as np
import pytest
from graphs import POW, RELU, SIN, chain, imported, run_all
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


def by_pass(module, target="linalg"):
    passes = PassManager("builtin.module", module.context)
    onnx_lower.add_pass(passes, target)
    passes.run(module.operation)


def by_greedy_driver(module, target="linalg"):
    patterns = rewrite.RewritePatternSet(module.context)
    onnx_lower.populate_patterns(patterns, target)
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


def three_pools(context=None):
    wide, narrow = (f"MaxPool<kernel_shape=[{n}], pads=[{n - 1}, 0]>" for n in (3, 2))
    body = f"a = {wide}(x) b = Sin(a) c = {wide}(b) d = Sin(c) y = {narrow}(d)"
    return imported("(float[1,1,N] x) => (float[1,1,N] y)", body, context=context)


def kernels(module):
    """How many there are in executables, how many dispatches of those, and how many in place."""
    forms = r'stream.executable[" ]', r'flow.dispatch[" ]', "flow.dispatch.workgroups"
    return [len(re.findall(form, str(module))) for form in forms]


def test_equal_groups_share_an_executable_that_torch_mlir_s_passes_keep():
    context = ir.Context()
    modules = [three_pools(context) for _ in range(3)]
    for module, lower in zip(modules, (onnx_lower.lower, by_pass, by_greedy_driver), strict=True):
        lower(module, "iree-cpu")
        mlir.run_passes(module, "symbol-dce,inline,canonicalize")
        assert kernels(module) == [2, 3, 0]

    def pooled(x, n):
        return np.float32([[[x[0, 0, max(i + 1 - n, 0) : i + 1].max() for i in range(x.size)]]])

    x = np.cos(X * 9)
    for (y,) in run_all(modules[::2], [[x]] * 2):
        np.testing.assert_allclose(y, pooled(np.sin(pooled(np.sin(pooled(x, 3)), 3)), 2), rtol=1e-5)


def test_the_bindings_of_iree_give_the_same_executables():
    module = iree_ir.Module.parse(str(three_pools()), iree_ir.Context())
    onnx_lower.lower(module, "iree-cpu")
    assert module.operation.verify()
    assert kernels(module) == [2, 3, 0]


def test_kernels_stay_in_their_place_where_no_executable_can_be_added():
    alone, lenient = three_pools(), three_pools()
    lenient.context.allow_unregistered_dialects = True
    onnx_lower.lower(alone.body.operations[0], "iree-cpu")
    onnx_lower.lower(lenient, "iree-cpu")
    assert kernels(alone) == kernels(lenient) == [0, 0, 3]
