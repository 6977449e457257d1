"""`linalg.generic` over builtin tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...ir.bindings import create, create_op, ir
from ...ir.types import Element
from ...plans.terms import Axes
from ...window.size import is_equal
from .expr import Expr, Index, State, constant
from .tensors import Tensor, empty, is_empty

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


def generic(
    loops: int, inputs: Sequence[Access], outputs: Sequence[Access], body: Callable[..., State]
) -> list[Tensor]:
    """A `linalg.generic`, reducing over the last loops, which its outputs lack.

    `body` takes an element of each input and then of each output.
    """
    accesses, parallel = [*inputs, *outputs], len(outputs[0][1])
    kinds = ["parallel"] * parallel + ["reduction"] * (loops - parallel)
    maps = [ir.AffineMap.get(loops, 0, list(indices)) for _, indices in accesses]
    op = create_op(
        "linalg.generic",
        [output.value.type for output, _ in outputs],
        [[tensor.value for tensor, _ in group] for group in (inputs, outputs)],
        regions=1,
        indexing_maps=ir.ArrayAttr.get([ir.AffineMapAttr.get(each) for each in maps]),
        iterator_types=ir.ArrayAttr.get(
            [ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in kinds]
        ),
    )
    elements = [operand.element for operand, _ in accesses]
    block = op.regions[0].blocks.append(*[element.builtin() for element in elements])
    with ir.InsertionPoint(block):
        results = body(*map(Expr, block.arguments, elements))
        ir.Operation.create("linalg.yield", [], [x.value for x in results])
    return [
        Tensor(result, output.element, output.sizes)
        for result, (output, _) in zip(op.results, outputs, strict=True)
    ]


def generate(
    sizes: Sequence[Index],
    element: Element,
    body: Callable[..., Expr],
    inputs: Sequence[Access] = (),
) -> Tensor:
    """A new tensor, each element of which `body` computes from an element of each input.

    It has one result, since IREE's propagation of transposes breaks an op that has two.
    """
    output = empty(sizes, element)
    if is_empty(sizes):
        return output
    outputs = [(output, loop_dims(len(sizes)))]
    return generic(len(sizes), inputs, outputs, lambda *xs: (body(*xs[:-1]),))[0]


def filled(sizes: Sequence[Index], number: float, element: Element) -> Tensor:
    return generate(sizes, element, lambda: constant(number, element))


def map_space(
    sizes: Sequence[Index],
    axes: Axes,
    element: Element,
    body: Callable[..., Expr],
    inputs: Sequence[Placed],
) -> Tensor:
    """`generate` for a tensor that lies along `axes` of a space of these sizes."""
    dims, zero = loop_dims(len(axes)), ir.AffineConstantExpr.get(0)

    def access(tensor: Tensor, own: Axes) -> Access:
        return tensor, [zero if a is None or a not in axes else dims[axes.index(a)] for a in own]

    result_sizes = [1 if axis is None else sizes[axis] for axis in axes]
    return generate(result_sizes, element, body, [access(*placed) for placed in inputs])


def rearranged(tensor: Tensor, own: Axes, sizes: Sequence[Index], axes: Axes) -> Tensor:
    """A copy of a tensor that lies along `own`, in the order of `axes`."""
    return map_space(sizes, axes, tensor.element, lambda x: x, [(tensor, own)])


def without_units(order: Sequence[int], sizes: Sequence[Index]) -> Axes:
    """The `Axes` of a tensor that holds a whole space in this order."""
    return tuple(None if is_equal(sizes[axis], 1) else axis for axis in order)
