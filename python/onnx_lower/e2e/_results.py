"""What became of a case."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Stage = Literal["load", "import", "lower", "compile", "run", "compare"]
STAGES: tuple[Stage, ...] = get_args(Stage)
RUN_STAGES: tuple[Stage, ...] = ("run", "compare")
"""Those that `--compile-only` leaves out."""
Status = Literal[
    "passed", "compiled", "failed", "invalid", "declined", "expected-failure", "unexpected-pass"
]
VERDICTS = ("right", "wrong", "refused", "failed", "shared")


class Failure(Exception):
    """A stage failed. `cause` is short and the same for like failures; `detail` says the rest."""

    def __init__(self, stage: Stage, cause: str, detail: str = "") -> None:
        super().__init__(stage, cause, detail)
        self.stage, self.cause, self.detail = stage, cause, detail


@dataclass
class Culprit:
    """What `--locate` found."""

    node: str | None
    operator: str | None
    description: str
    compiles: int


@dataclass
class Fusion:
    """The neighbours that one lowered node took in, and those it left, each with a `reason`."""

    operator: str
    name: str
    fused: list[dict[str, str]]
    unfused: list[dict[str, str]]
    guards: list[dict[str, str]]
    schedule: str = ""


@dataclass
class ErrorSize:
    """The largest errors of one output, over all data sets."""

    absolute: float = 0.0
    relative: float = 0.0


@dataclass
class Result:
    name: str
    status: Status = "failed"
    stage: Stage | None = "load"
    """Where the case failed or, while it runs, where it is."""
    cause: str | None = None
    detail: str = ""
    lowered: int = 0
    notes: list[str] = field(default_factory=list)
    culprit: Culprit | None = None
    artifacts: str | None = None
    saved: str | None = None
    seconds: float = 0.0
    fusions: list[Fusion] = field(default_factory=list)
    errors: dict[str, ErrorSize] = field(default_factory=dict)
    on_mlir: Literal["right", "wrong", "failed"] | None = None
    """What becomes of a case that fails on IREE, without IREE."""

    @property
    def exit_status(self) -> int:
        return {"failed": 1, "unexpected-pass": 1, "invalid": 2}.get(self.status, 0)

    @property
    def verdict(self) -> str:
        """One of `VERDICTS`, for a random case."""
        if self.status == "expected-failure":
            return "shared"
        return {None: "right", "compare": "wrong", "lower": "refused"}.get(self.stage, "failed")

    def record(self, failure: Failure) -> None:
        self.stage, self.cause, self.detail = failure.stage, failure.cause, failure.detail
