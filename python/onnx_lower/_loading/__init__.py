"""From a model to MLIR, in the same way for every tool of this project."""

from onnx_lower._loading.errors import InvalidModel
from onnx_lower._loading.importing.importer import import_model
from onnx_lower._loading.modules import load_module
from onnx_lower._loading.preparing import load_model, prepare_model
from onnx_lower._loading.reading.files import read_content, read_model

__all__ = [
    "InvalidModel",
    "import_model",
    "load_model",
    "load_module",
    "prepare_model",
    "read_content",
    "read_model",
]
