"""Smaller versions of a case: fewer nodes first, and then smaller tensors and windows."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Array
from onnx_lower._check.cutting import Part, Slicer
from onnx_lower._fuzz.goldens.aten_nodes import evaluate_forward
from onnx_lower._fuzz.graph import GraphCase, is_ours
from onnx_lower.reference._schema import implements, read_attributes

# The value of each per-axis attribute that has no effect.
_NEUTRAL = {"kernel_shape": 1, "strides": 1, "dilations": 1, "pads": 0}


def smaller_graphs(case: GraphCase) -> Iterator[GraphCase]:
    """Valid graphs that are one step simpler, the boldest steps first. They keep a node of ours.

    Each step makes progress, so repeating it on any of its results comes to an end.
    """
    steps = [_fewer_nodes, _bypassed, _fewer_outputs, _plainer_form]
    if len(case.feeds) == 1:
        steps += [_fewer_axes, _fewer_attributes, _smaller_sizes, _smaller_axes, _smaller_windows]
        steps.append(_plainer_values)
    may_be_empty = _has_empty_value(case)
    for each in itertools.chain.from_iterable(step(case) for step in steps):
        try:
            if each.our_operators and (not _has_empty_value(each) or may_be_empty):
                yield each
        except ValueError:
            continue  # The nodes no longer fit their operands.


def neighbours_alone(case: GraphCase) -> GraphCase | None:
    """What our nodes gave becomes inputs, and what they read becomes outputs."""
    others = [index for index, node in enumerate(case.nodes) if not is_ours(node)]
    read = (name for node in filter(is_ours, case.nodes) for name in node.input)
    part = _slicer(case).leading_to([*case.outputs, *read], others)
    rest = _keep(case, part)
    return rest if part.nodes and rest.feeds[0] else None


def _has_empty_value(case: GraphCase) -> bool:
    return not all(x.size for values in case.values for x in values.values())


def _slicer(case: GraphCase) -> Slicer:
    return Slicer(replace(case, declares_inner_values=True).model, case.values[0], must_run=True)


def _keep(case: GraphCase, part: Part) -> GraphCase:
    nodes = [case.nodes[index] for index in part.nodes]
    fed = [*case.feeds[0], *(x for node in case.nodes if node not in nodes for x in node.output)]
    feeds = [{name: values[name] for name in fed} for values in case.values]
    return replace(case, nodes=nodes, feeds=feeds, outputs=part.outputs).pruned()


def _fewer_nodes(case: GraphCase) -> Iterator[GraphCase]:
    whole = Part(tuple(range(len(case.nodes))), tuple(case.outputs))
    if len(case.nodes) > 1:
        yield from (_keep(case, part) for part in _slicer(case).smaller(whole))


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


def _fewer_outputs(case: GraphCase) -> Iterator[GraphCase]:
    for dropped in case.outputs:
        yield replace(case, outputs=[name for name in case.outputs if name != dropped]).pruned()
    used = {*case.outputs, *(name for node in case.nodes for name in node.input)}
    for index, node in enumerate(case.nodes):
        if implements(node) and not used.issuperset(node.output[1:]):
            nodes = deepcopy(case.nodes)
            del nodes[index].output[1:]
            yield replace(case, nodes=nodes)


def _plainer_form(case: GraphCase) -> Iterator[GraphCase]:
    """One data set, whose sizes stay dynamic; then static sizes; and registered ops."""
    if len(case.feeds) > 1:
        dims = ((name, *each) for name in case.values[0] for each in enumerate(case.dims(name)))
        open_axes = {(name, axis): dim for name, axis, dim in dims if isinstance(dim, str)}
        yield from (replace(case, feeds=[feed], open_axes=open_axes) for feed in case.feeds)
    elif case.open_axes:
        yield replace(case, open_axes={})
    if case.generic_ops:
        yield replace(case, generic_ops=False)
    if case.as_exported:
        yield replace(case, as_exported=False)


def _with_data(case: GraphCase, change: Callable[[Array], Array]) -> GraphCase:
    """Changes each input and constant that holds elements, and not axes, pads or a shape."""
    elements = {name for node in filter(is_ours, case.nodes) for name in node.input[:2]}

    def changed(tensors: Mapping[str, Array]) -> dict[str, Array]:
        return {
            name: x if x.dtype == np.int64 and x.ndim == 1 and name not in elements else change(x)
            for name, x in tensors.items()
        }

    return replace(case, constants=changed(case.constants), feeds=[changed(case.feeds[0])])


def _with_attributes(case: GraphCase, index: int, attributes: Mapping[str, Any]) -> GraphCase:
    nodes = deepcopy(case.nodes)
    del nodes[index].attribute[:]
    nodes[index].attribute.extend(itertools.starmap(onnx.helper.make_attribute, attributes.items()))
    return replace(case, nodes=nodes)


def _our_attributes(case: GraphCase) -> Iterator[tuple[int, dict[str, Any]]]:
    return ((i, read_attributes(node)) for i, node in enumerate(case.nodes) if implements(node))


def _fewer_axes(case: GraphCase) -> Iterator[GraphCase]:
    """A lone pool or LRN, less one of its spatial axes."""
    [node, *others], [feed] = case.nodes, case.feeds
    if others or case.open_axes or not node.op_type.endswith(("Pool", "LRN")):
        return
    x, given = case.values[0][node.input[0]], read_attributes(node)
    rank, first_spatial = x.ndim - 2, 1 if given.get("channels_last") else 2
    for axis in range(rank) if rank > 1 and x.size and node.input[0] in feed else ():
        rest = {
            name: [each for i, each in enumerate(given[name]) if i % rank != axis]
            for name in given.keys() & _NEUTRAL
        }
        flatter = {**feed, node.input[0]: x.take(0, first_spatial + axis)}
        yield replace(_with_attributes(case, 0, given | rest), feeds=[flatter])


def _fewer_attributes(case: GraphCase) -> Iterator[GraphCase]:
    for index, given in _our_attributes(case):
        for dropped in given:
            yield _with_attributes(case, index, {k: v for k, v in given.items() if k != dropped})


def _smaller_sizes(case: GraphCase) -> Iterator[GraphCase]:
    """All axes of one size shrink together, wherever a Transpose has taken them."""

    def cut(size: int, smaller: int) -> Callable[[Array], Array]:
        return lambda x: np.array(x[tuple(slice(smaller if n == size else n) for n in x.shape)])

    sizes = {size for x in case.feeds[0].values() for size in x.shape if size > 1}
    for size in sorted(sizes, reverse=True) if len(case.nodes) > 1 else ():
        for smaller in dict.fromkeys([1, size // 2]):
            if _is_smaller(each := _with_data(case, cut(size, smaller)), case):
                yield each


def _smaller_axes(case: GraphCase) -> Iterator[GraphCase]:
    """A part of one axis, counted from the last as broadcasting does."""

    def cut(back: int, start: int, stop: int) -> Callable[[Array], Array]:
        def of(x: Array) -> Array:
            if x.ndim < back or x.shape[-back] <= 1:
                return x
            return x.take(np.arange(start, min(stop, x.shape[-back])), -back)

        return of

    inputs = case.feeds[0].values()
    for back in range(max((x.ndim for x in inputs), default=0), 0, -1):
        size = max(x.shape[-back] for x in inputs if x.ndim >= back)
        parts = [(0, 1), (0, size // 2), (size // 2, size), (0, size - 1), (1, size)]
        for start, stop in dict.fromkeys(parts):
            if start < stop and _is_smaller(each := _with_data(case, cut(back, start, stop)), case):
                yield each
                yield from _refitted(each, case)


def _refitted(case: GraphCase, before: GraphCase) -> Iterator[GraphCase]:
    """A lone gradient op whose input was cut, with a gradient and indices that fit it again."""
    [node, *others], [feed] = case.nodes, case.feeds
    if others or "backward" not in node.op_type:
        return
    gradient, x, *indices = node.input
    with contextlib.suppress(ValueError):
        y, *found = evaluate_forward(node, [feed[name] for name in node.input])
        fitting = {
            gradient: np.resize(feed[gradient], y.shape),
            **dict(zip(indices, found, strict=True)),
        }
        if feed[x].shape != before.feeds[0][x].shape and all((each >= 0).all() for each in found):
            yield replace(case, feeds=[{**feed, **fitting}])


def _is_smaller(one: GraphCase, other: GraphCase) -> bool:
    return any(x.shape != other.feeds[0][name].shape for name, x in one.feeds[0].items())


def _smaller_windows(case: GraphCase) -> Iterator[GraphCase]:
    for (index, given), (name, neutral) in itertools.product(
        _our_attributes(case), _NEUTRAL.items()
    ):
        for i, value in enumerate(values := list(given.get(name, []))):
            for smaller in dict.fromkeys([neutral, value // 2, value - 1]):
                if neutral <= smaller < value:
                    changed = [*values[:i], smaller, *values[i + 1 :]]
                    yield _with_attributes(case, index, given | {name: changed})


def _plainer_values(case: GraphCase) -> Iterator[GraphCase]:
    """The first input counts from 1 to 9. A power's faults lie in its very values."""
    [feed], has_power = case.feeds, any("pow" in name.lower() for name in case.our_operators)
    for name, x in itertools.islice(feed.items(), not has_power):
        counting = (np.arange(x.size) % 9 + 1).reshape(x.shape).astype(x.dtype)
        if x.dtype != np.int64 and not np.array_equal(x, counting):
            yield replace(case, feeds=[{**feed, name: counting}])
