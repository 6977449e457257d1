"""Steps into and out of 8-bit integers."""

from typing import Any

import numpy as np

from onnx_lower._fuzz.drawing.choices import DType, chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.drawing.values import (
    value_generator,
)

BYTES = [np.dtype(np.uint8), np.dtype(np.int8)]


def dequantize(draft: Draft, x: str) -> str:
    require(draft.dtype(x) in BYTES)
    scale = draft.rng.choice([0.05, 0.25, 1.0, draft.rng.uniform(0.004, 0.1)])
    parameters, attributes = _draw_parameters(draft, x, scale, draft.dtype(x))
    return draft.add("DequantizeLinear", x, *parameters, **attributes)


def quantize(draft: Draft, x: str) -> str:
    rng = draft.rng
    # ONNX doesn't say what NaN becomes.
    require(draft.dtype(x) == np.float32 and not draft.anywhere(x, np.isnan))
    earlier = [node for node in draft.nodes if node.op_type == "DequantizeLinear"]
    if earlier and not earlier[-1].attribute and chance(rng, 0.45):
        return draft.add("QuantizeLinear", x, *earlier[-1].input[1:])
    # Some scales leave room, and some saturate.
    typical = float(np.median(np.abs(draft.tensors(x)[0]))) or 1.0
    require(1e-20 < typical < 1e20)
    scale = typical / rng.choice([8, 30, 60, 150])
    if chance(rng, 0.4):
        scale = 2.0 ** round(np.log2(scale))
    parameters, attributes = _draw_parameters(draft, x, scale, rng.choice(BYTES))
    return draft.add("QuantizeLinear", x, *parameters, **attributes)


def requantize(draft: Draft, x: str) -> str:
    """The pair that a quantizer leaves between two float operators."""
    x = quantize(draft, x)
    node = draft.nodes[-1]
    attributes = {each.name: each.i for each in node.attribute}
    return draft.add("DequantizeLinear", x, *node.input[1:], **attributes)


def _draw_parameters(
    draft: Draft, x: str, scale: float, dtype: DType
) -> tuple[list[str], dict[str, Any]]:
    rng, axes, limits = draft.rng, draft.axes(x), np.iinfo(dtype)
    middle = (limits.min + limits.max + 1) // 2
    scales = np.array(-scale if chance(rng, 0.15) else scale)
    points = np.array(rng.choice([middle, limits.min, rng.randint(limits.min, limits.max)]))
    attributes = {}
    if axes and chance(rng, 0.2):
        axis = rng.choice([draft.channel_axis, rng.randrange(len(axes))])
        require(axis < len(axes) and axis not in draft.dynamic_axes(x) and axes[axis][0] > 1)
        generator, count = value_generator(rng), axes[axis][0]
        scales = scale * generator.choice([1, 2, 0.5, 1.3, -1 if scales < 0 else 1], count)
        points = generator.integers(middle - 40, middle + 40, count)
        attributes["axis"] = axis - len(axes) * chance(rng, 0.2)
    if chance(rng, 0.07):
        names = [draft.input([scales.astype(np.float32)] * len(draft.values))]
    else:
        names = [draft.constant(scales, np.float32)]
    return names if chance(rng, 0.08) else [*names, draft.constant(points, dtype)], attributes
