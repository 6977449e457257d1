"""All that a caller has chosen for one run of the patterns."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..analysis.graph import Fusion
from ..analysis.neighbours import Neighbours
from ..ir.bindings import ir
from ..ir.node import Node
from ..options import Options
from ..plans.plans import Plan
from ..targets import Target
from ..workarounds.workaround import Workaround

Pattern = Callable[[Node], "Plan | Sequence[ir.Value]"]
"""Reads a node into a plan, or creates its ops and returns a value for each result."""


@dataclass(frozen=True)
class Setup:
    target: Target
    options: Options
    ours: Mapping[str, Pattern]
    theirs: Mapping[str, Pattern]
    neighbours: Neighbours
    workarounds: Sequence[Workaround]
    fusions: Sequence[Fusion]
    """The caller's."""
    optional: Collection[str] = ()
    """The operators whose nodes are left to the backend without a warning, if they are declined."""

    def annotate(self, *ops: ir.Operation) -> None:
        """Lets the workarounds add their attributes to ops that have just been built."""
        for workaround, op in itertools.product(self.workarounds, ops):
            workaround.annotate(op)

    @cached_property
    def patterns(self) -> Mapping[str, Pattern]:
        return {**self.ours, **self.theirs}

    @cached_property
    def mends(self) -> Mapping[str, Workaround]:
        """By operator, the workaround for a node that stays. A caller's pattern comes first."""
        pairs = ((name, x) for x in self.workarounds for name in (*x.on_nodes, *x.spells_out))
        return {name: workaround for name, workaround in pairs if name not in self.theirs}

    @cached_property
    def known(self) -> set[str]:
        """The operators whose nodes may be replaced, if they are registered ops."""
        neighbours = self.neighbours
        readers = neighbours.formulas, neighbours.paddings, neighbours.reductions
        return set(self.patterns).union(*readers, neighbours.reshapes)

    @cached_property
    def pools(self) -> set[str]:
        """The reductions that are lowered with no node of ours beside them, if they are pools."""
        return self._standing_for_ours(self.neighbours.pools)

    @cached_property
    def squares(self) -> set[str]:
        """The reductions that are lowered with no node of ours beside them, if they sum squares."""
        return self._standing_for_ours(self.neighbours.squares)

    @cached_property
    def seeds(self) -> set[str]:
        """The operators without a pattern at which a group may begin."""
        return self.pools | self.squares

    def _standing_for_ours(self, operators: Mapping[str, str]) -> set[str]:
        if not (self.options.fuse and self.target.has_kernels):
            return set()
        spellings = operators.items()
        return {name for name, ours in spellings if ours in self.ours and name not in self.theirs}
