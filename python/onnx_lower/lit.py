"""A lit configuration for tests of patterns, ours or a user's. See docs/kit.md."""

import os
import shutil
import sys
import sysconfig
from typing import Any

__all__ = ["configure"]


def configure(config: Any) -> None:
    """Makes a test of each .mlir file under a `lit.cfg.py`, with the tools of lit's own Python."""
    from lit.formats import ShTest  # type: ignore[import-untyped]

    config.name = "onnx_lower"
    config.test_format = ShTest()
    config.suffixes = [".mlir"]

    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    config.environment["PATH"] = path
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        if name in os.environ:
            config.environment[name] = os.environ[name]

    # Quoted, since a path may hold spaces. lit fills in its own %s and %t afterwards.
    for name, text in (("%s", "%s"), ("%t", "%t"), ("%python", sys.executable)):
        # A user's own substitution, such as %target, may start with the same letters.
        config.substitutions.append((f"{name}(?![A-Za-z_])", f'"{text}"'))
    # LLVM ships its FileCheck on PyPI for x86-64 Linux only.
    if not shutil.which("FileCheck", path=path):
        config.substitutions.append((r"(?<!%)\bFileCheck\b", "filecheck"))
