"""Windows that are too wide or too long for one reduction take one for each axis, or several."""

from collections.abc import Sequence
from dataclasses import replace

from ...schedules.linalg import doubles, is_one_pool
from ...window.doubling import levels
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import clamp, is_equal, maximum, minimum, static_or
from ..builtin.expr import Expr, Index, State
from ..builtin.generic import generate, loop_dims
from ..builtin.tensors import Tensor, crop
from .pooling import Lift, pool

_LEVEL_COST = 3
"""A trip through memory costs as much as this many more taps."""


def chain(
    reducer: Reducer,
    source: Tensor,
    axes: Sequence[Axis[Expr]],
    lift: Lift | None,
    drops: Sequence[int],
) -> list[Tensor]:
    """`pool`, in as many steps as pay."""
    if is_one_pool(reducer, axes):
        return pool(reducer, [source], axes, lift=lift, drops=drops)
    states, wide = [source], [] if lift else [axis for axis in axes if doubles(axis)]
    for dim, axis in reversed(list(enumerate(axes))):
        if axis in wide:
            states = [_doubled(reducer, states[0], dim, axis)]
        elif dim in drops or not axis.is_unpooled:
            alone, dropped = _alone(states[0], dim, axis), [dim] if dim in drops else []
            states, lift = pool(reducer, states, alone, lift=lift, drops=dropped), None
    return states


def _alone(source: Tensor, dim: int, axis: Axis[Expr]) -> list[Axis[Expr]]:
    return [axis if d == dim else Axis(n, n) for d, n in enumerate(source.sizes)]


def _doubled(reducer: Reducer, source: Tensor, dim: int, axis: Axis[Expr]) -> Tensor:
    """Each level is a dilated pool over the one before. Only the last has the stride."""
    last, size = source, source.sizes[dim]
    for level in levels(static_or(axis.kernel, 1), reducer.idempotent, _LEVEL_COST):
        step = replace(axis, kernel=len(level.parts), dilation=level.parts.step * axis.dilation)
        if level.taps != axis.kernel:
            starts = maximum(size - (level.taps - 1) * axis.dilation, 0)
            step = replace(step, stride=1, outputs=starts)
        (last,) = pool(reducer, [last], _alone(last, dim, step))
        if level.singles:
            step = replace(step, kernel=len(level.singles), dilation=axis.dilation)
            last = _with_singles(reducer, last, source, dim, step, level.singles.start)
    return last


def _with_singles(
    reducer: Reducer, totals: Tensor, source: Tensor, dim: int, step: Axis[Expr], first: int
) -> Tensor:
    """Merges the windows `step`, which start at tap `first`, into the totals."""
    rank, size = len(source.sizes), source.sizes[dim]
    # The bounds matter only where no window fits.
    start = minimum(first * step.dilation, size)
    offsets: list[Index] = [start if d == dim else 0 for d in range(rank)]
    if is_equal(step.kernel, 1):
        taps = crop(
            source, offsets, totals.sizes, [step.stride if d == dim else 1 for d in range(rank)]
        )
        inputs = [(x, loop_dims(rank)) for x in (totals, taps)]

        def merged(total: Expr, tap: Expr) -> State:
            return reducer.merge((total,), (tap.to(total.element),))

        return generate(totals.sizes, [totals.element], merged, inputs)[0]
    span = clamp(step.outputs * step.stride + (step.extent - step.stride), 0, size - start)
    rest = crop(source, offsets, [span if d == dim else n for d, n in enumerate(source.sizes)])
    return pool(reducer, [rest], _alone(rest, dim, step), totals=[totals])[0]
