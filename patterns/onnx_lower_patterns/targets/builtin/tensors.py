"""Builtin tensors, and the ops that only move their elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...ir.bindings import create, create_op, ir
from ...ir.types import Element, TensorType
from ...window.size import is_equal, volume
from .control import when
from .expr import Expr, Index, State, as_expr


@dataclass(frozen=True, eq=False)
class Tensor:
    value: ir.Value
    element: Element
    sizes: Sequence[Index]

    def __getitem__(self, indices: Sequence[Index]) -> Expr:
        at = [as_expr(index).value for index in indices]
        return Expr(create("tensor.extract", self.element.builtin(), self.value, *at), self.element)

    def cast(self, sizes: Sequence[Index]) -> Tensor:
        """The same tensor, with more or less known of its sizes."""
        return Tensor(cast(self.value, tensor_type(sizes, self.element)), self.element, sizes)


def tensor_type(sizes: Sequence[Index], element: Element) -> ir.Type:
    return TensorType(tuple(n if isinstance(n, int) else None for n in sizes), element).builtin()


def run_time(sizes: Sequence[Index]) -> list[ir.Value]:
    return [size.value for size in sizes if isinstance(size, Expr)]


def static_part(sizes: Sequence[Index]) -> ir.Attribute:
    """The attribute that goes with `run_time(sizes)`."""
    dynamic = ir.ShapedType.get_dynamic_size()
    return ir.DenseI64ArrayAttr.get([n if isinstance(n, int) else dynamic for n in sizes])


def is_empty(sizes: Sequence[Index]) -> bool:
    return any(is_equal(size, 0) for size in sizes)


def empty(sizes: Sequence[Index], element: Element) -> Tensor:
    value = create("tensor.empty", tensor_type(sizes, element), *run_time(sizes))
    return Tensor(value, element, sizes)


def cast(value: ir.Value, result_type: ir.Type) -> ir.Value:
    return value if value.type == result_type else create("tensor.cast", result_type, value)


def either(condition: Expr, then: Callable[[], Tensor], otherwise: Callable[[], Tensor]) -> Tensor:
    """`when` for two tensors of the same sizes, which must be known before the branch."""
    built: list[Tensor] = []

    def branch(build: Callable[[], Tensor]) -> State:
        built.append(build())
        return (Expr(built[-1].value, built[-1].element),)

    (result,) = when(condition, lambda: branch(then), lambda: branch(otherwise))
    return Tensor(result.value, result.element, built[0].sizes)


def pad(source: Tensor, widths: Sequence[tuple[Index, Index]], value: Expr | float) -> Tensor:
    before, after = ([ends[side] for ends in widths] for side in (0, 1))
    if all(is_equal(amount, 0) for amount in (*before, *after)):
        return source
    sizes = [n + (lo + hi) for n, (lo, hi) in zip(source.sizes, widths, strict=True)]
    filler = as_expr(value, source.element)
    op = create_op(
        "tensor.pad",
        [tensor_type(sizes, source.element)],
        [[source.value], run_time(before), run_time(after)],
        regions=1,
        static_low=static_part(before),
        static_high=static_part(after),
    )
    with ir.InsertionPoint(op.regions[0].blocks.append(*[ir.IndexType.get()] * len(sizes))):
        ir.Operation.create("tensor.yield", [], [filler.value])
    return Tensor(op.result, source.element, sizes)


def crop(
    source: Tensor, offsets: Sequence[Index], sizes: Sequence[Index], strides: Sequence[int] = ()
) -> Tensor:
    if all(map(is_equal, source.sizes, sizes)):
        return source
    op = create_op(
        "tensor.extract_slice",
        [tensor_type(sizes, source.element)],
        [[source.value], run_time(offsets), run_time(sizes), []],
        static_offsets=static_part(offsets),
        static_sizes=static_part(sizes),
        static_strides=static_part(strides or [1] * len(sizes)),
    )
    return Tensor(op.result, source.element, sizes)


def collapse(source: Tensor, groups: Sequence[Sequence[int]]) -> Tensor:
    """Makes one axis of each group of neighbouring axes."""
    if len(groups) == len(source.sizes):
        return source
    sizes = [volume(source.sizes[axis] for axis in group) for group in groups]
    result = tensor_type(sizes, source.element)
    value = create("tensor.collapse_shape", result, source.value, reassociation=_groups(groups))
    return Tensor(value, source.element, sizes)


def expand(source: Tensor, groups: Sequence[Sequence[int]], sizes: Sequence[Index]) -> Tensor:
    """The inverse of `collapse`."""
    if len(sizes) == len(source.sizes):
        return source
    value = create(
        "tensor.expand_shape",
        tensor_type(sizes, source.element),
        source.value,
        *run_time(sizes),
        reassociation=_groups(groups),
        static_output_shape=static_part(sizes),
    )
    return Tensor(value, source.element, sizes)


def flatten(source: Tensor) -> Tensor:
    rank = len(source.sizes)
    return collapse(source, [range(rank)]) if rank else expand(source, [], [1])


def unflatten(flat: Tensor, sizes: Sequence[Index]) -> Tensor:
    return expand(flat, [range(len(sizes))], sizes) if sizes else collapse(flat, [])


def _groups(groups: Sequence[Sequence[int]]) -> ir.Attribute:
    return ir.Attribute.parse(str([list(group) for group in groups]))
