"""A `Scatter`, for which upstream has no op that backends compile.

Indices usually come from a pool, and point into their own windows. Each output can then look at the
few windows that hold it. Any other indices are written one after another.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...ir.bindings import create
from ...ir.types import Element
from ...numerics.value import select
from ...plans.plans import Scatter
from ...window.geometry import Axis
from ...window.reducer import Merging
from ...window.size import ceil_div, clamp, flat_index, minimum, unflatten_index, volume
from ..builtin.bridge import Inputs
from ..builtin.control import all_of, loop, require
from ..builtin.expr import Expr, Index, State, as_expr
from ..builtin.generic import filled, generate, generic, index, loop_dims
from ..builtin.tensors import Tensor, crop, either, empty, flatten, indexed, is_empty, unflatten
from .accumulating import accumulate
from .elementwise import copy_slices, holds_anywhere


def scatter_sizes(plan: Scatter, inputs: Inputs) -> list[Index]:
    """The output's sizes, once the inputs' sizes are checked."""
    values, indices = inputs[plan.values], inputs[plan.indices]
    for own, other in zip(values.sizes, indices.sizes, strict=True):
        if isinstance(is_same := own == other, Expr):
            require(is_same, f"{plan.name}: the indices must have the input's shape")
    sizes: list[Index] = []
    for axis, (known, window) in enumerate(zip(plan.shape, plan.windows, strict=True)):
        if known is not None:
            sizes.append(known)
            continue
        if plan.sizes is None:
            size = as_expr(window.covered(values.sizes[axis]))
        else:
            size = as_expr(inputs[plan.sizes][[axis]])
        require(size >= 0, f"{plan.name}: the output's size on axis {axis} is negative")
        sizes.append(size.maximum(0))
    return sizes


def emit_scatter(plan: Scatter, inputs: Inputs) -> list[Tensor]:
    copy_slices([plan.values, plan.indices], inputs)
    values, indices, sizes = inputs[plan.values], inputs[plan.indices], scatter_sizes(plan, inputs)
    if is_empty([*values.sizes, *sizes]):
        return [filled(sizes, 0, values.element)]
    axes: list[Axis[Expr]] = [
        Axis(size, minimum(count, other), window.extent, window.stride, 1, window.pad_begin)
        for window, size, count, other in zip(
            plan.windows, sizes, values.sizes, indices.sizes, strict=True
        )
    ]
    return [
        either(
            holds_anywhere(_strays(indices, axes)),
            lambda: _one_by_one(values, indices, sizes),
            lambda: _from_windows(values, indices, axes),
        )
    ]


def _strays(indices: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    """1 for each index that lies in the output, but outside its own window."""
    sizes = [axis.size for axis in axes]

    def is_stray(target: Expr) -> Expr:
        flat = target.to(Element.INDEX)
        is_written = (flat >= 0) & (flat < volume(sizes))
        at = unflatten_index(select(is_written, flat, 0), sizes)
        taps = [
            x - axis.start(index(dim)) for dim, (x, axis) in enumerate(zip(at, axes, strict=True))
        ]
        is_home = all_of(*((t >= 0) & (t < a.kernel) for t, a in zip(taps, axes, strict=True)))
        return (is_written & ~as_expr(is_home, Element.BOOL)).to(Element.INT32)

    return generate(indices.sizes, Element.INT32, is_stray, [(indices, loop_dims(len(axes)))])


def _from_windows(values: Tensor, indices: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    rank, sizes, counts = len(axes), [a.size for a in axes], [a.outputs for a in axes]
    trips = [minimum(ceil_div(axis.kernel, axis.stride), axis.outputs) for axis in axes]
    target_of = indexed(indices)

    def step(_: Expr, last: Expr) -> State:
        """Keeps the number of the last value that points here."""
        here, windows = [index(dim) for dim in range(rank)], []
        for dim, axis in enumerate(axes):
            latest = minimum((here[dim] + axis.pad_begin) // axis.stride, axis.outputs - 1)
            windows.append(clamp(latest - index(rank + dim), 0, axis.outputs - 1))
        points_here = target_of(windows) == as_expr(flat_index(here, sizes), Element.INT64)
        number = as_expr(flat_index(windows, counts), Element.INT64)
        return (accumulate(Merging.MAX, last, select(points_here, number, -1), trips),)

    dims, nowhere = loop_dims(2 * rank), filled(sizes, -1, Element.INT64)
    loops = [(empty(trips, Element.INT32), dims[rank:])]
    (winners,) = generic(2 * rank, loops, [(nowhere, dims[:rank])], step)
    source, winner_at = flatten(values), indexed(winners)

    def value() -> Expr:
        winner = winner_at([index(dim) for dim in range(rank)])
        return select(winner < 0, 0, source[[winner.maximum(0)]])

    return generate(sizes, values.element, value)


def _one_by_one(values: Tensor, indices: Tensor, sizes: Sequence[Index]) -> Tensor:
    values, indices, length = flatten(values), flatten(indices), volume(sizes)

    def step(i: Expr, state: State) -> State:
        (result,), target = state, indices[[i]].to(Element.INDEX)
        at = select((target >= 0) & (target < length), target, length)  # Strays go to a spare one.
        operands = values[[i]].value, result.value, at.value
        return (Expr(create("tensor.insert", result.value.type, *operands), result.element),)

    zeros = filled([length + 1], 0, values.element)
    count = minimum(values.sizes[0], indices.sizes[0])
    (result,) = loop(0, count, (Expr(zeros.value, zeros.element),), step)
    return unflatten(crop(replace(zeros, value=result.value), [0], [length]), sizes)
