import sys

from onnx_lower._commands import start

if __name__ == "__main__":
    sys.exit(start("onnx_lower.bench._cli"))
