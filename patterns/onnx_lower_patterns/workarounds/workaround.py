"""A workaround is a fault of a backend, and the small change that avoids it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..analysis.facts import Facts
from ..ir.bindings import ir
from ..ir.node import Node
from ..plans.plans import Compute, Plan
from ..plans.terms import Term
from ..schedules.schedule import Constraints

Ops = Sequence["ir.Operation"]
"""Those that a target has emitted for one group, in order."""
MakeBarrier = Callable[["ir.Value"], "ir.Value"]
"""Creates the ops that give the same builtin tensor."""


@dataclass(frozen=True, eq=False)
class Patch:
    """The readers of `value` get a formula of it in its place, or the value behind a barrier."""

    value: ir.Value
    remedy: Term | MakeBarrier
    is_for_all: bool = True
    """False if only the group's own ops do."""


@dataclass(frozen=True, eq=False)
class Broadcast:
    """A node that is left to the backend gets the plan's outputs in place of its inputs."""

    reader: Node
    plan: Compute


@dataclass(frozen=True)
class Workaround:
    """It has a function for each stage at which it may act. Each does nothing without a hazard."""

    name: str
    reason: str
    targets: Collection[str]
    on_plan: Callable[[Plan, Facts], Plan | None] = lambda plan, facts: None
    """Gives the plan to emit instead."""
    on_schedule: Callable[[Plan, Facts], Constraints | None] = lambda plan, facts: None
    """Gives what the plan's schedule must keep to."""
    on_ops: Callable[[Plan, Ops], bool] = lambda plan, ops: False
    """Changes the group's ops in place, and tells whether it did."""
    around: Callable[[Plan, Ops, Facts], Iterable[Patch | Broadcast]] = lambda plan, ops, facts: ()
    """Gives what is to change beside the group."""
    annotate: Callable[[ir.Operation], None] = lambda op: None
    """Adds attributes within any op that we have built. No value changes, so no report says so."""
    on_nodes: Mapping[str, Callable[[Node], "ir.Value | None"]] = field(default_factory=dict)
    """By operator, what mends a node anywhere in the module: in place, or by giving its result."""
    spells_out: Collection[str] = ()
    """The neighbours that become their formula where no group has fused them."""
