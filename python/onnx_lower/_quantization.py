"""Which values of a graph may rightly be off by quantization steps, and how large those are.

Two right implementations of a sum differ in its last bits. Where the sum is then quantized and lies
near a tie, they round it to neighbouring integers.
"""

import math
from collections.abc import Mapping

import numpy as np
import onnx

from onnx_lower._compare import Step
from onnx_lower._loading.weights import tensor_array

# These only move or choose elements, or change their sign: all implementations agree to the bit.
_EXACT = {
    *("Identity", "Constant", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand"),
    *("Concat", "Split", "Slice", "Gather", "Pad", "Tile", "DepthToSpace", "SpaceToDepth"),
    *("MaxPool", "GlobalMaxPool", "MaxUnpool", "ReduceMax", "ReduceMin", "Max", "Min"),
    *("Relu", "Clip", "Abs", "Neg"),
}
# These round, but are no further off than their operand.
_AVERAGES = {"AveragePool", "GlobalAveragePool", "ReduceMean"}
_CONVERSIONS = {"QuantizeLinear", "DequantizeLinear", "DynamicQuantizeLinear"}
# Chance errors cancel in a whole plane's average. Allowing for them in full would hide real ones.
_DAMPING = 3


def quantization_steps(graph: onnx.GraphProto) -> dict[str, Step]:
    """The `step` for `compare`, by the value's name. A value that isn't listed has none."""
    constants = _constants(graph)
    sizes: dict[str, float] = {}
    roundings: dict[str, int] = {}  # The most on any path to the value.
    unrounded: set[str] = set()  # Computed inexactly since the last rounding.
    for node in graph.node:
        if node.op_type in ("Shape", "Size"):
            continue
        count = max((roundings.get(name, 0) for name in node.input), default=0)
        if node.op_type.endswith(("GlobalAveragePool", "ReduceMean")):
            count = math.ceil(count / _DAMPING)
        is_inexact = node.op_type not in _EXACT | _CONVERSIONS or bool(unrounded & {*node.input})
        if _quantizes(node):
            count += is_inexact
        elif is_inexact:
            unrounded.update(filter(None, node.output))
        roundings |= dict.fromkeys(filter(None, node.output), count)
        if count and (size := _step_size(node, sizes, constants)) is not None:
            # A second result is an index or a scale.
            sizes |= dict.fromkeys(node.output[: None if node.op_type == "Split" else 1], size)
    return {name: Step(size, roundings[name]) for name, size in sizes.items() if name}


def _quantizes(node: onnx.NodeProto) -> bool:
    # Without a scale for its result, QGemm returns floats.
    is_quantized_gemm = node.op_type == "QGemm" and any(node.input[7:])
    return is_quantized_gemm or node.op_type.startswith(
        ("Quantize", "DynamicQuantizeLinear", "QLinear")
    )


def _step_size(
    node: onnx.NodeProto, sizes: Mapping[str, float], constants: Mapping[str, onnx.TensorProto]
) -> float | None:
    if _quantizes(node):
        return 1.0
    if node.op_type == "DequantizeLinear" and node.input[0] in sizes and node.input[1] in constants:
        scales = tensor_array(constants[node.input[1]]).astype(np.float64)
        return float(np.abs(scales).max(initial=0))
    if node.op_type in _EXACT | _AVERAGES:
        return max((sizes[name] for name in node.input if name in sizes), default=None)
    return None


def _constants(graph: onnx.GraphProto) -> dict[str, onnx.TensorProto]:
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "Constant" and node.attribute:
            value = onnx.helper.get_attribute_value(node.attribute[0])
            if isinstance(value, float | list):
                value = onnx.numpy_helper.from_array(np.asarray(value))
            if isinstance(value, onnx.TensorProto):
                tensors[node.output[0]] = value
    return tensors
