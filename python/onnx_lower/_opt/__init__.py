"""`onnx-lower-opt`: runs the patterns on a file, in the manner of mlir-opt."""

from .cli import main

__all__ = ["main"]
