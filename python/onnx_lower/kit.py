"""What an operator or a fusion of your own needs. See docs/kit.md."""

from onnx_lower_patterns import kit as _kit
from onnx_lower_patterns.analysis.graph import Graph
from onnx_lower_patterns.frontends.aten.arguments import Arguments
from onnx_lower_patterns.fusion.fuser import take_in
from onnx_lower_patterns.kit import *  # noqa: F403

__all__ = ["Arguments", "Graph", "take_in"]
__all__ += _kit.__all__
