"""A `torch.export` archive: as MLIR, and as PyTorch runs it. Importing this needs PyTorch."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch.utils import _pytree as pytree
from torch_mlir import fx, ir
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.pytorch import to_array, to_tensor
from onnx_lower._loading import InvalidModel, checking
from onnx_lower.e2e._cases.archive import NeedsMore, load_archive
from onnx_lower.reference.aten import OPERATORS


class Exported:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file, _refusing("PyTorch can't load it"):
            if not zipfile.is_zipfile(file):
                raise ValueError("not a whole archive of torch.export.save")
            file.seek(0)
            self._program, self._examples = load_archive(file)

    def module(self) -> ir.Module:
        """With torch-mlir's usual decompositions, but for those of our operators."""
        usual = get_decomposition_table().items()
        table = {op: f for op, f in usual if str(op).removesuffix(".default") not in OPERATORS}
        with _refusing("torch-mlir can't import it"):
            return fx.export_and_import(self._program, decomposition_table=table)

    def examples(self) -> list[Array]:
        """The inputs that it was exported with, if it still has them."""
        return _arrays(self._examples)

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        torch.set_num_threads(1)  # Threads race for an unpool's duplicate indices.
        with _refusing("PyTorch can't run it"), torch.no_grad():
            return _arrays(self._program.module()(*map(to_tensor, inputs)))


def _arrays(tree: Any) -> list[Array]:
    return [to_array(x) for x in pytree.tree_leaves(tree) if isinstance(x, torch.Tensor)]


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except MemoryError:
        raise
    except NeedsMore as error:
        raise InvalidModel(str(error)) from error
    except Exception as error:  # PyTorch's have no base class of their own.
        raise InvalidModel(f"{what}: {checking.one_line(error)[:400]}") from error
