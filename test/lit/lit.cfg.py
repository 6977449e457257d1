# ruff: noqa: F821
# lit defines `config`. No configure step is needed: the tools come from lit's own environment.
import os
import shutil
import sys
import sysconfig
from pathlib import Path

import onnx_lower.lit

onnx_lower.lit.configure(config)

root = Path(__file__).parents[2]
config.test_exec_root = os.environ.get("ONNX_LOWER_LIT_OUTPUT", str(root / "build" / "lit"))
config.substitutions.append(("%examples", f'"{root / "examples"}"'))
# Under CMake the packages may be on PYTHONPATH only.
if not shutil.which("onnx-lower-opt", path=sysconfig.get_path("scripts")):
    opt = f'"{sys.executable}" "{root / "cmake" / "run_opt.py"}"'
    config.substitutions.append((r"\bonnx-lower-opt\b", opt))
