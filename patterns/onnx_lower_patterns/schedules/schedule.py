"""A schedule is plain data: it holds no plan and no op."""

import enum
from dataclasses import dataclass

from ..ir.types import Element

AxisGroups = tuple[tuple[int, ...], ...]
"""A plan's axes, outermost in memory first. Those of one group are merged into one dimension."""
ScratchSizes = tuple[tuple[tuple[Element, ...], int], ...]
"""For each array of states, the types of a state's parts, and how many states it holds."""


class Form(enum.Enum):
    """What a stage computes."""

    ELEMENTWISE = "the formula"
    STATISTICS = "the prologue's statistics"
    """Of a norm ahead of a pool, into tensors that the later stages read."""
    PROLOGUE = "the prologue"
    """Into a tensor, which the later stages read in its place."""
    WINDOWS = "the windows"
    ROWS = "the rows"
    SCATTER = "the scatter"
    SPREAD = "the shares"


class Reduction(enum.Enum):
    """The ops that reduce windows where no kernel does."""

    ONE_OP = "one pooling op or generic"
    CHAIN = "a chain of pooling ops or generics"
    LOOPS = "loops over the taps"
    ATEN_POOL = "aten's pooling op"
    ATEN_POOL_OF_TWO = "aten's pooling op, with a spare window beside a lone one"
    GATHER = "aten's reductions of gathered taps"
    BACKWARD = "ops that go from the windows back to their elements"
    FRACTIONAL = "ops that find each window's start, and read its taps"


@dataclass(frozen=True)
class Constraints:
    """What workarounds ask of a schedule."""

    allows_kernel: bool = True
    allows_lone_window: bool = True
    """Whether aten's pool may have one window on an axis whose end it doesn't reach."""
    unrolled_taps: int = 0
    """If not 0, windows are reduced by loops over the taps, of which so many are written out."""

    def __and__(self, other: "Constraints") -> "Constraints":
        return Constraints(
            self.allows_kernel and other.allows_kernel,
            self.allows_lone_window and other.allows_lone_window,
            self.unrolled_taps or other.unrolled_taps,
        )


@dataclass(frozen=True)
class Tiling:
    """The numbers that a kernel's code is shaped by."""

    lanes: int
    """Those of the vectors that it loads, which may take several registers."""
    tile: int = 1
    """How many outputs, windows or rows it computes together."""
    unroll: int = 1
    """How many loads a loop may be unrolled to."""
    scratch: ScratchSizes = ()
    """All the memory of its own that a workgroup has."""
    is_conditional: bool = False
    """Whether it serves only some of the sizes that may come at run time."""

    def __str__(self) -> str:
        return f"{self.lanes} lanes, tile {self.tile}, unroll {self.unroll}"


@dataclass(frozen=True)
class Stage:
    """One launch, and so one trip through memory."""

    form: Form
    groups: AxisGroups = ()
    kernels: tuple[tuple[str, Tiling], ...] = ()
    """By name. The first that serves the sizes runs, and the last serves all."""
    done: frozenset[int] = frozenset()
    """The axes that earlier stages have reduced. It then reads their states."""
    left: frozenset[int] = frozenset()
    """The axes that later stages will reduce. It then writes states."""


@dataclass(frozen=True)
class Schedule:
    rank: int
    """That of the plan, whose axes count from the end."""
    stages: tuple[Stage, ...] = ()
    """Those of its kernels, if it gets any."""
    reductions: tuple[Reduction, ...] = ()
    """Without kernels, the ops for each of its reductions."""
    unrolled_taps: int = 1
    """How many taps a loop over them has written out."""
    reason: str = ""
    """Why it gets no kernel, on a target that has them."""

    def __str__(self) -> str:
        steps = [*map(self._describe, self.stages), *(each.value for each in self.reductions)]
        text = "; then ".join(steps) or "elementwise ops"
        return f"{text}, and no kernel: {self.reason}" if self.reason else text

    def _describe(self, stage: Stage) -> str:
        groups = [[axis + self.rank for axis in group] for group in stage.groups]
        kernels = " or else ".join(f"{name} ({tiling})" for name, tiling in stage.kernels)
        return f"{stage.form.value} over axes {groups} by {kernels}"
