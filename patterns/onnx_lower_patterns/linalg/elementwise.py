"""Elementwise computations with ONNX's broadcasting."""

import functools
from collections.abc import Callable, Sequence

from torch_mlir import ir

from ..control import State, require, when
from ..expr import Expr, select
from ..meaning.broadcast import broadcast_shape, trailing_axes
from ..meaning.geometry import Size, is_one, is_static
from ..meaning.schemas import check_results
from ..node import Declined, Node
from ..types import Element, TensorType
from .tensors import Tensor, cast, from_torch, generate, index, loop_dims, tensor_type, to_torch


def elementwise(node: Node, formula: Callable[..., Expr]) -> list[ir.Value]:
    """Lowers a node to one `linalg.generic` that applies `formula` to its broadcast inputs."""
    shapes = [node.operand_type(i).shape for i in range(len(node.operands))]
    first_axes = trailing_axes(shapes)
    declared = TensorType.of(node.op.results[0].type)
    if declared is None:
        raise Declined(f"the output is not a ranked tensor: {node.op.results[0].type}")
    check_results(node, [TensorType(broadcast_shape(shapes, first_axes), declared.element)])
    operands = [(from_torch(node, i), first) for i, first in enumerate(first_axes)]
    sizes = broadcast_sizes(node, operands)
    return to_torch(node, [map_elements(sizes, declared.element, operands, formula)])


Placed = tuple[Tensor, int]
"""An operand, and the axis of the result on which its first axis lies."""


def broadcast_sizes(node: Node, operands: Sequence[Placed]) -> list[Size]:
    """The result's sizes. Those that are unknown until run time are checked then."""
    sizes: list[Size] = [1] * max(first + len(x.sizes) for x, first in operands)
    for x, first in operands:
        for axis, size in enumerate(x.sizes, start=first):
            sizes[axis] = _broadcast_pair(node, axis, sizes[axis], size)
    return sizes


def _broadcast_pair(node: Node, axis: int, a: Size, b: Size) -> Size:
    if is_one(a) or is_one(b):
        return b if is_one(a) else a
    if is_static(a, b):
        return a
    if is_static(a):
        a, b = b, a
    require(
        (a == b) | (a == 1) | (b == 1),
        f"{node.operator}: the inputs' sizes on axis {axis} can't broadcast",
    )
    # The minimum keeps reads in bounds in a build that strips assertions.
    return b if is_static(b) else select(a == 1, b, select(b == 1, a, a.minimum(b)))


def map_elements(
    sizes: Sequence[Size],
    element: Element,
    operands: Sequence[Placed],
    formula: Callable[..., Expr],
) -> Tensor:
    """Applies `formula` to the operands, broadcast to `sizes`."""
    dims, zero = loop_dims(len(sizes)), ir.AffineConstantExpr.get(0)
    inputs = []
    for operand, first in operands:
        x = _stretch(operand, sizes[first : first + len(operand.sizes)])
        indices = [
            zero if is_one(n) and not is_one(sizes[axis]) else dims[axis]
            for axis, n in enumerate(x.sizes, first)
        ]
        inputs.append((x, indices))
    return generate(sizes, [element], lambda *xs: (formula(*xs),), inputs)[0]


def _stretch(x: Tensor, sizes: Sequence[Size]) -> Tensor:
    """Repeats x along each dynamic axis that turns out to be 1, which no indexing map can say.

    Where none does, as usual, nothing is copied.
    """
    pairs = list(zip(x.sizes, sizes, strict=True))
    differences = [own != size for own, size in pairs if not is_static(own) and own is not size]
    if not differences:
        return x
    stretched = [own if is_static(own) else size for own, size in pairs]

    def element() -> State:
        return (x[[index(axis).minimum(own - 1) for axis, own in enumerate(x.sizes)]],)

    def copy() -> State:
        return (Expr(generate(stretched, [x.element], element)[0].value, x.element),)

    def keep() -> State:
        return (Expr(cast(x.value, tensor_type(stretched, x.element)), x.element),)

    (result,) = when(functools.reduce(Expr.__or__, differences), copy, keep)
    return Tensor(result.value, x.element, stretched)
