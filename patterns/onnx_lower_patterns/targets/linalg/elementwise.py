"""An elementwise plan as one `linalg.generic`, with NumPy's broadcasting."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...ir.types import Element
from ...numerics.value import select
from ...plans.layout import spanned
from ...plans.plans import Compute, Plan
from ...plans.reduce import known_results
from ...plans.rows import Rows
from ...plans.terms import Axes, Read, Term, evaluate, reads_of
from ...window.size import is_equal
from ..builtin.bridge import Inputs
from ..builtin.control import require
from ..builtin.expr import Expr, Index, as_expr, constant, exact_power, shared_constants
from ..builtin.generic import Access, accesses, filled, generate, generic, index, sizes_along
from ..builtin.tensors import Tensor, either, is_empty


def checked(plan: Compute, inputs: Inputs) -> tuple[Compute, list[Index]]:
    """The plan after its run-time checks, over inputs that no longer broadcast, and their sizes."""
    if plan.forbidden:
        _require_nowhere(plan, inputs, *plan.forbidden)
    plan = replace(plan, forbidden=None)
    if plan.is_aligned or not (plan.is_elementwise or Rows.of(plan)):
        return plan, inputs.sizes(plan.input_shape, plan.reads)
    sizes = _broadcast_sizes(plan, inputs)
    wider = {
        (x.value, x.axes): x if y is inputs[x] else inputs.add(y, x.axes)
        for x in plan.reads
        for y in [_broadcast(inputs[x], x.axes, sizes)]
    }
    return replace(plan.with_reads(lambda x: wider[x.value, x.axes]), is_aligned=True), sizes


def emit_formulas(plan: Compute, inputs: Inputs) -> list[Tensor]:
    plan, sizes = checked(plan, inputs)

    def mapped(terms: Sequence[Term], axes: Axes) -> list[Tensor]:
        if all(isinstance(term, Read) and term.axes == axes for term in terms):
            return [inputs[reads_of([term])[0]] for term in terms]
        reads = reads_of(terms)
        placed = [(inputs[read], read.axes) for read in reads]

        def body(*loaded: Expr) -> list[Expr]:
            return compute(terms, list(zip(reads, loaded, strict=True)))

        elements = [term.element for term in terms]
        return generate(sizes_along(axes, sizes), elements, body, accesses(placed, axes))

    return by_layout(plan, mapped)


def by_layout(plan: Plan, build: Callable[[Sequence[Term], Axes], list[Tensor]]) -> list[Tensor]:
    """The plan's outputs, from one call of `build` for those that lie along the same axes."""
    results = {
        axes: iter(build([output.term for output in plan.outputs if output.axes == axes], axes))
        for axes in dict.fromkeys(output.axes for output in plan.outputs)
    }
    return [next(results[output.axes]) for output in plan.outputs]


def compute(
    terms: Sequence[Term], loaded: Sequence[tuple[Read, Expr]], pooled: Sequence[Expr] = ()
) -> list[Expr]:
    with shared_constants():
        return evaluate(terms, loaded, known_results(terms, pooled), constant, exact_power)


def holds_anywhere(loops: int, inputs: Sequence[Access], condition: Callable[..., Expr]) -> Expr:
    """Whether `condition` holds for some elements of the inputs, which span all the loops."""
    if any(is_empty(tensor.sizes) for tensor, _ in inputs):
        return as_expr(0, Element.BOOL)

    def step(*elements: Expr) -> tuple[Expr]:
        return (elements[-1] | condition(*elements[:-1]).to(Element.INT32),)

    return generic(loops, inputs, [(filled([], 0, Element.INT32), [])], step)[0][[]] != 0


def _require_nowhere(plan: Plan, inputs: Inputs, condition: Term, message: str) -> None:
    reads = reads_of([condition])
    axes = tuple(sorted({axis for read in reads for axis in spanned(read.axes)}))

    def holds(*loaded: Expr) -> Expr:
        return compute([condition], list(zip(reads, loaded, strict=True)))[0]

    placed = accesses([(inputs[read], read.axes) for read in reads], axes)
    require(~holds_anywhere(len(axes), placed, holds), f"{plan.name}: {message}")


def _broadcast_sizes(plan: Plan, inputs: Inputs) -> list[Index]:
    """The result's sizes. Those that are unknown until run time are checked then."""
    sizes: list[Index] = [1 if size is None else size for size in plan.input_shape]
    for read in plan.reads:
        for axis, size in zip(read.axes, inputs[read].sizes, strict=True):
            if axis is None or isinstance(size, int):
                continue
            other = sizes[axis]
            if is_equal(other, 1) or other is size:
                sizes[axis] = size
                continue
            require(
                (size == other) | (size == 1) | (other == 1),
                f"{plan.name}: the inputs' sizes on axis {axis + len(sizes)} can't broadcast",
            )
            if isinstance(other, Expr):
                # The minimum keeps reads in bounds in a build that strips assertions.
                sizes[axis] = select(
                    size == 1, other, select(other == 1, size, size.minimum(other))
                )
    return sizes


def _broadcast(x: Tensor, axes: Axes, space: Sequence[Index]) -> Tensor:
    """Repeats x along each dynamic axis that turns out to be 1, which no indexing map can say.

    Where none does, as usual, nothing is copied.
    """
    sizes = sizes_along(axes, space)
    pairs = list(zip(x.sizes, sizes, strict=True))
    differences = [own != size for own, size in pairs if isinstance(own, Expr) and own is not size]
    if not differences:
        return x

    def repeated() -> list[Expr]:
        at = [
            index(dim) if is_equal(own, size) else index(dim).minimum(own - 1)
            for dim, (own, size) in enumerate(pairs)
        ]
        return [x[at]]

    differs = functools.reduce(Expr.__or__, differences)
    return either(differs, lambda: generate(sizes, [x.element], repeated)[0], lambda: x.cast(sizes))
