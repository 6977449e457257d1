"""Which values of a graph may rightly be one quantization step off, and how large that step is.

Two right implementations of a sum differ in its last bits. Where the sum is then quantized and lies
near a tie, they round it to neighbouring integers.
"""

from collections.abc import Mapping

import numpy as np
import onnx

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


def quantization_steps(graph: onnx.GraphProto) -> dict[str, float]:
    """The `step` for `compare`, by the value's name. A value that isn't listed has none."""
    constants = _constants(graph)
    steps: dict[str, float] = {}
    inexact: set[str] = set()
    for node in graph.node:
        is_exact = node.op_type in _EXACT | _CONVERSIONS and inexact.isdisjoint(node.input)
        if is_exact or node.op_type in ("Shape", "Size"):
            continue
        inexact.update(filter(None, node.output))
        if (step := _step_of(node, steps, constants)) is not None:
            # A second result is an index or a scale.
            steps |= dict.fromkeys(node.output[: None if node.op_type == "Split" else 1], step)
    return steps


def _step_of(
    node: onnx.NodeProto, steps: Mapping[str, float], constants: Mapping[str, onnx.TensorProto]
) -> float | None:
    if node.op_type == "DequantizeLinear":
        if node.input[0] not in steps or node.input[1] not in constants:
            return None
        scales = tensor_array(constants[node.input[1]]).astype(np.float64)
        return float(np.abs(scales).max(initial=0))
    if node.op_type in _CONVERSIONS or node.op_type.startswith(("QLinear", "QGemm")):
        return 1.0
    if node.op_type in _EXACT | _AVERAGES:
        return max((steps[name] for name in node.input if name in steps), default=None)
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
