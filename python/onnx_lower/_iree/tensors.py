"""Between NumPy's element types and IREE's."""

from collections.abc import Sequence
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

from onnx_lower._iree.errors import RunError

_TYPES: dict[str, DTypeLike] = {
    "i1": np.bool_,
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"si{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "bf16": ml_dtypes.bfloat16,
    "f8E4M3FN": ml_dtypes.float8_e4m3fn,
    "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E5M2": ml_dtypes.float8_e5m2,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
    "f8E8M0FNU": ml_dtypes.float8_e8m0fnu,
    "cf64": np.complex64,
    "cf128": np.complex128,
}
_NAMES = {np.dtype(dtype): name.lstrip("su") for name, dtype in _TYPES.items()}


def tensor_layout(array: NDArray[Any]) -> str:
    """The shape and type as `iree-run-module` spells them, such as `2x3xbf16`."""
    if array.dtype not in _NAMES:
        raise RunError(f"iree-run-module takes no tensor of {array.dtype}")
    return "x".join([*map(str, array.shape), _NAMES[array.dtype]])


def parse_layout(layout: str) -> tuple[tuple[int, ...], np.dtype[Any]]:
    *sizes, name = layout.split("x")
    if name not in _TYPES:
        raise RunError(f"a result is {layout}, and NumPy has no such type")
    return tuple(map(int, sizes)), np.dtype(_TYPES[name])


def with_signs(
    arrays: list[NDArray[Any]], declared: Sequence[DTypeLike] | None
) -> list[NDArray[Any]]:
    """IREE's integers have no sign. No other type or width is ever converted."""
    if declared is None:
        return arrays
    return [_with_sign(a, np.dtype(d)) for a, d in zip(arrays, declared, strict=True)]


def _with_sign(array: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    lost_sign = (array.dtype.kind, dtype.kind) == ("i", "u") and array.itemsize == dtype.itemsize
    return array.view(dtype) if lost_sign else array
