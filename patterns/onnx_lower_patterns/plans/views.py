"""Nodes that are reads of input 0 along other axes. A plan then runs in its input's order."""

from collections.abc import Sequence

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
    if node.operand_type(0).shape.count(None) > 1:
        raise Declined("it may move elements between its dynamic axes")
    return with_unit_axes(node, node.result_type(0).shape)


def with_unit_axes(node: Node, shape: Shape) -> Plan:
    source = node.operand_type(0).shape
    if [n for n in source if n != 1] != [n for n in shape if n != 1]:
        raise Declined("it does more than add or drop axes of size 1")
    others = iter([axis for axis, n in enumerate(shape, -len(shape)) if n != 1])
    return map_elements(
        read_input(node, 0, [None if n == 1 else next(others) for n in source]), shape
    )
