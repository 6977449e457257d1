"""A piece of a network: steps that share values, with other people's nodes among ours."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, Step, require
from onnx_lower._fuzz.drawing.shapes import (
    draw_axes,
    draw_large_plane,
    draw_middling_shape,
)
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.steps import (
    aten_pools,
    blocks,
    layers,
    movement,
    norms,
    onnx_pools,
    whole_norms,
)
from onnx_lower._fuzz.steps.elementwise import FLOATS, activation, cast, elementwise, power, reuse

OPERATORS = (
    *("Pow", "MaxPool", "AveragePool", "LpPool", "GlobalAveragePool", "GlobalMaxPool"),
    *("LRN", "MaxUnpool", "aten.pow.Tensor_Tensor", "aten.pow.Tensor_Scalar", "aten.pow.Scalar"),
    *(f"aten.{kind}_pool{rank}d" for kind in ("max", "avg") for rank in "123"),
    *(f"aten.adaptive_{kind}_pool{rank}d" for kind in ("max", "avg") for rank in "123"),
    *(f"aten.max_pool{rank}d_with_indices" for rank in "123"),
    *("aten.max_unpool2d", "aten.max_pool2d_with_indices_backward", "aten.avg_pool2d_backward"),
    *whole_norms.ONNX_STEPS,
    *(f"aten.{kind}_norm" for kind in ("layer", "rms", "group", "instance", "linalg_vector")),
    *("aten.native_layer_norm", "aten.native_group_norm"),
    *(f"aten.{name}.correction" for name in ("var", "std", "var_mean", "std_mean")),
)
_FEWEST_STEPS, _MOST_STEPS = 4, 12
_LARGEST_VALUE = 1e4
_DAGS_PER_LARGE_PLANE = 20


def _pool(op_type: str) -> Step:
    return partial(onnx_pools.pool, op_type=op_type)


_POWERS: dict[Step, float] = {
    power: 6,
    blocks.power_of_two_values: 1.5,
    norms.reduced_power: 4,
    norms.norm: 3,
    norms.from_largest: 1,
    norms.gelu: 0.5,
    norms.sum_of_squares: 1,
}
_BLOCKS: dict[Step, float] = {
    blocks.squeeze_and_excite: 3,
    blocks.residual: 4,
    blocks.pyramid: 1,
    blocks.pooled_fill: 1.5,
    blocks.half_norm: 5,
    blocks.many_branches: 0.15,
}
_ONNX_STEPS: dict[Step, float] = {
    _pool("MaxPool"): 6,
    _pool("AveragePool"): 6,
    _pool("LpPool"): 1,
    _pool("GlobalAveragePool"): 2,
    _pool("GlobalMaxPool"): 1,
    onnx_pools.lrn: 0.7,
    onnx_pools.unpool: 0.3,
    **{step: weight for weight, step in whole_norms.ONNX_STEPS.values()},
}
_ATEN_STEPS: dict[Step, float] = {
    aten_pools.max_pool: 5,
    aten_pools.average_pool: 5,
    aten_pools.global_pool: 2,
    aten_pools.adaptive_pool: 3,
    aten_pools.unpool: 1,
    aten_pools.gradient: 1,
    whole_norms.layer_norm: 4,
    partial(whole_norms.layer_norm, op_type="RMSNormalization"): 2.5,
    whole_norms.group_norm: 3,
    whole_norms.instance_norm: 1.5,
    whole_norms.normalize: 1.5,
    whole_norms.variance: 3.5,
    whole_norms.vector_norm: 2,
}
_OTHER_STEPS: dict[Step, float] = {
    elementwise: 12,
    reuse: 12,
    activation: 5,
    cast: 1.5,
    whole_norms.batch_norm: 1.5,
    norms.reduction: 3,
    norms.minimum: 1,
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


def random_dag(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> GraphCase:
    """With a node of one of `operators`, in ONNX or in aten."""
    rng = Random(f"dag/{seed}/{index}")
    dialects = {name.startswith("aten.") for name in operators}
    in_aten = chance(rng, 0.4) if len(dialects) > 1 else dialects.pop()
    steps = _POWERS | _BLOCKS | _OTHER_STEPS | (_ATEN_STEPS if in_aten else _ONNX_STEPS)
    is_large = index % _DAGS_PER_LARGE_PLANE == _DAGS_PER_LARGE_PLANE - 1
    while True:
        opset, data_sets = rng.choice([21, 22, 23]), 1 if is_large else 1 + chance(rng, 0.5)
        draft = Draft(rng, opset, data_sets, in_aten=in_aten, is_everyday=True)
        case = _draw_into(draft, steps, is_large)
        if set(case.our_operators) & set(operators):
            return replace(case, as_exported=in_aten and chance(rng, 0.6))


def _draw_into(draft: Draft, steps: dict[Step, float], is_large: bool) -> GraphCase:
    rng = draft.rng
    shape = draw_middling_shape(rng, rng.choices([1, 2, 3, 4, 5], [1, 3, 4, 16, 1])[0])
    shape = draw_large_plane(rng) if is_large else shape
    larger = [size + rng.randint(1, 2 if axis < 2 else 6) for axis, size in enumerate(shape)]
    axes = draw_axes(rng, [shape, larger][: len(draft.values)])
    [dtype] = rng.choices(FLOATS, [34, 3, 1, 2 * (draft.opset >= 22)])
    ends = [draft.random_input(axes, dtype) for _ in range(1 + chance(rng, 0.25))]
    count = len(ends) + int(rng.triangular(_FEWEST_STEPS, _MOST_STEPS + 1, _FEWEST_STEPS))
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
