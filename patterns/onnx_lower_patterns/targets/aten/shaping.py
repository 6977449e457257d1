"""Ops that move a tensor's elements, or reduce them."""

import math
from collections.abc import Sequence

from ...ir.types import Element
from ...numerics.value import select
from ...plans.terms import Axes
from .ops import Dim
from .tensor import Tensor


def unsqueeze(x: Tensor, axis: int) -> Tensor:
    return Tensor.of("unsqueeze", (*x.shape[:axis], 1, *x.shape[axis:]), x.element, x, axis)


def unsqueeze_end(x: Tensor, count: int) -> Tensor:
    """Appends axes of size 1, so that `x` broadcasts against earlier axes of another tensor."""
    for _ in range(count):
        x = unsqueeze(x, len(x.shape))
    return x


def shaped_like(x: Tensor, other: Tensor) -> Tensor:
    """Broadcasts `x` to the other's sizes without naming them, which TOSA can't if dynamic."""
    is_number = other == other  # Equal branches would fold to one, and lose the sizes.
    return select(is_number, x, select(is_number, 0, x))


def pad(x: Tensor, pads: Sequence[tuple[Dim, Dim]], value: float) -> Tensor:
    """Pads the last `len(pads)` axes at their beginnings and ends."""
    if not any(map(any, pads)):
        return x
    if x.element is Element.INT16:  # torch-mlir can't convert its pad to TOSA.
        return pad(x.to(Element.INT32), pads, value).to(x.element)
    first = len(x.shape) - len(pads)
    pairs = zip(x.shape[first:], pads, strict=True)
    padded = (None if size is None else size + sum(ends) for size, ends in pairs)
    flat = [amount for pair in reversed(pads) for amount in pair]
    fill = float(value) if x.element.is_float else int(value)
    return Tensor.of("constant_pad_nd", (*x.shape[:first], *padded), x.element, x, flat, fill)


def pad_end(x: Tensor, axis: int, amount: int, value: float) -> Tensor:
    return pad(x, [(0, amount)] + [(0, 0)] * (len(x.shape) - axis - 1), value)


def narrow(x: Tensor, axis: int, start: int, size: Dim) -> Tensor:
    shape = (*x.shape[:axis], size, *x.shape[axis + 1 :])
    return Tensor.of("slice.Tensor", shape, x.element, x, axis, start, size + start, 1)


def take(x: Tensor, axis: int, indices: Tensor) -> Tensor:
    shape = (*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :])
    return Tensor.of("index_select", shape, x.element, x, axis, indices)


def split_axis(x: Tensor, axis: int, sizes: Sequence[Dim]) -> Tensor:
    shape = (*x.shape[:axis], *sizes, *x.shape[axis + 1 :])
    return Tensor.of("unflatten.int", shape, x.element, x, axis, list(sizes))


def in_blocks(x: Tensor, axis: int, length: int) -> Tensor:
    """Splits a static axis, padded with zeros. At most one of the others is dynamic."""
    size = x.shape[axis] or 0
    x, sizes = pad_end(x, axis, -size % length, 0), [-(-size // length), length]
    if None not in x.shape or 0 in x.shape:
        return split_axis(x, axis, sizes)
    shape = (*x.shape[:axis], *sizes, *x.shape[axis + 1 :])  # TOSA unflattens no dynamic tensor.
    return Tensor.of("view", shape, x.element, x, [-1 if n is None else n for n in shape])


def squeeze(x: Tensor, axis: int) -> Tensor:
    return Tensor.of("squeeze.dim", x.shape[:axis] + x.shape[axis + 1 :], x.element, x, axis)


def reduce(name: str, x: Tensor, axes: Sequence[int]) -> Tensor:
    """`amax`, `mean.dim` or `sum.dim_IntList`. The axes stay, with size 1."""
    shape = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    dtype = [] if name == "amax" else [None]
    return Tensor.of(name, shape, x.element, x, list(axes), True, *dtype)


def flatten(x: Tensor) -> Tensor:
    count = None if None in x.shape else math.prod(size or 0 for size in x.shape)
    return Tensor.of("flatten.using_ints", [count], x.element, x, 0, len(x.shape) - 1)


def placed(x: Tensor, own: Axes, axes: Sequence[int | None]) -> Tensor:
    """A tensor that lies along `own`, as one that broadcasts along `axes`."""
    sizes = dict(zip(own, x.shape, strict=True))
    ends = list(axes[len(axes) - len(own) :]) if len(own) <= len(axes) else None
    if ends is not None and all(a is None or a == b for a, b in zip(own, ends, strict=True)):
        return x
    for dim in reversed(range(len(own))):
        if own[dim] is None or own[dim] not in axes:
            x = squeeze(x, dim)
    kept = [axis for axis in own if axis is not None and axis in axes]
    order = [axis for axis in axes if axis in kept]
    if order != kept:
        dims = [kept.index(axis) for axis in order]
        x = Tensor.of("permute", [sizes[axis] for axis in order], x.element, x, dims)
    for dim, axis in enumerate(axes):
        if axis not in kept:
            x = unsqueeze(x, dim)
    return x
