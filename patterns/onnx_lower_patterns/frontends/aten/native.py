"""The ops that torch-mlir's linalg pipeline gets right as they stand."""

from ...ir.types import Element
from ...plans.plans import Plan
from ...window.reducers import Average, Max
from .arguments import Arguments

_WIDE = (Element.FLOAT32, Element.FLOAT64)
"""It sums 16-bit floats in their own type."""
_CHEAP_EXPONENTS = (2, 3, -1, 0.5, -0.5)
"""TOSA's `pow` is undefined for a negative base, and a root differs from a `pow` at -0 and -inf."""
_DROP_UNREAD_INDICES = ("aten.max_pool2d_with_indices", "aten.max_pool3d_with_indices")
"""torch-mlir makes a plain pool of these where nothing reads the indices."""


def is_native_pool(args: Arguments, plan: Plan) -> bool:
    (pool,), rank = plan.reductions, args.rank
    reducer = pool.reducer
    pairs = list(zip(pool.windows, plan.input_shape, strict=True))[-rank:]
    if 0 in (*plan.input_shape, *plan.shape):
        return False
    if len(args.node.results) > 1 and args.node.operator not in _DROP_UNREAD_INDICES:
        return False
    if len(plan.shape) != rank + 2:
        return False
    if type(reducer) is Max:
        is_right = reducer.element.is_float
    else:
        # TOSA refuses a divisor.
        is_right = type(reducer) is Average and reducer.element in _WIDE and not reducer.divisor
    if "output_size" in args.values:
        return is_right and all(n and (w.is_whole or w.kernel == w.stride) for w, n in pairs)
    lists = (
        name for name in ("kernel_size", "stride", "padding", "dilation") if name in args.values
    )
    is_spelled_out = all(len(args.sizes(name)) == rank for name in lists)
    return is_right and is_spelled_out and not args.flag("ceil_mode") and not pairs[0][0].is_whole


def is_native_power(args: Arguments, plan: Plan) -> bool:
    """Only `plain` trusts a backend's general `pow`."""
    element = plan.formulas[0].element
    tensors = [args.tensor(name) for name in args.values if args.is_tensor(name)]
    if element not in _WIDE or any(x.element is not element for x in tensors):
        return False
    exponent = None if args.is_tensor("exponent") else args.number("exponent")
    is_registered = args.node.op.name != "torch.operator"
    return args.node.options.plain and is_registered and exponent not in _CHEAP_EXPONENTS
