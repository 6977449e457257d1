"""DequantizeLinear and QuantizeLinear, with the windows in integers where that is exact.

max(scale * (q - zero))   =  scale * (max(q) - zero)      for a positive scale
mean(scale * (q - zero))  =  scale * mean(q - zero)
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..ir.node import Declined, Node
from ..ir.types import Element
from ..numerics.value import V
from ..plans.plans import Plan, WindowReduce, map_elements
from ..plans.quantized import quantize, sum_type
from ..plans.terms import Call, Number, Pooled, Term, read_input, read_parameter
from ..window.reducers import Average
from . import elementwise
from .graph import Graph

_FLOAT = Element.FLOAT32
_STORED = (Element.INT8, Element.UINT8, Element.INT16, Element.UINT16)


@dataclass(frozen=True)
class _Dequantize:
    """With constants, and a scale so ordinary that no sum leaves float32's normal range."""

    scale: float
    zero: int

    def __call__(self, x: V) -> V:
        steps = x if x.element.is_float else (x.to(Element.INT32) - self.zero).to(_FLOAT)
        return steps * self.scale


@dataclass(frozen=True)
class _Quantize:
    scale: float
    zero: int
    element: Element

    def __call__(self, x: V) -> V:
        return quantize(x / self.scale, x.number(self.zero, self.element))


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    grown = elementwise.fuse(plan, neighbour, graph) if neighbour.operator in FORMULAS else None
    if not isinstance(grown, WindowReduce):
        return grown
    grown = _in_integers(grown)
    outputs = (replace(output, term=_requantized(output.term)) for output in grown.outputs)
    return replace(grown, outputs=tuple(outputs))


def _in_integers(plan: WindowReduce) -> WindowReduce:
    before, reducer, margin = plan.before, plan.reducer, plan.margin
    if not isinstance(before, Call) or not isinstance(dequantize := before.function, _Dequantize):
        return plan
    if margin and not (isinstance(margin.fill, Number) and margin.fill.value == 0):
        return plan
    (stored,) = before.arguments
    if reducer.picks_element and dequantize.scale > 0 and plan.is_never_empty():
        taps, zero = stored, dequantize.zero
    elif type(reducer) is Average and (total := sum_type(plan, stored.element)):
        taps, zero, dequantize = stored.to(total) - dequantize.zero, 0, replace(dequantize, zero=0)
    else:
        return plan
    reducer = reducer.on(taps.element)
    result = Call(dequantize, (Pooled(0, reducer.result_types[0]),), _FLOAT)
    plan = plan.substituted(lambda x: result if isinstance(x, Pooled) and x.index == 0 else x)
    margin = margin and replace(margin, fill=taps.like(zero))
    return replace(plan, before=taps, reducer=reducer, margin=margin)


def _requantized(term: Term) -> Term:
    """Shortens a quantization of a dequantized result."""
    if not isinstance(term, Call) or not isinstance(outer := term.function, _Quantize):
        return term
    (real,) = term.arguments
    if not isinstance(real, Call) or not isinstance(inner := real.function, _Dequantize):
        return term
    (steps,) = real.arguments
    if steps.element.is_float:  # An average, which may round the other way beside a tie.
        return quantize(steps * (inner.scale / outer.scale), Number(outer.zero, outer.element))
    is_undone = (inner.scale, inner.zero, steps.element) == (outer.scale, outer.zero, outer.element)
    return steps if is_undone else term


def _dequantize(node: Node) -> Plan:
    x = read_input(node, 0)
    scale, zero = _parameters(node, x.element)
    if known := _ordinary(scale, zero):
        term: Term = Call(_Dequantize(*known), (x,), _FLOAT)
    else:
        term = (x.to(Element.INT32) - zero.to(Element.INT32)).to(_FLOAT) * scale
    return map_elements(term, node.operand_type(0).shape)


def _quantize(node: Node) -> Plan:
    x, element = read_input(node, 0), node.result_type(0).element
    scale, zero = _parameters(node, element)
    if x.element is not _FLOAT or node.integer("precision", 0):
        raise Declined("it is fused only in float32")
    known = _ordinary(scale, zero)
    term = Call(_Quantize(*known, element), (x,), element) if known else quantize(x / scale, zero)
    return map_elements(term, node.operand_type(0).shape)


def _parameters(node: Node, stored: Element) -> tuple[Term, Term]:
    """The scale and the zero point, for the whole tensor or along one axis."""
    rank, scale = node.operand_type(0).rank, node.operand_type(1)
    if stored not in _STORED or scale.element is not _FLOAT:
        raise Declined("it is fused only between float32 and integers of 8 or 16 bits")
    if node.integer("block_size", 0) or scale.rank > 1:
        raise Declined("it has a scale for each block")

    def parameter(index: int) -> Term:
        axis = node.integer("axis", 1) % max(rank, 1) - max(rank, 1)
        return read_parameter(node, index, [axis] * node.operand_type(index).rank)

    return parameter(1), parameter(2) if node.has_operand(2) else Number(0, stored)


def _ordinary(scale: Term, zero: Term) -> tuple[float, int] | None:
    if isinstance(scale, Number) and isinstance(zero, Number) and 2**-60 < abs(scale.value) < 2**60:
        return scale.value, int(zero.value)
    return None


FORMULAS: dict[str, Callable[[Node], Plan]] = {
    "DequantizeLinear": _dequantize,
    "QuantizeLinear": _quantize,
}
