"""Pow's signs, special values, mixed types, broadcasting and constant exponents."""

import numpy as np
import pytest
from examples import bf16, f16, f32, f64, i32, i64, inf, nan, power, u8, u64

from onnx_lower import LoweringError, backend
from onnx_lower.executors.iree import RunError

INT32_MAX, INT32_MIN = 2**31 - 1, -(2**31)
NEGATIVE = f32([-1, -2, -0.5])
SPECIAL = [-inf, -4, -1, -0.0, 0, 0.25, 1, inf, nan]
# C99's pow for each base of SPECIAL.
POWERS_OF_SPECIAL = {
    0: [1, 1, 1, 1, 1, 1, 1, 1, 1],
    1: SPECIAL,
    2: [inf, 16, 1, 0, 0, 0.0625, 1, inf, nan],
    3: [-inf, -64, -1, -0.0, 0, 0.015625, 1, inf, nan],
    -1: [-0.0, -0.25, -1, -inf, inf, 4, 1, 0, nan],
    -2: [0, 0.0625, 1, inf, inf, 16, 1, 0, nan],
    0.5: [inf, nan, nan, 0, 0, 0.5, 1, inf, nan],
    -0.5: [0, nan, nan, inf, inf, 2, 1, 0, nan],
    inf: [inf, inf, 1, 0, 0, 0, 1, inf, nan],
    -inf: [0, 0, 1, inf, inf, inf, 1, 0, nan],
    nan: [nan, nan, nan, nan, nan, nan, 1, nan, nan],
}

EXAMPLES = {
    "negative base, fraction": power(NEGATIVE, f32(0.333), [nan] * 3),
    "negative base, constant fraction": power(NEGATIVE, f32(0.333), [nan] * 3, form="value"),
    "negative base, 3.0": power(NEGATIVE, f32(3), [-1, -8, -0.125]),
    "negative base, constant 3.0": power(NEGATIVE, f32(3), [-1, -8, -0.125], form="value"),
    **{
        f"special values in {floats(0).dtype}": power(
            floats(SPECIAL), floats([[y] for y in POWERS_OF_SPECIAL]), [*POWERS_OF_SPECIAL.values()]
        )
        for floats in (f16, bf16, f32, f64)
    },
    **{
        f"special values, constant {exponent}": power(
            f32(SPECIAL), f32(exponent), expected, form="initializer"
        )
        for exponent, expected in POWERS_OF_SPECIAL.items()
    },
    "constant ones keep the shape": power(f32(42), f32([[1] * 3]), [[42] * 3], form="value"),
    "constant zeros keep the shape": power(f32(42), f32([[0] * 3]), [[1] * 3], form="value"),
    "a constant that is not all equal": power(f32(2), f32([2, 2, 3]), [4, 4, 8], form="value"),
    "a float32 exponent is not narrowed": power(f16([-1, -1]), f32([2049, 1.0001]), [-1, nan]),
    "a float64 exponent is not narrowed": power(f32([-1]), f64([2**24 + 1]), [-1]),
    "float16 exponent, bfloat16 base": power(bf16([-1, 4]), f16([257, 1.5]), [-1, 8]),
    "the sign follows an integer's low bit": power(
        f32(-1), i64([2**53 + 1, 2**53 + 2, -(2**62) - 1]), [-1, 1, -1]
    ),
    "an unsigned exponent has no sign": power(f32([-1, 2]), u64([2**64 - 1] * 2), [-1, inf]),
    "integer base: truncated toward zero": power(i32([2, -2, 10]), f32([1.5, -1, 0.5]), [2, 0, 3]),
    "integer base: exact roots and powers": power(
        i64([9, 10, 3, -7]), f32([0.5, 15, 33, 3]), [3, 10**15, 3**33, -343]
    ),
    "integer base: saturated, and NaN gives 0": power(
        i32([2, -2, 0, -8]), f32([40, 41, -1, 0.5]), [INT32_MAX, INT32_MIN, INT32_MAX, 0]
    ),
    "integers are exact above 2**53": power(
        i64([3, -3, 0]), i64([39, 39, 0]), [3**39, -(3**39), 1]
    ),
    "integers wrap": power(i32([2, 2, 3]), u8([31, 200, 21]), [INT32_MIN, 0, 1870418611]),
    "a huge integer exponent ends": power(i64([-1, 2, 3]), i64(2**62), [1, 0, 1]),
    "an exponent's high bits count": power(
        i64([3, -7, 2**40 + 5]),
        i64([2**61 + 2**35 + 9, 2**31, 2**33 - 1]),
        np.uint64(
            [
                pow(3, 2**61 + 2**35 + 9, 2**64),
                pow(-7, 2**31, 2**64),
                pow(2**40 + 5, 2**33 - 1, 2**64),
            ]
        ).view(np.int64),
    ),
    "a negative integer exponent": power(
        i32([2, -2, 1, -1, -1, 0]), i32([-1, -1, -5, -5, -4, -1]), [0, 0, 1, -1, 1, INT32_MAX]
    ),
    "a constant negative integer exponent": power(
        i32([2, 1, -1, 0]), i64(-3), [0, 1, -1, INT32_MAX], form="value_int"
    ),
    "both operands broadcast": power(f32([[2], [3]]), f32([1, 2]), [[2, 4], [3, 9]]),
    "a size of 1 known only at run time": power(
        f32([[2], [3]]), f32([[1, 2]]), [[2, 4], [3, 9]], dynamic=[(0, 0), (0, 1), (1, 0), (1, 1)]
    ),
    "opset 6 broadcasts at an axis": power(
        f32([[2, 3], [2, 3]]), f32([1, 2]), [[2, 3], [4, 9]], opset=6, broadcast=1, axis=0
    ),
    "an empty operand": power(f32(np.ones((0, 2))), f32([1, 2]), np.ones((0, 2))),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_reference(name):
    EXAMPLES[name].check_reference()


@pytest.mark.parametrize("name", EXAMPLES)
def test_compiled(name, compiled):
    EXAMPLES[name].check_compiled(compiled[name])


def test_negative_integer_exponent_as_a_compile_error(target):
    model = power(i32([2]), i32([-1]), [0], form="value").case.model
    with pytest.raises(LoweringError, match="negative"):
        backend.prepare(model, target=target, negative_int_exponent="error")


def test_negative_integer_exponent_as_a_run_time_error(target):
    model = power(i32([2, 3]), i32([1, 1]), [2, 3]).case.model
    prepared = backend.prepare(model, target=target, negative_int_exponent="error")
    assert prepared.run([i32([2, 3]), i32([5, 0])])["y"].tolist() == [32, 1]
    with pytest.raises(RunError):
        prepared.run([i32([2, 3]), i32([5, -1])])


def test_sizes_that_turn_out_not_to_broadcast(target):
    model = power(f32([2]), f32([1]), [2], dynamic=[(0, 0), (1, 0)]).case.model
    prepared = backend.prepare(model, target=target)
    assert prepared.run([f32([2]), f32([1, 2, 3])])["y"].tolist() == pytest.approx([2, 4, 8])
    with pytest.raises(RunError):
        prepared.run([f32([2, 3]), f32([1, 2, 3])])
