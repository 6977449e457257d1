"""pow, with a tensor or a scalar on either side. Both are first cast to the result's type."""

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
        is_root = is_scalar and element is not Element.FLOAT16
        plan = map_elements(_float_power(x, y, args.number("exponent") if is_root else None), shape)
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


def _float_power(x: Term, y: Term, scalar: float | None) -> Term:
    """PyTorch takes these two scalars for roots, which differ from `pow` at -0 and -inf."""
    if scalar not in (0.5, -0.5):
        return x**y
    root = x.to(x.element.widened).sqrt()
    return (root if scalar == 0.5 else 1 / root).to(x.element)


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
    Op(name, "self exponent", _read, elements=ANY)
    for name in (
        "pow.Tensor_Tensor",
        "pow.Tensor_Scalar",
        "pow.Scalar",
        "float_power.Tensor_Tensor",
    )
]
