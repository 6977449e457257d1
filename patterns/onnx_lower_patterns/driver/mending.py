"""Applies the workarounds for nodes that stay, once a block's groups are there.

It comes last, since a group that fuses such a node must read it as the model has it.
"""

from __future__ import annotations

from dataclasses import replace

from ..analysis.graph import checked_formula
from ..ir.bindings import ir
from ..ir.node import Declined, Node, operator_of
from ..plans.plans import Compute
from ..targets import TARGETS
from ..workarounds.workaround import Workaround
from .drafts import draft_of, inputs_of
from .erasing import mark_dead
from .ledger import Ledger
from .report import Guard, LoweredNode
from .setup import Setup


def mend_block(block: ir.Block, setup: Setup, ledger: Ledger) -> list[Node]:
    """Returns the ops that it has marked as dead."""
    dead: list[Node] = []
    for op in [view.operation for view in block.operations]:
        workaround = setup.mends.get(operator_of(op) or "")
        if workaround is None or ledger.left(op):
            continue
        node = Node(op, setup.options)
        if mend := workaround.on_nodes.get(node.operator):
            if (value := mend(node)) is None:
                ledger.leave(op)
            else:
                node.results[0].replace_all_uses_with(value)
                dead += mark_dead(node)
            continue
        try:
            _spell_out(node, workaround, setup, ledger)
            dead += mark_dead(node)
        except Declined as reason:
            ledger.leave(op, str(reason))
    return dead


def _spell_out(node: Node, workaround: Workaround, setup: Setup, ledger: Ledger) -> None:
    """In aten's elementwise ops on every target, which the backend fuses as it would the node."""
    plan = checked_formula(node, setup.neighbours.formulas[node.operator])
    assert isinstance(plan, Compute)
    with node.op.location:
        draft = draft_of(replace(plan, is_aligned=True), TARGETS["torch"].emit_formulas)
        others = setup.workarounds if setup.target is TARGETS["torch"] else ()
        applied = [workaround, *(each for each in others if each.on_ops(plan, draft.ops))]
    _, (value,) = draft.place(inputs_of(plan), node.op)
    node.results[0].replace_all_uses_with(value)
    guards = tuple(Guard(each.name, each.reason) for each in applied)
    ledger.report.lowered.append(
        LoweredNode(node.operator, node.name, node.op.location, guards=guards)
    )
