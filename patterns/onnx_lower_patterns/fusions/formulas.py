"""Takes in any formula. Windows of quantized values stay in integers where that is exact.

max(scale * (q - zero))   =  scale * (max(q) - zero)      for a positive scale
mean(scale * (q - zero))  =  scale * mean(q - zero)
"""

from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Node
from ..ir.types import Element
from ..plans.plans import Plan, WindowReduce
from ..plans.quantized import Dequantize, Quantize, quantize, sum_type
from ..plans.terms import Call, Number, Pooled, Term
from ..window.reducers import Average
from .merging import take_in


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    formula = graph.formula(neighbour)
    grown = None if formula is None else take_in(plan, neighbour, graph, formula)
    if not isinstance(grown, WindowReduce):
        return grown
    grown = _in_integers(grown)
    outputs = (replace(output, term=_requantized(output.term)) for output in grown.outputs)
    return replace(grown, outputs=tuple(outputs))


def _in_integers(plan: WindowReduce) -> WindowReduce:
    before, reducer, margin = plan.before, plan.reducer, plan.margin
    if not isinstance(before, Call) or not isinstance(dequantize := before.function, Dequantize):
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
    result = Call(dequantize, (Pooled(0, reducer.result_types[0]),), Element.FLOAT32)
    plan = plan.substituted(lambda x: result if isinstance(x, Pooled) and x.index == 0 else x)
    margin = margin and replace(margin, fill=taps.like(zero))
    return replace(plan, before=taps, reducer=reducer, margin=margin)


def _requantized(term: Term) -> Term:
    """Shortens a quantization of a dequantized result."""
    if not isinstance(term, Call) or not isinstance(outer := term.function, Quantize):
        return term
    (real,) = term.arguments
    if not isinstance(real, Call) or not isinstance(inner := real.function, Dequantize):
        return term
    (steps,) = real.arguments
    if steps.element.is_float:  # An average, which may round the other way beside a tie.
        return quantize(steps * (inner.scale / outer.scale), Number(outer.zero, outer.element))
    is_undone = (inner.scale, inner.zero, steps.element) == (outer.scale, outer.zero, outer.element)
    return steps if is_undone else term
