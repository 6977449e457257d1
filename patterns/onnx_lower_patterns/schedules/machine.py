"""What schedules assume of the processor. A kernel is right on any, and fastest on that one."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ir.types import Element
from ..numerics.power_methods import Method, Power
from ..options import Options
from ..plans.terms import Call, Term, walk
from ..window.size import S, Size, maximum, minimum
from .schedule import ScratchSizes

CACHE_LINE_BYTES = 64
SCRATCH_BYTES = 32 * 1024
"""For a whole launch. So much stays in the first cache, and IREE allows no more on the stack."""
_WORKGROUPS_FROM_BYTES = {2**17: 8, 2**21: 32, 2**24: 256}
"""IREE's threads claim workgroups eight at a time, so two would split 24 of them 16 to 8."""


@dataclass(frozen=True)
class Machine:
    bits: int
    """The width of a vector register."""
    has_fma: bool
    """Whether formulas may count on a fused multiply-add, as fast powers and quotients do."""

    @staticmethod
    def of(options: Options) -> "Machine":
        bits = options.vector_bits or _host_vector_bits()
        return Machine(bits, bits > 128 and not options.plain)

    @property
    def registers(self) -> int:
        return 16 if self.bits == 256 else 32

    def formula_lanes(self, formulas: Iterable[Term]) -> int:
        """For long formulas. With few registers in flight, they wait on their own results."""
        if self.bits < 256:
            return self.bits // 32
        functions = (term.function for term in walk(formulas) if isinstance(term, Call))
        powers = [each for each in functions if isinstance(each, Power) and each.is_costly]
        types = {each.compute for each in powers}
        if not all(element.is_float for element in types):
            return self.bits // 32
        if Element.FLOAT64 in types:
            return self.bits // 16
        # A run-time exponent needs more registers, and a root's formula is short.
        is_folded = all(x.method is Method.FLOAT and x.constant is not None for x in powers)
        return self.bits // 8 if is_folded else 32


def lanes_for(count: object, most: int) -> int:
    """No more lanes than it takes to hold `count` elements, but at least four."""
    return min(most, max(4, 1 << (count - 1).bit_length())) if isinstance(count, int) else most


def lanes_wasting_little(count: int, most: int, least: int) -> int:
    """The widest of these vectors whose last step over `count` elements overlaps little."""
    while most > least and -count % most * 6 > count:
        most //= 2
    return most


def scratch_bytes(scratch: ScratchSizes) -> int:
    """Each part of a state is an array of its own, which starts on a cache line."""
    arrays = ((element, length) for elements, length in scratch for element in elements)
    return sum(length * element.bits // 8 + CACHE_LINE_BYTES for element, length in arrays)


def workgroups_for(bytes_moved: Size[S]) -> Size[S]:
    count: Size[S] = 1
    for least_bytes, workgroups in _WORKGROUPS_FROM_BYTES.items():
        count = maximum(count, minimum(bytes_moved // least_bytes, 1) * workgroups)
    return count


@functools.cache
def _host_vector_bits() -> int:
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    levels = {*simd.get("baseline", ()), *simd.get("found", ())}
    return 512 if "X86_V4" in levels else 256 if "X86_V3" in levels else 128
