import sys

from onnx_lower.bench._cli import main

if __name__ == "__main__":
    sys.exit(main())
