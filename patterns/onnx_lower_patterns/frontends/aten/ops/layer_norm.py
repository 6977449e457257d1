"""layer_norm and rms_norm, over the last axes."""

import numpy as np

from ....ir.node import Declined
from ....plans.plans import Plan
from ....plans.rows import map_rows
from ....plans.terms import Read, Term
from ...norms import normalize, require_fit
from ..arguments import Arguments, Op
from ..operands import operand


def _read(args: Arguments) -> Plan:
    x, sizes = args.tensor("input"), args.sizes("normalized_shape")
    if not 1 <= len(sizes) <= len(x.shape):
        raise Declined(f"normalized_shape must have 1 to {len(x.shape)} sizes")
    row, is_centered = x.shape[-len(sizes) :], "bias" in args.values
    require_fit("normalized_shape", tuple(n if isinstance(n, int) else None for n in sizes), row)

    def parameter(name: str) -> Read | None:
        if not args.has(name):
            return None
        require_fit(name, (tensor := args.tensor(name)).shape, row)
        return tensor

    result = normalize(x, _epsilon(args, x), parameter("weight"), parameter("bias"), is_centered)
    # The statistics have the input's type or float32, by the device and the parameters' type.
    statistics = args.node.result_type(len(args.node.results) - 1).element
    y, mean, inverse = result.to(x.element, statistics)
    outputs = [y, mean, inverse] if is_centered else [y, inverse]
    return map_rows(outputs[: len(args.node.results)], range(-len(row), 0))


def _epsilon(args: Arguments, x: Read) -> Term | float:
    wide = x.element.widened
    return operand(args, "eps", wide) if args.has("eps") else float(np.finfo(str(wide)).eps)


OPS = [
    Op("layer_norm", "input normalized_shape weight bias eps cudnn_enable", _read),
    Op("native_layer_norm", "input normalized_shape weight bias eps", _read, results=3),
    Op("rms_norm", "input normalized_shape weight eps", _read),
    Op("_fused_rms_norm", "input normalized_shape weight eps", _read, results=2),
]
