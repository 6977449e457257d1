"""The operands of an elementwise op, tensors and scalars alike, in one type."""

import numpy as np

from ...ir.constants import cast_values, constant_values
from ...ir.node import Declined
from ...ir.types import Element, Shape
from ...plans.plans import shape_of
from ...plans.terms import Number, Term
from .. import formulas
from .arguments import NUMBERS, Arguments

ANY = (*NUMBERS, Element.BOOL)


def operand(args: Arguments, name: str, element: Element) -> Term:
    """The argument, cast to `element` as PyTorch does first. A uniform constant is a number."""
    if args.is_tensor(name):
        x = args.tensor(name, ANY)
        values = None if None in x.shape else constant_values(x.value)
        if (
            values is None
            or not values.size
            or values.tobytes() != values[:1].tobytes() * values.size
        ):
            return _cast(x, element)
    elif (number := args.number(name)) is None:
        return _cast(args.scalar(name), element)
    else:
        values = np.array([number])
    # Through float32, as PyTorch rounds to a 16-bit float.
    wide = cast_values(values[:1], element.widened)
    if wide is None or (rounded := cast_values(wide, element)) is None:
        raise Declined(f"{name} = {values[0]}: doesn't fit {element}")
    return Number(rounded.item(), element)


def is_scalar(args: Arguments, name: str) -> bool:
    """Whether the argument is a Python number, or a tensor of one element."""
    return not args.is_tensor(name) or set(args.tensor(name, ANY).shape) <= {1}


def broadcast_of(args: Arguments) -> Shape:
    return shape_of([args.tensor(name, ANY) for name in args.values if args.is_tensor(name)])


def _cast(x: Term, element: Element) -> Term:
    if x.element is element:
        return x
    # Through float32, as PyTorch rounds to a 16-bit float.
    return formulas.cast(x.to(element.widened) if element.is_float else x, element)
