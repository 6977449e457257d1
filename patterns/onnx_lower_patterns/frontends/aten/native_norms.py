"""The norms that torch-mlir gets right as they stand. docs/operators.md lists its faults."""

import math

from ...ir.node import Node
from ...ir.types import Shape
from .arguments import Arguments
from .ops import NORMS
from .ops.variances import correction_of
from .rows import reduced_axes

_ORDERS_WITHOUT_POWERS = (0, math.inf, -math.inf)


def is_native(node: Node) -> bool:
    args = Arguments(node, NORMS[node.operator].arguments)
    x = args.tensor(next(iter(args.values)))
    is_wide = x.element.widened is x.element  # It sums 16-bit floats in their own type.
    if "group_norm" in node.operator and 0 in x.shape:  # It divides by that size.
        return False
    match node.operator.split(".")[1]:
        case "layer_norm" | "native_layer_norm" | "group_norm":
            return is_wide
        case "linalg_vector_norm":
            return is_wide or args.number("ord") in _ORDERS_WITHOUT_POWERS
        case "native_group_norm":
            return is_wide and None not in x.shape[1:2]
        case "rms_norm":
            row = x.shape[-len(args.sizes("normalized_shape")) :]
            return is_wide and args.has("eps") and None not in row
        case "instance_norm":
            has_parameters = args.has("weight") and args.has("bias")
            is_usual = has_parameters and args.flag("use_input_stats")
            return is_wide and is_usual and None not in x.shape[2:]
        case "var" | "var_mean":  # Here it does widen.
            return _outnumbers_correction(args, x.shape)
        case "std":
            return is_wide and _outnumbers_correction(args, x.shape)
        case "norm":
            return is_wide and args.number("ord") not in _ORDERS_WITHOUT_POWERS
    return False


def _outnumbers_correction(args: Arguments, shape: Shape) -> bool:
    """Whether a row has as many elements as the correction takes off, if it has any."""
    axes = reduced_axes(args, args.tensor("self"))
    sizes = (n for axis, n in enumerate(shape) if axis in axes or axis - len(shape) in axes)
    return math.prod(1 if n is None else n for n in sizes) >= correction_of(args)
