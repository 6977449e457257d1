"""The paths of the iree-cpu kernels that small random nodes seldom reach."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx.parser
import pytest

from checking import check_cases
from onnx_lower._fuzz.node import NodeCase
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors._batch import compile_batch, lower_model, merge_modules
from onnx_lower.executors.iree import compile_module

ACCURACY = Path(__file__).parents[2] / "scripts" / "pow_accuracy.py"


def noise(shape, dtype=np.float32):
    """Mostly ordinary values, so that fast and exact strips alternate."""
    rng = np.random.default_rng(0)
    x = (rng.standard_normal(shape) * 20).astype(dtype)
    if x.dtype == np.float32:
        x.flat[rng.choice(x.size, 12)] = [np.nan, np.inf, -np.inf, 3e30, 1e-30, 0] * 2
    return x


def pool(op_type, *shapes, dtype=np.float32, indices=False, **attributes):
    """With several shapes, one module serves them all."""
    dynamic = frozenset((0, axis) for axis in range(len(shapes[0])) if len(shapes) > 1)
    operands = [[noise(shape, dtype)] for shape in shapes]
    return NodeCase(op_type, 22, operands, attributes, dynamic, indices=indices)


def unpool(indices):
    operands = [noise((1, 1, indices.size)), indices[None, None], np.int64([1, 1, 12001])]
    return NodeCase("MaxUnpool", 22, [operands], {"kernel_shape": [2], "strides": [2]})


STEM = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1, 1, 1, 1], "ceil_mode": 1}
SIZES = [(2, 3, 40, 301), (1, 1, 3, 2), (1, 5, 130, 129)]
TINY = np.full((1, 2, 6, 40), 1e-30, np.float32)
CASES = [
    # Workgroups that begin and end in the middle of a plane, or of a row.
    pool("MaxPool", (1, 7, 111, 113), **STEM),
    pool("AveragePool", (1, 1, 150_001), kernel_shape=[5], pads=[2, 2]),
    pool("MaxPool", (1, 3, 9, 50, 70), kernel_shape=[2, 3, 2], strides=[2, 1, 3], indices=True),
    # Rows of several strips.
    pool("AveragePool", (1, 2, 9, 1001), **STEM),
    pool("LpPool", (1, 2, 9, 700), p=3, dilations=[1, 2], **STEM),
    pool("MaxPool", (1, 2, 5, 900), dtype=np.int8, **STEM),
    pool("MaxPool", *SIZES, indices=True, storage_order=1, **STEM),
    pool("AveragePool", *SIZES, kernel_shape=[4, 4], auto_pad="SAME_LOWER", dtype=np.float16),
    # Windows that are made of shorter ones.
    pool("AveragePool", (1, 2, 1500), kernel_shape=[12], strides=[6], dilations=[3], pads=[5, 4]),
    pool("MaxPool", (1, 2, 3, 21), kernel_shape=[1, 13], pads=[0, 6, 0, 6], indices=True),
    # Wide windows.
    pool("AveragePool", (1, 2, 6, 300), kernel_shape=[3, 70], strides=[1, 40], pads=[1, 9, 1, 9]),
    pool("AveragePool", (1, 2, 60, 4, 5), kernel_shape=[11, 4, 5]),
    pool("AveragePool", (1, 2, 4, 5, 60), kernel_shape=[4, 5, 11]),
    pool("AveragePool", (1, 2, 300, 45), kernel_shape=[23, 13], pads=[11, 0, 22, 12], ceil_mode=1),
    pool("MaxPool", *SIZES, kernel_shape=[21, 25], strides=[2, 2], auto_pad="SAME_UPPER"),
    pool(
        "MaxPool", (1, 1, 50, 90, 3), dtype=np.int8, kernel_shape=[13, 14, 1], dilations=[1, 3, 1]
    ),
    pool("LpPool", (1, 1, 9000), kernel_shape=[61], pads=[5, 50], p=3),
    pool("GlobalLpPool", *SIZES),
    pool("GlobalMaxPool", (3, 500, 7, 7)),
    NodeCase("GlobalAveragePool", 22, [[np.full((1, 1, 3_000_000), 0.1, np.float32)]]),
    # Tiny planes end to end, of which the last few overlap.
    pool("MaxPool", (5, 7, 4, 4), kernel_shape=[2, 2], strides=[2, 2]),
    pool("AveragePool", (1, 23, 3, 5), **STEM),
    # Small planes, with one in each lane, and in the same module larger ones.
    pool("MaxPool", (5, 7, 12, 13), kernel_shape=[6, 6], strides=[6, 6]),
    pool("AveragePool", (2, 21, 7, 6), (1, 3, 7, 7), (1, 17, 30, 31), **STEM),
    # Blocks of indices that rise evenly, that run ahead of the clearing, and that lie outside.
    unpool(np.r_[0:3000:2, 9000:4000:-7, -20:20, 11990:12036]),
    unpool(np.r_[0:12000:5] // 10 * 10),
    # The fast sum underflows, or is rightly zero.
    NodeCase("LpPool", 22, [[TINY], [TINY * 0]], STEM),
    # Fast and exact vectors, and a last one that overlaps.
    NodeCase("Pow", 22, [[abs(noise((7, 3001))), noise((7, 3001)) / 9]]),
    NodeCase("Pow", 22, [[noise((7, 301)), np.float32([3])]]),
    NodeCase("Pow", 22, [[np.arange(-300, 300), np.arange(600) % 200 // 3]]),
]


@pytest.mark.parametrize(
    ("vector_bits", "half"),
    [
        *[(256, 0), (512, 1)],
        *(
            pytest.param(*x, marks=pytest.mark.slow)
            for x in [(128, 0), (128, 1), (256, 1), (512, 0)]
        ),
    ],
)
def test_kernels_are_right_at_each_vector_width(vector_bits, half):
    cases = CASES[half::2]
    verdicts = check_cases(cases, "iree-cpu", vector_bits=vector_bits)
    for case, verdict in zip(cases, verdicts, strict=True):
        assert verdict.kind == "right", f"{case}\n{verdict.detail}"


def test_linalg_is_right_on_rows_that_it_rounds_up():
    cases = [
        pool("MaxPool", (1, 2, 9, 131), kernel_shape=[3, 3], pads=[1, 1, 1, 1]),
        pool("MaxPool", (1, 1, 30, 333), kernel_shape=[13, 29], strides=[1, 2], pads=[6, 3, 6, 0]),
        pool("MaxPool", (1, 2, 400), dtype=np.int8, kernel_shape=[40], dilations=[3]),
        pool("AveragePool", (1, 1, 12, 150), kernel_shape=[7, 23], pads=[3, 11, 3, 22]),
        pool("AveragePool", (1, 2, 700), kernel_shape=[101], strides=[3], ceil_mode=1),
        pool("AveragePool", (1, 1, 20, 140), kernel_shape=[9, 2], dilations=[1, 5]),
    ]
    for case, verdict in zip(cases, check_cases(cases, "linalg"), strict=True):
        assert verdict.kind == "right", f"{case}\n{verdict.detail}"


@pytest.mark.slow
def test_linalg_is_right_on_strided_rows_of_bytes():
    cases = [
        pool("MaxPool", (1, 2, 17, 300), dtype=np.uint8, **STEM),
        pool("MaxPool", *SIZES, dtype=np.int8, **STEM),
        pool("MaxPool", *SIZES, dtype=np.uint8, kernel_shape=[2, 2], strides=[1, 2]),
        pool("MaxPool", (2, 2, 9, 40), dtype=np.int8, kernel_shape=[1, 5], strides=[1, 4]),
        pool("MaxPool", (1, 2, 9, 9), dtype=np.int8, dilations=[2, 3], **STEM),
    ]
    for case, verdict in zip(cases, check_cases(cases, "linalg"), strict=True):
        assert verdict.kind == "right", f"{case}\n{verdict.detail}"


def test_these_cases_do_get_kernels():
    for case in CASES:
        module = lower_model(prepare_model(case.model), "iree-cpu", vector_bits=256)
        assert "flow.dispatch.workgroups" in str(module), case


def test_kernels_compile_for_neon():
    modules = [lower_model(prepare_model(CASES[0].model), "iree-cpu", vector_bits=128)]
    flags = ["--iree-llvmcpu-target-triple=aarch64-linux-gnu", "--iree-llvmcpu-target-cpu=generic"]
    assert b"arm_64" in compile_module(merge_modules(modules), flags=flags)


@pytest.mark.parametrize("target", ["linalg", "iree-cpu"])
@pytest.mark.slow
def test_a_square_fuses_into_a_layer_norm(target):
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 17]>
        norm (float[128, 384] x) => (float[128, 384] y) <float two = {2}> {
            mean = ReduceMean<axes = [-1]>(x)
            centred = Sub(x, mean)
            square = Pow(centred, two)
            variance = ReduceMean<axes = [-1]>(square)
            deviation = Sqrt(variance)
            y = Div(centred, deviation)
        }""")

    def dispatches(module):
        flags = ["--compile-to=flow"]
        return compile_module(merge_modules([module]), flags=flags).count(b"flow.dispatch @")

    prepared = prepare_model(model)
    stock = dispatches(import_model(prepared, upgrade_ours=True))
    assert 1 <= dispatches(lower_model(prepared, target)) <= min(stock, 2)


def test_pow_is_within_2_ulp():
    command = [sys.executable, ACCURACY, "--count", "20000", "--some-constants", "2"]
    result = subprocess.run(command, capture_output=True)
    assert (result.returncode, result.stdout.count(b"ULP")) == (0, 4), result


@pytest.mark.parametrize("used", [0, 1])
@pytest.mark.slow
def test_one_result_is_right_when_the_other_is_unused(target, used):
    case = pool("MaxPool", (2, 3, 8, 8), indices=True, **STEM)
    del case.model.graph.output[1 - used]
    (program,) = compile_batch([case.model], target)
    inputs, goldens = case.data_sets[0]
    np.testing.assert_array_equal(program.run(inputs)[0], goldens[used])


def test_a_default_attribute_is_a_float32_in_a_float64_graph(target):
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 22]>
        g (double[1,1] x) => (double[1,1] y) { y = LRN<size=1, beta=1.0, bias=0.0>(x) }""")
    (program,) = compile_batch([model], target)
    (y,) = program.run([np.ones((1, 1))])
    np.testing.assert_allclose(y, [[1 / float(np.float32(1e-4))]], rtol=1e-12)
