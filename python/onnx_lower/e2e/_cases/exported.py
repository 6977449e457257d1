"""A `torch.export` archive: as MLIR, and as PyTorch runs it. Importing this needs PyTorch."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from torch.export.graph_signature import ConstantArgument, InputKind
from torch.utils import _pytree as pytree

from onnx_lower._check.compare import Array
from onnx_lower._check.goldens.pytorch import to_array, to_tensor
from onnx_lower._loading.errors import InvalidModel, Note
from onnx_lower._loading.pytorch.archive import load_archive
from onnx_lower._loading.pytorch.importer import import_program, refusing

# An op that may draw random numbers draws none if one of these arguments is false or 0.
_SWITCHES = ("train", "training", "dropout_p", "dropout")


class Exported:
    def __init__(self, path: Path) -> None:
        self._program, self._examples = load_archive(path)

    def text(self, note: Note) -> str:
        """Its MLIR, with the locations that hold the names."""
        module = import_program(self._program, None, note)
        return str(module.operation.get_asm(enable_debug_info=True))

    def examples(self) -> list[Array]:
        """The inputs that it was exported with, if it still has them."""
        return _arrays(self._examples)

    def run(self, inputs: Sequence[Array]) -> list[Array]:
        torch.set_num_threads(1)  # Threads race for an unpool's duplicate indices.
        with refusing("PyTorch can't run it"):
            return _arrays(self.call(*map(to_tensor, inputs)))

    def call(self, *tensors: Any) -> list[Any]:
        """Takes and gives what `main` does: the tensors, but no number or None."""
        given = iter(tensors)
        arguments = (
            spec.arg.value if isinstance(spec.arg, ConstantArgument) else next(given)
            for spec in self._program.graph_signature.input_specs
            if spec.kind == InputKind.USER_INPUT
        )
        with torch.no_grad():
            return [x for x in self._module(*arguments) if isinstance(x, torch.Tensor)]

    def require_repeatable(self) -> None:
        """No golden can judge a program whose results are random."""
        for node in filter(_draws, _nodes(self._program.graph_module)):
            name = f"{node.target} ({node.name!r})"
            if "dropout" in name:
                raise InvalidModel(
                    f"it has a Dropout in training mode, {name}, so its results are random; "
                    "call .eval() on the model before the export"
                )
            raise InvalidModel(f"{name} draws random numbers, so its results can't be checked")

    @cached_property
    def _module(self) -> Any:
        return self._program.module()


def _arrays(tree: Any) -> list[Array]:
    return [to_array(x) for x in pytree.tree_leaves(tree) if isinstance(x, torch.Tensor)]


def _nodes(root: torch.fx.GraphModule) -> Iterator[Any]:
    for module in root.modules():
        if isinstance(module, torch.fx.GraphModule):
            yield from module.graph.nodes


def _draws(node: Any) -> bool:
    if torch.Tag.nondeterministic_seeded not in getattr(node.target, "tags", ()):
        return False
    declared = node.target._schema.arguments
    arguments = {each.name: each.default_value for each in declared}
    arguments |= dict(zip(arguments, node.args, strict=False)) | node.kwargs
    switches = (*_SWITCHES, "p") if "dropout" in str(node.target) else _SWITCHES
    return not any(arguments.get(name) == 0 for name in switches)
