"""Smaller versions of a graph: fewer nodes first, and then smaller tensors."""

import itertools
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

import numpy as np

from onnx_lower._check.compare import Array
from onnx_lower._check.cutting import Part, Slicer
from onnx_lower._random_graphs.graph import GraphCase, is_ours


def smaller_graphs(case: GraphCase) -> Iterator[GraphCase]:
    """Valid graphs that are simpler, the boldest steps first. They keep a node of ours."""
    parts = _slicer(case).smaller(Part(tuple(range(len(case.nodes))), tuple(case.outputs)))
    for each in itertools.chain((_keep(case, x) for x in parts), _bypassed(case), _simpler(case)):
        if any(map(is_ours, each.nodes)) and _is_valid(each):
            yield each


def neighbours_alone(case: GraphCase) -> GraphCase | None:
    """What our nodes gave becomes inputs, and what they read becomes outputs."""
    others = [index for index, node in enumerate(case.nodes) if not is_ours(node)]
    read = (name for node in filter(is_ours, case.nodes) for name in node.input)
    part = _slicer(case).leading_to([*case.outputs, *read], others)
    return _keep(case, part) if part.nodes else None


def _slicer(case: GraphCase) -> Slicer:
    return Slicer(replace(case, declares_inner_values=True).model, case.values[0], must_run=True)


def _keep(case: GraphCase, part: Part) -> GraphCase:
    nodes = [case.nodes[index] for index in part.nodes]
    fed = [*case.feeds[0], *(x for node in case.nodes if node not in nodes for x in node.output)]
    feeds = [{name: values[name] for name in fed} for values in case.values]
    return replace(case, nodes=nodes, feeds=feeds, outputs=part.outputs).pruned()


def _is_valid(case: GraphCase) -> bool:
    try:
        str(case)  # A node may have lost its spelling in aten.
        return all(x.size for values in case.values for x in values.values())
    except ValueError:
        return False


def _bypassed(case: GraphCase) -> Iterator[GraphCase]:
    """With an operand of a node in place of its result, where their types are the same."""

    def layouts(name: str) -> list[object]:
        return [(values[name].dtype, values[name].shape) for values in case.values]

    for node in case.nodes:
        for operand in filter(None, node.input):
            if (result := node.output[0]) in case.outputs or layouts(operand) != layouts(result):
                continue
            nodes = deepcopy(case.nodes)
            for each in nodes:
                each.input[:] = [operand if name == result else name for name in each.input]
            if len((smaller := replace(case, nodes=nodes).pruned()).nodes) < len(nodes):
                yield smaller


def _simpler(case: GraphCase) -> Iterator[GraphCase]:
    for dropped in case.outputs:
        yield replace(case, outputs=[name for name in case.outputs if name != dropped]).pruned()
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
