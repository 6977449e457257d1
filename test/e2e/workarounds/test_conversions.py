"""What torch-mlir's pipelines convert without our pass, they convert with it, and as plainly."""

import re

import pytest
from reproducers import Reproducer
from torch_mlir import passmanager

import onnx_lower
from onnx_lower._loading import import_model, prepare_model

PIPELINES = {
    "linalg": "torch-backend-to-linalg-on-tensors-backend-pipeline",
    "tosa": "torch-backend-to-tosa-backend-pipeline",
    "stablehlo": "torch-backend-to-stablehlo-backend-pipeline",
}
POOL = "MaxPool<kernel_shape=[2, 2], strides=[2, 2]>"
GRAPHS = {
    "a residual": f"""(float[N,4,8,8] x, float[4,4,1,1] w) => (y) {{
        p = {POOL}(x)  c = Conv(p, w)  y = Add(c, p) }}""",
    "a second input": f"""(float[N,4,8,8] x, float[M,4,4,4] z) => (y) {{
        p = {POOL}(x)  y = Add(p, z) }}""",
    "a gate": """(float[N,4,8,8] x) => (y) {
        a = GlobalAveragePool(x)  s = Sigmoid(a)  y = Mul(x, s) }""",
    "a token mixer": """(float[N,4,8,8] x) => (y) { r = Relu(x)
        a = AveragePool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(r)  y = Sub(a, r) }""",
    "one tap with a stride": """(float[N,4,7,7] x) => (y) { r = Relu(x)
        y = MaxPool<kernel_shape=[1, 1], strides=[2, 2]>(r) }""",
    "a large average": """(float[N,2,40,40] x) => (y) {
        y = AveragePool<kernel_shape=[20, 20], strides=[20, 20]>(x) }""",
    "ceil_mode at any size": """(float[1,2,H,W] x) => (y) {
        y = MaxPool<kernel_shape=[3, 3], strides=[2, 2], ceil_mode=1>(x) }""",
    "a norm of a dynamic row": "(float[3,N] x) => (y) { y = LpNormalization(x) }",
    "a general power": "(float[N,8] x) => (y) <float e = {2.5}> { y = Pow(x, e) }",
    "a power of 0": "(float[N,M] x) => (y) <float e = {0}> { y = Pow(x, e) }",
    "a power of two inputs": "(float[N,8] x, float[N,8] b) => (y) { e = Neg(b)  y = Pow(x, e) }",
}


NOT_FOR_TOSA = {
    "spare windows": "(float[1,2,H,W] x) => (y) { y = MaxPool<kernel_shape=[3, 3]>(x) }",
    "uneven pads": """(float[1,2,H,W] x) => (y) {
        y = AveragePool<kernel_shape=[3, 3], pads=[0, 0, 1, 1]>(x) }""",
}


def converted(name, pipeline, target=None, **options):
    module = import_model(prepare_model(Reproducer((GRAPHS | NOT_FOR_TOSA)[name]).model))
    if target:
        assert onnx_lower.lower(module, target, **options).lowered
    # The pipeline removes its casts last, and only then can sizes fold through ours.
    passes = f"torch-onnx-to-torch-backend-pipeline,{PIPELINES[pipeline]}"
    passes = f"builtin.module({passes},canonicalize,cse,canonicalize)"
    passmanager.PassManager.parse(passes, module.context).run(module.operation)
    return str(module)


def control_flow(text):
    return set(re.findall(r"scf\.\w+|cf\.assert|tensor\.extract ", text))


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize("name", GRAPHS)
def test_dynamic_sizes_convert(name, pipeline):
    assert "torch.aten" not in converted(name, pipeline, "torch")


@pytest.mark.parametrize("name", NOT_FOR_TOSA)
def test_stablehlo_takes_pools_over_dynamic_axes(name):
    assert "torch.aten" not in converted(name, "stablehlo", "torch")


@pytest.mark.parametrize("name", list(GRAPHS)[:4])
def test_plain_adds_no_control_flow(name):
    ours, stock = converted(name, "linalg", "linalg", plain=True), converted(name, "linalg")
    assert control_flow(ours) <= control_flow(stock)


def test_a_residual_needs_no_broadcast():
    ours, stock = converted("a residual", "linalg", "linalg"), converted("a residual", "linalg")
    assert control_flow(ours) <= control_flow(stock)
