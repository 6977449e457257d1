"""What a guard is: a hazard of a backend, and what defuses it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from ..analysis.graph import Graph
from ..ir.bindings import ir
from ..plans.plans import Plan
from ..plans.terms import Term


@dataclass(frozen=True, eq=False)
class Patch:
    """All readers of `value` get `term` in its place, or by default the value behind a fence."""

    value: ir.Value
    term: Term | None = None
    may_be_filled: bool = False
    """Whether the fence must also hide that all elements are equal."""


Remedy = Patch | Plan
"""A plan takes the place of the one that has the hazard."""


@dataclass(frozen=True)
class Guard:
    name: str
    reason: str
    targets: Collection[str]
    remedies: Callable[[Plan, Graph], Iterable[Remedy]]
    """Gives nothing for a graph without the hazard."""
