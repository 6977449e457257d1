"""One step of a reduction, in a form that stays right on a GPU.

IREE's Vulkan backend spreads a reduction over a subgroup if its step is one op and its length may
be a multiple of the subgroup's. That maximum drops NaN, and a step that reads by index then fails
to compile. A step that uses the total twice is left alone.
"""

from collections.abc import Iterable

from ...numerics.value import select
from ...window.reducer import Merging
from ...window.size import static_or, volume
from ..builtin.expr import Expr, Index

_SMALLEST_SUBGROUP = 8


def accumulate(merging: Merging, total: Expr, x: Expr, trips: Iterable[Index]) -> Expr:
    merged = total.maximum(x) if merging is Merging.MAX else total + x
    if volume(static_or(count, 0) for count in trips) % _SMALLEST_SUBGROUP:
        return merged
    if total.element.is_float:
        return select(total.is_nan(), total, merged)
    return select(x > total if merging is Merging.MAX else x != 0, merged, total)
