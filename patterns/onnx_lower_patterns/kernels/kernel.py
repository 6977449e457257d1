"""The skeleton of every kernel. A kernel cuts its work into a grid of cells, and computes one.

for cell in this workgroup's share of grid():
    compute(cell)
"""

import abc
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from ..numerics.elementary import Elementary
from ..plans.terms import Read, Term, evaluate
from ..schedules.nest import AnyNest
from ..schedules.schedule import Tiling
from ..targets.builtin.control import for_each
from ..targets.builtin.expr import Expr, Index, State, constant, exact_power
from ..window.size import unflatten_index, volume
from .activations import with_whole_activations
from .launcher import Workgroup
from .power import branching_power
from .scratch import Scratch

N = TypeVar("N", bound=AnyNest)


class Kernel(abc.ABC, Generic[N]):
    """`choose` runs as the schedule is made. An instance then builds the ops of one workgroup."""

    takes: ClassVar[type[AnyNest]]
    """The kind of nest that it is asked about."""

    @classmethod
    def fuses_costly_prologue(cls, nest: N) -> bool:
        """Whether a long formula may stay in it: with few copies in its code, and few runs."""
        return False

    @classmethod
    def reads_results(cls, nest: N) -> bool:
        """Whether it loads what it has stored."""
        return False

    @classmethod
    @abc.abstractmethod
    def choose(cls, nest: N) -> Tiling | None:
        """Its numbers for this nest, or None if it doesn't suit. It builds no op."""

    def __init__(self, nest: N, tiling: Tiling, group: Workgroup) -> None:
        self.nest, self.tiling, self.group, self.lanes = nest, tiling, group, tiling.lanes
        self.scratch = [Scratch(group, *each) for each in tiling.scratch]

    @abc.abstractmethod
    def grid(self) -> list[Index]:
        """How many cells there are along each axis. Cells that overlap must write the same."""

    @abc.abstractmethod
    def compute(self, cell: Sequence[Index]) -> None: ...

    def may_run(self) -> Expr | bool:
        """For a conditional tiling: whether it serves the sizes that have come."""
        return True

    def run(self) -> None:
        grid = self.grid()
        for_each(*self.group.share(volume(grid)), lambda i: self.compute(unflatten_index(i, grid)))

    def evaluate(
        self,
        terms: Sequence[Term],
        reads: Sequence[Read],
        loaded: Sequence[Expr],
        known: Mapping[int, Expr] | None = None,
    ) -> State:
        """The terms, from a value for each of `reads` and by id for the terms that are known."""
        power = branching_power if self.nest.machine.has_fma else exact_power
        pairs = list(zip(reads, loaded, strict=True))
        known = known or {}
        terms = with_whole_activations(terms, known, self.nest.machine.has_fma)
        return tuple(evaluate(terms, pairs, known, constant, power, Elementary.formula))
