"""The linalg target's output compiles for IREE's GPU backends. No GPU is needed."""

import numpy as np
import pytest
from examples import pool, power
from torch_mlir import ir

from onnx_lower._loading import prepare_model
from onnx_lower.executors._batch import lower_model, merge_modules
from onnx_lower.executors.iree import CompileError, compile_module

NARROW_TYPES = ["float32", "float16", "bfloat16", "int8", "uint8"]
BASELINE = ["--iree-vulkan-target=vp_android_baseline_2022"]
SPIRV_MAGIC = bytes.fromhex("03022307")
WINDOW = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1, 1, 0, 0], "ceil_mode": 1}


def models(*dtypes):
    return [example.case.model for dtype in dtypes for example in examples_of(dtype)]


def examples_of(dtype):
    """Each kind of code that the target emits for this element type."""
    x = np.ones((2, 3, 8, 9), dtype)
    if dtype in ("int32", "int64"):
        return [power(x, x, []), power(x, x.astype(np.float32), [])]
    if dtype in ("int8", "uint8"):
        return [pool("MaxPool", x, [], **WINDOW)]
    return [
        power(x, x, [], dynamic=[(0, 0), (1, 0)]),
        pool("MaxPool", x, [], indices=[], **WINDOW),
        pool("AveragePool", x, [], dynamic=[0, 2, 3], **WINDOW),
        pool("LpPool", x, [], p=3, **WINDOW),
        pool("GlobalAveragePool", x, []),
    ]


def compile_for(device, onnx_models, flags=()):
    context = ir.Context()
    modules = [lower_model(prepare_model(model), "linalg", context) for model in onnx_models]
    return compile_module(merge_modules(modules), device=device, flags=flags)


@pytest.mark.slow
def test_cuda_takes_every_type():
    vmfb = compile_for("cuda", models(*NARROW_TYPES, "int32", "int64", "float64"))
    assert b".visible .entry" in vmfb


@pytest.mark.slow
def test_vulkan_takes_types_below_64_bits():
    integer_power = models("int32")[0]
    assert SPIRV_MAGIC in compile_for("vulkan", [*models(*NARROW_TYPES), integer_power], BASELINE)


def test_vulkan_takes_64_bits_on_a_named_gpu():
    flags = ["--iree-vulkan-target=ampere"]
    assert SPIRV_MAGIC in compile_for("vulkan", models("int32", "int64", "float64"), flags)


@pytest.mark.parametrize("dtype", ["float64", "int64"])
def test_the_baseline_vulkan_target_lacks_64_bits(dtype):
    with pytest.raises(CompileError, match="failed to legalize"):
        compile_for("vulkan", models(dtype)[:1], BASELINE)
