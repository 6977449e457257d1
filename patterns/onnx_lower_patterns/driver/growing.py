"""Lets each plan take in its neighbours, and keeps the stage of its growth that saves the most."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ..fusions.cost import bytes_saved, remaining, writes_bools
from ..fusions.graph import Fusion, Graph
from ..fusions.neighbours import Kind
from ..guards.guard import Guard, Patch
from ..ir.node import Declined, Node
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.terms import is_costly

MAX_NODES = 32


@dataclass(frozen=True)
class Group:
    plan: Plan
    replaced: Sequence[Node]
    """The plan's nodes, but for producers that it computes again and that others still use."""
    reasons: dict[Node, str]
    """Why each neighbour that a fusion looked at has stayed."""
    guards: tuple[Guard, ...] = ()
    patches: tuple[Patch, ...] = ()


class Grower:
    def __init__(self, graph: Graph, reserved: Collection[Node]) -> None:
        """No plan may take in a node of `reserved`."""
        self._graph = graph
        self._taken = set(reserved)
        self._copied: set[Node] = set()
        self._groups = {node: Group(plan, [node], {}) for node, plan in graph.plans.items()}

    def grow(self, idioms: Sequence[Fusion], fusions: Sequence[Fusion]) -> list[Group]:
        """Windows go first. A lone formula grows only if it is too costly to leave to a backend."""
        for root in self._roots(WindowReduce):
            stages, reasons = self._stages(self._groups[root].plan, idioms)
            self._settle(stages[-1], reasons)
        for root in (*self._roots(WindowReduce), *self._roots(Map)):
            # Another group reads the inputs of a node that it has copied, so those must stay.
            group = None if root in self._copied else self._groups.get(root)
            if group and _may_grow(group.plan, self._graph):
                self._grow_while_it_pays(group.plan, fusions)
        return [
            replace(group, plan=self._with_facts(group.plan)) for group in self._groups.values()
        ]

    def _roots(self, kind: type[Plan]) -> Iterator[Node]:
        for root, plan in self._graph.plans.items():
            if isinstance(plan, kind) and root in self._groups:
                yield root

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

    def _with_facts(self, plan: Plan) -> Plan:
        graph = self._graph
        if not isinstance(plan, Map):
            return plan
        neighbours = [graph.producer(read.value) for read in plan.reads]
        neighbours += [user for output in plan.outputs for user in graph.users(output.value)]
        is_isolated = all(node is None or self._is_barrier(node) for node in neighbours)
        return replace(plan, is_aligned=graph.is_aligned(plan), is_isolated=is_isolated)

    def _is_barrier(self, node: Node) -> bool:
        is_loop_of_its_own = not isinstance(self._graph.plans.get(node), Map | None)
        return is_loop_of_its_own or node in self._taken or self._graph.kind(node) is Kind.CONSTANT


def _may_grow(plan: Plan, graph: Graph) -> bool:
    if isinstance(plan, Map):
        return (
            is_costly(plan.after)
            and not plan.forbidden
            and graph.is_aligned(plan)
            and 0 not in plan.shape
        )
    return isinstance(plan, WindowReduce) and 0 not in (*plan.shape, *plan.input_shape)
