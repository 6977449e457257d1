"""onnx-lower-opt, for an interpreter that has the packages only on PYTHONPATH."""

import sys

from onnx_lower._opt import main

sys.exit(main())
