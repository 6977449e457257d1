"""What all contestants have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from onnx_lower._check.compare import Array


@dataclass(frozen=True)
class Setup:
    threads: int = 1
    reuse_buffers: bool = True
    """For the IREE contestants. The others always keep their buffers, or cache their memory."""
    flags: Sequence[str] = ()
    """For iree-compile."""


class Runner(NamedTuple):
    call: Callable[[], object]
    """Computes once, on inputs that are already in place."""
    results: Sequence[Array]
    """What a first call gave."""
    seconds: dict[str, float] | None = None
    """What it took to lower and to compile, for a contestant that starts from MLIR."""


class NotApplicable(Exception):
    """The contestant isn't meant for such a graph, which is no failure."""
