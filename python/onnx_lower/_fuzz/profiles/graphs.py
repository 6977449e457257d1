"""One of our ONNX operators among the neighbours that it fuses with: about six nodes."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, Step
from onnx_lower._fuzz.drawing.shapes import (
    Sizes,
    draw_axes,
    draw_small_shape,
)
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.profiles import nodes
from onnx_lower._fuzz.steps import movement, norms, onnx_pools, whole_norms
from onnx_lower._fuzz.steps.elementwise import FLOATS, cast, elementwise, power, reuse
from onnx_lower._fuzz.steps.quantization import BYTES, dequantize, quantize, requantize

# The operator that a step is there to try, its weight, and the step.
_CORES: list[tuple[str, float, Step]] = [
    *(
        (name, weight, partial(onnx_pools.pool, op_type=name))
        for name, weight in [
            ("MaxPool", 24),
            ("AveragePool", 24),
            ("LpPool", 7),
            ("GlobalAveragePool", 7),
            ("GlobalMaxPool", 3),
            ("GlobalLpPool", 2),
        ]
    ),
    *(
        (name, weight, partial(onnx_pools.quantized_pool, op_type=name))
        for name, weight in [("QLinearAveragePool", 3), ("QLinearGlobalAveragePool", 1.5)]
    ),
    ("Pow", 7, power),
    ("Pow", 14, norms.norm),
    ("Pow", 6, norms.reduced_power),
    ("Pow", 2, norms.from_largest),
    ("Pow", 1.5, norms.distances),
    ("Pow", 1.5, norms.gelu),
    ("LRN", 5, onnx_pools.lrn),
    ("MaxUnpool", 5, onnx_pools.unpool),
    ("MaxPool", 4, onnx_pools.torch_indices),
    ("MaxPool", 6, onnx_pools.peaks),
    ("AveragePool", 2, onnx_pools.torch_lp_pool),
    ("AveragePool", 2, onnx_pools.torch_lrn),
    ("GlobalAveragePool", 2, onnx_pools.generalized_mean),
    *((name, 2 * weight, step) for name, (weight, step) in whole_norms.ONNX_STEPS.items()),
]
OPERATORS = (*nodes.OPERATORS, *whole_norms.ONNX_STEPS)
_FIRST_OPSETS = {"GroupNormalization": 21, "RMSNormalization": 23}
_OVER_ROWS = (norms.norm, norms.reduced_power)


def random_graph(seed: int, index: int = 0, operators: Sequence[str] = OPERATORS) -> GraphCase:
    rng = Random(f"graph/{seed}/{index}")
    cores = [core for core in _CORES if core[0] in operators]
    while True:
        draft = Draft(rng, rng.choice([22, 22, 21, 21, 19, 18, 17]), 1 + chance(rng, 0.22))
        chosen = rng.choices(cores, [weight for _, weight, _ in cores], k=2)
        draft.opset = max(draft.opset, _FIRST_OPSETS.get(chosen[0][0], 0))
        if _draw_into(draft, chosen[0][0], chosen[0][2], chosen[1][2]):
            break
    inner = [node.output[0] for node in draft.nodes]
    draft.outputs += [rng.choice(inner)] if chance(rng, 0.15) else []
    return draft.finish()


def _draw_into(draft: Draft, op_type: str, core: Step, second_core: Step) -> bool:
    """False if the operator didn't fit what came before it."""
    rng, rank = draft.rng, draft.rng.choice([2, 2, 2, 2, 2, 2, 1, 1, 3])
    axes = draw_axes(rng, [draw_small_shape(rng, rank) for _ in draft.values])
    before = _some(rng, {movement.pad: 0.3, movement.reshape: 0.12, movement.take_slice: 0.05})
    before += _some(rng, {movement.concat: 0.04})
    after = _some(rng, {movement.reshape: 0.14, movement.take_slice: 0.04, movement.concat: 0.05})
    after += _some(rng, {movement.pad: 0.04, reuse: 0.2, requantize: 0.03, norms.reduction: 0.08})
    after += _some(rng, {movement.flatten: 0.3 if "Global" in op_type else 0.02})
    after += [elementwise] * rng.choice([0, 0, 0, 1, 1, 2, 3])
    draft.keeps_shape = reuse in after

    if chance(rng, 0.4):
        stored = [0, *range(2, len(axes)), 1]
        if chance(rng, 0.25):
            rng.shuffle(stored)
        axes, draft.channel_axis = [axes[axis] for axis in stored], stored.index(1)
        before.append(partial(movement.transpose, perm=np.argsort(stored).tolist()))
        after += _some(rng, {partial(movement.transpose, perm=stored): 0.7})
    else:
        after += _some(rng, {movement.transpose: 0.12})

    dtype = rng.choices(FLOATS, [12, 2, 1, draft.opset >= 22])[0]
    stays_integer = op_type.startswith("QLinear") or (op_type == "MaxPool" and chance(rng, 0.06))
    if not stays_integer:
        before += [elementwise] * rng.choice([0, 0, 0, 1, 1, 2, 3])
    rng.shuffle(before)
    rng.shuffle(after)
    if stays_integer:
        dtype = rng.choice(BYTES)
        after = _some(rng, {dequantize: 0.5}) + after
    elif chance(rng, 0.24):
        dtype, is_quantized = rng.choice(BYTES), chance(rng, 0.85)
        moves = before.index(elementwise) if elementwise in before else len(before)
        before.insert(rng.randint(0, moves), dequantize if is_quantized else cast)
        if chance(rng, 0.8):
            after.insert(rng.randint(len(after) // 2, len(after)), quantize)
    else:
        after += _some(rng, {quantize: 0.05})

    if core in _OVER_ROWS and draft.values[1:] and chance(rng, 0.5):
        return _draw_empty(draft, axes, core)
    x = draft.random_input(axes, dtype, mean=1000 * (core in _OVER_ROWS and chance(rng, 0.2)))
    for step in before:
        x = draft.attempt(step, x)
    y = draft.attempt(core, x)
    if y == x:
        return False
    for step in after:
        y = draft.attempt(step, y)
    if chance(rng, 0.07):  # A second operator beside the first, or after it.
        draft.outputs += {draft.attempt(second_core, x)} - {x}
    elif chance(rng, 0.07):
        y = draft.attempt(second_core, y)
    draft.outputs.insert(0, y)
    return True


def _draw_empty(draft: Draft, axes: list[Sizes], core: Step) -> bool:
    """A dynamic axis has no elements in the second data set."""
    axis, draft.takes_any_result = draft.rng.randrange(len(axes)), True
    axes[axis] = (*axes[axis][:-1], 0)
    x = draft.random_input(axes, FLOATS[0])
    draft.outputs.insert(0, draft.attempt(core, x))
    return draft.outputs[0] != x


def _some(rng: Random, chances: dict[Step, float]) -> list[Step]:
    return [step for step, probability in chances.items() if chance(rng, probability)]
