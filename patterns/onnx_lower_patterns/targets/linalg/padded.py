"""Ways to reduce a padded copy of a tensor of states. All read through indexing maps alone.

sliced:   out = merge(x[0:n], x[1:n+1], x[2:n+2])     elementwise, so it vectorizes along rows
reduced:  for i, tap: out[i] = merge(out[i], x[i * stride + tap * dilation])
thinned:  out[i] = sliced(x)[i * stride]
"""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

from ...numerics.value import select
from ...window.doubling import levels
from ...window.geometry import Axis
from ...window.reducer import Merging, Reducer
from ...window.size import is_equal, maximum, static_or
from ..builtin.expr import Expr, Index, State
from ..builtin.generic import filled, generate, generic, loop_dims
from ..builtin.tensors import Tensor, crop, empty, pad
from .accumulating import accumulate

_LEVEL_COST = 8
"""A trip through memory costs as much as this many more slices."""
_ROW_MULTIPLE = 16
"""IREE masks every load and store of a row that doesn't end with a whole vector, which is slow."""
_MIN_ROUNDED_ROW = 8 * _ROW_MULTIPLE


def padded(
    reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]], doubles_rows: bool = False
) -> Tensor:
    """The source between identities, with room for one window even where none fits."""
    after = [
        0 if a.stays_inside() else maximum(replace(a, outputs=maximum(a.outputs, 1)).reach, 0)
        for a in axes
    ]
    if doubles_rows and (rows := _rounded_rows(reducer, axes[-1])):
        after[-1] = maximum(rows[0] - axes[-1].pad_begin - axes[-1].size, 0)
    return pad(source, [axis.pad_begin for axis in axes], after, reducer.identity[0])


def sliced(reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    """For unit strides only: IREE's GPU backends fail on a strided slice between two fused ops."""
    sizes = [axis.outputs for axis in axes]
    shifts = itertools.product(*(range(0, static_or(a.extent, 1), a.dilation) for a in axes))
    return _merged(reducer, [crop(source, at, sizes) for at in shifts])


def thinned(reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    """Merges a window at every start, and then keeps those that the strides ask for."""
    for dim, axis in enumerate(axes):
        if not axis.is_unpooled:
            source = _doubled(reducer, source, dim, axis)
    sizes = [a.outputs if a.stride == 1 else n for a, n in zip(axes, source.sizes, strict=True)]
    source = crop(source, [0] * len(sizes), sizes)
    if all(axis.stride == 1 for axis in axes):
        return source
    steps = [Axis(n, a.outputs, stride=a.stride) for a, n in zip(axes, sizes, strict=True)]
    return reduced(reducer, source, steps)


def _doubled(reducer: Reducer, source: Tensor, dim: int, axis: Axis[Expr]) -> Tensor:
    """`sliced` along one axis, in as many levels as pay. Every start gets a window."""
    last, taps = source, static_or(axis.kernel, 1)
    rows = _rounded_rows(reducer, axis) if dim == len(source.sizes) - 1 else []
    for number, level in enumerate(levels(taps, reducer.idempotent, _LEVEL_COST), 1):
        length = rows[number] if rows else source.sizes[dim] - (level.taps - 1) * axis.dilation
        sizes = [length if d == dim else size for d, size in enumerate(source.sizes)]
        parts = [*((last, tap) for tap in level.parts), *((source, tap) for tap in level.singles)]
        slices = [
            crop(tensor, [tap * axis.dilation * (d == dim) for d in range(len(sizes))], sizes)
            for tensor, tap in parts
        ]
        last = _merged(reducer, slices)
    return last


def _rounded_rows(reducer: Reducer, axis: Axis[Expr]) -> list[int]:
    """The length of a long, static row before and after each level. Otherwise nothing."""
    if not isinstance(axis.outputs, int) or axis.outputs < _MIN_ROUNDED_ROW:
        return []
    lengths, for_singles = [(axis.outputs - 1) * axis.stride + 1], 0
    steps = levels(static_or(axis.kernel, 1), reducer.idempotent, _LEVEL_COST)
    for level in reversed(steps):
        for_singles = max(for_singles, lengths[0] + max(level.singles, default=0) * axis.dilation)
        needed = lengths[0] + max(level.parts) * axis.dilation
        if level is steps[0]:
            needed = max(needed, for_singles)
        lengths.insert(0, -(-needed // _ROW_MULTIPLE) * _ROW_MULTIPLE)
    return lengths


def reduced(reducer: Reducer, source: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    """The form that backends know as a pool."""
    pooled = [dim for dim, axis in enumerate(axes) if not axis.is_unpooled]
    dims = loop_dims(len(axes) + len(pooled))
    outputs, taps = dims[: len(axes)], dims[len(axes) :]
    at = list(outputs)
    used: list[Index] = list(source.sizes)
    for dim, tap in zip(pooled, taps, strict=True):
        axis = axes[dim]
        at[dim] = tap if axis.is_whole else outputs[dim] * axis.stride + tap * axis.dilation
        if is_equal(axis.outputs, 1):  # The tap's loop must then span exactly what is left.
            used[dim] = axis.extent
    inputs = [(crop(source, [0] * len(axes), used), at)]
    if not all(axes[dim].is_whole for dim in pooled):
        # It is never read, but gives the reduction's loops their sizes.
        inputs.append((empty([axes[dim].kernel for dim in pooled], source.element), taps))

    def step(x: Expr, *rest: Expr) -> State:
        if reducer.merging is Merging.MAX:
            return (accumulate(Merging.MAX, rest[-1], x, (axes[dim].kernel for dim in pooled)),)
        return reducer.merge(rest[-1:], (x,))

    initial = filled([axis.outputs for axis in axes], reducer.identity[0], source.element)
    return generic(len(dims), inputs, [(initial, outputs)], step)[0]


def _merged(reducer: Reducer, slices: Sequence[Tensor]) -> Tensor:
    if len(slices) == 1:
        return slices[0]

    def merge(*taps: Expr) -> Expr:
        states: list[State] = [(tap,) for tap in taps]
        if reducer.merging is Merging.MAX and (quick := reducer.shortcut) and quick.ignores_nan:
            # Looking for NaN apart from the merge takes half the instructions.
            has_nan = functools.reduce(Expr.__or__, (tap.is_nan() for tap in taps))
            return select(has_nan, math.nan, functools.reduce(quick.merge, states)[0])
        return functools.reduce(reducer.merge, states)[0]

    sizes = slices[0].sizes
    return generate(sizes, slices[0].element, merge, [(x, loop_dims(len(sizes))) for x in slices])
