"""Lowers the pools, powers and norms of ONNX and PyTorch, as MLIR imports them. See docs/api.md."""

import importlib
from typing import TYPE_CHECKING

# A command can't handle Ctrl-C until this file has run, so MLIR is imported only on first use.
if TYPE_CHECKING:
    from onnx_lower._api import *  # noqa: F403
else:

    def __getattr__(name):
        if name == "__all__" or not name.startswith("_"):
            api = importlib.import_module("onnx_lower._api")
            if name == "__all__" or name in getattr(api, "__all__", ()):
                return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*globals(), *__getattr__("__all__")]
