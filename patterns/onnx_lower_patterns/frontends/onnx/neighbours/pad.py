"""A Pad in constant mode."""

from ....analysis.neighbours import Padding
from ....ir.constants import constant_integers
from ....ir.node import Declined, Node
from ....plans.terms import Number, Term, read_parameter


def read(node: Node) -> Padding:
    rank = node.operand_type(0).rank
    if node.text("mode", "constant") != "constant" or node.opset < 2:
        raise Declined("only a Pad in constant mode, from opset 2 on, is fused")
    pads = constant_integers(node.operands[1]) if node.has_operand(1) else node.integers("pads", [])
    axes = constant_integers(node.operands[3]) if node.has_operand(3) else range(rank)
    if pads is None or axes is None or len(pads) != 2 * len(axes):
        raise Declined("its pads are not constant")
    ends = {axis % rank: (pads[i], pads[len(axes) + i]) for i, axis in enumerate(axes)}
    return Padding([ends.get(dim, (0, 0)) for dim in range(rank)], _value(node))


def _value(node: Node) -> Term:
    if not node.has_operand(2):
        return Number(node.real("value", 0), node.operand_type(0).element)
    if set(node.operand_type(2).shape) - {1}:
        raise Declined("its value is not one number")
    return read_parameter(node, 2)
