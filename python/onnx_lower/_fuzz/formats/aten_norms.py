"""The aten op for each norm."""

import math
from collections.abc import Mapping
from typing import Any

import onnx

from onnx_lower._check.compare import Array
from onnx_lower._fuzz.goldens.aten_nodes import Size
from onnx_lower._fuzz.goldens.compounds import EPSILON
from onnx_lower.reference._schema import read_attributes


def spell_norm(node: onnx.NodeProto, values: Mapping[str, Array]) -> list[Any] | None:
    """The op's name and arguments. One that gives its statistics is the `native_` form."""
    given, [x, *rest], is_native = read_attributes(node), node.input, len(node.output) > 1
    (weight, bias), epsilon = [*rest, None, None][:2], given.get("epsilon", EPSILON)
    shape = values[x].shape
    row = [*shape[given.get("axis", -1) :]]
    match node.op_type:
        case "LayerNormalization" if is_native:
            return ["native_layer_norm", x, row, weight, bias, epsilon]
        case "LayerNormalization":
            return ["layer_norm", x, row, weight, bias, epsilon, False]
        case "RMSNormalization":
            return ["rms_norm", x, row, weight, epsilon]
        case "GroupNormalization" if is_native:
            sizes = [Size(x, 0), shape[1], math.prod(shape[2:]), given["num_groups"]]
            return ["native_group_norm", x, weight, bias, *sizes, epsilon]
        case "GroupNormalization":
            return ["group_norm", x, given["num_groups"], weight, bias, epsilon, False]
        case "InstanceNormalization":
            return ["instance_norm", x, weight, bias, None, None, True, 0.1, epsilon, False]
        case "BatchNormalization":
            return ["batch_norm", x, *rest, False, 0.1, epsilon, False]
        case "Variance":
            name = ("std" if given["root"] else "var") + "_mean" * is_native
            rows = [given["axes"], given["correction"], bool(given["keepdims"])]
            return [f"{name}.correction", x, *rows]
        case "VectorNorm":
            rows = [given["axes"], bool(given["keepdims"])]
            return ["linalg_vector_norm", x, given["order"], *rows, None]
    return None
