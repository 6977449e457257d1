# ruff: noqa: F821
# lit defines `config`. No configure step is needed: the tools come from lit's own environment.
import os
import shutil
import sys
import sysconfig
from pathlib import Path

import lit.formats

root = Path(__file__).parents[2]

config.name = "onnx_lower"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = str(root / "test" / "lit")
config.test_exec_root = os.environ.get("ONNX_LOWER_LIT_OUTPUT", str(root / "build" / "lit"))

path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
config.environment["PATH"] = path
for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

# Quoted, since a checkout's path may hold spaces. lit fills in its own %s and %t afterwards.
paths = {"%s": "%s", "%t": "%t", "%python": sys.executable, "%examples": root / "examples"}
config.substitutions += [(name, f'"{value}"') for name, value in paths.items()]
# Under CMake the packages may be on PYTHONPATH only.
if not shutil.which("onnx-lower-opt", path=sysconfig.get_path("scripts")):
    opt = f'"{sys.executable}" "{root / "cmake" / "run_opt.py"}"'
    config.substitutions.append((r"\bonnx-lower-opt\b", opt))
# LLVM ships its FileCheck on PyPI for x86-64 Linux only.
if not shutil.which("FileCheck", path=path):
    config.substitutions.append((r"\bFileCheck\b", "filecheck"))
