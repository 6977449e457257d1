"""What a run of the patterns did."""

from dataclasses import dataclass, field

from torch_mlir import ir


@dataclass(frozen=True)
class LoweredNode:
    operator: str
    name: str
    location: ir.Location


@dataclass(frozen=True)
class DeclinedNode:
    operator: str
    name: str
    location: ir.Location
    reason: str

    def __str__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"cannot lower onnx.{self.operator}{name}: {self.reason}"


@dataclass
class Report:
    lowered: list[LoweredNode] = field(default_factory=list)
    declined: list[DeclinedNode] = field(default_factory=list)


class LoweringError(Exception):
    """Some nodes were declined. The others are lowered, and the module is valid."""

    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.declined)))
        self.report = report
