"""Layers as a default export spells them: what is fused, and that the result is PyTorch's."""

import functools

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from aten_programs import Function, compile_all, tensor
from torch_mlir import fx, ir
from torch_mlir.passmanager import PassManager

import onnx_lower
from onnx_lower._check.compare import assert_matches
from onnx_lower._check.goldens.pytorch import to_array
from onnx_lower.executors import CompileError
from onnx_lower.executors.iree import compile_module
from onnx_lower.reference import aten
from onnx_lower_patterns.ir.bindings import load_torch_dialects
from onnx_lower_patterns.ir.node import nodes_in

QUANTIZED = torch.ops.quantized_decomposed


def drawn(*shape, dtype=torch.float32):
    return (3 * torch.randn(shape, generator=torch.Generator().manual_seed(0))).to(dtype)


class Export:
    """`dynamic` has the dynamic axes of each input. The call then gets 1 fewer along them."""

    def __init__(self, function, *inputs, dynamic=None, symbolic=False):
        self.function, self.inputs, self.dynamic, self.symbolic = (
            function,
            inputs,
            dynamic,
            symbolic,
        )

    @functools.cached_property
    def text(self):
        layer = type("Layer", (torch.nn.Module,), {"forward": lambda _, *x: self.function(*x)})()
        shapes = tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in self.dynamic or ())
        program = torch.export.export(
            layer, self.inputs, dynamic_shapes=(shapes and (shapes,)) or None
        )
        return str(fx.export_and_import(program, import_symbolic_shape_expressions=self.symbolic))

    def module(self):
        load_torch_dialects(context := ir.Context())
        return ir.Module.parse(self.text, context)

    def check(self, program, **tolerance):
        inputs = list(self.inputs)
        for number, axes in enumerate(self.dynamic or ()):
            for axis in axes:
                inputs[number] = inputs[number].narrow(axis, 1, inputs[number].shape[axis] - 1)
        results = program.run([*map(to_array, inputs)])
        for got, want in zip(results, map(to_array, self.function(*inputs)), strict=True):
            assert_matches(got.view(want.dtype), want, **tolerance)


def run(exports, target, executor="iree", **tolerance):
    """Checks the results, and gives the reports."""
    compiled = compile_all({x: x.module() for x in exports}, target, name=executor)
    for export, (report, program) in compiled.items():
        assert not report.declined
        export.check(program, **tolerance)
    return [report for report, _ in compiled.values()]


def operators_left(export, target):
    onnx_lower.lower(module := export.module(), target)
    return {node.operator for node in nodes_in(module.operation)} - {
        "aten.size.int",
        "aten._assert_tensor_metadata",
    }


def layers(x, y):
    return (
        F.max_pool2d(F.gelu(x), 2),
        F.avg_pool2d(F.gelu(x, approximate="tanh"), 3),
        F.softplus(F.avg_pool2d(F.mish(x), 2), beta=2, threshold=3),
        F.elu(F.max_pool2d(x.double(), 3, 2, 1).float(), 0.5),
        F.local_response_norm(x, 3),
        F.lp_pool1d(y, 2, 3, 2),
        (x**2).log().min(1)[0],
        (x**3).amin((2, 3)),
    )


LAYERS = Export(layers, drawn(3, 4, 6, 8), drawn(3, 2, 9), dynamic=[[0], [0]], symbolic=True)


def test_symbolic_shapes_stop_no_fusion():
    assert operators_left(LAYERS, "iree-cpu") == set()
    run([LAYERS], "iree-cpu", rtol=1e-5, atol=1e-6)


def quantized(q, x, scales, zeros):
    def real(scale=0.043):
        return QUANTIZED.dequantize_per_tensor(q, scale, -7, -128, 127, torch.int8)

    each = QUANTIZED.dequantize_per_channel(q, scales, zeros, 1, -128, 127, torch.int8)
    return (
        QUANTIZED.quantize_per_tensor(
            F.max_pool2d(real(), 3, 2, 1), 0.0311, 5, -128, 127, torch.int8
        ),
        QUANTIZED.quantize_per_tensor(F.max_pool2d(x, 2), 0.1, 3, 0, 127, torch.uint8),
        QUANTIZED.quantize_per_channel(
            F.max_pool2d(each, 2), scales * 2.1, zeros, 1, -127, 127, torch.int8
        ),
        # No node of ours is near these.
        QUANTIZED.quantize_per_tensor(real(0.07).flip(0), 0.07, 5, -128, 127, torch.int8),
        F.pad(x, (1, 1), value=0.1),
        torch.full_like(x, 0.3),
    )


PT2E = Export(
    quantized,
    (drawn(2, 3, 8, 8) * 12).to(torch.int8),
    drawn(2, 3, 8, 8),
    torch.tensor([0.01, 0.02, 0.5]),
    torch.tensor([0, 3, -9]),
)


def test_quantizers_are_fused_and_the_whole_model_compiles():
    (report,) = run([PT2E], "iree-cpu", rtol=0, atol=0)
    fused = [[x.operator.partition(".")[2] for x in node.fused] for node in report.lowered]
    assert fused == [
        ["dequantize_per_tensor", "quantize_per_tensor"],
        ["quantize_per_tensor"],
        ["dequantize_per_channel", "quantize_per_channel"],
    ]


@pytest.mark.slow
def test_iree_still_needs_its_constants_rounded():
    onnx_lower.lower(module := PT2E.module(), "iree-cpu", plain=True)
    with pytest.raises(CompileError, match=r"arith\.truncf"):
        compile_module(str(module).encode())


def fractional(shape, kernel, size, dtype=torch.float32, **options):
    rank, x = len(kernel), drawn(*shape, dtype=dtype).round()
    x.view(-1)[::17] = torch.nan
    samples = drawn(*(1, *shape)[-rank - 2 : -rank], rank).sigmoid().to(dtype).clamp(max=0.99)
    pool = getattr(torch.ops.aten, f"fractional_max_pool{rank}d")

    def both(x, samples):
        return (*pool(x, kernel, size, samples), pool(-x, kernel, size, samples)[0])

    return Export(both, x, samples, **options)


FRACTIONAL = [
    fractional((3, 2, 13, 12), [3, 2], [6, 5], dynamic=[[0, 2], [0]], symbolic=True),
    fractional((2, 7, 6, 9), [2, 2, 3], [3, 1, 4]),
    fractional((1, 8, 3, 300), [2, 2], [1, 170], torch.bfloat16),
]


@pytest.mark.parametrize("target", ["iree-cpu", "torch"])
def test_fractional_pools(target):
    run(FRACTIONAL if target == "iree-cpu" else FRACTIONAL[1:2], target, rtol=0, atol=0)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float32, torch.float64])
def test_the_reference_places_fractional_windows_as_pytorch_does(dtype):
    for shape, kernel, size in [
        ((2, 9, 40, 700), [3, 2], [27, 451]),
        ((9, 7, 8, 30), [2, 3, 4], [3, 1, 20]),
    ]:
        export = fractional(shape, kernel, size, dtype)
        x, samples = map(to_array, export.inputs)
        results = aten.evaluate(f"aten.fractional_max_pool{len(size)}d", x, kernel, size, samples)
        for got, want in zip(results, export.function(*export.inputs), strict=False):
            assert_matches(got, to_array(want), rtol=0, atol=0)


def test_the_reference_has_pytorchs_float_power():
    x = torch.tensor([-2.0, -0.0, 0.5, 3.0, -torch.inf])
    for form, base, exponent in [
        ("Tensor_Scalar", x, 0.5),
        ("Scalar", 3, x),
        ("Tensor_Tensor", x[:4].int(), -x[:4].int()),
    ]:
        operands = [to_array(n) if torch.is_tensor(n) else n for n in (base, exponent)]
        (got,) = aten.evaluate(f"aten.float_power.{form}", *operands)
        assert_matches(got, to_array(torch.float_power(base, exponent)), signed_zeros=True)


def test_torch_emits_what_tosa_takes():
    def function(x):
        plain = F.avg_pool2d(x, 3, 2, 1, count_include_pad=False, divisor_override=5)
        return plain, F.avg_pool2d(x, 2, ceil_mode=True, divisor_override=-3), x**2, x**3, x**-1

    export = Export(function, drawn(1, 2, 7, 7))
    run([export], "torch", "mlir", rtol=1e-5, atol=1e-6)
    onnx_lower.lower(module := export.module(), "torch")
    steps = "torchdynamo-export-to-torch-backend-pipeline,torch-backend-to-tosa-backend-pipeline"
    PassManager.parse(f"builtin.module({steps})", module.context).run(module.operation)
    assert str(module).count("tosa.avg_pool2d") == 2 and "tosa.pow" not in str(module)


def spread_floats(dtype):
    """Evenly spread over the bits of the normal numbers, and densely where the curves bend."""
    generator, bits = np.random.default_rng(0), np.dtype(dtype).itemsize
    x = np.frombuffer(generator.bytes(bits * 2**17), dtype)
    x = np.where(np.abs(x) >= np.finfo(dtype).tiny, x, 1)
    edge, ends = np.log(np.finfo(dtype).max), [0.0, -0.0, np.inf, -np.inf, np.nan, -1, 1]
    dense = [generator.uniform(-size, size, 2**16) for size in (2, 20)]
    return np.concatenate([x, *dense, edge + np.linspace(-1, 1, 1017), ends]).astype(dtype)


def gelu(x):
    return 0.5 * x * torch.special.erfc(torch.tensor(np.float64(-x)) / 2**0.5).numpy()


def gelu_by_tanh(x):
    return x / (1 + np.exp(-2 * np.sqrt(2 / np.longdouble(np.pi)) * (x + 0.044715 * x**3)))


def softplus(x):
    return np.logaddexp(x, 0)


# The ops, the further arguments of the first, the true value, and the bound in ULP.
ACCURACY = [
    ("log", [], np.log, 2),
    ("log1p", [], np.log1p, 2),
    ("expm1", [], np.expm1, 4),
    ("softplus", [1, 40], softplus, 4),
    ("mish", [], lambda x: x * np.tanh(softplus(x)), 6),
    ("softplus tanh", [1, 20], lambda x: np.tanh(softplus(x)), 6),
    ("gelu", ["tanh"], gelu_by_tanh, 2),
    ("gelu", ["none"], gelu, 2),
]


@pytest.mark.parametrize(("element", "dtype"), [("f32", np.float32), ("f64", np.float64)])
def test_the_accuracy_of_a_kernels_activations(element, dtype):
    x, tiny = spread_floats(dtype), np.finfo(dtype).tiny
    rows = ACCURACY if element == "f32" else ACCURACY[:-1]
    f = Function(shape := tensor(f"1,1,{x.size}", element))
    pool = ("aten.max_pool1d", shape, f.arguments[0], [1], [1], [0], [1], False)

    def applied(names, rest):
        first, *others = (f"aten.{name}" for name in names.split())
        y = f.op(first, shape, f.op(*pool), *rest)
        return f.op(others[0], shape, y) if others else y

    results = [applied(names, rest) for names, rest, *_ in rows]
    report, program = compile_all({"": f.module(*results)}, "vector", name="mlir")[""]
    assert {x.operator for node in report.lowered for x in node.fused} >= {
        f"aten.{name}" for x in rows for name in x[0].split()
    }
    for got, (name, _, exact, bound) in zip(program.run([x[None, None]]), rows, strict=True):
        with np.errstate(all="ignore"):
            want = exact(x.astype(np.longdouble))
            is_finite = np.isfinite(want.astype(dtype))
            # Below 0 a GELU cancels, as PyTorch's does, so its error is in units of x.
            scale = np.abs(x if name == "gelu" else want).astype(dtype)
            errors = np.abs(got.ravel() - want) / np.spacing(np.maximum(scale, tiny * 2**10))
        np.testing.assert_array_equal(got.ravel()[~is_finite], want.astype(dtype)[~is_finite], name)
        assert errors[is_finite].max() <= bound, name
