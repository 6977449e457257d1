"""Fuses each plan with its neighbours, and keeps the stage of its growth that saves the most."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeGuard

from ..analysis.graph import Fusion, Graph
from ..analysis.squares import is_gradient_of_norm, is_spelled_out_norm
from ..fusion.cost import bytes_saved, is_large, remaining, writes_bools
from ..fusion.fuser import MAX_NODES
from ..fusion.norms import is_norm, with_norm
from ..fusion.pyramids import on_top_of, pyramid_base
from ..fusion.regions import regions_around
from ..fusion.rising import with_maximum_first
from ..ir.node import Declined, Node
from ..plans.plans import Compute, Plan
from ..plans.rows import Rows
from ..plans.terms import is_costly
from ..schedules.schedule import Constraints, Schedule
from ..workarounds.workaround import Workaround
from .repeats import Found, Repeats


@dataclass(frozen=True)
class Group:
    plan: Plan
    replaced: Sequence[Node]
    """The plan's nodes, but for producers that it computes again and that others still use."""
    reasons: dict[Node, str]
    """Why each neighbour that a fusion looked at has stayed."""
    workarounds: tuple[Workaround, ...] = ()
    constraints: Constraints = field(default_factory=Constraints)
    schedule: Schedule | None = None
    """Set as it is emitted."""

    def having(self, *workarounds: Workaround) -> Self:
        new = (each for each in workarounds if each not in self.workarounds)
        return replace(self, workarounds=(*self.workarounds, *new))


class Grower:
    def __init__(
        self,
        graph: Graph,
        reserved: Collection[Node],
        has_kernels: bool,
        pools: Collection[str],
        squares: Collection[str],
    ) -> None:
        """No group gets a node of `reserved`. `pools` and `squares` are a `Setup`'s."""
        self._graph, self._has_kernels, self._pools = graph, has_kernels, pools
        self._squares = squares
        self._taken = set(reserved)
        self._copied: set[Node] = set()
        self._finished: set[Node] = set()
        """The roots of the groups over rows, which grow no further."""
        self._groups = {node: Group(plan, [node], {}) for node, plan in graph.plans.items()}
        self._repeats = Repeats(graph, self._is_free)
        self._group_of: dict[Node, Node] = {}
        """For each node that a group replaces, that group's root."""

    def grow(self, idioms: Sequence[Fusion], fusions: Sequence[Fusion]) -> list[Group]:
        """Rows go first, then windows, and then formulas that are too costly for a backend."""
        plans = self._graph.plans
        pools = [root for root, plan in plans.items() if _is_plain_pool(plan)]
        for root in (root for root in pools if root in self._groups):
            stages, reasons = self._stages(self._groups[root].plan, idioms)
            self._settle(stages[-1], reasons)
        for seed in self._graph.nodes if fusions and self._has_kernels else ():
            self._grow_rows(seed)
        for root in (*pools, *(root for root, plan in plans.items() if plan.is_elementwise)):
            # Another group reads the inputs of a node that it has copied, so those must stay.
            group = None if root in self._copied else self._groups.get(root)
            if group and root not in self._finished and self._may_grow(group.plan):
                self._grow_while_it_pays(group.plan, fusions)
        if fusions and self._has_kernels:
            for root in [*self._groups]:
                if root in self._groups and _is_reduction(plan := self._groups[root].plan):
                    self._grow_into_reader(plan)
            for root, group in self._groups.items():
                self._groups[root] = replace(group, plan=with_maximum_first(group.plan))
            self._stack_pyramids()
        return [
            replace(group, plan=self._with_facts(group.plan)) for group in self._groups.values()
        ]

    def _stack_pyramids(self) -> None:
        """Each takes the latest of the earlier maxima that will do, which is usually the widest."""
        earlier: dict[object, list[Plan]] = {}
        bases = ((group, pyramid_base(group.plan)) for group in self._groups.values())
        found = [(group, base) for group, base in bases if base is not None]
        for group, base in sorted(
            found, key=lambda x: max(map(self._graph.place, x[0].plan.nodes))
        ):
            others = earlier.setdefault((base.value, base.axes), [])
            stacked = (on_top_of(group.plan, other) for other in reversed(others[-MAX_NODES:]))
            plan = next(filter(None, stacked), group.plan)
            self._groups[plan.nodes[0]] = replace(group, plan=plan)
            others.append(group.plan)

    def _grow_rows(self, seed: Node) -> None:
        if self._is_free(seed) and (found := self._repeats.find(seed) or self._search_rows(seed)):
            plan = found.plan
            self._groups.setdefault(plan.nodes[0], Group(plan, plan.nodes, {}))
            self._settle(plan, found.reasons)
            self._taken |= set(plan.nodes)
            self._finished.add(plan.nodes[0])

    def _search_rows(self, seed: Node) -> Found | None:
        graph = self._graph
        if (rows := self._rows_of(seed)) is None:
            return None
        regions = regions_around(rows, graph, self._is_free)
        ours = (region for region in regions if self._may_be_ours(region.nodes))
        found = [(plan, region) for region in ours if (plan := region.best())]
        if not found:
            return None
        # A reshape is free anyway, so a region reaches through one only for what lies beyond.
        plan, region = max(found, key=lambda x: sum(not graph.is_reshape(n) for n in x[0].nodes))
        # One of our pools that has found no more than formulas grows as any other pool does.
        is_pool = plan.nodes[0] is seed and seed in graph.plans and _is_plain_pool(plan)
        is_gradient = seed.operator in self._squares and is_gradient_of_norm(plan)
        if is_pool or not (any(map(self._is_ours, plan.nodes)) or is_gradient):
            return None
        beside = {node: region.reasons.get(node) for node in self._neighbours(plan)}
        group = Found(plan, {node: reason for node, reason in beside.items() if reason})
        self._repeats.remember(seed, {node for each in regions for node in each.nodes}, group)
        return group

    def _grow_into_reader(self, plan: Compute) -> None:
        """Fuses a norm into the group that reads it. A foreign reduction may become that group."""
        graph = self._graph
        first = min(filter(None, graph.users(plan.outputs[0].value)), key=graph.place, default=None)
        if first is None or first in plan.nodes:
            return
        group = self._groups.get(self._group_of.get(first, first))
        reader = group.plan if group else self._reduction_from(first, plan)
        if reader is None or not _is_reduction(reader):
            return
        reasons = group.reasons if group else {}
        try:
            if is_norm(plan):
                return self._settle(with_norm(reader, plan, graph), reasons)
        except Declined as reason:
            reasons = reasons | {plan.nodes[0]: str(reason)}
        if group or is_large(reader.input_shape):
            self._groups.setdefault(reader.nodes[0], Group(reader, reader.nodes, {}))
            self._settle(reader, reasons)

    def _reduction_from(self, seed: Node, plan: Compute) -> Compute | None:
        """The plan of other nodes that reduces the group's result, and is its only reader.

        A backend would have nothing to fuse those with.
        """
        graph = self._graph
        if not self._is_foreign(seed) or (rows := self._rows_of(seed)) is None:
            return None
        best = regions_around(rows, graph, self._is_foreign)[0].best()
        if best is None or graph.is_used_beyond(plan.outputs[0].value, best.nodes):
            return None
        return best if all(map(rows.is_per_row, best.outputs)) else None

    def _rows_of(self, seed: Node) -> Rows | None:
        rows = self._graph.known_rows(seed)
        is_fit = rows and 0 not in rows.plan.input_shape and self._graph.is_aligned(rows.plan)
        return rows if is_fit else None

    def _is_foreign(self, node: Node) -> bool:
        return self._is_free(node) and node not in self._graph.plans

    def _is_free(self, node: Node) -> bool:
        return node not in self._taken and node not in self._copied

    def _may_be_ours(self, nodes: Sequence[Node]) -> bool:
        sums = sum(node.operator in self._squares for node in nodes)
        return sums > 1 or any(map(self._is_ours, nodes))

    def _is_ours(self, node: Node) -> bool:
        if node in self._graph.plans:
            return True
        if node.operator in self._squares and is_spelled_out_norm(node, self._graph):
            return True
        rows = self._graph.known_rows(node) if node.operator in self._pools else None
        return bool(rows and rows.takes_planes)

    def _may_grow(self, plan: Plan) -> bool:
        if isinstance(plan, Compute) and plan.is_elementwise:
            is_wanted = is_costly(plan.formulas) or self._has_kernels
            is_plain = not plan.forbidden and self._graph.is_aligned(plan)
            return is_wanted and is_plain and 0 not in plan.shape
        return 0 not in (*plan.shape, *plan.input_shape)

    def _grow_while_it_pays(self, plan: Plan, fusions: Sequence[Fusion]) -> None:
        stages, reasons = self._stages(plan, fusions)
        best = (
            max(stages, key=lambda stage: bytes_saved(stage, self._graph)) if stages[1:] else plan
        )
        for stage in reversed(stages[stages.index(best) + 1 :]):
            reason = "write a tensor of bools" if writes_bools(stage) else "move no fewer bytes"
            reasons |= dict.fromkeys(stage.nodes, f"the group would {reason} with it")
        self._settle(best, reasons)

    def _stages(self, plan: Plan, fusions: Sequence[Fusion]) -> tuple[list[Plan], dict[Node, str]]:
        """The plan, and what becomes of it with each further neighbour."""
        stages: list[Plan] = [plan]
        reasons: dict[Node, str] = {}
        while fusions and len(stages[-1].nodes) < MAX_NODES:
            if (grown := self._step(stages[-1], fusions, reasons)) is None:
                break
            stages.append(grown)
        return stages, reasons

    def _step(self, plan: Plan, fusions: Sequence[Fusion], reasons: dict[Node, str]) -> Plan | None:
        for neighbour in self._neighbours(plan):
            for fusion in fusions:
                try:
                    grown = fusion(plan, neighbour, self._graph)
                except Declined as reason:
                    reasons[neighbour] = str(reason)
                    break
                if grown is not None:
                    return grown
        return None

    def _neighbours(self, plan: Plan) -> list[Node]:
        """The producers, and then the consumers in the block's order."""
        graph = self._graph
        producers = [graph.producer(read.value) for read in plan.reads]
        users = {user for output in plan.outputs for user in graph.users(output.value) if user}
        consumers = sorted(users - self._copied - set(plan.nodes), key=graph.place)
        return [node for node in (*producers, *consumers) if node and node not in self._taken]

    def _settle(self, plan: Plan, reasons: dict[Node, str]) -> None:
        root, stays = plan.nodes[0], remaining(plan, self._graph)
        replaced = [node for node in plan.nodes if node not in stays]
        reasons = reasons | self._groups[root].reasons  # An idiom's reason says more.
        for node in replaced[1:]:
            self._groups.pop(node, None)
        self._copied |= stays
        self._taken |= set(replaced) if replaced[1:] else set()
        left = {node: reason for node, reason in reasons.items() if node not in plan.nodes}
        self._groups[root] = Group(plan, replaced, left)
        self._group_of |= dict.fromkeys(replaced, root)

    def _with_facts(self, plan: Plan) -> Plan:
        if not isinstance(plan, Compute):
            return plan
        return replace(plan, is_aligned=self._graph.is_aligned(plan))


def _is_reduction(plan: Plan) -> TypeGuard[Compute]:
    return isinstance(plan, Compute) and bool(plan.pool is not None or Rows.of(plan))


def _is_plain_pool(plan: Plan) -> bool:
    """Whether it reduces once, and reads each tensor along that one's own axes."""
    return (
        plan.pool is not None and not plan.reductions[1:] and not any(x.splits for x in plan.reads)
    )
