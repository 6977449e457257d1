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
from ...plans.backward import Scatter
from ...window.geometry import Axis
from ...window.size import flat_index, maximum, unflatten_index, volume
from ..builtin.backward import checked_axes
from ..builtin.bridge import Inputs
from ..builtin.control import all_of, loop
from ..builtin.expr import Expr, Index, State, as_expr, constant
from ..builtin.generic import filled, generate, index, loop_dims
from ..builtin.tensors import Tensor, crop, either, flatten, is_empty, unflatten
from .elementwise import holds_anywhere
from .gather import over_holders


def emit_scatter(plan: Scatter, inputs: Inputs) -> list[Tensor]:
    values, indices, axes = inputs[plan.values], inputs[plan.indices], checked_axes(plan, inputs)
    sizes = [axis.size for axis in axes]
    if is_empty([*values.sizes, *sizes]):
        return [filled(sizes, 0, values.element)]
    is_unusual = _has_strays(plan, indices, axes) | (volume(a.outputs for a in axes) == 0)
    return [
        either(
            is_unusual,
            lambda: _one_by_one(plan, values, indices, axes),
            lambda: _gathered(plan, values, indices, axes),
        )
    ]


def _has_strays(plan: Scatter, indices: Tensor, axes: Sequence[Axis[Expr]]) -> Expr:
    """Whether some index lies in its plane, but outside its own window."""
    dims = range(len(axes))[-plan.plane_rank :]
    sizes = [axes[dim].size for dim in dims]

    def is_stray(target: Expr) -> Expr:
        flat = target.to(Element.INDEX)
        is_written = (flat >= 0) & (flat < volume(sizes))
        at = unflatten_index(select(is_written, flat, 0), sizes)
        ends = [(index(dim), *axes[dim].holders(x)) for dim, x in zip(dims, at, strict=True)]
        is_home = all_of(*((own >= first) & (own < stop) for own, first, stop in ends))
        return is_written & ~as_expr(is_home, Element.BOOL)

    return holds_anywhere(len(axes), [(indices, loop_dims(len(axes)))], is_stray)


def _gathered(plan: Scatter, values: Tensor, indices: Tensor, axes: Sequence[Axis[Expr]]) -> Tensor:
    sizes, plane = [axis.size for axis in axes], slice(-plan.plane_rank, None)

    def element() -> list[Expr]:
        here = [index(dim) for dim in range(len(axes))[plane]]
        own = as_expr(flat_index(here, sizes[plane]), Element.INT64)
        if plan.adds:
            zero = constant(0, values.element.widened)

            def term(at: Sequence[Index]) -> State:
                return (select(indices[at] == own, values[at].to(zero.element), zero),)

            (total,) = over_holders(axes, term, (zero,), lambda a, b: (a[0] + b[0],), True)
            return [(zero + total).to(values.element)]

        def later(a: State, b: State) -> State:
            return a[0] | b[0], select(b[0], b[1], a[1])

        nothing = constant(0, Element.BOOL), constant(0, values.element)
        hit = over_holders(axes, lambda at: (indices[at] == own, values[at]), nothing, later, True)
        return [select(hit[0], hit[1], 0)]

    return generate(sizes, [values.element], element)[0]


def _one_by_one(
    plan: Scatter, values: Tensor, indices: Tensor, axes: Sequence[Axis[Expr]]
) -> Tensor:
    sizes, counts = [axis.size for axis in axes], [axis.outputs for axis in axes]
    plane, per_plane = (volume(each[-plan.plane_rank :]) for each in (sizes, counts))
    element, length = values.element, volume(sizes)
    values, indices = flatten(values), flatten(indices)
    if plan.adds:
        values = _converted(values, element.widened)
    zeros = filled([length + 1], 0, values.element)

    def step(i: Expr, state: State) -> State:
        result, target = replace(zeros, value=state[0].value), indices[[i]].to(Element.INDEX)
        start = i // maximum(per_plane, 1) * plane if plan.plane_rank < len(axes) else 0
        # An index outside its plane goes to a spare element.
        at = select((target >= 0) & (target < plane), target + start, length)
        value = result[[at]] + values[[i]] if plan.adds else values[[i]]
        operands = value.value, result.value, at.value
        return (Expr(create("tensor.insert", result.value.type, *operands), result.element),)

    (result,) = loop(0, volume(counts), (Expr(zeros.value, zeros.element),), step)
    kept = crop(replace(zeros, value=result.value), [0], [length])
    return unflatten(_converted(kept, element), sizes)


def _converted(flat: Tensor, element: Element) -> Tensor:
    if flat.element is element:
        return flat
    return generate(flat.sizes, [element], lambda x: [x.to(element)], [(flat, loop_dims(1))])[0]
