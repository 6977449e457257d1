"""A `Scatter`, for which upstream has no op that backends compile.

Indices usually come from a pool, and point into their own windows. Each output can then look at the
few windows that hold it. Out-of-window indices are written one after another.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...ir.bindings import create
from ...ir.types import Element
from ...numerics.value import select
from ...plans.backward import Scatter
from ...window.geometry import Axis
from ...window.size import ceil_div, flat_index, is_static, minimum, unflatten_index, volume
from ..builtin.backward import checked_axes
from ..builtin.bridge import Inputs
from ..builtin.control import all_of, loop
from ..builtin.expr import Expr, Index, State, as_expr, constant
from ..builtin.generic import filled, generate, generic, index, loop_dims
from ..builtin.tensors import Tensor, either, flatten, is_empty, unflatten
from .elementwise import holds_anywhere
from .gather import over_covering_windows

_BLOCK = 128
"""The walk over the values skips each run of so many that has no out-of-window index."""


def emit_scatter(plan: Scatter, inputs: Inputs) -> list[Tensor]:
    values, indices, axes = inputs[plan.values], inputs[plan.indices], checked_axes(plan, inputs)
    sizes = [axis.size for axis in axes]
    if is_empty([*values.sizes, *sizes]):
        return [filled(sizes, 0, values.element)]
    job = _Job(plan, values, indices, axes)
    if all(is_static(axis.outputs) or axis.is_unpooled for axis in axes):
        usual = job.gathered()
    else:
        has_values = as_expr(volume(axis.outputs for axis in axes)) > 0
        usual = either(has_values, job.gathered, lambda: filled(sizes, 0, values.element))
    is_needed = holds_anywhere(len(axes), [(indices, loop_dims(len(axes)))], job.is_out_of_window)
    return [either(is_needed, lambda: job.with_out_of_window(usual), lambda: usual)]


@dataclass(frozen=True, eq=False)
class _Job:
    plan: Scatter
    values: Tensor
    indices: Tensor
    axes: Sequence[Axis[Expr]]

    @property
    def sizes(self) -> list[Index]:
        return [axis.size for axis in self.axes]

    @property
    def outer(self) -> int:
        return len(self.axes) - self.plan.plane_rank

    def gathered(self) -> Tensor:
        """The result without the out-of-window indices."""
        values, indices, axes = self.values, self.indices, self.axes

        def element() -> list[Expr]:
            here = self._here()
            own = as_expr(flat_index(here[self.outer :], self.sizes[self.outer :]), Element.INT64)
            if self.plan.adds:
                zero = constant(0, values.element.widened)

                def term(at: Sequence[Index]) -> State:
                    return (select(indices[at] == own, values[at].to(zero.element), zero),)

                (total,) = over_covering_windows(axes, here, term, (zero,), _add, True)
                return [(zero + total).to(values.element)]

            def hit(at: Sequence[Index]) -> State:
                return indices[at] == own, values[at]

            nothing = constant(0, Element.BOOL), constant(0, values.element)
            is_hit, value = over_covering_windows(axes, here, hit, nothing, _later, True)
            return [select(is_hit, value, 0)]

        return generate(self.sizes, [values.element], element)[0]

    def is_out_of_window(self, target: Expr) -> Expr:
        """Whether the current index lies in its plane, but outside its own window."""
        is_written, at = self._placed(target)
        dims = range(self.outer, len(self.axes))
        ends = [(index(dim), *self.axes[dim].covering(at[dim])) for dim in dims]
        is_home = all_of(*((own >= first) & (own < stop) for own, first, stop in ends))
        return is_written & ~as_expr(is_home, Element.BOOL)

    def with_out_of_window(self, usual: Tensor) -> Tensor:
        length, count = volume(self.sizes), volume(axis.outputs for axis in self.axes)
        element = usual.element.widened
        values, targets = _converted(flatten(self.values), element), flatten(self._targets(length))
        start = _converted(flatten(usual), element)

        blocks = _busy_blocks(targets, length)

        def write(step: Expr, state: State) -> State:
            i = blocks[[step // _BLOCK]].to(Element.INDEX) * _BLOCK + (step & _BLOCK - 1)
            is_value, i = i < count, i.minimum(count - 1)
            result, target = replace(start, value=state[0].value), targets[[i]].to(Element.INDEX)
            old = result[[at := target.minimum(length - 1)]]
            new = old + values[[i]] if self.plan.adds else values[[i]]
            operands = select(is_value & (target == at), new, old).value, result.value, at.value
            return (Expr(create("tensor.insert", result.value.type, *operands), element),)

        (result,) = loop(0, blocks.sizes[0] * _BLOCK, (Expr(start.value, element),), write)
        return unflatten(_converted(replace(start, value=result.value), usual.element), self.sizes)

    def _targets(self, none: Index) -> Tensor:
        """Each out-of-window index as a flat place, or `none` if a later in-window one wins."""
        indices, counts = self.indices, [axis.outputs for axis in self.axes]

        def place(target: Expr) -> list[Expr]:
            is_written, at = self.is_out_of_window(target), self._placed(target)[1]
            if not self.plan.adds:
                own, no = as_expr(flat_index(self._here(), counts)), constant(0, Element.BOOL)

                def wins(other: Sequence[Index]) -> State:
                    return ((indices[other] == target) & (own < flat_index(other, counts)),)

                is_written &= ~over_covering_windows(self.axes, at, wins, (no,), _either, False)[0]
            flat = select(is_written, as_expr(flat_index(at, self.sizes)), none)
            return [flat.to(Element.INT64)]

        return generate(counts, [Element.INT64], place, [(indices, loop_dims(len(counts)))])[0]

    def _placed(self, target: Expr) -> tuple[Expr, list[Index]]:
        """Whether the current index lies in its plane, and its coordinates there."""
        plane = self.sizes[self.outer :]
        # An `index` may have only 32 bits.
        is_inside = (target >= 0) & (target < as_expr(volume(plane), target.element))
        at = unflatten_index(select(is_inside, target, 0).to(Element.INDEX), plane)
        return is_inside, [*map(index, range(self.outer)), *at]

    def _here(self) -> list[Index]:
        return [index(dim) for dim in range(len(self.axes))]


def _busy_blocks(targets: Tensor, none: Index) -> Tensor:
    """The numbers of the blocks that have a target, in order."""
    (count,), zero = targets.sizes, as_expr(0, Element.INT64)

    def is_busy() -> State:
        def look(i: Expr, found: State) -> State:
            return (found[0] | (targets[[i]].to(Element.INDEX) < none).to(zero.element),)

        first = index(0) * _BLOCK
        return loop(first, minimum(first + _BLOCK, count), (zero,), look)

    def number() -> State:
        earlier = index(0)

        def count_block(block: Expr, counts: State) -> State:
            seen = counts[0] + busy[[block]]
            return seen, counts[1] + (seen.to(Element.INDEX) <= earlier).to(zero.element)

        return loop(0, busy.sizes[0], (zero, zero), count_block)[1:]

    (busy,) = generate([ceil_div(count, _BLOCK)], [zero.element], is_busy)
    start = filled([], 0, zero.element)
    (total,) = generic(1, [(busy, loop_dims(1))], [(start, [])], lambda x, so_far: (so_far + x,))
    return generate([total[[]].to(Element.INDEX)], [zero.element], number)[0]


def _add(a: State, b: State) -> State:
    return (a[0] + b[0],)


def _either(a: State, b: State) -> State:
    return (a[0] | b[0],)


def _later(a: State, b: State) -> State:
    return a[0] | b[0], select(b[0], b[1], a[1])


def _converted(flat: Tensor, element: Element) -> Tensor:
    if flat.element is element:
        return flat
    return generate(flat.sizes, [element], lambda x: [x.to(element)], [(flat, loop_dims(1))])[0]
