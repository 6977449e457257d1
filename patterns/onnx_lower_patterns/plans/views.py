"""Nodes that are reads of input 0 along other axes. A plan then runs in its input's order."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..ir.annotations import symbolic_shape
from ..ir.bindings import ir
from ..ir.node import Declined, Node
from ..ir.types import Shape
from .plans import Plan, map_elements
from .terms import read_input


def transposed(node: Node, perm: Sequence[int]) -> Plan:
    source = node.operand_type(0)
    if sorted(perm) != list(range(source.rank)):
        raise Declined(f"perm = {perm}: not a permutation of {source.rank} axes")
    axes = [perm.index(dim) - source.rank for dim in range(source.rank)]
    return map_elements(read_input(node, 0, axes), tuple(source.shape[dim] for dim in perm))


def reshaped(node: Node) -> Plan:
    # With one dynamic size, the number of elements says that it is the same on both sides.
    old, new = node.operand_type(0).shape, node.result_type(0).shape
    if old.count(None) > 1:
        bound = _dynamic_sizes(node.operands[0], old)
        if not bound or bound != _dynamic_sizes(node.results[0], new):
            raise Declined("it may move elements between its dynamic axes")
    return with_unit_axes(node, new)


def _dynamic_sizes(value: ir.Value, shape: Shape) -> list[Hashable]:
    pairs = zip(symbolic_shape(value) or (), shape, strict=False)
    return [expression for expression, size in pairs if size is None]


def expanded(node: Node) -> Plan:
    """The size analysis tells whether a dynamic size stays, or may be 1 and grow."""
    old, new = node.operand_type(0).shape, node.result_type(0).shape
    pairs = zip(reversed(old), reversed(new), strict=False)
    if len(old) > len(new) or any(size not in (1, wanted) for size, wanted in pairs):
        raise Declined("it may expand a dynamic size that turns out to be 1")
    return map_elements(read_input(node, 0), new)


def with_unit_axes(node: Node, shape: Shape) -> Plan:
    source = node.operand_type(0).shape
    if [n for n in source if n != 1] != [n for n in shape if n != 1]:
        raise Declined("it does more than add or drop axes of size 1")
    others = iter([axis for axis, n in enumerate(shape, -len(shape)) if n != 1])
    return map_elements(
        read_input(node, 0, [None if n == 1 else next(others) for n in source]), shape
    )
