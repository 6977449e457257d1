"""PyTorch's layers as a default export spells them: each is one kernel, with PyTorch's result."""

import re

import numpy as np
import pytest

import onnx_lower
from onnx_lower.executors._batch import Executable, choose_executor, compile_together

torch = pytest.importorskip("torch")
fx = pytest.importorskip("torch_mlir.fx")
nn, F = torch.nn, torch.nn.functional

IMAGE, TOKENS = (2, 12, 5, 7), (2, 5, 20)


def llama(norm, x):
    wide = x.float()
    wide = wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + 1e-6)
    return norm.weight * wide.to(x.dtype)


def with_residual(norm, x):
    total = x + x.flip(-1)
    return norm(total), total


def gem(_, x):
    return F.adaptive_avg_pool2d(x.clamp(min=1e-6).pow(2.9), 1).pow(1 / 2.9)


# A module, what is computed with it, and the input's shape.
LAYERS = [
    (nn.LayerNorm(20), lambda norm, x: norm(x), TOKENS),
    (nn.LayerNorm(20), with_residual, TOKENS),
    (nn.LayerNorm(12), lambda norm, x: norm(x.permute(0, 2, 3, 1)), IMAGE),
    (nn.LayerNorm(12), lambda norm, x: norm(x.permute(0, 2, 3, 1)).permute(0, 3, 1, 2), IMAGE),
    (nn.RMSNorm(20), lambda norm, x: norm(x), TOKENS),
    (nn.RMSNorm(20).half(), lambda norm, x: llama(norm, x.half()), TOKENS),
    (nn.GroupNorm(3, 12), lambda norm, x: F.silu(norm(x)), IMAGE),
    (nn.InstanceNorm2d(12, affine=True), lambda norm, x: norm(x).relu(), IMAGE),
    (nn.Identity(), lambda _, x: F.normalize(x, dim=-1), TOKENS),
    (nn.Identity(), gem, IMAGE),
    (nn.LPPool1d(2, 3, 2), lambda pool, x: pool(x), TOKENS),
    (nn.MaxPool2d(3, 2, 1), lambda pool, x: pool(F.gelu(x)), IMAGE),
    (nn.AvgPool2d(2), lambda pool, x: pool(F.softplus(x)), IMAGE),
    (nn.BatchNorm2d(12), lambda norm, x: F.max_pool2d(norm(x).relu(), 2), IMAGE),
]


class SideBySide(nn.Module):
    """One export for all, which is far quicker than one for each."""

    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleList(module for module, _, _ in LAYERS)

    def forward(self, inputs):
        results = [f(module, x) for (module, f, _), x in zip(LAYERS, inputs, strict=True)]
        return [y for each in results for y in (each if isinstance(each, tuple) else [each])]


def exported(model, inputs, dynamic_axes, is_annotated):
    from torch_mlir.extras.fx_decomp_util import get_decomposition_table

    table = dict(get_decomposition_table())
    if dynamic_axes:  # torch-mlir can't import this decomposition with a dynamic size.
        del table[torch.ops.aten.native_group_norm.default]
    sizes = [dict.fromkeys(dynamic_axes.get(x.dim(), ()), torch.export.Dim.DYNAMIC) for x in inputs]
    program = torch.export.export(model, (inputs,), dynamic_shapes=(sizes,))
    return fx.export_and_import(
        program, decomposition_table=table, import_symbolic_shape_expressions=is_annotated
    )


def left_on_activations(module):
    """The names of the torch ops that still compute on what depends on an argument."""
    (function,) = module.body.operations
    (block,) = function.regions[0].blocks
    varying, names = set(block.arguments), []
    for op in (view.operation for view in block.operations):
        if varying.intersection(op.operands):
            varying.update(op.results)
            is_tensor = any("vtensor" in str(result.type) for result in op.results)
            names += [op.name] * (is_tensor and op.name.startswith("torch."))
    return names


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize(
    ("dynamic_axes", "is_annotated"),
    [
        pytest.param({}, False, id="static"),
        pytest.param({3: (0, 1), 4: (0,)}, True, id="symbolic"),
        pytest.param({3: (0, 1), 4: (0, 2, 3)}, False, id="dynamic", marks=pytest.mark.slow),
    ],
)
def test_each_is_one_kernel(dynamic_axes, is_annotated):
    torch.manual_seed(0)
    model, inputs = SideBySide().eval(), [torch.randn(shape) + 1 for _, _, shape in LAYERS]
    for parameter in model.parameters():
        nn.init.uniform_(parameter, 0.5, 1.5)
    module = exported(model, inputs, dynamic_axes, is_annotated)

    onnx_lower.lower(module, "vector")
    assert left_on_activations(module) == ["torch.aten.flip"]
    assert len(re.findall(r"bufferization\.to_tensor", text := str(module))) == len(LAYERS) + 1
    assert "linalg." not in text

    compile_together([program := Executable(module)], choose_executor("mlir"))
    results = program.run([x.numpy() for x in inputs])
    for result, expected in zip(results, model(inputs), strict=True):
        tolerance = 2e-3 if result.dtype == np.float16 else 1e-5
        np.testing.assert_allclose(result, expected.detach(), rtol=tolerance, atol=tolerance)
