"""pow and float_power. Each side, a tensor or a scalar, is first cast to the result's type."""

from dataclasses import replace

from ....ir.node import Declined, Unsupported
from ....ir.types import Element, TensorType
from ....numerics.value import select
from ....plans.plans import Plan, map_elements
from ....plans.terms import Number, Term
from ..arguments import NUMBERS, Arguments, Op
from ..native import is_native_power
from ..operands import ANY, broadcast_of, operand

_NEGATIVE = "an integer to a negative integer power"


def _read(args: Arguments) -> Plan:
    element = _result_element(args)
    x, y = operand(args, "self", element), operand(args, "exponent", element)
    is_scalar, shape = not args.is_tensor("exponent"), broadcast_of(args)
    if element.is_float:
        has_roots = is_scalar and element is not Element.FLOAT16
        plan = map_elements(_scalar_power(args, x, y) if has_roots else x**y, shape)
        return replace(plan, is_native=is_native_power(args, plan))
    forbidden = None
    if is_scalar or args.node.options.negative_int_exponent == "error":
        known = args.number("exponent") if is_scalar else y.value if isinstance(y, Number) else None
        if known is not None and known < 0:
            raise Declined(f"exponent = {known}: {_NEGATIVE} is an error")
        if known is not None and is_scalar and known > element.highest:
            raise Declined(f"exponent = {known}: doesn't fit {element}")
        if known is None and (is_scalar or not element.is_unsigned):
            forbidden = ((args.scalar("exponent") if is_scalar else y) < 0, _NEGATIVE)
    if element.is_unsigned or (isinstance(y, Number) and y.value >= 0):
        return map_elements(x**y, shape, forbidden)
    return map_elements(select((x == 0) & (y < 0), 0, x**y), shape, forbidden)


def _scalar_power(args: Arguments, x: Term, y: Term) -> Term:
    """PyTorch takes the scalars ±0.5 for roots, which differ from `pow` at -0 and -inf."""
    root = x.to(x.element.widened).sqrt()
    if (known := args.number("exponent")) is not None:
        return {0.5: root, -0.5: 1 / root}.get(known, x**y).to(x.element)
    if not (scalar := args.scalar("exponent")).element.is_float:
        return x**y
    half = scalar.to(root.element)
    return select(half.abs() == 0.5, select(half > 0, root, 1 / root).to(x.element), x**y)


def _result_element(args: Arguments) -> Element:
    """The importer has worked out the promotion, which depends on PyTorch's default type too."""
    if (result := TensorType.of(args.node.results[0].type)) is None:
        raise Unsupported("the rank of its result is unknown")
    element = result.element
    is_float = any(
        args.tensor(name, ANY).element.is_float
        if args.is_tensor(name)
        else str(value.type) == "!torch.float"
        for name, value in args.values.items()
    )
    if element not in NUMBERS or (is_float and not element.is_float):
        raise Declined(f"the result is {element}, which self and exponent don't promote to")
    return element


OPS = [
    Op(f"{name}.{form}", "self exponent", _read, elements=ANY)
    for name in ("pow", "float_power")
    for form in ("Tensor_Tensor", "Tensor_Scalar", "Scalar")
]
