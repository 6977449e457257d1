"""A Transpose is a read along other axes. A plan then runs in the order of its input's memory."""

from collections.abc import Callable

from ..ir.node import Declined, Node
from ..plans.plans import Plan, map_elements
from ..plans.terms import read_input


def _transpose(node: Node) -> Plan:
    source = node.operand_type(0)
    perm = node.integers("perm", range(source.rank)[::-1])
    if sorted(perm) != list(range(source.rank)):
        raise Declined(f"perm = {perm}: not a permutation of {source.rank} axes")
    axes = [perm.index(dim) - source.rank for dim in range(source.rank)]
    return map_elements(read_input(node, 0, axes), tuple(source.shape[dim] for dim in perm))


FORMULAS: dict[str, Callable[[Node], Plan]] = {"Transpose": _transpose}
