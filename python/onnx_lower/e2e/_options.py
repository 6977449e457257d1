"""What the command line asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from onnx_lower import OPERATORS
from onnx_lower._commands.lowering import Lowering
from onnx_lower.executors import Executor
from onnx_lower.executors._choosing import STOCK, choose_executor

if TYPE_CHECKING:
    from onnx_lower._check import Rule

__all__ = ["STOCK", "Options", "UsageError"]


class UsageError(Exception):
    """The command can't start, or can't write its results."""


@dataclass(frozen=True, kw_only=True)
class Options(Lowering):
    paths: Sequence[Path] = ()
    target: str = "iree-cpu"
    executor: str = "iree"
    device: str = "cpu"
    iree_flags: Sequence[str] = ()
    opt_level: str | None = None
    """It is among `iree_flags` too."""
    compile_only: bool = False
    runner: Sequence[str] = ()
    rtol: float | None = None
    atol: float | None = None
    shapes: Sequence[tuple[str, tuple[int, ...]]] = ()
    dims: Sequence[tuple[str, int]] = ()
    inputs: Sequence[str] = ()
    seed: int = 0
    reference: str = "builtin"
    makes_goldens: bool = False
    """Whether any of the five options above was given, which asks for a bare model."""
    save: Path | None = None
    locate: bool = False
    second_opinion: bool = False
    """Whether to try a case that fails on the executor `mlir`."""
    explain_fusion: bool = False
    artifacts: Path | None = None
    fuzz: int | None = None
    draw: Literal["all", "nodes", "graphs", "aten", "dags"] = "all"
    operators: Sequence[str] = OPERATORS
    shrink: bool = True
    save_all: bool = False
    batch: int = 1
    keywords: Sequence[str] = ()
    shard: tuple[int, int] = (1, 1)
    jobs: int = 1
    timeout: float = 900
    expected_failures: Path | None = None
    baseline: Path | None = None
    json: Path | None = None
    junit: Path | None = None

    def operators_of(self, profile: str) -> list[str]:
        """Those that `--fuzz` may draw in this profile."""
        from onnx_lower._fuzz.profiles import PROFILES  # A run without `--fuzz` can do without.

        return [name for name in self.operators if name in PROFILES[profile].operators]

    @property
    def tuned(self) -> bool:
        """Whether IREE gets the harness's own flags, beyond those that a user would pass."""
        return self.draw != "dags" and self.opt_level is None

    @property
    def rule(self) -> "Rule":
        from onnx_lower._check import Rule  # Only a worker needs it, and it imports onnx.

        return Rule(self.rtol, self.atol)

    def make_executor(self, *, retries: bool = True) -> Executor:
        return choose_executor(
            self.executor,
            device=self.device,
            flags=self.iree_flags,
            runner=self.runner,
            tuned=self.tuned,
            retries=retries,
        )
