"""Reads the inputs and attributes that ONNX's norms share."""

import numpy as np

from ...ir.node import Declined, Node
from ...ir.types import Element
from ...plans.terms import Term, read_input
from ..norms import require_fit
from .schemas import FLOATS

ALL_FLOATS = (*FLOATS, Element.BFLOAT16)
_STASH_TYPES = {1: Element.FLOAT32, 10: Element.FLOAT16, 11: Element.FLOAT64, 16: Element.BFLOAT16}


def epsilon(node: Node, default: float = 1e-5) -> float:
    """A float attribute is a float32, and so is its default. That shows in float64."""
    return node.real("epsilon", float(np.float32(default)))


def stash_type(node: Node) -> Element:
    """The type of the statistics that a node gives."""
    if (number := node.integer("stash_type", 1)) not in _STASH_TYPES:
        raise Declined(f"stash_type = {number}: must be a type of floats")
    return _STASH_TYPES[number]


def widened_input(node: Node) -> Term:
    """Input 0 in the type to compute in. `stash_type` can raise the precision, but not lower it."""
    elements = (node.operand_type(0).element, node.operand_type(1).element, stash_type(node))
    return read_input(node, 0).to(max((x.widened for x in elements), key=lambda x: x.bits))


def axis_of(node: Node) -> int:
    """Counted from the end."""
    rank, axis = node.operand_type(0).rank, node.integer("axis", -1)
    if not -rank <= axis < rank:
        raise Declined(f"axis = {axis}: the input has {rank} axes")
    return axis % rank - rank


def broadcast_input(node: Node, index: int) -> Term | None:
    """An optional input that broadcasts to input 0."""
    if not node.has_operand(index):
        return None
    shape, wanted = (node.operand_type(i).shape for i in (index, 0))
    require_fit(f"input {index}", shape, wanted, may_broadcast=True)
    return read_input(node, index)
