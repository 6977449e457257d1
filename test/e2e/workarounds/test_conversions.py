"""What torch-mlir's pipelines convert without our pass, they convert with it, and as plainly."""

import re
from types import SimpleNamespace

import pytest
from reproducers import Reproducer, without
from torch_mlir import ir, passmanager

import onnx_lower
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors import mlir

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
# These are also run, by way of MLIR's lowering of TOSA.
RUN_ON_TOSA = {
    "a float16 gate": """(float16[N,4,8,8] x) => (y) <float e = {2.5}> {
        a = GlobalAveragePool(x)  m = GlobalMaxPool(x)
        d = Div(a, m)  s = Pow(d, e)  y = Mul(x, s) }""",
    "bytes": f"(int8[N,2,4,4] x) => (y) {{ y = {POOL}(x) }}",
    "lone windows": f"""(float[N,2,3,8] x) => (y, z) {{
        y = {POOL}(x)  z = AveragePool<kernel_shape=[2, 7], strides=[2, 7]>(x) }}""",
    "long sums": """(float[N,2,300] x, float[N,W,300] z) => (y, n) {
        y = GlobalAveragePool(x)  n = LpNormalization(z) }""",
    "dynamic rows": "(float[N,W] x) => (y) { y = LpNormalization(x) }",
    "auto_pad": """(float[1,2,H,W] x) => (y) {
        y = MaxPool<kernel_shape=[3, 2], auto_pad="SAME_LOWER">(x) }""",
}
GRAPHS |= RUN_ON_TOSA
GRAPHS["a pool over ones"] = """(float[1,2,H,W] x) => (y) {
    y = AveragePool<kernel_shape=[3, 3], strides=[2, 2], pads=[0, 0, 1, 1]>(x) }"""


NOT_FOR_TOSA = {
    "spare windows": "(float[1,2,H,W] x) => (y) { y = MaxPool<kernel_shape=[3, 3]>(x) }",
    "uneven pads": """(float[1,2,H,W] x) => (y) {
        y = AveragePool<kernel_shape=[3, 3], pads=[0, 0, 1, 1]>(x) }""",
    "indices": f"(float[1,2,H,W] x) => (y, i) {{ y, i = {POOL}(x) }}",
}


def converted(name, pipeline, target=None, **options):
    module = import_model(prepare_model(Reproducer((GRAPHS | NOT_FOR_TOSA)[name]).model))
    if target:
        assert onnx_lower.lower(module, target, **options).lowered
    # The pipeline removes its casts last, and only then can sizes fold through ours.
    passes = f"torch-onnx-to-torch-backend-pipeline,{PIPELINES[pipeline]}"
    passes = f"builtin.module({passes},canonicalize,cse,canonicalize)"
    passmanager.PassManager.parse(passes, module.context).run(module.operation)
    return module


def control_flow(module):
    return set(re.findall(r"scf\.\w+|cf\.assert|tensor\.extract ", str(module)))


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize("name", GRAPHS)
def test_dynamic_sizes_convert(name, pipeline):
    assert "torch.aten" not in str(converted(name, pipeline, "torch"))


@pytest.mark.parametrize("name", NOT_FOR_TOSA)
def test_stablehlo_takes_pools_over_dynamic_axes(name):
    assert "torch.aten" not in str(converted(name, "stablehlo", "torch"))


@pytest.mark.parametrize("name", RUN_ON_TOSA)
def test_what_tosa_takes_is_right(name):
    passes = "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor)"
    main = mlir.jit(mlir.run_passes(converted(name, "tosa", "torch"), passes), opt_level=0)
    rtol = 4e-3 if "float16" in name else 1e-5
    assert Reproducer(GRAPHS[name]).fault(SimpleNamespace(run=main), rtol) is None


def test_dynamic_cast_is_still_needed(monkeypatch):
    without("dynamic-cast", monkeypatch)
    with pytest.raises(ir.MLIRError, match=r"torch\.aten\.to\.dtype"):
        converted("a float16 gate", "tosa", "torch")


@pytest.mark.parametrize("name", list(GRAPHS)[:4])
def test_plain_adds_no_control_flow(name):
    ours, stock = converted(name, "linalg", "linalg", plain=True), converted(name, "linalg")
    assert control_flow(ours) <= control_flow(stock)


def test_a_residual_needs_no_broadcast():
    ours, stock = converted("a residual", "linalg", "linalg"), converted("a residual", "linalg")
    assert control_flow(ours) <= control_flow(stock)
