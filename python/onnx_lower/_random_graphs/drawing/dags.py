"""Draws a piece of a network: steps that share values, with other people's nodes among ours."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._random_graphs.drawing import aten_pools, layers, movement, norms, ours
from onnx_lower._random_graphs.drawing.draft import Draft, Sizes, Step, require
from onnx_lower._random_graphs.drawing.elementwise import FLOATS, elementwise, power, reuse
from onnx_lower._random_graphs.graph import GraphCase, is_ours
from onnx_lower._random_nodes.choices import chance

FEWEST_STEPS, MOST_STEPS = 4, 12
# Few enough for the goldens to be quick, and enough for quadratic work to show.
_MOST_INPUT_ELEMENTS = 24_000
_LARGEST_VALUE = 1e4


def _window_pool(draft: Draft, x: str) -> str:
    return draft.rng.choice(_WINDOW_POOLS[draft.in_aten])(draft, x)


def _squeeze_and_excite(draft: Draft, x: str) -> str:
    y = (aten_pools.global_pool if draft.in_aten else _pool("GlobalAveragePool"))(draft, x)
    if chance(draft.rng, 0.3):
        draft.keeps_shape = True
        y = layers.conv(draft, y)
        require(draft.axes(y)[1] == draft.axes(x)[1])
    return draft.add("Mul", x, draft.add("Sigmoid", y))


def _residual(draft: Draft, x: str) -> str:
    draft.keeps_shape = True
    y = draft.rng.choice([_window_pool, _window_pool, layers.conv, layers.matmul])(draft, x)
    require(draft.axes(y) == draft.axes(x))
    return draft.add(draft.rng.choice(["Add", "Add", "Sub"]), y, x)


def _pyramid(draft: Draft, x: str) -> str:
    draft.keeps_shape, levels = True, [x]
    for _ in range(draft.rng.randint(1, 3)):
        levels.append(_window_pool(draft, draft.rng.choice([x, levels[-1]])))
    return draft.add("Concat", *levels, axis=1)


def _pooled_fill(draft: Draft, x: str) -> str:
    """As a mask's share of each window is computed."""
    y = layers.fill(draft, x)
    for _ in range(draft.rng.choice([0, 0, 1, 2])):
        y = draft.rng.choice([elementwise, layers.upsample, movement.transpose])(draft, y)
    return _window_pool(draft, y)


def _against_reduction(draft: Draft, x: str) -> str:
    """The halves of a norm, which later steps may share."""
    y = norms.kept_reduction(draft, x)
    if chance(draft.rng, 0.5):
        return draft.add(draft.rng.choice(["Sub", "Mul", "Add"]), x, y)
    size = draft.add("Add", draft.add("Abs", y), draft.constant(0.5, draft.dtype(y)))
    return draft.add("Div", x, size)


def _power_of_two_values(draft: Draft, x: str) -> str:
    fitting = [y for y in draft.earlier_values() if draft.axes(y) == draft.axes(x)]
    other = draft.rng.choice(fitting or [x])
    require(draft.dtype(other) == draft.dtype(x) != np.float64)
    exponent = draft.add(draft.rng.choice(["Neg", "Tanh"]), other)
    return draft.add("Pow", draft.add("Sigmoid", x), exponent)


def _pool(op_type: str) -> Step:
    return partial(ours.pool, op_type=op_type)


_WINDOW_POOLS: dict[bool, list[Step]] = {
    False: [_pool("MaxPool"), _pool("AveragePool")],
    True: [aten_pools.max_pool, aten_pools.average_pool],
}
_POWERS: dict[Step, float] = {
    power: 6,
    _power_of_two_values: 1.5,
    norms.reduced_power: 4,
    norms.norm: 3,
    norms.from_largest: 1,
    norms.gelu: 0.5,
}
_BLOCKS: dict[Step, float] = {_squeeze_and_excite: 3, _residual: 4, _pyramid: 1, _pooled_fill: 1.5}
_ONNX_STEPS: dict[Step, float] = {
    _pool("MaxPool"): 6,
    _pool("AveragePool"): 6,
    _pool("LpPool"): 1,
    _pool("GlobalAveragePool"): 2,
    _pool("GlobalMaxPool"): 1,
    ours.lrn: 0.7,
    ours.unpool: 0.3,
}
_ATEN_STEPS: dict[Step, float] = {
    aten_pools.max_pool: 5,
    aten_pools.average_pool: 5,
    aten_pools.global_pool: 2,
    aten_pools.adaptive_pool: 3,
    aten_pools.unpool: 1,
    aten_pools.gradient: 1,
}
_OTHER_STEPS: dict[Step, float] = {
    elementwise: 12,
    reuse: 12,
    _against_reduction: 4,
    norms.reduction: 3,
    layers.softmax: 4,
    layers.matmul: 3,
    layers.conv: 3,
    layers.upsample: 1,
    movement.concat: 6,
    movement.take_slice: 5,
    movement.transpose: 5,
    movement.reshape: 2,
    movement.flatten: 1,
    movement.pad: 3,
}


def draw_dag(rng: Random, operators: Sequence[str]) -> GraphCase:
    """With a node of one of `operators`, in ONNX or in aten."""
    dialects = {name.startswith("aten.") for name in operators}
    in_aten = chance(rng, 0.4) if len(dialects) > 1 else dialects.pop()
    steps = _POWERS | _BLOCKS | _OTHER_STEPS | (_ATEN_STEPS if in_aten else _ONNX_STEPS)
    while True:
        draft = Draft(rng, 21, 1 + chance(rng, 0.45), in_aten=in_aten, is_everyday=True)
        case = _draw_into(draft, steps)
        if any(is_ours(node) and case.operator_of(node) in operators for node in case.nodes):
            return case


def _draw_into(draft: Draft, steps: dict[Step, float]) -> GraphCase:
    rng, axes = draft.rng, _draw_axes(draft)
    dtype = rng.choices(FLOATS, [26, 2, 1, 0])[0]
    ends = [draft.random_input(axes, dtype) for _ in range(1 + chance(rng, 0.25))]
    count = len(ends) + int(rng.triangular(FEWEST_STEPS, MOST_STEPS + 1, FEWEST_STEPS))
    while len(ends) < count:
        inner = [name for name in draft.earlier_values() if is_float(draft.dtype(name))]
        x = rng.choice(rng.choice([ends[-1:], ends[-1:], ends[-1:], ends, inner]))
        [step] = rng.choices(list(steps), list(steps.values()))
        if (y := draft.attempt(partial(_moderate, step), x)) != x:
            ends.append(y)
    read = {name for node in draft.nodes for name in node.input}
    results = [name for name in ends if name not in draft.inputs]
    draft.outputs += [name for name in results if name not in read or chance(rng, 0.12)]
    return draft.finish()


def _moderate(step: Step, draft: Draft, x: str) -> str:
    """A step whose result is a float of moderate size, on which all backends should agree."""
    draft.channel_axis, draft.keeps_shape = min(1, len(draft.axes(x)) - 1), False
    y = step(draft, x)
    require(is_float(draft.dtype(y)) and draft.axes(y))
    require(not draft.anywhere(y, lambda values: ~(np.abs(values) < _LARGEST_VALUE)))
    return y


def _draw_axes(draft: Draft) -> list[Sizes]:
    rng = draft.rng
    rank = rng.choices([1, 2, 3, 4, 5], [1, 3, 4, 16, 1])[0]
    while True:
        shape = [rng.choice([1, 1, 2, 3, 8, 31]), rng.choice([2, 3, 4, 8, 16, rng.randint(1, 40)])]
        shape += [rng.choice([rng.randint(3, 70), rng.choice([7, 8, 14, 16, 32, 64])])] * (rank - 2)
        if rank < 3 or chance(rng, 0.4):
            shape = [*shape[: rank - 1], rng.randint(3, 130 if rank > 3 else 300)]
        if math.prod(shape) <= _MOST_INPUT_ELEMENTS:
            break
    some = [axis for axis in range(rank) if chance(rng, 0.5)]
    dynamic = rng.choice([[0], [0], [0, *range(2, rank)], range(rank), some or [0]])
    return [
        (size, size + rng.randint(1, 2 if axis < 2 else 6) * (axis in dynamic))[: len(draft.values)]
        for axis, size in enumerate(shape)
    ]
