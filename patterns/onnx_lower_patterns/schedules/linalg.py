"""Which of linalg's ops reduce a plan's windows."""

from collections.abc import Sequence

from ..plans.reduce import Reduce
from ..window.geometry import Axis, has_modest_padding
from ..window.reducer import MAX_PLAIN_SUM, Reducer
from ..window.size import S, is_at_most, static_or, volume
from .schedule import Constraints, Reduction

_MIN_OVERLAP = 8
"""From so many windows on each element of an axis, doubling beats a loop over the taps."""


def linalg_reduction(pool: Reduce, constraints: Constraints) -> Reduction:
    if constraints.unrolled_taps or _takes_loops(pool):
        return Reduction.LOOPS
    return Reduction.ONE_OP if is_one_pool(pool.reducer, pool.axes) else Reduction.CHAIN


def is_lifted(reducer: Reducer) -> bool:
    """Whether elements become states before the reduction, and not in its body."""
    return len(reducer.identity) == 1 and not reducer.has_positions


def _takes_loops(pool: Reduce) -> bool:
    """Whether no affine map fits, or a chain would pad without bound or add too many terms."""
    axes, reducer = pool.axes, pool.reducer
    if not all(axis.is_regular for axis in axes):
        return True
    is_accurate = all(_is_short(reducer, [a]) or (is_lifted(reducer) and doubles(a)) for a in axes)
    return not (is_accurate and has_modest_padding(axes))


def is_one_pool(reducer: Reducer, axes: Sequence[Axis[S]]) -> bool:
    return _is_short(reducer, axes) and not (is_lifted(reducer) and any(map(doubles, axes)))


def _is_short(reducer: Reducer, axes: Sequence[Axis[S]]) -> bool:
    is_exact = reducer.idempotent or not reducer.compute.is_float
    return is_exact or is_at_most(volume(static_or(a.kernel, 2**62) for a in axes), MAX_PLAIN_SUM)


def doubles(axis: Axis[S]) -> bool:
    """Whether its windows overlap so much that they are made of partial windows."""
    overlaps = static_or(axis.kernel, 0) >= _MIN_OVERLAP * axis.stride
    return overlaps and not is_at_most(axis.outputs, _MIN_OVERLAP - 1)
