"""LpNormalization: x over its norm along one axis, and 0 where that is 0."""

from .... import kit
from ....kit import FLOATS, Declined, Node, Operator, Plan, Schema
from ....window.norms import norm
from ..norms import axis_of
from ..windows import BFLOAT_FROM_22


def _read(node: Node) -> Plan:
    if (p := node.integer("p", 2)) not in (1, 2):
        raise Declined(f"p = {p}: must be 1 or 2")
    source = kit.read_input(node, 0)
    x = source.to(source.element.widened)
    length = kit.reduce_row(x, norm(x.element, p))
    y = x / kit.select(length == 0, 1, length)
    return kit.map_rows(y.to(source.element), [axis_of(node)])


_SCHEMAS = Schema(1, (FLOATS,), ("axis", "p")).then(BFLOAT_FROM_22)
LP_NORMALIZATION = Operator("LpNormalization", _SCHEMAS, _read)
