"""When IREE narrows floats, our IR is right to that precision, or the error names the flag."""

import subprocess

import numpy as np
import pytest
from graphs import imported
from iree.compiler.tools.binaries import find_tool
from numpy.lib.stride_tricks import sliding_window_view
from onnx import TensorProto
from torch_mlir import ir

import onnx_lower
from onnx_lower.executors._batch import merge_modules
from onnx_lower.executors.iree import Program

FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]
# By ONNX's name of the wide type: the narrow one, the flags that narrow, and the one that doesn't.
DEMOTIONS = {
    "double": (np.float32, [], "--iree-input-demote-f64-to-f32=false"),
    "float": (
        np.float16,
        ["--iree-input-demote-f32-to-f16"],
        "--iree-input-demote-f32-to-f16=false",
    ),
}
X = np.random.default_rng(0).integers(1, 200, (1, 2, 70)) / 64


def windows(kernel):
    return sliding_window_view(X, kernel, axis=2)


COMPILES = {
    "MaxPool<kernel_shape=[3]>(x)": windows(3).max(axis=3),
    "MaxPool<kernel_shape=[41]>(x)": windows(41).max(axis=3),
    "AveragePool<kernel_shape=[3]>(x)": windows(3).mean(axis=3),
    "GlobalAveragePool(x)": X.mean(axis=2, keepdims=True),
    "LpPool<kernel_shape=[3]>(x)": np.linalg.norm(windows(3), axis=3),
    "Pow(x, two)": X**2,
    "Pow(x, half)": X**0.5,
}
STOPS = [
    ("linalg", "Pow(x, x)"),
    ("linalg", "LpPool<kernel_shape=[3], p=3>(x)"),
    ("linalg", "LRN<size=3, beta=0.7>(x)"),
    ("iree-cpu", "Pow(x, third)"),
    ("iree-cpu", "MaxPool<kernel_shape=[3]>(x)"),
    ("iree-cpu", "GlobalAveragePool(x)"),
]


def lowered(wide, call, target, context=None, fuse=False):
    """The function takes and gives the narrow type, since IREE can't narrow its interface."""
    narrow = {"double": "float", "float": "float16"}[wide]
    to_wide, to_narrow = (getattr(TensorProto, name.upper()) for name in (wide, narrow))
    signature = f"({narrow}[1,2,70] given) => ({narrow}[1,2,?] y)"
    body = f"x = Cast<to={to_wide}>(given) z = {call} y = Cast<to={to_narrow}>(z)"
    constants = f"{wide} two = {{2}}, {wide} half = {{0.5}}, {wide} third = {{0.3}}"
    module = imported(signature, body, constants, context=context)
    onnx_lower.lower(module, target, fuse=fuse)
    return module


def iree_compile(source, *flags):
    command = [find_tool("iree-compile"), "-", *FLAGS, *flags]
    return subprocess.run(command, input=source, capture_output=True, check=False)


@pytest.mark.parametrize("wide", DEMOTIONS)
def test_what_compiles_is_right_to_the_narrow_precision(wide):
    (narrow, flags, _), context = DEMOTIONS[wide], ir.Context()
    modules = [lowered(wide, call, "linalg", context) for call in COMPILES]
    # A kernel that has taken in both Casts and keeps nothing on the stack has no wide tensor.
    kernels = [call for call in COMPILES if call.startswith(("Max", "Average"))]
    modules += [lowered(wide, call, "iree-cpu", context, fuse=True) for call in kernels]
    result = iree_compile(merge_modules(modules), *flags)
    assert not result.returncode, result.stderr.decode()[:2000]
    program = Program(result.stdout)
    for number, call in enumerate([*COMPILES, *kernels]):
        (y,) = program.run(f"model_{number}", [X.astype(narrow)])
        tolerance = 4 * np.finfo(narrow).eps
        np.testing.assert_allclose(y, COMPILES[call], tolerance, err_msg=call)


@pytest.mark.parametrize("wide", DEMOTIONS)
@pytest.mark.parametrize(("target", "call"), STOPS)
def test_a_general_power_or_a_kernel_names_the_flag(wide, target, call):
    _, flags, remedy = DEMOTIONS[wide]
    module = lowered(wide, call, target)
    is_text = call.startswith(("Pow", "Global"))
    result = iree_compile(str(module).encode() if is_text else merge_modules([module]), *flags)
    assert result.returncode
    assert remedy in result.stderr.decode()[:2000]


def test_a_kernel_s_stack_names_the_flag():
    module = lowered("double", "GlobalAveragePool(x)", "iree-cpu", fuse=True)
    assert DEMOTIONS["double"][2] in iree_compile(merge_modules([module])).stderr.decode()


def test_an_integer_base_with_a_float_exponent_names_the_flag():
    module = imported("(int32[40] x) => (int32[40] y)", "y = Pow(x, two)", "float two = {2}")
    onnx_lower.lower(module)
    assert DEMOTIONS["double"][2] in iree_compile(merge_modules([module])).stderr.decode()
