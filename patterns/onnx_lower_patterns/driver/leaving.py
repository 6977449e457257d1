"""Names each pool, power and norm that a run has neither lowered nor declined, and says why."""

from __future__ import annotations

import re
from collections.abc import Collection

from ..ir.bindings import ir
from ..ir.node import Declined, Node, nodes_in
from .ledger import Ledger
from .setup import Setup

NOT_CHOSEN = "it is not among the operators to lower"
_IN_OUR_FIELD = re.compile(r"pool|pow|lrn|norm(?!al(?!iz))", re.IGNORECASE)
"""A "normal" is a random number, but a "normalization" is a norm."""


def report_the_rest(
    root: ir.Operation, setup: Setup, ledger: Ledger, operators: Collection[str]
) -> None:
    """`operators` are all that we have patterns for, whether or not this run uses them."""
    unfused = {
        (each.operator, str(each.location)): each.reason
        for node in ledger.report.lowered
        for each in node.unfused
    }
    for node in nodes_in(root):
        if not _IN_OUR_FIELD.search(node.operator) or ledger.left(node.op):
            continue
        if reason := unfused.get((node.operator, str(node.op.location))):
            ledger.leave(node.op, f"its neighbour did not take it in: {reason}")
        elif node.operator in operators:
            ledger.leave(node.op, NOT_CHOSEN)
        else:
            ledger.leave(node.op, _why_no_neighbour(node, setup))


def _why_no_neighbour(node: Node, setup: Setup) -> str:
    neighbours = setup.neighbours
    read = neighbours.formulas.get(node.operator) or neighbours.reductions.get(node.operator)
    if read is None:
        return "there is no pattern for it"
    try:
        with node.op.location:
            read(node)
    except Declined as reason:
        return str(reason)
    return "it is lowered only as the neighbour of another node, and none took it in"
