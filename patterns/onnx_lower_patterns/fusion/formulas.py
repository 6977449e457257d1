"""Fuses any formula. Windows of quantized values stay in integers where that is exact.

max(scale * (q - zero))   =  scale * (max(q) - zero)      for a positive scale
mean(scale * (q - zero))  =  scale * mean(q - zero)
"""

from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.node import Node
from ..ir.types import Element
from ..plans.plans import Plan
from ..plans.quantized import Dequantize, Quantize, quantize, sum_type
from ..plans.reduce import OtherResult, Reduce
from ..plans.terms import Call, Number, Term
from ..window.reducers import Average
from .fuser import take_in


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    formula = graph.formula(neighbour)
    grown = None if formula is None else take_in(plan, neighbour, graph, formula)
    if grown is None or grown.pool is None:
        return grown
    grown = _in_integers(grown, grown.pool)
    outputs = (replace(output, term=_requantized(output.term)) for output in grown.outputs)
    return replace(grown, outputs=tuple(outputs))


def _in_integers(plan: Plan, pool: Reduce) -> Plan:
    real, reducer, margin = pool.body, pool.reducer, pool.margin
    if not isinstance(real, Call) or not isinstance(dequantize := real.function, Dequantize):
        return plan
    if margin and not (isinstance(margin.fill, Number) and margin.fill.value == 0):
        return plan
    (stored,) = real.arguments
    if reducer.picks_element and dequantize.scale > 0 and pool.is_never_empty():
        taps, zero = stored, dequantize.zero
    elif type(reducer) is Average and (total := sum_type(pool, stored.element)):
        taps, zero, dequantize = stored.to(total) - dequantize.zero, 0, replace(dequantize, zero=0)
    else:
        return plan
    margin = margin and replace(margin, fill=taps.like(zero))
    steps = replace(pool, body=taps, reducer=reducer.on(taps.element), margin=margin)

    def changed(old: Term, new: Term) -> Term:
        if isinstance(old, OtherResult):
            return replace(old, of=steps)
        return Call(dequantize, (steps,), Element.FLOAT32) if old is pool else new

    return plan.rebuilt(changed)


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
