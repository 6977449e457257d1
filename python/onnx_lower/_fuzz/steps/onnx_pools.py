"""Steps that add an ONNX pool, LRN or MaxUnpool, alone or in an exporter's idiom."""

import math
from typing import Any

import numpy as np
import onnx

from onnx_lower import reference
from onnx_lower._check.compare import is_float
from onnx_lower._fuzz.drawing.attributes import (
    draw_lrn_attributes,
    draw_quantization,
    draw_usual_window,
    draw_window,
)
from onnx_lower._fuzz.drawing.choices import chance
from onnx_lower._fuzz.drawing.draft import Draft, require
from onnx_lower._fuzz.steps import movement
from onnx_lower._fuzz.steps.elementwise import elementwise, power, raise_to
from onnx_lower._fuzz.steps.quantization import BYTES
from onnx_lower.reference._schema import schema_of

_WIDEST = 70
# Over all windows. It bounds the reference's time.
_MOST_TAPS = 1_500_000


def pool(draft: Draft, x: str, op_type: str) -> str:
    attributes = _draw_attributes(draft, x, op_type)
    if op_type != "MaxPool" or not chance(draft.rng, 0.05 if draft.is_everyday else 0.25):
        return _add_pool(draft, x, op_type, attributes)[0]
    y, indices = _add_pool(draft, x, op_type, attributes, results=2)
    channel_axis = draft.channel_axis
    if chance(draft.rng, 0.5):
        moves = [movement.transpose, _to_channels_last, movement.concat, movement.take_slice]
        indices = draft.attempt(draft.rng.choice([*moves, elementwise]), indices)
    draft.channel_axis = channel_axis
    draft.outputs.append(indices)
    return y


def _to_channels_last(draft: Draft, x: str) -> str:
    return movement.transpose(draft, x, [0, *range(2, len(draft.axes(x))), 1])


def _draw_attributes(draft: Draft, x: str, op_type: str) -> dict[str, Any]:
    rng, axes = draft.rng, draft.axes(x)
    rank = len(axes) - 2
    require(1 <= rank <= 3)
    window = draw_window(rng, rank)
    kernel = [min(size, _WIDEST) for size in window["kernel_shape"]]
    if chance(rng, 0.4):  # As networks have them.
        size = rng.choice([2, 3, 3, 3, 5])
        kernel = [size if max(sizes) > 1 else 1 for sizes in axes[2:]]
        window = {"strides": [rng.randint(1, 2)] * rank, "ceil_mode": int(chance(rng, 0.3))}
        window["pads"] = [size // 2 for size in kernel] * 2 if chance(rng, 0.5) else [0] * 2 * rank
    elif max(map(min, axes[2:])) > 24 and chance(rng, 0.4):
        kernel = [rng.randint(1, min(_WIDEST, min(sizes) + 4)) for sizes in axes[2:]]
        window = {"strides": [rng.choice([1, 1, 1, 2, 5]) for _ in kernel]}
        window["pads"] = [rng.choice([0, size // 2]) for size in kernel] * 2
    if draft.keeps_shape:
        window = {"pads": [(size - 1) // 2 for size in kernel] + [size // 2 for size in kernel]}
        window = {"auto_pad": "SAME_UPPER"} if chance(rng, 0.25) else window
    drawn = {"count_include_pad": rng.randint(0, 1), "p": rng.choice([2, 2, 1, 3, 4])}
    drawn["storage_order"] = int(chance(rng, 0.15))
    if draft.is_everyday and not chance(rng, 0.1):
        window = draw_usual_window(rng, axes[2:], draft.keeps_shape)
        kernel = window["kernel_shape"]
    allowed = schema_of(op_type, draft.opset).attributes
    wanted = {**window, "kernel_shape": kernel, **drawn}
    return {name: value for name, value in wanted.items() if name in allowed and value != 0}


def _add_pool(
    draft: Draft, x: str, op_type: str, attributes: dict[str, Any], results: int = 1
) -> list[str]:
    if "kernel_shape" in attributes:
        node = onnx.helper.make_node(op_type, [x], ["y"], **attributes)
        for tensor in draft.tensors(x):
            shape: Any = reference.output_shape(node, tensor.shape)
            require(math.prod([*shape, *attributes["kernel_shape"]]) <= _MOST_TAPS)
    inputs = [x]
    if op_type.startswith("QLinear"):
        require(draft.dtype(x) in BYTES)
        parameters = draw_quantization(draft.rng, draft.dtype(x))
        inputs += [draft.constant(each, each.dtype) for each in parameters]
    outputs = draft.add_results(op_type, inputs, results, attributes)
    require("Global" in op_type or draft.dynamic_axes(outputs[0]) == draft.dynamic_axes(x))
    return outputs


def quantized_pool(draft: Draft, x: str, op_type: str) -> str:
    if not chance(draft.rng, 0.5):
        return pool(draft, x, op_type)
    attributes = _draw_attributes(draft, x, op_type) | {"channels_last": 1}
    return _add_pool(draft, _to_channels_last(draft, x), op_type, attributes)[0]


def lrn(draft: Draft, x: str) -> str:
    # Squares beyond float32's range have no ruling.
    require(not draft.anywhere(x, lambda values: np.isfinite(values) & (np.abs(values) > 1e8)))
    return draft.add("LRN", x, **draw_lrn_attributes(draft.rng))


def unpool(draft: Draft, x: str) -> str:
    rng, attributes = draft.rng, _draw_attributes(draft, x, "MaxPool")
    if chance(rng, 0.5):
        attributes = dict.fromkeys(["kernel_shape", "strides"], attributes["kernel_shape"])
    y, indices = _add_pool(draft, x, "MaxPool", attributes, results=2)
    if chance(rng, 0.3):
        y = elementwise(draft, y)
    inputs = [y, indices]
    if chance(rng, 0.6):
        asks = draft.dynamic_axes(x) or chance(rng, 0.2)
        inputs.append(draft.add("Shape", x) if asks else draft.constant(draft.tensors(x)[0].shape))
    allowed = schema_of("MaxUnpool", 22).attributes
    return draft.add("MaxUnpool", *inputs, **{k: v for k, v in attributes.items() if k in allowed})


def torch_indices(draft: Draft, x: str) -> str:
    """PyTorch numbers each plane from 0 by subtracting the index of its first element."""
    rng, spatial = draft.rng, list(range(2, len(draft.axes(x))))
    y, indices = _add_pool(draft, x, "MaxPool", _draw_attributes(draft, x, "MaxPool"), results=2)
    ones = [1] * len(spatial)
    _, all_indices = _add_pool(draft, x, "MaxPool", {"kernel_shape": ones, "strides": ones}, 2)
    # Now and then a near miss, which isn't the idiom.
    strays = not draft.dynamic_axes(x) and chance(rng, 0.25)
    starts = [int(strays and chance(rng, 0.5)) for _ in spatial]
    bounds = [starts, [start + 1 for start in starts], spatial]
    operands = [indices, draft.add("Slice", all_indices, *map(draft.constant, bounds))]
    draft.outputs.append(draft.add("Sub", *(rng.sample(operands, 2) if strays else operands)))
    return y


def peaks(draft: Draft, x: str) -> str:
    """Compares a computed value with its own pooled form, as detectors do."""
    rng, rank = draft.rng, len(draft.axes(x)) - 2
    x = rng.choice([elementwise, power])(draft, x) if chance(rng, 0.7) else x
    require(is_float(draft.dtype(x)) and 1 <= rank <= 3)
    size = rng.choice([3, 3, 5])
    attributes = {"kernel_shape": [size] * rank, "pads": [size // 2] * 2 * rank}
    operands = rng.sample([x, *_add_pool(draft, x, "MaxPool", attributes)], 2)
    if chance(rng, 0.4):
        return draft.add("Sub", *operands)
    return draft.cast(draft.add("Equal", *operands), draft.dtype(x))


def torch_lp_pool(draft: Draft, x: str) -> str:
    require(is_float(draft.dtype(x)))
    p = draft.rng.choice([2, 2, 3, 1, 1.5])
    attributes = _draw_attributes(draft, x, "AveragePool")
    [y] = _add_pool(draft, raise_to(draft, x, p), "AveragePool", attributes)
    y = draft.add("Mul", draft.add("Sign", y), draft.add("Relu", draft.add("Abs", y)))
    taps = draft.constant(math.prod(attributes["kernel_shape"]), draft.dtype(y))
    return draft.add("Pow", draft.add("Mul", y, taps), draft.constant(1 / p, draft.dtype(y)))


def generalized_mean(draft: Draft, x: str) -> str:
    require(is_float(draft.dtype(x)))
    p = draft.rng.choice([3, 2.9, 2, 4.5])
    x = raise_to(draft, draft.add("Clip", x, draft.constant(1e-4, draft.dtype(x))), p)
    return raise_to(draft, pool(draft, x, "GlobalAveragePool"), 1 / p)


def torch_lrn(draft: Draft, x: str) -> str:
    rng, dtype, rank = draft.rng, draft.dtype(x), len(draft.axes(x))
    require(is_float(dtype) and rank in (3, 4))
    size, axis = rng.choice([5, 5, 3, 2, 4, 9]), draft.constant([1])
    pads = np.zeros((2, rank + 1), int)
    pads[:, 2] = size // 2, (size - 1) // 2
    y = draft.add("Unsqueeze", draft.add("Mul", x, x), axis)
    y = draft.add("Pad", y, draft.constant(pads.ravel()))
    y = draft.add("AveragePool", y, kernel_shape=[size] + [1] * (rank - 2))
    y = draft.add(
        "Mul", draft.add("Squeeze", y, axis), draft.constant(rng.choice([1e-2, 1]), dtype)
    )
    y = draft.add("Add", y, draft.constant(rng.choice([1, 2]), dtype))
    return draft.add("Div", x, raise_to(draft, y, rng.choice([0.75, 0.5, 1])))
