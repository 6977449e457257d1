"""From a `torch.export` program to MLIR. Each module in here imports PyTorch."""

import importlib.util

from onnx_lower._loading.errors import InvalidModel


def require_pytorch() -> None:
    if not importlib.util.find_spec("torch"):
        raise InvalidModel("a .pt2 file needs PyTorch, which the torch extra installs")
