"""One rule for ONNX, for ONNX imported as MLIR, and for PyTorch's ops."""

import importlib.util

import ml_dtypes
import numpy as np
import onnx
import pytest
from harness_models import parse

from onnx_lower._check import Case, DataSet, Rule
from onnx_lower._check.allowance.intervals import Bounds
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.e2e._options import Options
from onnx_lower.e2e._run.stages import execute

BF16 = ml_dtypes.bfloat16
NOISE = np.random.default_rng(0).standard_normal((1, 4, 128, 128))
ONNX_TYPES = {"f16": "float16", "bf16": "bfloat16", "f32": "float"}
DTYPES = {"f16": np.float16, "bf16": BF16, "f32": np.float32}
CONSTANTS = """
  %none = torch.constant.none
  %true = torch.constant.bool true
  %one = torch.constant.int 1
  %two = torch.constant.int 2
  %three = torch.constant.int 3
  %ones = torch.prim.ListConstruct %one, %one : (!torch.int, !torch.int) -> !torch.list<int>
  %plane = torch.prim.ListConstruct %two, %three : (!torch.int, !torch.int) -> !torch.list<int>"""
MEAN = "!torch.list<int>, !torch.bool, !torch.none -> !small"


def aten(element, signature, body):
    aliases = f"""!full = !torch.vtensor<[1,4,128,128],{element}>
        !small = !torch.vtensor<[1,4,1,1],{element}>"""
    result = signature.rpartition(" ")[2]
    return f"{aliases}\nfunc.func @main{signature} {{{CONSTANTS}\n{body}\nreturn %y : {result}\n}}"


def in_format(form, element, onnx_body, aten_body, result="small"):
    if form == "aten":
        return Case(aten(element, f"(%x: !full) -> !{result}", aten_body))
    name, sizes = ONNX_TYPES[element], "1,1" if result == "small" else "128,128"
    text = f"({name}[1,4,128,128] x) => ({name}[1,4,{sizes}] y) {onnx_body}"
    model = prepare_model(parse(text))
    return Case(model if form == "onnx" else str(import_model(model)))


def global_average(form, element):
    op = "%y = torch.aten.adaptive_avg_pool2d %x, %ones : !full, !torch.list<int> -> !small"
    return in_format(form, element, "{ y = GlobalAveragePool(x) }", op)


def means(x):
    return x.astype(float).mean((2, 3), keepdims=True)


@pytest.fixture(params=["onnx", "imported", "aten"])
def form(request):
    return request.param


@pytest.fixture
def any_op(form):
    """The form, if the reference can run ops that aren't ours in it."""
    if form == "aten":
        pytest.importorskip("torch")
    return form


@pytest.mark.parametrize("element", ["f16", "bf16"])
def test_a_small_average_is_not_zero(form, element):
    x = (NOISE - means(NOISE) + 1e-3).astype(DTYPES[element])
    case, right = global_average(form, element), means(x).astype(x.dtype)
    wide = Bounds(*(right.astype(float) + side for side in (-0.01, 0.01)), np.isnan(right))
    for data in (DataSet([x], [right]), DataSet([x], [right], bounds=[wide])):
        assert case.mismatch(data, [np.nextafter(right, x.dtype.type(1))]) is None
        for wrong in (right * 0, right * -0.25):
            found = case.mismatch(data, [wrong.astype(x.dtype)])
            assert "no nearer to the golden than zero" in str(found)
        assert case.mismatch(data, [np.zeros_like(right)], Rule(atol=0.01)) is None


@pytest.mark.parametrize("element", ["bf16", "f32"])
def test_zero_passes_for_an_average_that_cancels_to_noise(form, element):
    x = np.concatenate([NOISE[:, :, :64], -NOISE[:, :, :64]], 2).astype(DTYPES[element])
    noise = np.full((1, 4, 1, 1), 3e-8, x.dtype)
    assert global_average(form, element).mismatch(DataSet([x], [noise]), [noise - noise]) is None


def test_a_gradient_is_held_to_its_shares_and_not_to_their_source():
    op = "%y = torch.aten._adaptive_avg_pool2d_backward %g, %x : !small, !full -> !full"
    case = Case(aten("f16", "(%g: !small, %x: !full) -> !full", op))
    x, gradient = NOISE.astype(np.float16), np.float16([1, -2, 3, 9]).reshape(1, 4, 1, 1)
    right = np.broadcast_to(gradient / np.float16(128**2), x.shape)
    data = DataSet([gradient, x], [right])
    assert case.mismatch(data, [np.nextafter(right, np.float16(1))]) is None
    assert case.mismatch(data, [right * 0]) and case.mismatch(data, [right * 1.01])


def test_each_channel_of_an_average_has_its_own_tolerance(form):
    scales = np.float32([1e6, 1, 1, 1e-6]).reshape(4, 1, 1)
    x = NOISE.astype(np.float32) * scales
    case, right = global_average(form, "f32"), means(x).astype(np.float32)
    data = DataSet([x], [right])
    assert case.mismatch(data, [right + 4e-6 * scales]) is None
    assert case.mismatch(data, [right + 4e-5 * scales * (scales < 1)])


def centered_squares(form):
    """`x * x` less its mean, as a norm has it."""
    nodes = "<bfloat16 two = {16384}> { a = Pow(x, two) m = GlobalAveragePool(a) y = Sub(a, m) }"
    ops = f"""%a = torch.aten.pow.Tensor_Scalar %x, %two : !full, !torch.int -> !full
        %m = torch.aten.mean.dim %a, %plane, %true, %none : !full, {MEAN}
        %y = torch.aten.sub.Tensor %a, %m, %one : !full, !small, !torch.int -> !full"""
    x = (NOISE + 20).astype(BF16)
    rounded, wide = x * x, x.astype(float) ** 2
    data = DataSet([x], [rounded - means(rounded).astype(BF16)])
    return in_format(form, "bf16", nodes, ops, "full"), data, (wide - means(wide)).astype(BF16)


def test_a_result_may_round_less_than_its_golden(any_op):
    case, data, exact = centered_squares(any_op)
    assert case.mismatch(data, [exact]) is None
    assert "differ" in str(case.mismatch(data, [exact], Rule(rtol=3.2e-2, atol=0.9)))
    assert "where rounding explains" in str(case.mismatch(data, [exact * BF16(1.25)]))


def test_what_rounding_explains_is_checked_in_pieces(any_op):
    case, data, exact = centered_squares(any_op)
    options, ran = Options(target="linalg", executor="mlir"), []

    def rightly(piece, inputs):
        ran[:] = execute(options, piece, inputs)
        return ran

    assert case.mismatch(data, [exact], execute=rightly) is None
    found = case.mismatch(data, [exact], execute=lambda *_: [ran[0] * BF16(1.05), *ran[1:]])
    assert "cut into pieces" in str(found)
    assert case.mismatch(data, [exact], execute=lambda *_: "no room").cause == "pieces unchecked"


def test_a_long_sum_that_cancels_may_be_added_in_any_order(any_op):
    """So it is with the gradient of a bias before a batch norm."""
    nodes = """<int64[2] plane = {2, 3}> {
        m = GlobalAveragePool(x) d = Sub(x, m) y = ReduceSum(d, plane) }"""
    ops = f"""%m = torch.aten.mean.dim %x, %plane, %true, %none : !full, {MEAN}
        %d = torch.aten.sub.Tensor %x, %m, %one : !full, !small, !torch.int -> !full
        %y = torch.aten.sum.dim_IntList %d, %plane, %true, %none : !full, {MEAN}"""
    case, x = in_format(any_op, "f32", nodes, ops), NOISE.astype(np.float32)
    terms = x - means(x).astype(np.float32)
    data = DataSet([x], [terms.sum((2, 3), keepdims=True)])
    in_turn = terms.reshape(1, 4, 1, -1).cumsum(3)[..., -1:]
    assert case.mismatch(data, [in_turn]) is None and case.mismatch(data, [in_turn * 0]) is None
    assert case.mismatch(data, [in_turn + 0.05])


def test_without_pytorch_a_failure_says_what_is_unknown(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    case, data, exact = centered_squares("aten")
    assert "unknown, since aten.mean.dim needs PyTorch" in str(case.mismatch(data, [exact]))


@pytest.mark.parametrize("dtype", [np.float32, np.float16, BF16, np.int64, np.bool_])
@pytest.mark.parametrize("values", [[2, 2], [-1.5, np.inf, 0], range(2000)])
def test_the_reference_reads_the_constants_of_a_module(dtype, values):
    with np.errstate(invalid="ignore"):
        constant = np.array([*values], float).astype(dtype)
    model = parse("(float[1] x) => (float[1] y) { y = Identity(c) }")
    model.graph.initializer.append(tensor := onnx.numpy_helper.from_array(constant, "c"))
    declared = onnx.helper.make_tensor_value_info("y", tensor.data_type, constant.shape)
    model.graph.output[0].CopyFrom(declared)
    graph = Case(str(import_model(prepare_model(model)))).graph
    [read] = graph.values([np.float32([0])], graph.outputs)
    assert (read.dtype, read.tobytes()) == (constant.dtype, constant.tobytes())


def test_a_tie_of_pytorch_s_quantizer_may_round_either_way():
    pytest.importorskip("torch")
    levels = "!torch.vtensor<[1,4,1,1],si8>"
    ops = f"""%m = torch.aten.adaptive_avg_pool2d %x, %ones : !full, !torch.list<int> -> !small
        %scale = torch.constant.float 1.0
        %least = torch.constant.int -128
        %most = torch.constant.int 127
        %y = torch.operator "torch.quantized_decomposed.quantize_per_tensor"(
            %m, %scale, %two, %least, %most, %one
        ) : (!small, !torch.float, !torch.int, !torch.int, !torch.int, !torch.int) -> {levels}"""
    case = Case(aten("f32", f"(%x: !full) -> {levels}", ops))
    x = np.broadcast_to(np.float32([0.5, 1.5, 1, 2]).reshape(4, 1, 1), NOISE.shape)
    right, other, wrong = np.int8([[2, 4, 3, 4], [3, 3, 3, 4], [2, 4, 4, 4]]).reshape(3, 1, 4, 1, 1)
    assert case.mismatch(DataSet([x], [right]), [other]) is None
    assert "a quantization tie explains" in str(case.mismatch(DataSet([x], [right]), [wrong]))
