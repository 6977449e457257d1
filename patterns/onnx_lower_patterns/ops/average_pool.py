"""AveragePool and GlobalAveragePool."""

from .. import kit
from ..kit import FLOATS, Element, Node, Operator, Plan, Schema
from ..plans.pool_windows import WINDOW_ATTRIBUTES
from ..window.reducers import Average


def _read(node: Node) -> Plan:
    x, windows = kit.read_input(node, 0), kit.pool_windows(node)
    return kit.reduce_windows(x, windows, Average(x.element, node.flag("count_include_pad")))


_BFLOAT = Schema(22, ((Element.BFLOAT16,),))
_SCHEMAS = Schema(1, (FLOATS,), WINDOW_ATTRIBUTES).then(
    Schema(7, attributes=("count_include_pad",)),
    Schema(10, attributes=("ceil_mode",)),
    Schema(11),
    Schema(19, attributes=("dilations",)),
    _BFLOAT,
)
AVERAGE_POOL = Operator("AveragePool", _SCHEMAS, _read)
GLOBAL_AVERAGE_POOL = Operator("GlobalAveragePool", Schema(1, (FLOATS,)).then(_BFLOAT), _read)
