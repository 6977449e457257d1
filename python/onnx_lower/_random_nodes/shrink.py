"""Smaller versions of a case, for reducing a failure to its cause."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_lower._random_nodes.case import NodeCase

# The value of each per-axis attribute that has no effect.
_NEUTRAL = {"kernel_shape": 1, "strides": 1, "dilations": 1, "pads": 0}


def smaller_cases(case: NodeCase) -> Iterator[NodeCase]:
    """Valid cases one step simpler than `case`, the largest steps first.

    Each step makes progress, so repeating it on any of its results comes to an end.
    """
    return filter(_is_valid, _candidates(case))


def _is_valid(case: NodeCase) -> bool:
    try:
        return bool(case.data_sets)
    except ValueError:
        return False


def _candidates(case: NodeCase) -> Iterator[NodeCase]:
    if len(case.operands) > 1:
        yield from (replace(case, operands=[each]) for each in case.operands)
        return
    if case.dynamic:
        yield replace(case, dynamic=frozenset())
    if case.indices:
        yield replace(case, indices=False)
    if case.exponent_form != "input":
        yield replace(case, exponent_form="input")
    yield from _fewer_axes(case)
    for name in case.attributes:
        yield replace(case, attributes={k: v for k, v in case.attributes.items() if k != name})
    yield from _smaller_operands(case)
    yield from _smaller_windows(case)
    yield from _plainer_values(case)


def _fewer_axes(case: NodeCase) -> Iterator[NodeCase]:
    x = case.operands[0][0]
    rank = x.ndim - 2
    if case.op_type in ("Pow", "MaxUnpool") or case.dynamic or rank < 2 or not x.size:
        return
    for axis in range(rank):
        attributes = {
            name: [v for i, v in enumerate(value) if i % rank != axis]
            for name, value in case.attributes.items()
            if name in _NEUTRAL
        }
        first_spatial = 1 if case.attributes.get("channels_last") else 2
        operands = [[x.take(0, first_spatial + axis), *case.operands[0][1:]]]
        yield replace(case, operands=operands, attributes={**case.attributes, **attributes})


def _smaller_operands(case: NodeCase) -> Iterator[NodeCase]:
    # MaxUnpool's third operand is a shape.
    operands, rest = case.operands[0][:2], case.operands[0][2:]
    rank = max(each.ndim for each in operands)
    for back in range(rank, 0, -1):
        size = max(each.shape[-back] for each in operands if each.ndim >= back)
        parts = [(0, 1), (0, size // 2), (size // 2, size), (0, size - 1), (1, size)]
        for start, stop in dict.fromkeys(parts):
            if 0 < stop - start < size:
                cut = [_cut(x, back, start, stop) for x in operands]
                yield replace(case, operands=[[*cut, *rest]])


def _cut(operand: NDArray[Any], back: int, start: int, stop: int) -> NDArray[Any]:
    if operand.ndim < back or operand.shape[-back] <= 1:
        return operand
    return operand.take(np.arange(start, min(stop, operand.shape[-back])), -back)


def _smaller_windows(case: NodeCase) -> Iterator[NodeCase]:
    for name, neutral in _NEUTRAL.items():
        values = list(case.attributes.get(name, []))
        for i, value in enumerate(values):
            for smaller in dict.fromkeys([neutral, value // 2, value - 1]):
                if neutral <= smaller < value:
                    changed = [*values[:i], smaller, *values[i + 1 :]]
                    yield replace(case, attributes={**case.attributes, name: changed})


def _plainer_values(case: NodeCase) -> Iterator[NodeCase]:
    [[x, *rest]] = case.operands
    counting = (np.arange(x.size) % 9 + 1).reshape(x.shape).astype(x.dtype)
    if case.op_type != "Pow" and not np.array_equal(x, counting):
        yield replace(case, operands=[[counting, *rest]])
