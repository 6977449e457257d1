"""Lowers the nodes of one block: reads them all, grows their plans, and then emits those."""

from __future__ import annotations

import collections
import contextlib
from collections.abc import Iterator, Mapping, Sequence

from ..analysis.facts import Facts
from ..analysis.graph import Graph
from ..fusion import FUSIONS
from ..ir.bindings import ir
from ..ir.node import Declined, Node, is_dead, operator_of
from ..ir.symbols import EXECUTABLES, Symbols, outlining
from ..plans.plans import Plan
from ..plans.rows import Rows
from .emitting import emit
from .erasing import mark_dead
from .growing import Group, Grower
from .ledger import Ledger
from .outside import checked_fusion
from .reading import read
from .report import Guard, LoweredNode, Neighbour
from .setup import Pattern, Setup

_LOWERED = "onnx_lower.lowered"


class BlockLowering:
    def __init__(self, setup: Setup, ledger: Ledger, block: ir.Block) -> None:
        self.dead: list[Node] = []
        """The nodes that have been replaced, here and in the regions that patterns created."""
        self.created: set[ir.Value] = set()
        """The results of the nodes that patterns created in this block."""
        self._setup, self._ledger, self._block = setup, ledger, block
        self._plans: dict[Node, Plan] = {}
        self._used: dict[Node, Pattern] = {}
        """The pattern that each node has gone through."""
        self._entries: dict[Node, LoweredNode] = {}

    def run(
        self,
        patterns: Mapping[str, Pattern],
        only: ir.Operation | None = None,
        symbols: Symbols | None = None,
    ) -> None:
        """Lowers the nodes that have not had their turn, or `only` that one.

        Kernels may go to `symbols`. A lone group's stay in their place, where they are read best.
        """
        fresh = []
        for op in self._ops() if only is None else [only]:
            if _LOWERED in op.attributes:
                self._ledger.leave(op)
            elif operator_of(op) and not self._ledger.left(op):
                fresh.append(op)
        seeds = [op for op in fresh if operator_of(op) in self._setup.seeds]
        self._read(fresh, patterns)
        if not self._plans and not self._entries and not seeds:
            return
        order = {op: place for place, op in enumerate(self._ops())}
        groups, facts = self._planned(order)
        # An op's hash changes with its operands, so `order` is of no use after emitting.
        nodes = (*self._entries, *(node for group in groups for node in group.plan.nodes))
        places = {node: order[node.op] for node in nodes}
        target = self._setup.target
        with (
            contextlib.nullcontext() if target.writes_loops else self._leaving_new_nodes(),
            outlining(EXECUTABLES, symbols if groups[1:] else None),
        ):
            emit(groups, facts, self._setup, places, self._retire, self._decline_group)
        for op in seeds:
            if not is_dead(op):
                self._ledger.leave(op)
        listed = sorted(self._entries, key=places.__getitem__)
        self._ledger.report.lowered += [self._entries[node] for node in listed]

    def _ops(self) -> list[ir.Operation]:
        return [view.operation for view in self._block.operations]

    def _retire(self, group: Group) -> None:
        for node in group.replaced:
            if self._setup.target.keeps(group.plan):
                if not node.is_from_onnx:  # There an earlier run has emitted it.
                    self._entries[node] = _entry(node, group)
                self._ledger.leave(node.op)
            else:
                self._retire_node(node, _entry(node, group), node is group.plan.nodes[0])

    @contextlib.contextmanager
    def _leaving_new_nodes(self) -> Iterator[None]:
        """What the `torch` target emits is not lowered again, in this run or a later one."""
        old = {result for op in self._ops() for result in op.results}
        yield
        for op in self._ops():
            if operator_of(op) in self._setup.patterns and not old.issuperset(op.results):
                self._leave_for_good(op)

    def _leave_for_good(self, op: ir.Operation) -> None:
        self._ledger.leave(op)
        node = Node(op, self._setup.options)
        pattern = self._setup.ours.get(node.operator)
        with contextlib.suppress(Declined):
            if not pattern or (isinstance(plan := pattern(node), Plan) and plan.is_native):
                return
        op.attributes[_LOWERED] = ir.UnitAttr.get()

    def _read(self, ops: Sequence[ir.Operation], patterns: Mapping[str, Pattern]) -> None:
        setup, queue = self._setup, collections.deque((op, patterns) for op in ops)
        while queue:
            op, patterns = queue.popleft()
            node = Node(op, setup.options)
            if (pattern := patterns.get(node.operator)) is None:
                if node.operator in setup.patterns:  # The pattern for it made it.
                    self._ledger.leave(op)
                continue
            self._used[node] = pattern
            try:
                outcome = read(node, pattern, is_ours=pattern is setup.ours.get(node.operator))
            except Exception as error:
                self._ledger.decline(node, pattern, error)
                continue
            if isinstance(outcome, Plan):
                self._plans[node] = outcome
                continue
            setup.annotate(*outcome)
            self._retire_node(node, LoweredNode(node.operator, node.name, op.location))
            # A pattern doesn't apply to its own ops, but ours for the same operator does.
            others = {name: each for name, each in patterns.items() if name != node.operator}
            inner = {**setup.ours, **others}
            new_nodes = [new for new in outcome if operator_of(new)]
            self.created.update(result for new in new_nodes for result in new.results)
            queue.extendleft((new, inner) for new in reversed(new_nodes))
            for block in list(_blocks_in(outcome)):
                nested = BlockLowering(setup, self._ledger, block)
                nested.run(inner)
                self.dead += nested.dead

    def _planned(self, order: Mapping[ir.Operation, int]) -> tuple[list[Group], Facts]:
        setup, known = self._setup, {node.op: node for node in self._plans}
        nodes = [known.get(op) or Node(op, setup.options) for op in order if operator_of(op)]
        graph = Graph(order, nodes, self._plans, setup.neighbours, not setup.target.writes_loops)
        groups = self._groups(nodes, graph)
        return groups, Facts(graph, {x: group.plan for group in groups for x in group.replaced})

    def _groups(self, nodes: Sequence[Node], graph: Graph) -> list[Group]:
        setup, plans = self._setup, self._plans
        for node, plan in list(plans.items()):
            is_windowed = plan.reductions and not plan.is_backward and not Rows.of(plan)
            if is_windowed and not graph.is_aligned(plan):
                reason = Declined("the sizes of the tensors that it reads are not known to fit")
                self._ledger.decline(node, self._used[node], reason)
                del plans[node]
        # A node that the caller has a pattern for goes by that, or stays.
        reserved = [node for node in nodes if node.operator in setup.patterns and node not in plans]
        # The driver would never come by to erase these.
        reserved += [
            x for x in nodes if x.op.name != "torch.operator" and x.operator not in setup.known
        ]
        grower = Grower(graph, reserved, setup.target.has_kernels, setup.pools, setup.squares)
        if not setup.options.fuse:
            return grower.grow((), ())
        fusions = (*map(checked_fusion, setup.fusions), *FUSIONS)
        try:
            return grower.grow(
                setup.neighbours.idioms, fusions if setup.target.writes_loops else ()
            )
        except Exception as error:  # A fault in a fusion. `lower` raises it again.
            for node in plans:
                self._ledger.decline(node, self._used[node], error)
            return []

    def _decline_group(self, group: Group, error: Exception) -> None:
        for node in group.replaced:
            if node in self._used or node is group.plan.nodes[0]:
                self._ledger.decline(node, self._used.get(node), error)

    def _retire_node(self, node: Node, entry: LoweredNode, is_root: bool = True) -> None:
        self.dead += mark_dead(node)
        if is_root or node in self._used:
            self._entries[node] = entry


def _entry(node: Node, group: Group) -> LoweredNode:
    root, *others = group.plan.nodes
    if node is not root:
        return LoweredNode(node.operator, node.name, node.op.location)
    fused = tuple(_neighbour(other) for other in others)
    unfused = tuple(_neighbour(*pair) for pair in group.reasons.items())
    schedule = str(group.schedule or "")
    guards = tuple(Guard(each.name, each.reason) for each in group.workarounds)
    return LoweredNode(node.operator, node.name, node.op.location, fused, unfused, guards, schedule)


def _neighbour(node: Node, reason: str = "") -> Neighbour:
    return Neighbour(node.operator, node.name, node.op.location, reason)


def _blocks_in(ops: Sequence[ir.Operation]) -> Iterator[ir.Block]:
    """The blocks inside these ops that hold a node, innermost first."""
    for op in ops:
        for block in (block for region in op.regions for block in region.blocks):
            inner = [view.operation for view in block.operations]
            yield from _blocks_in(inner)
            if any(map(operator_of, inner)):
                yield block
