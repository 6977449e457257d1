"""PyTorch's own kernels, on arrays. Importing this needs PyTorch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from onnx_lower._check.compare import Array
from onnx_lower._loading.pytorch.operators import find_operator


def run_operator(operator: str, operands: Sequence[Any]) -> Sequence[Any]:
    """`operands` are all those of the op's schema, in its order."""
    if not (function := find_operator(operator)):
        raise ValueError("it isn't one of PyTorch's ops on tensors")
    results = call(function, pytree.tree_map_only(np.ndarray, to_tensor, list(operands)))
    return list(pytree.tree_map_only(torch.Tensor, to_array, results))


def call(function: Any, operands: Sequence[Any]) -> list[Any]:
    """The same for an op that has been found, on PyTorch's own tensors."""
    pairs = list(zip(function._schema.arguments, operands, strict=True))
    results = function(
        *(value for each, value in pairs if not each.kwarg_only),
        **{each.name: value for each, value in pairs if each.kwarg_only},
    )
    return [results] if len(function._schema.returns) == 1 else list(results or ())


def to_tensor(x: Array) -> Any:
    """By way of bytes, since PyTorch doesn't know that NumPy has bfloat16."""
    dtype = getattr(torch, x.dtype.name)
    if not x.size:
        return torch.empty(x.shape, dtype=dtype)
    return torch.from_numpy(x.flatten().view(np.uint8)).view(dtype).reshape(x.shape)


def to_array(x: Any) -> Array:
    flat = x.detach().cpu().flatten().clone(memory_format=torch.contiguous_format)
    raw: Array = flat.view(torch.uint8).numpy()
    return raw.view(str(x.dtype).removeprefix("torch.")).reshape(x.shape)
