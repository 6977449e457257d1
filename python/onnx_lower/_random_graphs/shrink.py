"""Reduce a failing graph to the fewest nodes, and then to small tensors."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import onnx

from onnx_lower._compare import Array
from onnx_lower._random_graphs.graph import GraphCase
from onnx_lower.reference._schema import implements


def shrink(
    case: GraphCase, fail: Callable[[Sequence[GraphCase]], Sequence[bool]], tries: int, at_once: int
) -> Iterator[GraphCase]:
    """Ever smaller graphs with the fault.

    `fail` says which of some graphs still show the fault. It sees `tries` graphs at most.
    """
    seen: set[bytes] = set()

    def is_new(candidate: GraphCase) -> bool:
        key = candidate.model.SerializeToString()
        was_seen = key in seen
        seen.add(key)
        return not was_seen

    candidates = filter(is_new, smaller_graphs(case))
    while group := list(itertools.islice(candidates, min(tries, at_once))):
        tries -= len(group)
        if failing := list(itertools.compress(group, fail(group))):
            yield failing[0]
            candidates = filter(is_new, smaller_graphs(failing[0]))


def smaller_graphs(case: GraphCase) -> Iterator[GraphCase]:
    """Valid graphs that are simpler, the boldest steps first. They keep a node of ours."""
    fewer_nodes = (each for each in _fewer_nodes(case) if len(each.nodes) < len(case.nodes))
    has_ours = any(map(implements, case.nodes))
    for each in itertools.chain(fewer_nodes, _simpler(case)):
        if each.nodes and any(map(implements, each.nodes)) == has_ours and _is_valid(each):
            yield each


def _is_valid(case: GraphCase) -> bool:
    try:
        return all(x.size for values in case.values for x in values.values())
    except ValueError:
        return False


def _fewer_nodes(case: GraphCase) -> Iterator[GraphCase]:
    nodes = list(case.nodes)
    for node in filter(implements, nodes):
        yield case.without([other for other in nodes if other != node])
    yield from _fewer_outputs(case)
    count = len(nodes)
    while count := count // 2:
        yield case.without(nodes[-count:])
        yield case.without(nodes[:count])
    for node in nodes:
        yield case.without([node])
        yield from (_bypassed(case, node, name) for name in _like_the_result(case, node))
        yield replace(case, outputs=[node.output[0]]).pruned()


def _fewer_outputs(case: GraphCase) -> Iterator[GraphCase]:
    for dropped in case.outputs:
        yield replace(case, outputs=[name for name in case.outputs if name != dropped]).pruned()


def _like_the_result(case: GraphCase, node: onnx.NodeProto) -> list[str]:
    """The inputs that could stand in for the node's result."""
    result = node.output[0]
    return [
        name
        for name in node.input
        if name
        and result not in case.outputs
        and case.values[0][name].dtype == case.values[0][result].dtype
        and all(values[name].shape == values[result].shape for values in case.values)
    ]


def _bypassed(case: GraphCase, node: onnx.NodeProto, stand_in: str) -> GraphCase:
    nodes = [onnx.NodeProto.FromString(each.SerializeToString()) for each in case.nodes]
    for each in nodes:
        each.input[:] = [stand_in if name == node.output[0] else name for name in each.input]
    return replace(case, nodes=nodes).pruned()


def _simpler(case: GraphCase) -> Iterator[GraphCase]:
    yield from _fewer_outputs(case)
    if len(case.feeds) > 1:
        yield from (replace(case, feeds=[feed]) for feed in case.feeds)
        return
    sizes = {size for x in case.feeds[0].values() for size in x.shape if size > 1}
    for size in sorted(sizes, reverse=True):
        for smaller in dict.fromkeys([1, size // 2]):
            # Constants of int64 are axes and pads.
            constants = {
                name: x if x.dtype.name == "int64" else _cut(x, size, smaller)
                for name, x in case.constants.items()
            }
            feed = {name: _cut(x, size, smaller) for name, x in case.feeds[0].items()}
            yield replace(case, constants=constants, feeds=[feed])


def _cut(x: Array, size: int, smaller: int) -> Array:
    return np.array(x[tuple(slice(smaller if each == size else each) for each in x.shape)])
