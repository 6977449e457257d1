"""An executor that tiles and vectorizes with the transform dialect, and runs the result.

python -m onnx_lower.e2e examples/cases --executor examples/executors/vectorizing.py
"""

from pathlib import Path

from onnx_lower.executors import mlir

SCHEDULE = Path(__file__).with_name("schedule.mlir")


def optimize(module):
    passes = f"transform-preload-library{{transform-library-paths='{SCHEDULE}'}}"
    return mlir.run_passes(module, f"{passes},transform-interpreter,canonicalize")


def compile(source):
    return mlir.jit(optimize(mlir.to_linalg(mlir.read(source))))
