"""DequantizeLinear and QuantizeLinear as formulas."""

from collections.abc import Callable

from ....ir.node import Declined, Node
from ....ir.types import Element
from ....plans.plans import Plan, map_elements
from ....plans.quantized import STORED, Dequantize, Quantize, is_safe_scale, quantize
from ....plans.terms import Call, Number, Term, read_input, read_parameter

_FLOAT = Element.FLOAT32


def _dequantize(node: Node) -> Plan:
    x = read_input(node, 0)
    scale, zero = _parameters(node, x.element)
    if known := _safe_constants(scale, zero):
        term: Term = Call(Dequantize(*known), (x,), _FLOAT)
    else:
        term = (x.to(Element.INT32) - zero.to(Element.INT32)).to(_FLOAT) * scale
    return map_elements(term, node.operand_type(0).shape)


def _quantize(node: Node) -> Plan:
    x, element = read_input(node, 0), node.result_type(0).element
    scale, zero = _parameters(node, element)
    if x.element is not _FLOAT or node.integer("precision", 0):
        raise Declined("it is fused only in float32")
    known = _safe_constants(scale, zero)
    term = Call(Quantize(*known, element), (x,), element) if known else quantize(x / scale, zero)
    return map_elements(term, node.operand_type(0).shape)


def _parameters(node: Node, stored: Element) -> tuple[Term, Term]:
    """The scale and the zero point, for the whole tensor or along one axis."""
    rank, scale = node.operand_type(0).rank, node.operand_type(1)
    if stored not in STORED or scale.element is not _FLOAT:
        raise Declined("it is fused only between float32 and integers of 8 or 16 bits")
    if node.integer("block_size", 0) or scale.rank > 1:
        raise Declined("it has a scale for each block")

    def parameter(index: int) -> Term:
        axis = node.integer("axis", 1) % max(rank, 1) - max(rank, 1)
        return read_parameter(node, index, [axis] * node.operand_type(index).rank)

    return parameter(1), parameter(2) if node.has_operand(2) else Number(0, stored)


def _safe_constants(scale: Term, zero: Term) -> tuple[float, int] | None:
    if isinstance(scale, Number) and isinstance(zero, Number) and is_safe_scale(scale.value):
        return scale.value, int(zero.value)
    return None


FORMULAS: dict[str, Callable[[Node], Plan]] = {
    "DequantizeLinear": _dequantize,
    "QuantizeLinear": _quantize,
}
