"""From a model of any format to the module that the tools lower."""

from pathlib import Path

from torch_mlir import ir

from onnx_lower._loading.errors import Note, blaming
from onnx_lower._loading.importing.importer import import_model
from onnx_lower._loading.preparing import load_model
from onnx_lower._loading.pytorch import require_pytorch


def load_module(path: Path, context: ir.Context | None, note: Note) -> ir.Module:
    """Of an .onnx, .onnxtxt or .pt2 file. Its public function is `main`.

    A file that is unreadable or invalid raises `InvalidModel`.
    """
    if path.suffix.lower() == ".pt2":
        with blaming(path):
            return _load_archive(path, context, note)
    model = load_model(path, note=note)
    with blaming(path):
        return import_model(model, context)


def _load_archive(path: Path, context: ir.Context | None, note: Note) -> ir.Module:
    require_pytorch()
    from onnx_lower._loading.pytorch.archive import load_archive
    from onnx_lower._loading.pytorch.importer import import_program

    program, _ = load_archive(path)
    return import_program(program, context, note)
