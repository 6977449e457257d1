"""Graphs in which IREE's fusion goes wrong unless our groups stand between barriers."""

import functools

import numpy as np
import pytest
from reproducers import Reproducer, compile_alike, flags_for, without, workarounds_of
from torch_mlir import ir
from torch_mlir.dialects import torch

import onnx_lower
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import Executable, choose_executor, compile_together
from onnx_lower.executors.iree import compile_module

CHAIN = "  ".join(f"a{i + 1} = {['Sin', 'Softplus'][i % 2]}(a{i})" for i in range(70))
GRAPHS = {
    "two layouts": Reproducer("""(float[8,3] x) => (y) <int64[1] last = {1}, float two = {2}> {
        p = Pow(x, two)  a = ReduceSum(p, last)  t = Transpose(a)  y = Add(a, t) }"""),
    "two results before a Transpose": Reproducer("""(float[2,5,7,3] x) => (y, i) {
        a, i = MaxPool<kernel_shape=[2, 2]>(x)  y = Transpose<perm=[0, 3, 1, 2]>(a) }"""),
    "a constant power before a Pad": Reproducer(
        """(float[2,3,4,5] x) => (y) <float zero = {0}, int64[8] p = {0,0,1,1,0,0,1,1}> {
            a = Pow(x, zero)  y = Pad<mode="edge">(a, p) }"""
    ),
    "a dynamic fill": Reproducer("""(float[N,2,4] x) => (y) {
        s = Shape(x)  a = ConstantOfShape<value=float[1] {1}>(s)
        y = AveragePool<kernel_shape=[2]>(a) }"""),
    "loops before a Softmax": Reproducer("""(float[N,C,H,W] x) => (y) {
        a = AveragePool<kernel_shape=[2, 1], pads=[5000, 0, 0, 0], strides=[5000, 1]>(x)
        y = Softmax(a) }"""),
    "strided windows of one tap": Reproducer("""(float[1,16,66] x, float[1,16,66] z) => (a, b) {
        shared = Mul(x, z)
        a = MaxPool<kernel_shape=[1], strides=[3]>(shared)
        b = MaxPool<kernel_shape=[3], pads=[1, 1], strides=[2], ceil_mode=1>(shared) }"""),
    "a slice of a widened value": Reproducer("""(uint8[N,3,5,14] x) => (y)
        <float scale = {0.5}, int64[1] start = {0}, int64[1] end = {14}, int64[1] axis = {3},
         int64[1] step = {2}> {
            a = DequantizeLinear(x, scale)  b = Slice(a, start, end, axis, step)
            y = LRN<size=5>(b) }"""),
    "loops over a widened value": Reproducer(
        """(uint8[N,2,H,W] x) => (y) <float scale = {0.05}> {
            a = DequantizeLinear(x, scale)  y = GlobalAveragePool(a) }""",
        fuse=False,
    ),
    "a Pad before padding": Reproducer(
        """(float[2,3,4,40] x) => (y) <int64[8] p = {0,0,0,1,0,0,1,1}, float two = {2}> {
            a = Abs(x)  b = Pad(a, p, two)
            y = MaxPool<kernel_shape=[3, 3], pads=[1, 1, 1, 1]>(b) }""",
        fuse=False,
    ),
    "a fill far away": Reproducer(f"""(float[N,2,4] x) => (y) {{
        s = Shape(x)  a0 = ConstantOfShape<value=float[1] {{1}}>(s)  {CHAIN}
        y = AveragePool<kernel_shape=[2]>(a70) }}"""),
    "a constant of one value outside an If": Reproducer("""(float[1,2,4] x, bool c) => (y)
        <float[1,2,4] a = {2,2,2,2,2,2,2,2}> {
            y = If(c) <then_branch = t () => (p) { p = AveragePool<kernel_shape=[2]>(a) },
                       else_branch = e () => (q) { q = MaxPool<kernel_shape=[2]>(x) }> }"""),
    "a constant of one value": Reproducer("""(float[1,1,7] x) => (y)
        <float[1,1,8] a = {2,2,2,2,2,2,2,2}> {
            b = AveragePool<kernel_shape=[2]>(a)  y = Add(x, b) }"""),
    "an average of x ** 0": Reproducer("""(float[1,2,4] x) => (y) <float zero = {0}> {
        a = Pow(x, zero)  y = AveragePool<kernel_shape=[2]>(a) }"""),
    "a norm of a formula of x ** 0": Reproducer("""(float[1,2,4] x) => (y) <float zero = {0}> {
        a = Pow(x, zero)  b = Neg(a)  y = GlobalLpPool<p=1>(b) }"""),
    "a sum of 1 ** x": Reproducer("""(float[1,2,4] x) => (y)
        <float one = {1}, int64[1] last = {-1}> { a = Pow(one, x)  y = ReduceSum(a, last) }"""),
    "a power of computed vectors": Reproducer(
        "(float[N] x, float[N] b) => (y) { a = Neg(b)  y = Pow(x, a) }"
    ),
    "a power before a Concat": Reproducer("""(float[N,8] x, float[N,1] b) => (y) <float e = {1.7}> {
        s = Sigmoid(x)  p = Pow(s, e)  m = Mul(p, b)  y = Concat<axis=1>(m, s) }"""),
    "statistics before a Concat": Reproducer("""(float[N,H,W,16] x) => (y)
        <int64[2] plane = {1, 2}, float two = {2}> {
            e = Exp(x)  m = ReduceMean(e, plane)  d = Sub(e, m)  s = Pow(d, two)
            v = ReduceMean(s, plane)  r = Sqrt(v)  y = Concat<axis=3>(m, r) }"""),
    "a mean that a norm and a Div both read": Reproducer("""(float[3,H,W,7] x) => (y, z)
        <float two = {2}, int64[3] others = {0, 1, 3}, int64[1] one = {1}> {
            s = Pow(x, two)  m = ReduceMean(s, others)  a = Abs(m)  y = Div(x, a)
            t = ReduceMax(m, one)  d = Sub(m, t)  e = Pow(d, two)  v = ReduceMean(e, one)
            b = Add(s, two)  z = Div(v, b) }"""),
}
NEEDS_ALL_FLAGS = ("loops before a Softmax", "torch")
CASES = [(x, target) for x in GRAPHS for target in ("linalg", "iree-cpu", "torch")]
CASES.remove(NEEDS_ALL_FLAGS)


@functools.cache
def compiled(target, fuse):
    names = [name for name, own in CASES if own == target and GRAPHS[name].fuse == fuse]
    return dict(zip(names, compile_alike([GRAPHS[x] for x in names], target), strict=True))


@pytest.mark.parametrize(("name", "target"), CASES)
def test_is_right(name, target):
    assert GRAPHS[name].fault(compiled(target, GRAPHS[name].fuse)[name]) is None


@pytest.mark.parametrize("name", GRAPHS)
def test_the_report_names_the_barrier_unless_it_is_plain(name):
    # On linalg that graph's squares are what the backend would emit.
    target = "iree-cpu" if name == "a mean that a norm and a Div both read" else "linalg"
    assert "fusion-barrier" in workarounds_of(GRAPHS[name], target)
    assert not workarounds_of(GRAPHS[name], target, plain=True)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("two layouts", "linalg"),
        ("a dynamic fill", "torch"),
        ("a mean that a norm and a Div both read", "iree-cpu"),
    ],
)
def test_is_still_needed(name, target, monkeypatch):
    without("fusion-barrier", monkeypatch)
    assert GRAPHS[name].fault(*compile_alike([GRAPHS[name]], target))


@pytest.mark.parametrize("last", ["s = Sigmoid(a)  y = Mul(x, s)", "y = Div(x, a)"])
def test_a_global_pool_is_not_computed_again_for_each_element(last):
    case = Reproducer(f"(float[1,2,257,257] x) => (y) {{ a = GlobalAveragePool(x)  {last} }}")
    module = import_model(prepare_model(case.model))
    onnx_lower.lower(module)
    text = compile_module(str(module).encode(), flags=["--compile-to=dispatch-creation"]).decode()
    looped = [each for each in text.split("flow.dispatch.workgroups")[1:] if "scf.for" in each]
    assert looped and not any("tensor.empty() : tensor<2x66049xf32>" in each for each in looped)
    assert len(text.split("flow.dispatch.workgroups")) > 2


SCATTERED = """
!x = !torch.vtensor<[1,2,8],f32>
!list = !torch.list<int>
func.func @main(%x: !x, %into: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32> {
  %false = torch.constant.bool false
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %two = torch.constant.int 2
  %eight = torch.constant.int 8
  %zeros = torch.prim.ListConstruct %zero : (!torch.int) -> !list
  %ones = torch.prim.ListConstruct %one : (!torch.int) -> !list
  %twos = torch.prim.ListConstruct %two : (!torch.int) -> !list
  %flat = torch.prim.ListConstruct %eight : (!torch.int) -> !list
  %y, %i = torch.aten.max_pool1d_with_indices %x, %twos, %twos, %zeros, %ones, %false
      : !x, !list, !list, !list, !list, !torch.bool
      -> !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],si64>
  %values = torch.aten.view %y, %flat
      : !torch.vtensor<[1,2,4],f32>, !list -> !torch.vtensor<[8],f32>
  %places = torch.aten.view %i, %flat
      : !torch.vtensor<[1,2,4],si64>, !list -> !torch.vtensor<[8],si64>
  %all = torch.prim.ListConstruct %places
      : (!torch.vtensor<[8],si64>) -> !torch.list<optional<vtensor>>
  %z = torch.aten.index_put %into, %all, %values, %false : !torch.vtensor<[8],f32>,
      !torch.list<optional<vtensor>>, !torch.vtensor<[8],f32>, !torch.bool
      -> !torch.vtensor<[8],f32>
  return %z : !torch.vtensor<[8],f32>
}"""


@pytest.mark.parametrize("target", ["linalg", "iree-cpu"])
def test_indices_may_go_straight_into_a_scatter(target):
    torch.register_dialect(context := ir.Context())
    onnx_lower.lower(module := ir.Module.parse(SCATTERED, context), target)
    compile_together(
        [program := Executable(module)], choose_executor(flags=flags_for(), tuned=False)
    )
    x = np.float32([[[9, 1, 8, 1, 7, 1, 6, 1], [1, 5, 1, 4, 1, 3, 1, 2]]])
    assert program.run([x, np.zeros(8, np.float32)])[0].tolist() == [9, 5, 8, 4, 7, 3, 6, 2]
