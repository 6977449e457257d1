"""Gathers the formulas and reductions around one reduction into a `Rowwise`.

A norm is no chain: its input and its deviations have several readers. So all nodes that fit the
reduction's axes are found first, and then the best run of them is built at once.
"""

from __future__ import annotations

import contextlib
import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..analysis.graph import Graph
from ..ir.bindings import ir
from ..ir.node import Declined, Node
from ..plans.layout import spanned
from ..plans.plans import Map, Output
from ..plans.rows import Rowwise, reducer_of
from ..plans.terms import Axes, Read, Term, is_costly, is_long_formula, walk
from .cost import bytes_saved, is_cancelled, is_fused_for_free
from .merging import MAY_BROADCAST, require_storable

_MAX_CANDIDATES = 64

Piece = Map | Rowwise
"""What one node computes, along the region's axes."""


class Region:
    def __init__(self, seed: Node, rows: Rowwise, graph: Graph, is_free: Callable[[Node], bool]):
        """`seed` computes `rows`. Only nodes that are free may join it."""
        self.reasons: dict[Node, str] = {}
        """Why a formula or a reduction can't."""
        self._seed, self._rows, self._graph = seed, rows, graph
        self._pieces: dict[Node, Piece] = {}
        self._stretching: dict[Node, Map] = {}
        """The formulas whose inputs may broadcast at run time. A group can only begin with one."""
        self._placed: dict[ir.Value, Axes] = {}
        self._explore(is_free)

    @property
    def nodes(self) -> list[Node]:
        return sorted(self._pieces, key=self._graph.place)

    def best(self, most_nodes: int) -> Rowwise:
        """The plan that saves the most bytes. It stands where its last node did."""
        nodes, stages = self.nodes, [self._rows]
        for stop in range(nodes.index(self._seed) + 1, len(nodes) + 1):
            kept = self._pruned(nodes[:stop])
            if len(kept) > most_nodes:
                break
            try:
                stages += [self._aligned(kept)] if kept[-1] is nodes[stop - 1] else []
            except Declined as reason:
                self.reasons[kept[-1]] = str(reason)
        best = max(stages, key=lambda x: (bytes_saved(x, self._graph), is_costly(x.after)))
        for node in self._pieces.keys() - set(best.nodes):
            self.reasons.setdefault(node, "the group would move no fewer bytes with it")
        return self._with_stretching(best) if len(best.nodes) < most_nodes else best

    def _with_stretching(self, plan: Rowwise) -> Rowwise:
        """All of the plan has the sizes of such a producer's result, so its inputs can get them."""
        whole = {x.value for x in plan.reads if set(spanned(x.axes)) == _long_axes(plan)}
        for node, piece in self._stretching.items():
            if node.results[0] in whole and self._is_worth_taking_before(node, set(plan.nodes)):
                self._pieces[node] = piece
                with contextlib.suppress(Declined):
                    nodes = sorted((node, *plan.nodes), key=self._graph.place)
                    return replace(self._build(nodes), is_aligned=False)
        return plan

    def _explore(self, is_free: Callable[[Node], bool]) -> None:
        """Nearest first. A node is tried again whenever one more of its tensors is placed."""
        graph, home = self._graph, self._graph.place(self._seed)
        queue: list[tuple[int, int, Node]] = []
        waiting: set[Node] = set()

        def add(node: Node, piece: Piece) -> None:
            self._pieces[node] = piece
            self.reasons.pop(node, None)
            for value, axes in _tensors(piece):
                if value not in self._placed and (spanned(axes) or graph.producer(value) is node):
                    self._placed[value] = axes
                    for other in {graph.producer(value), *graph.users(value)} - waiting:
                        if other and other not in self._pieces and is_free(other):
                            place = graph.place(other)
                            heapq.heappush(queue, (abs(place - home), place, other))
                            waiting.add(other)

        add(self._seed, self._rows)
        while queue and len(self._pieces) < _MAX_CANDIDATES:
            waiting.remove(node := heapq.heappop(queue)[-1])
            try:
                if own := graph.rows(node) or graph.formula(node):
                    piece = self._fitted(node, own)
                    if not graph.is_aligned(own):
                        self._stretching |= {node: piece} if isinstance(piece, Map) else {}
                        raise Declined(MAY_BROADCAST)
                    add(node, piece)
            except Declined as reason:
                self.reasons[node] = str(reason)

    def _fitted(self, node: Node, own: Piece) -> Piece:
        """The node's plan along the region's axes."""
        graph, rows = self._graph, self._rows
        if isinstance(own, Map) and (own.forbidden or not own.reads or len(own.outputs) != 1):
            raise Declined("it is more than a formula for each element")
        known = [(axes, self._placed[x]) for x, axes in _tensors(own) if x in self._placed]
        pairs = {pair for axes, placed in known for pair in zip(axes, placed, strict=True)}
        mapping = dict(pairs := pairs - {(None, None)})
        is_one_to_one = len(pairs) == len(mapping) == len(set(mapping.values()))
        if not is_one_to_one or mapping.keys() != _long_axes(own) or None in mapping.values():
            raise Declined("it doesn't take the group's tensors element by element")
        if any(own.shape[a] != rows.shape[b] for a, b in pairs if a and b):
            raise Declined(
                "the shape that the model declares between the two is not the computed one"
            )
        covered, along = set(mapping.values()), _long_axes(rows) & set(rows.along)
        if isinstance(own, Rowwise):
            if covered != _long_axes(rows) or {mapping.get(a) for a in own.along} - {None} != along:
                raise Declined("it reduces other axes than the group does")
            if graph.place(node) < graph.place(self._seed):
                raise Declined("it comes before the group")
        elif covered not in (_long_axes(rows), _long_axes(rows) - along):
            raise Declined("its result is broadcast, so it would be computed many times")
        moved = own.substituted(lambda x: x.moved(mapping.get) if isinstance(x, Read) else x)
        outputs = (replace(x, axes=tuple(map(mapping.get, x.axes))) for x in moved.outputs)
        return replace(moved, outputs=tuple(outputs))

    def _pruned(self, nodes: Sequence[Node]) -> list[Node]:
        """The reductions, what follows from them, and what only those need."""
        graph, kept = self._graph, set[Node]()
        for node in nodes:
            piece = self._pieces[node]
            if isinstance(piece, Rowwise) or any(
                graph.producer(x.value) in kept for x in piece.reads
            ):
                kept.add(node)
        for node in reversed(nodes):
            if node not in kept and self._is_worth_taking_before(node, kept):
                kept.add(node)
        return [node for node in nodes if node in kept]

    def _is_worth_taking_before(self, node: Node, kept: set[Node]) -> bool:
        graph, result = self._graph, node.results[0]
        is_shared = graph.is_used_beyond(result, kept) and not self._is_cheaper_inside(node, kept)
        if is_shared or not graph.uses(result):
            self.reasons[node] = "its result has other users, so it is written anyway"
        elif is_fused_for_free(node, graph):
            self.reasons[node] = "the backend fuses it for free into the op before it"
        elif is_cancelled(node, graph):
            self.reasons[node] = "the backend cancels it against an earlier Transpose"
        else:
            return True
        return False

    def _is_cheaper_inside(self, node: Node, kept: set[Node]) -> bool:
        """A kernel that writes a long formula as it reduces it is quicker than the backend's."""
        graph, result = self._graph, node.results[0]
        first_other = graph.first_other_use(result, kept) or 0
        if kept.isdisjoint(graph.users(result)) or first_other < max(map(graph.place, kept)):
            return False
        chain = [node] if node in self._pieces else []
        for each in chain:  # It grows.
            producers = {graph.producer(read.value) for read in self._pieces[each].reads}
            chain += [x for x in self._pieces if x in producers and x not in chain]
        return any(is_costly(self._pieces[each].after) for each in chain)

    def _aligned(self, nodes: Sequence[Node]) -> Rowwise:
        if not self._graph.is_aligned(plan := self._build(nodes)):
            raise Declined(MAY_BROADCAST)
        return plan

    def _build(self, nodes: Sequence[Node]) -> Rowwise:
        graph, terms = self._graph, dict[ir.Value, Term]()
        outputs: list[Output] = []
        for node in nodes:
            piece = self._pieces[node].substituted(
                lambda x: terms.get(x.value, x) if isinstance(x, Read) else x
            )
            for output in piece.outputs:
                terms[output.value] = output.term
                first_use = graph.first_other_use(output.value, nodes)
                if first_use is not None and first_use < graph.place(nodes[-1]):
                    raise Declined("another op needs one of the group's results before it")
                outputs += [output] if first_use is not None or node is nodes[-1] else []
        root = next((node for node in nodes if node in graph.plans), self._seed)
        others = (node for node in nodes if node is not root)
        plan = replace(
            self._rows, outputs=tuple(outputs), nodes=(root, *others), name=root.operator
        )
        _check(plan)
        return plan


def _check(plan: Rowwise) -> None:
    require_storable(plan)
    varying, seen = plan.varying(), set[int]()
    for each in plan.passes():
        terms = walk(each.terms, stop=lambda x: bool(reducer_of(x)))
        costly = {id(x) for x in terms if id(x) in varying and is_long_formula(x)}
        if costly & seen:
            raise Declined("a long formula would be computed twice")
        seen |= costly


def _tensors(piece: Piece) -> Iterator[tuple[ir.Value, Axes]]:
    yield from ((each.value, each.axes) for each in piece.reads)
    yield from ((each.value, each.axes) for each in piece.outputs)


def _long_axes(piece: Piece) -> set[int]:
    return {axis for axis, size in enumerate(piece.shape, -len(piece.shape)) if size != 1}
