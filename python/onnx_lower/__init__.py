"""Lowers ONNX Pow and the pooling operators, as torch-mlir imports them. See docs/api.md."""

from onnx_lower_patterns.expr import Expr, select
from onnx_lower_patterns.linalg.elementwise import elementwise
from onnx_lower_patterns.node import Declined, Node
from onnx_lower_patterns.types import Element, TensorType

from ._driver import OPERATORS, TARGETS, add_pass, lower, populate_patterns
from ._report import DeclinedNode, LoweredNode, LoweringError, Neighbour, Report

__all__ = [
    "OPERATORS",
    "TARGETS",
    "Declined",
    "DeclinedNode",
    "Element",
    "Expr",
    "LoweredNode",
    "LoweringError",
    "Neighbour",
    "Node",
    "Report",
    "TensorType",
    "add_pass",
    "elementwise",
    "lower",
    "populate_patterns",
    "select",
]
