"""The names of the package `onnx_lower`."""

from onnx_lower import kit
from onnx_lower._api.finishing import finish
from onnx_lower._api.loading import decompositions, load
from onnx_lower._api.lowering import (
    IREE_FLAGS,
    OPERATORS,
    TARGETS,
    add_pass,
    lower,
    populate_patterns,
)
from onnx_lower_patterns.driver.report import (
    DeclinedNode,
    LeftNode,
    LoweredNode,
    LoweringError,
    Neighbour,
    Report,
)
from onnx_lower_patterns.ir.node import Declined, Node
from onnx_lower_patterns.ir.types import Element, TensorType
from onnx_lower_patterns.numerics.value import select
from onnx_lower_patterns.targets.builtin.expr import Expr
from onnx_lower_patterns.targets.linalg.pattern import elementwise

__all__ = [
    "IREE_FLAGS",
    "OPERATORS",
    "TARGETS",
    "Declined",
    "DeclinedNode",
    "Element",
    "Expr",
    "LeftNode",
    "LoweredNode",
    "LoweringError",
    "Neighbour",
    "Node",
    "Report",
    "TensorType",
    "add_pass",
    "decompositions",
    "elementwise",
    "finish",
    "kit",
    "load",
    "lower",
    "populate_patterns",
    "select",
]
