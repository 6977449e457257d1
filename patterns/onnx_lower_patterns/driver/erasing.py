"""Erases the nodes that have been replaced.

A rewrite driver holds on to the ops that it has yet to visit. So a replaced node is only marked,
and is erased once the driver has come by, or at once if the driver never will.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from ..ir.annotations import annotations_of
from ..ir.bindings import ir
from ..ir.node import DEAD, Node, is_dead, operator_of

_ARGUMENTS = (
    "torch.prim.ListConstruct",
    *(f"torch.constant.{x}" for x in ("bool", "float", "int")),
)


def mark_dead(node: Node) -> list[Node]:
    """Marks a replaced node, and the annotations that its results still have. Returns them all."""
    dead = [node, *(Node(op) for result in node.results for op in annotations_of(result))]
    for each in dead:
        if each.op.name == "torch.operator":
            each.op.attributes["name"] = ir.StringAttr.get(DEAD)
        else:
            each.op.attributes[DEAD] = ir.UnitAttr.get()
    return dead


def is_used(op: ir.Operation) -> bool:
    return any(True for result in op.results for _ in result.uses)


class Eraser:
    def __init__(self, rewriter: Any, current: ir.Operation, reported: Collection[str]) -> None:
        """The driver is at `current`. A node of a `reported` operator never goes in silence."""
        self._rewriter, self._current, self._reported = rewriter, current, reported

    def erase_passed(self, dead: Sequence[Node], created: Collection[ir.Value]) -> None:
        """Erases the dead nodes that the driver will not visit.

        It has passed those before the current op, and it never saw those that a pattern `created`.
        """

        def is_passed(op: ir.Operation) -> bool:
            if op.block != self._current.block or any(each in created for each in op.results):
                return True
            return bool(op != self._current and op.is_before_in_block(self._current))

        for op in [node.op for node in dead if not is_used(node.op)]:
            if is_passed(op):
                self._erase(op, is_passed)

    def erase_current(self) -> bool:
        """Whether the current op was dead, and is gone now."""
        if not is_dead(self._current) or is_used(self._current):
            return False
        self._erase(self._current, lambda op: True)
        return True

    def _erase(self, op: ir.Operation, may_go: Callable[[ir.Operation], bool]) -> None:
        """Erases `op`, and the nodes that only it needed."""
        unused = [op]
        while unused:
            op = unused.pop()
            results = (value for value in op.operands if isinstance(value, ir.OpResult))
            producers = dict.fromkeys(value.owner.operation for value in results)
            self._rewriter.erase_op(op)
            unused += [x for x in producers if self._is_spare(x) and not is_used(x) and may_go(x)]

    def _is_spare(self, op: ir.Operation) -> bool:
        if is_dead(op) or op.name in _ARGUMENTS:
            return True
        operator = operator_of(op)
        return bool(operator and operator not in self._reported and not op.regions)
