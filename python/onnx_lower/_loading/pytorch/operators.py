"""PyTorch's ops: finding one by its name, and which of them an export decomposes."""

import re
from collections.abc import Callable, Collection
from typing import Any

import torch
import torch.ao.quantization.fx._decomposed  # Registers `quantized_decomposed`.

_OPERATOR = re.compile(r"(aten|prims|quantized_decomposed)\.(\w+)(?:\.(\w+))?")
_ON_FILES = ("from_file", "save")

Decompositions = dict[Any, Callable[..., Any]]


def find_operator(operator: str) -> Any:
    """The op called, say, "aten.add.Tensor". None if PyTorch has none, or it touches a file."""
    if not (parts := _OPERATOR.fullmatch(operator)) or parts[2] in _ON_FILES:
        return None
    overloads = getattr(getattr(torch.ops, parts[1]), parts[2], None)
    found = getattr(overloads, parts[3] or "default", None)
    return found if isinstance(found, torch._ops.OpOverload) else None


def decompositions_without(operators: Collection[str]) -> Decompositions:
    """torch-mlir's usual table, which its backends rely on, less the entries of `operators`."""
    from torch_mlir.extras.fx_decomp_util import get_decomposition_table

    whole = {*map(find_operator, operators)}
    return {op: function for op, function in get_decomposition_table().items() if op not in whole}
