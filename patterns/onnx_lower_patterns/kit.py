"""What a pattern needs to read a node into a plan. `onnx_lower` re-exports all of it."""

from .frontends.onnx.schemas import FLOATS, Operator, Schema
from .frontends.onnx.windows import pool_windows, window_attributes
from .ir.constants import constant_integers, constant_values
from .ir.node import Declined, Node
from .ir.types import Element, TensorType
from .numerics.value import Value, select
from .plans.backward import scatter
from .plans.plans import Plan, map_elements, reduce_windows
from .plans.rows import map_rows, reduce_row
from .plans.terms import Term, read_input, read_parameter
from .window.geometry import Window
from .window.reducer import Merging, Place, Reducer
from .window.reducers import Max, Mean, Sum

__all__ = [
    "FLOATS",
    "Declined",
    "Element",
    "Max",
    "Mean",
    "Merging",
    "Node",
    "Operator",
    "Place",
    "Plan",
    "Reducer",
    "Schema",
    "Sum",
    "TensorType",
    "Term",
    "Value",
    "Window",
    "constant_integers",
    "constant_values",
    "map_elements",
    "map_rows",
    "pool_windows",
    "read_input",
    "read_parameter",
    "reduce_row",
    "reduce_windows",
    "scatter",
    "select",
    "window_attributes",
]
