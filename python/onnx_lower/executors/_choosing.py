"""What a command line may name. This imports no compiler."""

from typing import Any

from onnx_lower.executors import Executor, load_executor

STOCK = "stock"
"""In place of a target: leave every node to the executor's own lowering."""


def choose_executor(name: str = "iree", **iree: Any) -> Executor:
    """`iree` may hold IREE's `device`, `flags` and `runner`."""
    if name != "iree":
        return load_executor(name)
    from onnx_lower.executors.iree.executor import Iree  # The others must work without IREE.

    return Iree(**iree)
