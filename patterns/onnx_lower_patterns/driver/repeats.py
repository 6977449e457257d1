"""A network repeats its layers. A group that was found in one is laid over the next, unsearched.

Each node has a label: its op, its types and small constants, and how far away its producers and
readers stand. Where the labels around two seeds are equal, so is all that a search would look at.
"""

from __future__ import annotations

import bisect
import collections
import math
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..analysis.graph import Graph
from ..analysis.neighbours import Kind
from ..ir.bindings import ir
from ..ir.constants import constant_values
from ..ir.node import Node
from ..ir.types import TensorType, spelling
from ..plans.plans import Plan
from .signature import signature

_REACH = 256
"""Nodes that stand farther apart are no neighbours, as a mask is none of each layer's."""
_MAX_SETTING = 64
"""A constant of more elements is taken for weights, which differ from layer to layer."""
_KEPT = 4
"""How many groups are remembered for equal seeds."""


@dataclass(frozen=True)
class Found:
    plan: Plan
    reasons: dict[Node, str]
    """Why each neighbour has stayed."""


@dataclass(frozen=True)
class _Layer:
    found: Found
    seed: int
    span: range
    """The numbers of the nodes that the search has looked at, and of those between."""
    free: list[bool]


class _Value(NamedTuple):
    description: Hashable
    is_whole: bool = False
    """Whether that has its elements too."""


class Repeats:
    def __init__(self, graph: Graph, is_free: Callable[[Node], bool]) -> None:
        self._graph, self._is_free = graph, is_free
        self._layers: dict[str, dict[int, collections.deque[_Layer]]] = {}
        """By the seed's operator and label."""
        self._labels: dict[int, int] = {}
        self._interned: dict[Hashable, int] = {}
        self._values: dict[ir.Value, _Value] = {}

    def remember(self, seed: Node, seen: Collection[Node], found: Found) -> None:
        """`seen` are the nodes that could have joined the group. None is taken yet."""
        graph, numbers = self._graph, self._numbers
        distances = [self._distance(seed, node) for node in (*found.plan.nodes, *found.reasons)]
        if any(distance is None or abs(distance) > _REACH // 2 for distance in distances):
            return
        ends = [numbers[node] for node in found.reasons]
        for node in (node for node in seen if node in numbers):
            users = (user for result in node.results for user in graph.users(result))
            around = (node, *map(graph.producer, node.operands), *users)
            ends += [numbers[x] for x in around if x and self._distance(node, x) is not None]
        span = range(min(ends), max(ends) + 1)
        by_label = self._layers.setdefault(seed.operator, {})
        layers = by_label.setdefault(self._label(numbers[seed]), collections.deque(maxlen=_KEPT))
        layers.appendleft(_Layer(found, numbers[seed], span, self._free(span, 0)))

    def find(self, seed: Node) -> Found | None:
        if seed.operator not in self._layers:
            return None
        number = self._numbers[seed]
        for layer in self._layers[seed.operator].get(self._label(number), ()):
            span, shift = layer.span, number - layer.seed
            if (
                span.stop + shift <= len(self._nodes)
                and all(self._label(n) == self._label(n + shift) for n in span)
                and self._free(span, shift) == layer.free
                and (found := self._shifted(layer.found, shift))
            ):
                return found
        return None

    def _shifted(self, found: Found, shift: int) -> Found | None:
        """None unless their tensors pair off, and what the plan has made numbers of is equal."""

        def twin(node: Node) -> Node:
            return self._nodes[self._numbers[node] + shift]

        plan, nodes = found.plan, tuple(map(twin, found.plan.nodes))
        tensors = {x.value for x in plan.reads}.union(*(node.results for node in plan.nodes))
        values: dict[ir.Value, ir.Value] = {}
        for ours, theirs in zip(plan.nodes, nodes, strict=True):
            pairs = zip(ours.operands + ours.results, theirs.operands + theirs.results, strict=True)
            for old, new in pairs:
                if old in tensors:
                    if values.setdefault(old, new) != new:
                        return None
                elif old != new and not self._value(old).is_whole:
                    return None
        if len(set(values.values())) < len(tensors):
            return None
        plan = plan.with_reads(lambda read: replace(read, value=values[read.value]))
        outputs = tuple(replace(output, value=values[output.value]) for output in plan.outputs)
        reasons = {twin(node): reason for node, reason in found.reasons.items()}
        return Found(replace(plan, outputs=outputs, nodes=nodes), reasons)

    @cached_property
    def _nodes(self) -> list[Node]:
        """Without constants, which stand anywhere."""
        return [node for node in self._graph.nodes if self._graph.kind(node) is not Kind.CONSTANT]

    @cached_property
    def _numbers(self) -> dict[Node, int]:
        return {node: number for number, node in enumerate(self._nodes)}

    @cached_property
    def _places(self) -> list[int]:
        return list(map(self._graph.place, self._nodes))

    def _free(self, span: range, shift: int) -> list[bool]:
        return list(map(self._is_free, self._nodes[span.start + shift : span.stop + shift]))

    def _distance(self, node: Node, other: Node | None) -> int | None:
        if other not in self._numbers:
            return None
        distance = self._numbers[other] - self._numbers[node]
        return distance if abs(distance) <= _REACH else None

    def _label(self, number: int) -> int:
        if number not in self._labels:
            described = self._described(self._nodes[number])
            self._labels[number] = self._interned.setdefault(described, len(self._interned))
        return self._labels[number]

    def _described(self, node: Node) -> Hashable:
        graph, own = self._graph, self._graph.plans.get(node)
        operands = tuple(
            (self._value(x), self._distance(node, graph.producer(x))) for x in node.operands
        )
        results = tuple(
            (self._value(x), frozenset(self._reader(node, op) for op in graph.uses(x)))
            for x in node.results
        )
        return _settings(node.op), operands, results, own and signature(own)

    def _reader(self, node: Node, op: ir.Operation) -> Hashable:
        """An op that is no node of the block is told by the first node from there on."""
        if reader := self._graph.node(op):
            return self._distance(node, reader)
        distance = (
            bisect.bisect_left(self._places, self._graph.place_of_use(op)) - self._numbers[node]
        )
        return op.name, min(distance, _REACH)

    def _value(self, value: ir.Value) -> _Value:
        if value not in self._values:
            self._values[value] = _described_value(value)
        return self._values[value]


def _settings(op: ir.Operation) -> Hashable:
    return op.name, *op.attributes.items()


def _described_value(value: ir.Value) -> _Value:
    """What is described by itself equals no other, as a tensor of dynamic size."""
    text, is_result = spelling(value.type), isinstance(value, ir.OpResult)
    if tensor := TensorType.of(value.type):
        if None in tensor.shape:
            return _Value(value)
        is_small = math.prod(size or 0 for size in tensor.shape) <= _MAX_SETTING
        if is_small and (values := constant_values(value)) is not None:
            return _Value((text, values.tobytes()), is_whole=True)
        return _Value((text, is_result and value.result_number))
    op = value.owner.operation if is_result else None
    if op is None or not op.name.startswith(("torch.constant.", "torch.prim.ListConstruct")):
        return _Value(value)
    items = tuple(map(_described_value, op.operands))
    # Some users change a list.
    users = frozenset(use.owner.operation.name for use in (value.uses if items else ()))
    return _Value((text, _settings(op), users, items), all(item.is_whole for item in items))
