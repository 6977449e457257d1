"""The number of taps that lie inside the input, for a window in each lane."""

from ..ir.types import Element
from ..targets.builtin.expr import Expr, Index, as_expr, constant_vector
from ..window.geometry import Axis
from ..window.size import clamp, is_at_most, is_static, static_or
from .vectors import iota


def counts_of(axis: Axis[Expr], first: Index, lanes: int, with_padding: bool) -> Index:
    """`Axis.count` for a vector of windows."""
    if isinstance(first, int) and is_static(axis.size):
        counts = [static_or(axis.count(first + lane, with_padding), 0) for lane in range(lanes)]
        return counts[0] if len(set(counts)) == 1 else constant_vector(counts, Element.INT32)
    # Relative to the vector's first window, so that 32-bit lanes serve any size.
    span = lanes * axis.stride + axis.extent + axis.dilation
    if not axis.is_regular or not is_at_most(span, 2**31 - 1):
        return as_expr(axis.count(iota(lanes, Element.INDEX) + first, with_padding))
    starts = constant_vector([lane * axis.stride for lane in range(lanes)], Element.INT32)
    low, high = (
        as_expr(clamp(bound - axis.start(first), 0, span - axis.dilation), Element.INT32)
        for bound in axis.bounds(with_padding)
    )
    first_tap, stop = axis.taps_between(starts, low, high)
    return as_expr(stop - first_tap, Element.INT32)
