"""Reshapes that only add or drop axes of size 1, which are reads along other axes."""

from collections.abc import Callable

from ..ir.constants import constant_integers
from ..ir.node import Declined, Node
from ..ir.types import Shape
from ..plans.plans import Plan, map_elements
from ..plans.terms import read_input


def _squeeze(node: Node) -> Plan:
    shape = node.operand_type(0).shape
    dropped = _axes(node, len(shape))
    if not dropped and None in shape:
        raise Declined("which axes it drops is known only at run time")
    kept = (n for dim, n in enumerate(shape) if (dim not in dropped if dropped else n != 1))
    return _with_shape(node, tuple(kept))


def _unsqueeze(node: Node) -> Plan:
    rank, sizes = node.result_type(0).rank, iter(node.operand_type(0).shape)
    added = _axes(node, rank)
    return _with_shape(node, tuple(1 if dim in added else next(sizes, 0) for dim in range(rank)))


def _reshape(node: Node) -> Plan:
    # With one dynamic size, the number of elements says that it is the same on both sides.
    if node.operand_type(0).shape.count(None) > 1:
        raise Declined("it may move elements between its dynamic axes")
    return _with_shape(node, node.result_type(0).shape)


def _axes(node: Node, rank: int) -> set[int]:
    axes = constant_integers(node.operands[1]) if node.has_operand(1) else node.integers("axes", [])
    if axes is None:
        raise Declined("its axes are not constant")
    return {axis + rank if axis < 0 else axis for axis in axes}


def _with_shape(node: Node, shape: Shape) -> Plan:
    source = node.operand_type(0).shape
    if [n for n in source if n != 1] != [n for n in shape if n != 1]:
        raise Declined("it does more than add or drop axes of size 1")
    others = iter([axis for axis, n in enumerate(shape, -len(shape)) if n != 1])
    return map_elements(
        read_input(node, 0, [None if n == 1 else next(others) for n in source]), shape
    )


FORMULAS: dict[str, Callable[[Node], Plan]] = {
    "Flatten": _reshape,
    "Reshape": _reshape,
    "Squeeze": _squeeze,
    "Unsqueeze": _unsqueeze,
}
