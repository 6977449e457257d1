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
from ...window.size import ceil_div, clamp, flat_index, is_equal, minimum, unflatten_index, volume
from ..builtin.bridge import Inputs
from ..builtin.control import all_of, loop, require
from ..builtin.expr import Expr, Index, State, as_expr, constant
from ..builtin.fold import fold_window
from ..builtin.generic import filled, generate, index, loop_dims
from ..builtin.tensors import Tensor, crop, either, flatten, is_empty, unflatten
from .elementwise import holds_anywhere

_UNROLLED = 16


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
            _has_strays(indices, axes) | (volume(axis.outputs for axis in axes) == 0),
            lambda: _one_by_one(values, indices, sizes),
            lambda: _from_windows(values, indices, axes),
        )
    ]


def _has_strays(indices: Tensor, axes: Sequence[Axis[Expr]]) -> Expr:
    """Whether some index lies in the output, but outside its own window."""
    sizes = [axis.size for axis in axes]

    def is_stray(target: Expr) -> Expr:
        flat = target.to(Element.INDEX)
        is_written = (flat >= 0) & (flat < volume(sizes))
        at = unflatten_index(select(is_written, flat, 0), sizes)
        taps = [
            x - axis.start(index(dim)) for dim, (x, axis) in enumerate(zip(at, axes, strict=True))
        ]
        is_home = all_of(*((t >= 0) & (t < a.kernel) for t, a in zip(taps, axes, strict=True)))
        return is_written & ~as_expr(is_home, Element.BOOL)

    return holds_anywhere(len(axes), [(indices, loop_dims(len(axes)))], is_stray)


def _from_windows(values: Tensor, indices: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    sizes = [axis.size for axis in axes]
    trips = [ceil_div(axis.kernel, axis.stride) for axis in axes]

    def later(a: State, b: State) -> State:
        return a[0] | b[0], select(b[0], b[1], a[1])

    def element() -> list[Expr]:
        here = [index(dim) for dim in range(len(axes))]
        own = as_expr(flat_index(here, sizes), Element.INT64)

        def window(at: Sequence[Index]) -> State:
            """Whether it points here, and its value. To look at one twice does no harm."""
            at = [clamp(x, 0, axis.outputs - 1) for x, axis in zip(at, axes, strict=True)]
            return indices[at] == own, values[at]

        counts = [
            minimum(n, a.outputs) if not is_equal(n, 1) else 1
            for n, a in zip(trips, axes, strict=True)
        ]
        firsts = [
            minimum((x + a.pad_begin) // a.stride, a.outputs - 1) - (n - 1)
            for x, a, n in zip(here, axes, counts, strict=True)
        ]
        steps = [
            Axis(axis.outputs, axis.size, count) for axis, count in zip(axes, counts, strict=True)
        ]
        nothing = constant(0, Element.BOOL), constant(0, values.element)
        ranges = [(0, count) for count in counts]
        is_hit, value = fold_window(steps, firsts, ranges, window, nothing, later, _UNROLLED)
        return [select(is_hit, value, 0)]

    return generate(sizes, [values.element], element)[0]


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
