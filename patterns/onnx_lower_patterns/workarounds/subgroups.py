"""IREE's Vulkan backend spreads a reduction over a subgroup if its step is one op."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.types import Element
from ..numerics.value import V, select
from ..plans.keys import on_keys
from ..plans.plans import Plan, WindowReduce
from ..plans.rows import Rowwise, reduce_row
from ..plans.terms import Call, Term, rebuilt
from ..window.reducers import Max
from ..window.size import is_equal, static_or, volume

_SMALLEST_SUBGROUP = 8
_MAX_SLOW_ELEMENTS = 2**16
"""One lane takes fewer ops than integers do, and on a CPU ten times as long."""
_KEY = Element.INT32
_LOWEST_KEY = -0x7F800001
"""That of -inf."""


class _MaxInOneLane(Max):
    """A step that uses the total twice is left alone."""

    merging = None

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return (select(a[0].is_nan(), a[0], a[0].maximum(b[0])),)


def dropped_nan(plan: Plan, graph: Graph) -> Iterator[Plan]:
    if isinstance(plan, Rowwise):
        hazards = {id(x) for x in plan.reductions if _is_spread(plan.pooling(x))}

        def mended(old: Term, new: Term) -> Term:
            if id(old) in hazards and isinstance(new, Call):
                return reduce_row(new.arguments[0], _MaxInOneLane(new.element))
            return new

        yield from [plan.with_terms(rebuilt(plan.terms, mended))] if hazards else []
    elif isinstance(plan, WindowReduce) and _is_spread(plan):
        element, count = plan.before.element, math.prod(n or 1 for n in plan.input_shape)
        if count > _MAX_SLOW_ELEMENTS and element.widened is Element.FLOAT32:
            yield on_keys(plan, _key, lambda key: _float(key).to(element))
        else:
            yield replace(plan, reducer=_MaxInOneLane(element))


def _is_spread(plan: WindowReduce) -> bool:
    if type(plan.reducer) is not Max or not plan.before.element.is_float:
        return False
    pooled = [axis for axis in plan.axes if not is_equal(axis.kernel, 1)]
    taps = volume(static_or(axis.kernel, 0) for axis in pooled)
    return taps % _SMALLEST_SUBGROUP == 0 and all(is_equal(axis.outputs, 1) for axis in pooled)


def _key(x: Term) -> Term:
    return select(x.is_nan(), _KEY.highest, _mirrored(x.to(Element.FLOAT32).bitcast(_KEY)))


def _float(key: Term) -> Term:
    return _mirrored(key.maximum(_LOWEST_KEY)).bitcast(Element.FLOAT32)


def _mirrored(bits: Term) -> Term:
    """The bits of negative floats rise as those fall."""
    return bits ^ (bits >> 31 & _KEY.highest)
