"""What a run of the patterns did."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..ir.bindings import ir
from ..ir.node import title


@dataclass(frozen=True)
class Neighbour:
    operator: str
    name: str
    location: ir.Location
    reason: str = ""
    """Why it was not fused."""


@dataclass(frozen=True)
class Guard:
    name: str
    reason: str


@dataclass(frozen=True)
class LoweredNode:
    operator: str
    name: str
    location: ir.Location
    fused: tuple[Neighbour, ...] = ()
    """The nodes that were fused with it."""
    unfused: tuple[Neighbour, ...] = ()
    """The neighbours that a fusion looked at and left alone."""
    guards: tuple[Guard, ...] = ()
    """The workarounds that its group got."""
    schedule: str = ""
    """How its group is computed, in words: by which kernels or ops. Empty if its node stays."""


@dataclass(frozen=True)
class DeclinedNode:
    operator: str
    name: str
    location: ir.Location
    reason: str
    is_error: bool = True
    """False for a node that a backend may take, which is left to it with a warning."""

    def __str__(self) -> str:
        if not self.is_error:
            return f"left {title(self.operator, self.name)} to the backend: {self.reason}"
        return f"cannot lower {title(self.operator, self.name)}: {self.reason}"


@dataclass(frozen=True)
class LeftNode:
    """A pool, a power or a norm that stays as it is, with nothing wrong about it."""

    operator: str
    name: str
    location: ir.Location
    reason: str

    def __str__(self) -> str:
        return f"left {title(self.operator, self.name)} to the backend: {self.reason}"


@dataclass
class Report:
    lowered: list[LoweredNode] = field(default_factory=list)
    declined: list[DeclinedNode] = field(default_factory=list)
    left: list[LeftNode] = field(default_factory=list)

    @property
    def errors(self) -> list[DeclinedNode]:
        return [node for node in self.declined if node.is_error]


class LoweringError(Exception):
    """Some nodes were declined. The others are lowered, and the module is valid."""

    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.errors)))
        self.report = report
