"""`python -m onnx_lower.e2e`: compile models, run them, and compare with goldens."""

import sys

from onnx_lower._commands import start

if __name__ == "__main__":
    sys.exit(start("onnx_lower.e2e._cli.suite"))
