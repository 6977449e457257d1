"""What PyTorch's CPU kernels compute for pools, their gradients, pow and norms, in plain NumPy."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower.reference.aten import _norms, _pools, _pow

__all__ = ["NORMS", "OPERATORS", "evaluate"]

_POOLS: dict[str, tuple[Callable[..., Any], str]] = {
    "max_pool{}d": (lambda *arguments: _pools.max_pool(*arguments)[0], "123"),
    "max_pool{}d_with_indices": (_pools.max_pool, "123"),
    "avg_pool{}d": (_pools.avg_pool, "123"),
    "max_unpool{}d": (_pools.max_unpool, "23"),
    "adaptive_avg_pool{}d": (_pools.adaptive_avg_pool, "123"),
    "_adaptive_avg_pool{}d": (_pools.adaptive_avg_pool, "23"),
    "adaptive_max_pool{}d": (_pools.adaptive_max_pool, "123"),
    "fractional_max_pool{}d": (_pools.fractional_max_pool, "23"),
    "max_pool{}d_with_indices_backward": (_pools.max_backward, "23"),
    "avg_pool{}d_backward": (_pools.avg_backward, "23"),
    "_adaptive_avg_pool{}d_backward": (_pools.adaptive_avg_backward, "23"),
    "adaptive_max_pool{}d_backward": (_pools.max_backward, "23"),
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{
        f"aten.{name.format(rank)}": partial(function, int(rank))
        for name, (function, ranks) in _POOLS.items()
        for rank in ranks
    },
    **{
        f"aten.{name}.{form}": function
        for name, function in (("pow", _pow.power), ("float_power", _pow.float_power))
        for form in ("Tensor_Tensor", "Tensor_Scalar", "Scalar")
    },
}
_NORMS = {f"aten.{name}": function for name, function in _norms.FUNCTIONS.items()}
OPERATORS, NORMS = tuple(_FUNCTIONS), tuple(_NORMS)


def evaluate(operator: str, *arguments: Any) -> list[NDArray[Any]]:
    """The results of, say, "aten.max_pool2d", given all its arguments with arrays for tensors.

    Arguments that have no meaning raise `ValueError`. A type that PyTorch lacks doesn't.
    """
    with np.errstate(all="ignore"):
        results = (_FUNCTIONS | _NORMS)[operator](*arguments)
    return list(results) if isinstance(results, tuple) else [results]
