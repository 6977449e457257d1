"""linalg's structured ops over builtin tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from ...ir.bindings import create, create_op, ir
from ...ir.types import Element
from ...plans.terms import Axes
from ...window.size import is_equal
from .expr import Expr, Index, State, constant
from .tensors import Tensor, collapse, empty, expand, is_empty

Access = tuple[Tensor, Sequence["ir.AffineExpr"]]
"""A tensor, and its indices in terms of the loops."""
Placed = tuple[Tensor, Axes]
"""A tensor, and the axes of a space that run along its own."""


def index(loop: int) -> Expr:
    """The current iteration's coordinate, inside a `generic`."""
    dim = ir.IntegerAttr.get(Element.INT64.builtin(), loop)
    return Expr(create("linalg.index", ir.IndexType.get(), dim=dim), Element.INDEX)


def loop_dims(count: int) -> list[ir.AffineExpr]:
    return [ir.AffineDimExpr.get(axis) for axis in range(count)]


def structured(
    name: str,
    inputs: Sequence[Tensor | Expr],
    outputs: Sequence[Tensor],
    body: Callable[..., State],
    **attributes: ir.Attribute,
) -> list[Tensor]:
    """A linalg op. `body` takes an element of each input and then of each output."""
    op = create_op(
        f"linalg.{name}",
        [output.value.type for output in outputs],
        [[operand.value for operand in group] for group in (inputs, outputs)],
        regions=1,
        **attributes,
    )
    elements = [operand.element for group in (inputs, outputs) for operand in group]
    block = op.regions[0].blocks.append(*[element.builtin() for element in elements])
    with ir.InsertionPoint(block):
        results = body(*map(Expr, block.arguments, elements))
        ir.Operation.create("linalg.yield", [], [x.value for x in results])
    return [replace(old, value=new) for old, new in zip(outputs, op.results, strict=True)]


def generic(
    loops: int, inputs: Sequence[Access], outputs: Sequence[Access], body: Callable[..., State]
) -> list[Tensor]:
    """A `linalg.generic`, reducing over the last loops, which its outputs lack."""
    parallel = len(outputs[0][1])
    kinds = ["parallel"] * parallel + ["reduction"] * (loops - parallel)
    maps = [ir.AffineMap.get(loops, 0, list(indices)) for _, indices in (*inputs, *outputs)]
    return structured(
        "generic",
        [tensor for tensor, _ in inputs],
        [tensor for tensor, _ in outputs],
        body,
        indexing_maps=ir.ArrayAttr.get([ir.AffineMapAttr.get(each) for each in maps]),
        iterator_types=ir.ArrayAttr.get(
            [ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in kinds]
        ),
    )


def generate(
    sizes: Sequence[Index],
    elements: Sequence[Element],
    body: Callable[..., Sequence[Expr]],
    inputs: Sequence[Access] = (),
) -> list[Tensor]:
    """New tensors, whose elements `body` computes from an element of each input."""
    blanks, dims = [empty(sizes, element) for element in elements], loop_dims(len(sizes))
    if is_empty(sizes):
        return blanks
    outputs = [(blank, dims) for blank in blanks]
    return generic(len(sizes), inputs, outputs, lambda *xs: tuple(body(*xs[: len(inputs)])))


def filled(sizes: Sequence[Index], number: float, element: Element) -> Tensor:
    value = constant(number, element)
    return structured("fill", [value], [empty(sizes, element)], lambda x, _: (x,))[0]


def accesses(inputs: Sequence[Placed], axes: Axes) -> list[Access]:
    """How loops along `axes` index each of the inputs."""
    dims, zero = loop_dims(len(axes)), ir.AffineConstantExpr.get(0)
    return [
        (tensor, dims)
        if own == axes
        else (tensor, [zero if a is None or a not in axes else dims[axes.index(a)] for a in own])
        for tensor, own in inputs
    ]


def sizes_along(axes: Axes, sizes: Sequence[Index]) -> list[Index]:
    return [1 if axis is None else sizes[axis] for axis in axes]


def rearranged(tensor: Tensor, own: Axes, sizes: Sequence[Index], axes: Axes) -> Tensor:
    """A tensor that lies along `own`, as one along `axes`. Only another order takes a copy."""
    if (groups := _groups_around(own, axes)) is not None:
        return expand(tensor, groups, sizes_along(axes, sizes))
    if (groups := _groups_around(axes, own)) is not None:
        return collapse(tensor, groups)
    inputs = accesses([(tensor, own)], axes)
    return generate(sizes_along(axes, sizes), [tensor.element], lambda x: [x], inputs)[0]


def _groups_around(fewer: Axes, more: Axes) -> list[range] | None:
    """A group of `more` for each of `fewer`, if the two differ only in axes of size 1."""
    found: list[int] = []
    for dim, axis in enumerate(more):
        if len(found) < len(fewer) and axis == fewer[len(found)]:
            found.append(dim)
        elif axis is not None:
            return None
    if len(found) < len(fewer):
        return None
    return [range(*ends) for ends in pairwise([0, *found[1:], len(more)])] if found else []


def without_units(order: Sequence[int], sizes: Sequence[Index]) -> Axes:
    """The `Axes` of a tensor that holds a whole space in this order."""
    return tuple(None if is_equal(sizes[axis], 1) else axis for axis in order)
