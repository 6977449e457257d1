"""Windows off the border get code of their own: their loops unroll, and their divisor folds."""

from collections.abc import Callable, Iterable, Sequence

from ...targets.builtin.control import all_of
from ...targets.builtin.expr import Expr, Index
from ...window.geometry import Axis
from ...window.size import is_at_most, volume
from ..fallback import Condition, either
from .kernel import WindowKernel


def interior_or_border(
    kernel: WindowKernel, rows: Sequence[Index], loads: int, attempt: Callable[[int], Condition]
) -> Condition:
    """`attempt(the number of interior axes)`, for these windows of the first axes."""
    if not has_interior_code(kernel, len(rows), loads):
        return attempt(0)
    interior = is_interior(zip(kernel.axes, rows, strict=False))
    return either(interior, lambda: attempt(len(rows)), lambda: attempt(0))


def has_interior_code(kernel: WindowKernel, rank: int, loads: int) -> bool:
    """For so many first axes, each of whose taps takes so many loads."""
    axes = kernel.axes[:rank]
    unrolls = is_at_most(volume(axis.kernel for axis in axes) * loads, kernel.tiling.unroll)
    unrolls &= all(axis.is_regular for axis in axes)
    return unrolls or all(axis.stays_inside() for axis in axes)


def is_interior(windows: Iterable[tuple[Axis[Expr], Index]]) -> Condition:
    ends = [(window, *axis.interior()) for axis, window in windows if not axis.stays_inside()]
    return all_of(*(all_of(window >= first, window < stop) for window, first, stop in ends))
