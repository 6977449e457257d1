"""PyTorch's own kernels, on arrays. Importing this needs PyTorch."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import torch.ao.quantization.fx._decomposed  # Registers `quantized_decomposed`.
from torch.utils import _pytree as pytree

from onnx_lower._check.compare import Array

_OPERATOR = re.compile(r"(aten|prims|quantized_decomposed)\.(\w+)(?:\.(\w+))?")
_ON_FILES = ("from_file", "save")


def find_operator(operator: str) -> Any:
    """The op called, say, "aten.add.Tensor". None if PyTorch has none, or it touches a file."""
    if not (parts := _OPERATOR.fullmatch(operator)) or parts[2] in _ON_FILES:
        return None
    overloads = getattr(getattr(torch.ops, parts[1]), parts[2], None)
    found = getattr(overloads, parts[3] or "default", None)
    return found if isinstance(found, torch._ops.OpOverload) else None


def run_operator(operator: str, operands: Sequence[Any]) -> Sequence[Any]:
    """`operands` are all those of the op's schema, in its order."""
    if not (function := find_operator(operator)):
        raise ValueError("it isn't one of PyTorch's ops on tensors")
    values = pytree.tree_map_only(np.ndarray, to_tensor, list(operands))
    pairs = list(zip(function._schema.arguments, values, strict=True))
    results = function(
        *(value for each, value in pairs if not each.kwarg_only),
        **{each.name: value for each, value in pairs if each.kwarg_only},
    )
    results = pytree.tree_map_only(torch.Tensor, to_array, results)
    return [results] if len(function._schema.returns) == 1 else list(results)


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
