"""What each value's own ancestors say about how exact it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
import onnx

from onnx_lower._check.compare import Kind, is_float, limits, operator_kind
from onnx_lower._loading.graphs import all_graphs, all_nodes, value_types
from onnx_lower.reference._schema import implements

# These only move or choose elements, or change their sign: all implementations agree to the bit.
_MOVES = {
    *("Identity", "Constant", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand"),
    *("Concat", "Split", "Slice", "Gather", "Pad", "Tile", "DepthToSpace", "SpaceToDepth"),
    *("MaxPool", "GlobalMaxPool", "MaxUnpool", "ReduceMax", "ReduceMin", "Max", "Min", "Where"),
    *("Relu", "Clip", "Abs", "Neg"),
}
# These round, but in one prescribed way.
_CONVERSIONS = {"Cast", "CastLike", "QuantizeLinear", "DequantizeLinear", "Floor", "Ceil", "Round"}
# These may stand before a node that is still tested alone.
_GIVERS = {"Constant", "Identity", "Cast", "CastLike"}
_FINEST = onnx.TensorProto.DOUBLE


class Ties(IntEnum):
    """Two right implementations may quantize an inexact value near a tie to different integers."""

    NONE = 0
    KEPT = 1
    """Such a step can only have been moved or converted since."""
    SPREAD = 2


@dataclass(frozen=True)
class Origin:
    kind: Kind = "exact"
    is_given: bool = True
    varies: bool = False
    """It depends on the values of inputs, not just on their shapes."""
    precision: np.dtype[Any] | None = None
    """The coarsest type of the inexact arithmetic before it, if there was any."""
    ties: Ties = Ties.NONE


def trace_origins(graph: onnx.GraphProto) -> defaultdict[str, Origin]:
    elements = {
        name: declared.tensor_type.elem_type
        for each in all_graphs(graph)
        for name, declared in value_types(each).items()
    }
    origins = defaultdict(Origin, {value.name: Origin(varies=True) for value in graph.input})
    for node in graph.node:
        if node.op_type not in ("Shape", "Size"):
            nodes = list(all_nodes([node]))
            operands = [origins[name] for each in nodes for name in each.input]
            # A value of unknown type may be inexact, but is no reason to loosen a tolerance.
            results = (elements.get(name) or _FINEST for each in nodes for name in each.output)
            types = [*filter(is_float, map(onnx.helper.tensor_dtype_to_np_dtype, results))]
            origins |= dict.fromkeys(filter(None, node.output), _origin(node, operands, types))
    return origins


def computes(node: onnx.NodeProto) -> bool:
    return node.op_type not in _MOVES and node.op_type not in _CONVERSIONS


def quantizes(node: onnx.NodeProto) -> bool:
    return node.op_type.startswith(("QuantizeLinear", "DynamicQuantizeLinear", "QLinear"))


def _origin(
    node: onnx.NodeProto, operands: Sequence[Origin], types: Sequence[np.dtype[Any]]
) -> Origin:
    from_given = all(each.is_given for each in operands)
    kind: Kind = "graph"
    if from_given and implements(node):
        kind = operator_kind(node.op_type)
    elif node.op_type in _MOVES and all(each.is_given or each.kind == "exact" for each in operands):
        kind = "exact"
    inherited = [each.precision for each in operands if each.precision]
    rounded_to = [*inherited, *types] if inherited or computes(node) else []
    precision = max(rounded_to, key=lambda each: float(limits(each).eps), default=None)
    ties = max((each.ties for each in operands), default=Ties.NONE)
    if ties and computes(node):
        ties = Ties.SPREAD
    elif quantizes(node) and (precision or computes(node)):
        ties = max(ties, Ties.KEPT)
    varies = any(each.varies for each in operands)
    return Origin(kind, from_given and node.op_type in _GIVERS, varies, precision, ties)
