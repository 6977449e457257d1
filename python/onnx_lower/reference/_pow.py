"""Pow for every pair of base and exponent types."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray


def align_legacy_exponent(
    base: NDArray[Any], exponent: NDArray[Any], attributes: Mapping[str, Any]
) -> NDArray[Any]:
    """Reshape the exponent so that NumPy broadcasts it as opsets 1 to 6 do."""
    shapes = f"shapes {base.shape} and {exponent.shape}"
    if not attributes.get("broadcast", 0):
        if exponent.shape != base.shape:
            raise ValueError(f"{shapes} differ, but broadcast is 0")
        return exponent
    if exponent.size == 1 and exponent.ndim <= base.ndim:
        return exponent.reshape(())
    axis = attributes.get("axis", base.ndim - exponent.ndim)
    if axis < 0 or base.shape[axis : axis + exponent.ndim] != exponent.shape:
        raise ValueError(f"{shapes} don't match at axis {axis}")
    return exponent.reshape(exponent.shape + (1,) * (base.ndim - axis - exponent.ndim))


def power(base: NDArray[Any], exponent: NDArray[Any]) -> NDArray[Any]:
    shape = np.broadcast_shapes(base.shape, exponent.shape)
    base, exponent = (np.broadcast_to(each, shape).ravel() for each in (base, exponent))
    if _is_integer(base) and _is_integer(exponent):
        limits = np.iinfo(base.dtype)
        pairs = zip(base.tolist(), exponent.tolist(), strict=True)
        result = np.array([_integer_power(x, n, limits) for x, n in pairs], base.dtype)
    elif _is_integer(base):
        result = _saturate(_c_pow(base, exponent), base.dtype)
    elif _is_integer(exponent):
        # Above 2**53 the conversion to float64 loses the exponent's parity.
        magnitude = _c_pow(np.abs(base), exponent)
        result = np.where(np.signbit(base) & (exponent % 2 == 1), -magnitude, magnitude)
    else:
        result = _c_pow(base, exponent)
    return result.astype(base.dtype).reshape(shape)


def _is_integer(values: NDArray[Any]) -> bool:
    return values.dtype.kind in "iu"


def _c_pow(base: NDArray[Any], exponent: NDArray[Any]) -> NDArray[Any]:
    # Not np.power, whose shortcut for 0.5 is wrong at -0 and -inf.
    return np.asarray(np.float_power(base.astype(np.float64), exponent.astype(np.float64)))


def _saturate(values: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    limits = np.iinfo(dtype)
    bound = -float(limits.min)
    result = np.where(np.abs(values) < bound, values, 0).astype(dtype)
    result[values >= bound] = limits.max
    result[values <= -bound] = limits.min
    return result


def _integer_power(base: int, exponent: int, limits: "np.iinfo[Any]") -> int:
    if exponent >= 0:
        modulus = 1 << limits.bits
        return (pow(base, exponent, modulus) - limits.min) % modulus + limits.min
    if base == 0:
        return limits.max
    if abs(base) == 1:
        return base if exponent % 2 else 1
    return 0
