"""From a model to MLIR, in the same way for every tool of this project."""

from typing import TYPE_CHECKING

from onnx_lower._lazy import imported_on_use
from onnx_lower._loading.errors import InvalidModel

if TYPE_CHECKING:
    from onnx_lower._loading.importing.importer import import_model
    from onnx_lower._loading.modules import load_module
    from onnx_lower._loading.preparing import load_model, prepare_model
    from onnx_lower._loading.reading.files import read_content, read_model
else:
    __getattr__ = imported_on_use(
        __name__,
        {
            "import_model": "importing.importer",
            "load_model": "preparing",
            "load_module": "modules",
            "prepare_model": "preparing",
            "read_content": "reading.files",
            "read_model": "reading.files",
        },
    )

__all__ = [
    "InvalidModel",
    "import_model",
    "load_model",
    "load_module",
    "prepare_model",
    "read_content",
    "read_model",
]
