"""pow: both operands are converted to the promoted type first, scalars too."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference import _pow

Operand = NDArray[Any] | float
DType = np.dtype[Any]


def power(base: Operand, exponent: Operand) -> NDArray[Any]:
    dtype = result_type(base, exponent)
    x, y = (np.asarray(each).astype(dtype) for each in (base, exponent))
    scalar = not isinstance(exponent, np.ndarray)
    if dtype.kind == "b":
        if not scalar:
            raise ValueError("pow has no kernel for bool")
        return np.asarray(x | ~y)
    if dtype.kind in "iu":
        if scalar and exponent < 0:
            raise ValueError("an integer can't be raised to a negative integer scalar")
        return np.where((x == 0) & (y < 0), x, _pow.power(x, y))
    if scalar and abs(exponent) == 0.5 and dtype != np.float16:
        root = np.sqrt(x.astype(np.float64))
        return np.asarray(root if exponent > 0 else 1 / root).astype(dtype)
    return _pow.power(x, y)


def float_power(base: Operand, exponent: Operand) -> NDArray[Any]:
    x, y = (
        n.astype(np.float64) if isinstance(n, np.ndarray) else float(n) for n in (base, exponent)
    )
    return power(x, y)


def result_type(*operands: Operand) -> DType:
    """The highest category wins. In it, tensors with axes go before those without, then scalars."""

    def weighed(operand: Operand) -> tuple[tuple[int, int], DType]:
        dtype = np.dtype(np.float32) if type(operand) is float else np.asarray(operand).dtype
        priority = min(operand.ndim, 1) if isinstance(operand, np.ndarray) else -1
        return ({"b": 0, "i": 1, "u": 1}.get(dtype.kind, 2), priority), dtype

    pairs = [weighed(each) for each in operands]
    most = max(weight for weight, _ in pairs)
    return reduce(_promote, [dtype for weight, dtype in pairs if weight == most])


def _promote(one: DType, other: DType) -> DType:
    if {one.name, other.name} == {"float16", "bfloat16"}:
        return np.dtype(np.float32)
    return np.promote_types(one, other)
