"""What the kernels assume of the processor."""

import functools
from collections.abc import Iterable

import numpy as np

from ..ir.types import Element
from ..numerics.power_methods import Power
from ..plans.plans import Plan
from ..plans.terms import Call, Term, walk
from ..targets.builtin.expr import Index
from ..window.size import maximum, minimum

_WORKGROUPS_FROM_BYTES = {2**17: 8, 2**21: 32, 2**24: 256}
"""IREE's threads claim workgroups eight at a time, so two would split 24 of them 16 to 8."""


def vector_bits(plan: Plan) -> int:
    """The vector width to plan for. A kernel is right on any processor, and fastest on that one."""
    return plan.options.vector_bits or _host_vector_bits()


def takes_quick_powers(plan: Plan) -> bool:
    """They need a processor that surely has a fused multiply-add."""
    return vector_bits(plan) > 128 and not plan.options.plain


def costly_lanes(bits: int, formulas: Iterable[Term]) -> int:
    """With few registers in flight, a long formula waits on its own results."""
    if bits < 256:
        return bits // 32
    functions = (term.function for term in walk(formulas) if isinstance(term, Call))
    types = {each.compute for each in functions if isinstance(each, Power) and each.is_costly}
    if not all(element.is_float for element in types):
        return bits // 32
    if Element.FLOAT64 in types:
        return bits // 16
    return 32 if types else bits // 8


def workgroups_for(bytes_moved: Index) -> Index:
    count: Index = 1
    for least_bytes, workgroups in _WORKGROUPS_FROM_BYTES.items():
        count = maximum(count, minimum(bytes_moved // least_bytes, 1) * workgroups)
    return count


@functools.cache
def _host_vector_bits() -> int:
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    levels = {*simd.get("baseline", ()), *simd.get("found", ())}
    return 512 if "X86_V4" in levels else 256 if "X86_V3" in levels else 128
