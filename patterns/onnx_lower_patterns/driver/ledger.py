"""Keeps the report, and knows the nodes that are still there after their turn."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ..ir.bindings import ir
from ..ir.node import Declined, Node, Unsupported
from .report import DeclinedNode, LeftNode, Report
from .setup import Pattern


@dataclass
class Left:
    location: ir.Location
    pattern: Pattern | None
    """What to try again, if anything."""
    entry: DeclinedNode | None = None
    is_fresh: bool = True
    """Whether the rewrite driver has yet to come by."""


class Ledger:
    def __init__(self, optional: Collection[str]) -> None:
        """`optional` are those of a `Setup`."""
        self._optional = optional
        self.report = Report()
        self.error: BaseException | None = None
        """The first exception of a pattern. It would abort the process on its way through C++."""
        # By results, since an op's own hash changes with its operands.
        self._left: dict[tuple[ir.Value | ir.Operation, ...], Left] = {}

    def decline(self, node: Node, pattern: Pattern | None, error: BaseException) -> None:
        reason = str(error)
        if isinstance(error, Declined) and node.operator in self._optional:
            self.leave(node.op, reason)
            return
        if not isinstance(error, Declined):
            reason = f"the pattern raised {error!r}"
            if self.error is None or isinstance(error, KeyboardInterrupt):
                self.error = error
        is_error = not isinstance(error, Unsupported)
        entry = DeclinedNode(node.operator, node.name, node.op.location, reason, is_error)
        self._left[_key(node.op)] = Left(node.op.location, pattern, entry)
        self.report.declined.append(entry)

    def leave(self, op: ir.Operation, reason: str = "") -> None:
        """Notes a node that no pattern may take. With a reason, the report names it."""
        self._left[_key(op)] = Left(op.location, None)
        if reason:
            node = Node(op)
            self.report.left.append(LeftNode(node.operator, node.name, op.location, reason))

    def left(self, op: ir.Operation) -> Left | None:
        left = self._left.get(_key(op))
        return left if left and left.location == op.location else None

    def forget(self, op: ir.Operation) -> None:
        entry = self._left.pop(_key(op)).entry
        self.report.declined[:] = [each for each in self.report.declined if each is not entry]


def _key(op: ir.Operation) -> tuple[ir.Value | ir.Operation, ...]:
    return tuple(op.results) or (op,)
