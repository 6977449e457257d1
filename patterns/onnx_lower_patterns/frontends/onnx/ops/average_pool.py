"""AveragePool and GlobalAveragePool."""

from .... import kit
from ....kit import FLOATS, Node, Operator, Plan, Schema
from ....window.reducers import Average
from ..windows import BFLOAT_FROM_22, WINDOW_ATTRIBUTES


def _read(node: Node) -> Plan:
    x, windows = kit.read_input(node, 0), kit.pool_windows(node)
    return kit.reduce_windows(x, windows, Average(x.element, node.flag("count_include_pad")))


_SCHEMAS = Schema(1, (FLOATS,), WINDOW_ATTRIBUTES).then(
    Schema(7, attributes=("count_include_pad",)),
    Schema(10, attributes=("ceil_mode",)),
    Schema(11),
    Schema(19, attributes=("dilations",)),
    BFLOAT_FROM_22,
)
AVERAGE_POOL = Operator("AveragePool", _SCHEMAS, _read)
GLOBAL_AVERAGE_POOL = Operator(
    "GlobalAveragePool", Schema(1, (FLOATS,)).then(BFLOAT_FROM_22), _read
)
