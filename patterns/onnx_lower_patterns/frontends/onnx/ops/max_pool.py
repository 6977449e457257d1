"""MaxPool, with its Indices, and GlobalMaxPool."""

import math
from collections.abc import Sequence

from .... import kit
from ....ir.types import Shape
from ....kit import FLOATS, Element, Node, Operator, Plan, Schema, Window
from ....window.reducers import ArgMax, Max
from ..windows import BFLOAT_FROM_22, WINDOW_ATTRIBUTES


def _read(node: Node) -> Plan:
    x, windows = kit.read_input(node, 0), kit.pool_windows(node)
    column_major = node.flag("storage_order")
    if not node.has_result(1):
        return kit.reduce_windows(x, windows, Max(x.element))
    plane = node.operand_type(0).shape[2:]
    reducer = ArgMax(x.element, _position_type(plane, windows[2:]), len(plane), column_major)
    return kit.reduce_windows(x, windows, reducer)


def _position_type(plane: Shape, windows: Sequence[Window]) -> Element:
    """Positions may be counted from a corner of the padding."""
    pairs = zip(plane, windows, strict=True)
    span = math.prod(math.inf if n is None else n + w.pad_begin + w.extent for n, w in pairs)
    return Element.INT32 if span < Element.INT32.highest else Element.INT64


_SCHEMAS = Schema(1, (FLOATS,), WINDOW_ATTRIBUTES).then(
    Schema(8, attributes=("storage_order",), max_outputs=2),
    Schema(10, attributes=("ceil_mode", "dilations")),
    Schema(11),
    Schema(12, ((Element.INT8, Element.UINT8),)),
    BFLOAT_FROM_22,
)
MAX_POOL = Operator("MaxPool", _SCHEMAS, _read)
GLOBAL_MAX_POOL = Operator("GlobalMaxPool", Schema(1, (FLOATS,)).then(BFLOAT_FROM_22), _read)
