"""The ways from a model to MLIR. They import onnx and PyTorch, which take seconds, only if used."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from onnx_lower._api.lowering import OPERATORS
from onnx_lower_patterns.collecting import rarer_collections
from onnx_lower_patterns.ir.bindings import ir

if TYPE_CHECKING:
    from torch.export import ExportedProgram


def load(
    path: str | os.PathLike[str] | ExportedProgram, context: ir.Context | None = None
) -> ir.Module:
    """The module that the tools would lower for an .onnx, .onnxtxt or .pt2 file, or a program.

    A model that is unreadable or invalid raises `ValueError`. Repairs are told in warnings.
    """
    with rarer_collections():
        from onnx_lower._loading import InvalidModel, load_module

    notes: list[str] = []
    try:
        if isinstance(path, str | os.PathLike):
            file = Path(path)
            with rarer_collections():
                module = load_module(file, context, lambda x: notes.append(f"{file}: {x}"))
        elif (torch := sys.modules.get("torch")) and isinstance(path, torch.export.ExportedProgram):
            from onnx_lower._loading.pytorch.importer import import_program

            module = import_program(path, context, notes.append)
        else:
            raise TypeError(f"load takes a path or an ExportedProgram, not a {type(path).__name__}")
    except InvalidModel as error:
        raise ValueError(str(error)) from error
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return module


def decompositions() -> dict[Any, Callable[..., Any]]:
    """A new table for `torch_mlir.fx` or `run_decompositions`, which keeps our operators whole."""
    from onnx_lower._loading.pytorch.operators import decompositions_without

    return decompositions_without(OPERATORS)
