"""LpPool and GlobalLpPool."""

from .... import kit
from ....kit import FLOATS, Declined, Node, Operator, Plan, Schema
from ....window.norms import norm
from ..windows import BFLOAT_FROM_22, WINDOW_ATTRIBUTES

MAX_P = 2**20


def _read(node: Node) -> Plan:
    p = node.real("p", 2.0) if node.opset == 1 else node.integer("p", 2)
    if not 0 < p <= MAX_P:
        raise Declined(f"p = {p}: must be above 0 and at most {MAX_P}")
    x = kit.read_input(node, 0)
    return kit.reduce_windows(x, kit.pool_windows(node), norm(x.element, p))


_SCHEMAS = Schema(1, (FLOATS,), (*WINDOW_ATTRIBUTES, "p")).then(
    Schema(2), Schema(11), Schema(18, attributes=("ceil_mode", "dilations")), BFLOAT_FROM_22
)
LP_POOL = Operator("LpPool", _SCHEMAS, _read)
GLOBAL_LP_POOL = Operator(
    "GlobalLpPool", Schema(1, (FLOATS,), ("p",)).then(Schema(2), BFLOAT_FROM_22), _read
)
