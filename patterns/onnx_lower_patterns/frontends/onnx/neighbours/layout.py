"""Transposes, Expand, and reshapes that only add or drop axes of size 1."""

from collections.abc import Callable

from ....ir.constants import constant_integers
from ....ir.node import Declined, Node
from ....plans.plans import Plan
from ....plans.views import expanded, reshaped, transposed, with_unit_axes
from .sizes import shape_operand


def _squeeze(node: Node) -> Plan:
    shape = node.operand_type(0).shape
    dropped = _axes(node, len(shape))
    if not dropped and None in shape:
        raise Declined("which axes it drops is known only at run time")
    kept = (n for dim, n in enumerate(shape) if (dim not in dropped if dropped else n != 1))
    return with_unit_axes(node, tuple(kept))


def _unsqueeze(node: Node) -> Plan:
    rank, sizes = node.result_type(0).rank, iter(node.operand_type(0).shape)
    added = _axes(node, rank)
    return with_unit_axes(node, tuple(1 if dim in added else next(sizes, 0) for dim in range(rank)))


def _axes(node: Node, rank: int) -> set[int]:
    axes = constant_integers(node.operands[1]) if node.has_operand(1) else node.integers("axes", [])
    if axes is None:
        raise Declined("its axes are not constant")
    return {axis + rank if axis < 0 else axis for axis in axes}


def _expand(node: Node) -> Plan:
    source = node.operand_type(0)
    if None in source.shape and len(shape_operand(node)) != source.rank:
        raise Declined("the sizes that it expands to are not those of a tensor")
    return expanded(node)


def _transpose(node: Node) -> Plan:
    return transposed(node, node.integers("perm", range(node.operand_type(0).rank)[::-1]))


FORMULAS: dict[str, Callable[[Node], Plan]] = {
    "Expand": _expand,
    "Flatten": reshaped,
    "Reshape": reshaped,
    "Squeeze": _squeeze,
    "Transpose": _transpose,
    "Unsqueeze": _unsqueeze,
}
