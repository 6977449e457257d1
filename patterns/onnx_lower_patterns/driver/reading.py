"""Runs one pattern on one node."""

from __future__ import annotations

from collections.abc import Iterable

from ..ir.bindings import ir
from ..ir.node import Node
from ..plans.plans import Plan
from ..plans.results import bind_results
from .drafts import DetachedOps
from .outside import check_plan
from .setup import Pattern


def read(node: Node, pattern: Pattern, is_ours: bool) -> Plan | list[ir.Operation]:
    """The node's plan, or the ops whose results have taken the place of the node's."""

    def run() -> Plan | list[ir.Value]:
        outcome = pattern(node)
        if not isinstance(outcome, Plan):
            return _checked_values(node, outcome)
        if not is_ours:
            check_plan(outcome, f"the pattern for {node.operator}")
        return bind_results(outcome, node)

    with node.op.location:
        draft = DetachedOps()
        outcome = draft.build(run)
        if isinstance(outcome, Plan):
            draft.discard()
            return outcome
        draft.keep(outcome)
    ops, values = draft.place((), node.op)
    for result, value in zip(node.results, values, strict=True):
        result.replace_all_uses_with(value)
    return ops


def _checked_values(node: Node, outcome: object) -> list[ir.Value]:
    # The bindings' lists have no __iter__.
    is_list = isinstance(outcome, Iterable) or hasattr(outcome, "__len__")
    values = list(outcome) if is_list else None  # type: ignore[call-overload]
    if values is None or not all(isinstance(value, ir.Value) for value in values):
        raise TypeError(
            f"the pattern for {node.operator} gave a {type(outcome).__name__}, "
            "but must give a plan, or a list with an MLIR value for each result"
        )
    got, expected = ([str(value.type) for value in some] for some in (values, node.results))
    if got != expected:
        raise TypeError(f"the pattern for {node.operator} gave {got}, not {expected}")
    return list(values)
