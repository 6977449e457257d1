"""A `Map` as one `linalg.generic` for each output, with ONNX's broadcasting."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from ...ir.node import Origin
from ...ir.types import Element
from ...numerics.power_methods import Power
from ...numerics.value import select
from ...plans.plans import Map
from ...plans.terms import Axes, Read, Term, evaluate, reads_of
from ...window.reducer import Merging
from ...window.size import is_equal
from ..builtin.bridge import Inputs
from ..builtin.control import require
from ..builtin.expr import Expr, Index, as_expr, constant, exact_power
from ..builtin.generic import filled, generate, generic, index, loop_dims, map_space
from ..builtin.tensors import Tensor, either, empty, flatten, indexed, is_empty, pad
from .accumulating import accumulate


def emit_map(plan: Map, inputs: Inputs) -> list[Tensor]:
    copy_slices(plan.reads, inputs)
    if plan.forbidden:
        _require_nowhere(plan, inputs, *plan.forbidden)
    if plan.is_aligned:
        sizes = inputs.sizes(plan.shape, plan.reads)
        tensors = [(read, inputs[read]) for read in plan.reads]
    else:
        sizes = _broadcast_sizes(plan, inputs)
        tensors = [(read, _stretch(inputs[read], read.axes, sizes)) for read in plan.reads]

    def tensor_of(read: Read) -> Tensor:
        return next(tensor for other, tensor in tensors if other.is_same(read))

    return [map_term(output.term, output.axes, sizes, tensor_of) for output in plan.outputs]


def copy_slices(reads: Sequence[Read], inputs: Inputs) -> None:
    for read in {x.value: x for x in reads if x.origin is Origin.SLICE}.values():
        x, sizes = inputs[read], inputs[read].sizes
        if _is_line(sizes):
            # Flattening leaves a line the strided view that it is. Padding doesn't.
            x = pad(x, [0] * len(sizes), [int(not is_equal(size, 1)) for size in sizes], 0)
        inputs[read] = copied(x, sizes)


def _is_line(sizes: Sequence[Index]) -> bool:
    return sum(not is_equal(size, 1) for size in sizes) == 1


def copied(x: Tensor, sizes: Sequence[Index]) -> Tensor:
    """A copy, which repeats the last element along an axis that grows.

    IREE pulls a slice or a widening op into the kernel that reads its result. From a loop of our
    own it then fails, but not from a copy, which it leaves as an op by itself.
    """
    read = indexed(x)

    # Along a single axis, IREE would see through a plain index and drop the copy.
    is_line = _is_line(sizes)

    def coordinate(dim: int) -> Expr:
        is_plain = is_equal(x.sizes[dim], sizes[dim]) and not is_line
        return index(dim) if is_plain else index(dim).minimum(x.sizes[dim] - 1)

    return generate(sizes, x.element, lambda: read([*map(coordinate, range(len(sizes)))]))


def map_term(
    term: Term,
    axes: Axes,
    sizes: Sequence[Index],
    tensor_of: Callable[[Read], Tensor],
    then: Callable[[Expr], Expr] = lambda x: x,
    element: Element | None = None,
) -> Tensor:
    """`then(term)`, of type `element`, as a tensor that lies along `axes`."""
    reads = reads_of([term])

    def body(*loaded: Expr) -> Expr:
        return then(compute([term], list(zip(reads, loaded, strict=True)))[0])

    placed = [(tensor_of(read), read.axes) for read in reads]
    return map_space(sizes, axes, element or term.element, body, placed)


def compute(
    terms: Sequence[Term], loaded: Sequence[tuple[Read, Expr]], pooled: Sequence[Expr] = ()
) -> list[Expr]:
    return evaluate(terms, loaded, pooled, constant, _power)


def _power(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    result = exact_power(power, base, exponent)
    if power.constant != 0:
        return result
    # Never true. Without it x**0 folds to a fill, which IREE can't compile before some ops.
    return select(abs(base) < 0 if base.element.is_float else base * base == 2, base, result)


def _broadcast_sizes(plan: Map, inputs: Inputs) -> list[Index]:
    """The result's sizes. Those that are unknown until run time are checked then."""
    sizes: list[Index] = [1 if size is None else size for size in plan.shape]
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


def _stretch(x: Tensor, axes: Axes, space: Sequence[Index]) -> Tensor:
    """Repeats x along each dynamic axis that turns out to be 1, which no indexing map can say.

    Where none does, as usual, nothing is copied.
    """
    sizes = [1 if axis is None else space[axis] for axis in axes]
    pairs = zip(x.sizes, sizes, strict=True)
    differences = [own != size for own, size in pairs if isinstance(own, Expr) and own is not size]
    if not differences:
        return x
    differs = functools.reduce(Expr.__or__, differences)
    return either(differs, lambda: copied(x, sizes), lambda: x.cast(sizes))


def holds_anywhere(flags: Tensor) -> Expr:
    """Whether a tensor of 0s and 1s holds a 1."""
    if is_empty(flags.sizes):
        return as_expr(0, Element.BOOL)
    # Read by index, so that IREE doesn't fuse its producer, whose result it would put on the stack.
    flat, zero = flatten(flags), filled([], 0, flags.element)
    inputs = [(empty(flat.sizes, flat.element), loop_dims(1))]

    def step(_: Expr, most: Expr) -> tuple[Expr]:
        return (accumulate(Merging.MAX, most, flat[[index(0)]], flat.sizes),)

    (largest,) = generic(1, inputs, [(zero, [])], step)
    return largest[[]] != 0


def _require_nowhere(plan: Map, inputs: Inputs, condition: Term, message: str) -> None:
    reads = reads_of([condition])
    axes = tuple(sorted({axis for read in reads for axis in read.axes if axis is not None}))
    sizes = inputs.sizes(tuple(None if a in axes else 1 for a in range(-len(plan.shape), 0)), reads)
    flags = map_term(condition.to(Element.INT32), axes, sizes, inputs.__getitem__)
    require(~holds_anywhere(flags), f"{plan.name}: {message}")
