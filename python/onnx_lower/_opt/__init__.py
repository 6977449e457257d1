"""`onnx-lower-opt`: runs the patterns on a file, in the manner of mlir-opt."""

from onnx_lower._commands import start


def main() -> int:
    return start("onnx_lower._opt.cli")
