"""Finds the nodes to fuse with a reduction over rows.

A norm is no chain: its input and its deviations have several readers, and half of it saves nothing.
So every node that fits the rows is placed first. Then each run of them is joined and priced.
"""

from __future__ import annotations

import contextlib
import heapq
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from ..analysis.graph import Graph
from ..ir.node import Declined, Node
from ..plans.layout import spanned
from ..plans.plans import Compute, Output
from ..plans.rows import Rows, tightened
from ..plans.terms import Read, is_costly
from . import rules
from .cost import bytes_saved, is_cheap, writes_bools
from .fuser import MAX_NODES, joined
from .placing import NeedsSplit, Placement, dims_of, long_axes, moved

_MAX_CANDIDATES = 64
_MAX_SPLITS = 3

IsFree = Callable[[Node], bool]
"""Whether a node may join a group."""


@dataclass(frozen=True)
class _Seed:
    """The reduction that a region grows around, in the region's space."""

    plan: Compute
    along: Sequence[int]
    sizes: Sequence[Hashable] | None = None
    """The size or the symbol of each axis, if the region reaches through reshapes."""

    def split(self, axis: int, parts: Sequence[Hashable]) -> _Seed:
        assert self.sizes is not None
        sizes, more = list(self.sizes), len(parts) - 1
        sizes[axis : axis + 1 or None] = parts

        def route(old: int) -> Sequence[int]:
            return range(old - more * (old <= axis), old + 1 - more * (old < axis))

        along = [new for old in self.along for new in route(old)]
        shape = tuple(size if isinstance(size, int) else None for size in sizes)
        return _Seed(moved(self.plan, route, shape, along), along, sizes)


def regions_around(rows: Rows, graph: Graph, is_free: IsFree) -> list[Region]:
    """The region in the plan's own space. If it ends at a reshape, also those that go beyond.

    A reshape that splits an axis, as a GroupNorm's does, needs a space that has the parts.
    """
    plan, shape = rows.plan, rows.plan.input_shape
    assert isinstance(plan, Compute)
    seed = _Seed(moved(plan, lambda axis: [axis], shape, rows.along), rows.along)
    regions = [Region(seed, graph, is_free)]
    if regions[0].split or any(map(graph.is_reshape, regions[0].reasons)):
        seed = replace(seed, sizes=graph.sizes.of_space(plan))
        regions.append(Region(seed, graph, is_free))
        while (split := regions[-1].split) and len(regions) < 2 + _MAX_SPLITS:
            seed = seed.split(split.axis, split.sizes)
            regions.append(Region(seed, graph, is_free))
    return regions


class Region:
    def __init__(self, seed: _Seed, graph: Graph, is_free: IsFree) -> None:
        self.reasons: dict[Node, str] = {}
        """Why a node that it has looked at is not in its best plan."""
        self.split: NeedsSplit | None = None
        """The first that a node has asked for."""
        self._seed, self._first, self._graph = seed, seed.plan.nodes[0], graph
        self._space = Placement(seed.plan.shape)
        self._axes = long_axes(seed.plan.shape)
        self._parts: dict[Node, Compute] = {}
        """What each node computes, in the region's space."""
        self._unaligned: dict[Node, Compute] = {}
        """The formulas whose inputs may broadcast at run time. A group can only begin with one."""
        self._reshapes: set[Node] = set()
        self._explore(is_free)

    @property
    def nodes(self) -> list[Node]:
        return sorted(self._parts, key=self._graph.place)

    def best(self) -> Compute | None:
        """The plan that saves the most bytes, if there is one."""
        graph, nodes = self._graph, self.nodes
        plans, is_cut_short = self._plans(nodes)
        while is_cut_short and (ahead := nodes.index(self._first)):
            # The farthest producers make room for what follows the reduction.
            nodes = nodes[(ahead + 1) // 2 :]
            more, is_cut_short = self._plans(nodes)
            plans += more
        if not (plans := [plan for plan in plans if not writes_bools(plan)]):
            return None
        best = max(plans, key=lambda x: (bytes_saved(x, graph), is_costly(x.terms)))
        for node in self._parts.keys() - set(best.nodes):
            self.reasons.setdefault(node, "the group would move no fewer bytes with it")
        return self._with_unaligned(best) if len(best.nodes) < MAX_NODES else best

    def _explore(self, is_free: IsFree) -> None:
        """Nearest first. A node is tried again whenever one more of its tensors is placed."""
        graph, home, placed = self._graph, self._graph.place(self._first), self._space.tensors
        queue: list[tuple[int, int, Node]] = []
        waiting: set[Node] = set()

        def users(tensor: Read | Output) -> list[Node | None]:
            """A weight that every layer reads leads to no new node."""
            if self._axes <= {*tensor.axes} or len(graph.uses(tensor.value)) <= MAX_NODES:
                return graph.users(tensor.value)
            return [node for node in self.reasons if tensor.value in node.operands]

        def add(node: Node, part: Compute) -> None:
            self._parts[node] = part
            self.reasons.pop(node, None)
            for tensor in list[Read | Output]([*part.reads, *part.outputs]):
                value = tensor.value
                if value not in placed and (spanned(tensor.axes) or graph.producer(value) is node):
                    placed[value] = dims_of(tensor)
                    for other in {graph.producer(value), *users(tensor)} - waiting:
                        if other and other not in self._parts and is_free(other):
                            place = graph.place(other)
                            heapq.heappush(queue, (abs(place - home), place, other))
                            waiting.add(other)

        add(self._first, self._seed.plan)
        while queue and len(self._parts) < _MAX_CANDIDATES:
            waiting.remove(node := heapq.heappop(queue)[-1])
            try:
                if part := self._part(node):
                    add(node, part)
            except Declined as reason:
                self.reasons[node] = str(reason)
                self.split = self.split or (reason if isinstance(reason, NeedsSplit) else None)

    def _part(self, node: Node) -> Compute | None:
        """The node's plan in the region's space, if it is of a kind that has one."""
        graph, seed = self._graph, self._seed
        if graph.is_reshape(node) and not graph.known_formula(node):
            if seed.sizes is None:
                raise Declined("it does more than add or drop axes of size 1")
            self._reshapes.add(node)
            return self._space.reshape(node, seed.sizes, graph.sizes)
        rows = graph.rows(node)
        if not isinstance(own := rows.plan if rows else graph.formula(node), Compute):
            return None
        route = self._space.route(own if rows else rules.require_formula(own))
        axes = {axis for old in long_axes(own.input_shape) for axis in route(old)}
        along = self._axes.intersection(seed.along)
        if rows:
            if axes != self._axes or {axis for old in rows.along for axis in route(old)} != along:
                raise Declined("it reduces other axes than the group does")
            if graph.place(node) < graph.place(self._first):
                raise Declined("it comes before the group")
        elif not is_cheap(own):
            rules.require_no_broadcast(axes, self._axes, self._axes - along)
        part = moved(own, route, self._space.shape, seed.along)
        if not rows and own.reads[1:] and not graph.is_aligned(own):
            self._unaligned[node] = part
        rules.require_aligned(own, graph)
        return part

    def _plans(self, nodes: Sequence[Node]) -> tuple[list[Compute], bool]:
        """One for each node that a group may end at, and whether a limit has ruled any out."""
        plans, is_cut_short = list[Compute](), False
        for stop in range(nodes.index(self._first) + 1, len(nodes) + 1):
            kept, last = self._pruned(nodes[:stop]), nodes[stop - 1]
            if len(kept) > MAX_NODES:
                return plans, True
            if kept[-1] is last and last not in self._reshapes:  # One at the end is free anyway.
                try:
                    rules.require_aligned(plan := self._joined(kept), self._graph)
                    plans.append(plan)
                except Declined as reason:
                    self.reasons[last] = str(reason)
                    is_cut_short |= isinstance(reason, rules.TooLarge)
        return plans, is_cut_short

    def _pruned(self, nodes: Sequence[Node]) -> list[Node]:
        """The reductions, what follows from them, and the producers that are worth fusing."""
        graph, kept = self._graph, set[Node]()
        for node in nodes:
            part = self._parts[node]
            if part.reductions or any(graph.producer(x.value) in kept for x in part.reads):
                kept.add(node)
        for node in reversed(nodes):
            if node not in kept and self._takes_producer(node, kept):
                kept.add(node)
        return [node for node in nodes if node in kept]

    def _takes_producer(self, node: Node, kept: set[Node]) -> bool:
        try:
            if not self._pays_to_write(node, kept):
                rules.require_sole_use(node, kept, self._graph)
            rules.require_no_gain_in_backend(node, self._graph)
        except Declined as reason:
            self.reasons[node] = str(reason)
            return False
        return True

    def _pays_to_write(self, node: Node, kept: set[Node]) -> bool:
        """Whether the kernel had best compute a producer, and write it for its other users.

        It does for a long formula, which is faster in a kernel, and for a residual sum, which it
        then need not read back.
        """
        graph, result = self._graph, node.results[0]
        first_other = graph.first_other_use(result, kept) or 0
        if kept.isdisjoint(graph.users(result)) or first_other < max(map(graph.place, kept)):
            return False
        part = self._parts.get(node) or self._unaligned[node]
        if sum(set(spanned(read.axes)) == self._axes for read in part.reads) > 1:
            return True
        chain = [part]
        for each in chain:  # It grows.
            producers = {graph.producer(read.value) for read in each.reads}
            chain += [x for n, x in self._parts.items() if n in producers and x not in chain]
        is_whole = set(spanned(part.outputs[0].axes)) == self._axes
        return is_whole and any(is_costly(each.formulas) for each in chain)

    def _with_unaligned(self, plan: Compute) -> Compute:
        """The plan with one producer more, whose inputs are broadcast ahead of the kernel.

        That is sound if its result has all axes, since the whole plan then has that one's sizes.
        """
        whole = {x.value for x in plan.reads if set(spanned(x.axes)) == self._axes}
        for node, part in self._unaligned.items():
            if node.results[0] in whole and self._takes_producer(node, set(plan.nodes)):
                self._parts[node] = part
                with contextlib.suppress(Declined):
                    return self._joined(sorted((node, *plan.nodes), key=self._graph.place))
        return plan

    def _joined(self, nodes: Sequence[Node]) -> Compute:
        graph, seed = self._graph, self._seed
        root = next((node for node in nodes if node in graph.plans), self._first)
        plan = replace(seed.plan, nodes=(root,), name=root.operator, is_native=False)
        plan = tightened(joined(plan, [self._parts[node] for node in nodes], graph))
        if (rows := Rows.of(plan)) is None:
            raise Declined("no op uses what the group reduces")
        for output in plan.outputs:
            rules.require_no_broadcast(spanned(output.axes), self._axes, self._axes - {*seed.along})
        rules.require_storable(plan)
        rules.require_long_formulas_once(rows)
        return plan
