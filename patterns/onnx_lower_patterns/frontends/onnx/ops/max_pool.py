"""MaxPool, with its Indices, and GlobalMaxPool."""

from .... import kit
from ....kit import FLOATS, Element, Node, Operator, Plan, Schema
from ....window.reducers import ArgMax, Max, position_type
from ..windows import BFLOAT_FROM_22, WINDOW_ATTRIBUTES


def _read(node: Node) -> Plan:
    x, windows = kit.read_input(node, 0), kit.pool_windows(node)
    column_major = node.flag("storage_order")
    if not node.has_result(1):
        return kit.reduce_windows(x, windows, Max(x.element))
    plane = node.operand_type(0).shape[2:]
    reducer = ArgMax(x.element, position_type(plane, windows[2:]), len(plane), column_major)
    return kit.reduce_windows(x, windows, reducer)


_SCHEMAS = Schema(1, (FLOATS,), WINDOW_ATTRIBUTES).then(
    Schema(8, attributes=("storage_order",), max_outputs=2),
    Schema(10, attributes=("ceil_mode", "dilations")),
    Schema(11),
    Schema(12, ((Element.INT8, Element.UINT8),)),
    BFLOAT_FROM_22,
)
MAX_POOL = Operator("MaxPool", _SCHEMAS, _read)
GLOBAL_MAX_POOL = Operator("GlobalMaxPool", Schema(1, (FLOATS,)).then(BFLOAT_FROM_22), _read)
