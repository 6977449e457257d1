"""The one rewrite pattern on `torch.operator`.

At its first node of a block it lowers the whole block, so the result doesn't depend on the order in
which a rewrite driver comes by. A driver lets a pattern erase only what it has passed, so replaced
nodes are renamed, and erased when the driver reaches the last of them.
"""

from __future__ import annotations

import collections
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..fusions import FORMULAS, FUSIONS, IDIOMS
from ..fusions.graph import DEAD, Fusion, Graph, is_dead
from ..ir.bindings import create, ir, load_torch_dialects, using
from ..ir.node import Declined, Node, operator_of
from ..options import Options
from ..plans.plans import Plan, WindowReduce
from ..plans.results import bind_results
from ..targets import Target
from .drafts import Draft, draft_of, inputs_of, signature
from .growing import Group, Grower
from .report import DeclinedNode, LoweredNode, Neighbour, Report

Pattern = Callable[[Node], "Plan | Sequence[ir.Value]"]
"""Reads a node into a plan, or creates its ops and returns a value for each result."""


@dataclass(frozen=True)
class Setup:
    target: Target
    options: Options
    ours: Mapping[str, Pattern]
    theirs: Mapping[str, Pattern]
    fusions: Sequence[Fusion]
    """The caller's."""
    lenient: Collection[str]
    """The operators whose nodes may be declined without an error."""


@dataclass
class _Left:
    """A node that is still there after its turn."""

    location: ir.Location
    pattern: Pattern | None
    entry: DeclinedNode | None = None
    is_fresh: bool = True
    """Whether the rewrite driver has yet to come by."""


class Lowering:
    def __init__(self, setup: Setup) -> None:
        self.report = Report()
        self.error: BaseException | None = None
        """The first exception of a pattern. It would abort the process on its way through C++."""
        self._setup = setup
        self._patterns = {**setup.ours, **setup.theirs}
        self._left: dict[tuple[ir.Value, ...], _Left] = {}

    def __call__(self, view: ir.OpView, rewriter: Any) -> bool:
        """Returns True for "no match", as the bindings want it."""
        op, done = view.operation, len(self.report.lowered)
        with using(op), op.context, op.location:
            if operator_of(op) in self._patterns:
                try:
                    self._visit(op)
                except BaseException as error:
                    self._decline(Node(op), None, error)
            return not self._sweep(op, rewriter) and done == len(self.report.lowered)

    def _visit(self, op: ir.Operation) -> None:
        if (left := self._left_behind(op)) is None:
            load_torch_dialects(op.context)
            self._lower_block(op.block, self._waiting(op.block, self._patterns))
        elif left.pattern and not left.is_fresh:  # Other patterns may have changed its inputs.
            self.report.declined = [node for node in self.report.declined if node is not left.entry]
            del self._left[tuple(op.results)]
            self._lower_block(op.block, [(op, {operator_of(op) or "": left.pattern})])
        if left := self._left_behind(op):
            left.is_fresh = False

    def _left_behind(self, op: ir.Operation) -> _Left | None:
        left = self._left.get(tuple(op.results))  # An op's own hash changes with its operands.
        return left if left and left.location == op.location else None

    def _waiting(
        self, block: ir.Block, patterns: Mapping[str, Pattern]
    ) -> list[tuple[ir.Operation, Mapping[str, Pattern]]]:
        ops = (view.operation for view in block.operations)
        return [(op, patterns) for op in ops if operator_of(op) and not self._left_behind(op)]

    def _lower_block(
        self, block: ir.Block, waiting: Sequence[tuple[ir.Operation, Mapping[str, Pattern]]]
    ) -> None:
        done: list[tuple[Node, LoweredNode]] = []
        plans: dict[Node, Plan] = {}
        used: dict[Node, Pattern] = {}
        queue = collections.deque(waiting)
        while queue:
            op, patterns = queue.popleft()
            node = Node(op, self._setup.options)
            if node.operator not in patterns:
                if node.operator in self._patterns:  # The pattern for it made it.
                    self._left[tuple(op.results)] = _Left(op.location, None)
                continue
            used[node] = patterns[node.operator]
            try:
                outcome = _read(node, used[node])
            except Exception as error:
                self._decline(node, used[node], error)
                continue
            if isinstance(outcome, Plan):
                plans[node] = outcome
                continue
            done.append((node, LoweredNode(node.operator, node.name, op.location)))
            # A pattern doesn't apply to its own ops, but ours for the same operator does.
            inner = {name: each for name, each in patterns.items() if name != node.operator}
            inner |= {name: each for name, each in self._setup.ours.items() if name not in inner}
            queue.extendleft((new, inner) for new in reversed(outcome) if operator_of(new))
            for nested in _blocks_in(outcome):
                self._lower_block(nested, self._waiting(nested, inner))

        order = {view.operation: place for place, view in enumerate(block.operations)}
        groups = self._groups(order, plans, used) if plans else []
        placed = [(order[node.op], entry) for node, entry in done]
        placed += self._emit(
            groups, {node: order[node.op] for g in groups for node in g.plan.nodes}, used
        )
        self.report.lowered += [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]

    def _groups(
        self,
        order: Mapping[ir.Operation, int],
        plans: dict[Node, Plan],
        used: Mapping[Node, Pattern],
    ) -> list[Group]:
        setup, known = self._setup, {node.op: node for node in plans}
        nodes = [known.get(op) or Node(op, setup.options) for op in order if operator_of(op)]
        graph = Graph(order, nodes, plans, FORMULAS)
        for node, plan in list(plans.items()):
            if isinstance(plan, WindowReduce) and not graph.is_aligned(plan):
                reason = Declined("the sizes of the tensors that it reads are not known to fit")
                self._decline(node, used[node], reason)
                del plans[node]
        # A node that the caller has a pattern for goes by that, or stays.
        reserved = [node for node in nodes if node.operator in self._patterns and node not in plans]
        fusions = (*setup.fusions, *FUSIONS) if setup.target.writes_loops else ()
        grower = Grower(graph, reserved)
        return grower.grow(IDIOMS, fusions) if setup.options.fuse else grower.grow((), ())

    def _emit(
        self, groups: Sequence[Group], places: Mapping[Node, int], used: Mapping[Node, Pattern]
    ) -> list[tuple[int, LoweredNode]]:
        """Builds each different plan once, and then replaces the results of all."""
        signatures = [signature(group.plan) for group in groups]
        counts, drafts = collections.Counter(signatures), dict[Hashable, Draft]()
        emitted: list[tuple[Group, list[ir.Value]]] = []
        for group, key in zip(groups, signatures, strict=True):
            plan, location = group.plan, group.plan.nodes[0].op.location
            try:
                with location:
                    draft = drafts.get(key) or draft_of(
                        plan, self._setup.target.emitters[type(plan)]
                    )
            except Exception as error:
                for node in used.keys() & set(group.replaced):
                    self._decline(node, used[node], error)
                continue
            if counts[key] > 1:
                drafts[key], draft = draft, draft.copy(location)
            last = max(plan.nodes, key=places.__getitem__)
            emitted.append((group, draft.place(inputs_of(plan), last.op)[1]))
        entries = []
        for group, values in emitted:
            entries += [
                (places[node], _entry(node, group)) for node in group.replaced if node in used
            ]
            _replace(group, values)
        return entries

    def _decline(self, node: Node, pattern: Pattern | None, error: BaseException) -> None:
        reason, is_error = str(error), node.operator not in self._setup.lenient
        if not isinstance(error, Declined):
            self.error, reason, is_error = (
                self.error or error,
                f"the pattern raised {error!r}",
                True,
            )
        entry = DeclinedNode(node.operator, node.name, node.op.location, reason, is_error)
        self._left[tuple(node.results)] = _Left(node.op.location, pattern, entry)
        self.report.declined.append(entry)

    def _sweep(self, op: ir.Operation, rewriter: Any) -> bool:
        """Erases a replaced node that nothing uses, and the nodes that only it needed."""
        if not is_dead(op) or _is_used(op):
            return False
        unused = [op]
        while unused:
            op = unused.pop()
            producers: list[ir.Operation] = []
            for value in op.operands:
                if isinstance(value, ir.OpResult) and value.owner.operation not in producers:
                    producers.append(value.owner.operation)
            rewriter.erase_op(op)
            unused += [each for each in producers if self._may_go(each) and not _is_used(each)]
        return True

    def _may_go(self, op: ir.Operation) -> bool:
        operator = operator_of(op)
        return is_dead(op) or bool(operator and operator not in self._patterns and not op.regions)


def _read(node: Node, pattern: Pattern) -> Plan | list[ir.Operation]:
    """The node's plan, or the ops that have replaced it already."""
    with node.op.location:
        draft = Draft()

        def checked() -> Plan | list[ir.Value]:
            outcome = pattern(node)
            if isinstance(outcome, Plan):
                return bind_results(outcome, node)
            values = list(outcome)
            got, expected = ([str(v.type) for v in vs] for vs in (values, node.results))
            if got != expected:
                raise TypeError(f"the pattern for {node.operator} gave {got}, not {expected}")
            return values

        outcome = draft.build(checked)
        if isinstance(outcome, Plan):
            draft.discard()
            return outcome
        draft.keep(outcome)
    ops, values = draft.place((), node.op)
    for result, value in zip(node.results, values, strict=True):
        result.replace_all_uses_with(value)
    _bury(node)
    return ops


def _replace(group: Group, values: Sequence[ir.Value]) -> None:
    for output, value in zip(group.plan.outputs, values, strict=True):
        output.value.replace_all_uses_with(value)
    for node in group.replaced:
        for index, result in enumerate(node.results):
            if not node.has_result(index) and any(True for _ in result.uses):
                with ir.InsertionPoint(node.op), node.op.location:
                    result.replace_all_uses_with(create("torch.constant.none", result.type))
        _bury(node)


def _bury(node: Node) -> None:
    node.op.attributes["name"] = ir.StringAttr.get(DEAD)


def _entry(node: Node, group: Group) -> LoweredNode:
    root, *others = group.plan.nodes
    if node is not root:
        return LoweredNode(node.operator, node.name, node.op.location)
    fused = tuple(_neighbour(other) for other in others)
    unfused = tuple(_neighbour(*pair) for pair in group.reasons.items())
    return LoweredNode(node.operator, node.name, node.op.location, fused, unfused)


def _neighbour(node: Node, reason: str = "") -> Neighbour:
    return Neighbour(node.operator, node.name, node.op.location, reason)


def _is_used(op: ir.Operation) -> bool:
    return any(True for result in op.results for _ in result.uses)


def _blocks_in(ops: Sequence[ir.Operation]) -> Iterator[ir.Block]:
    """The blocks inside these ops that hold an ONNX node, innermost first."""
    for op in ops:
        for block in (block for region in op.regions for block in region.blocks):
            inner = [view.operation for view in block.operations]
            yield from _blocks_in(inner)
            if any(map(operator_of, inner)):
                yield block
