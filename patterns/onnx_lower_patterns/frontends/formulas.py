"""Elementwise formulas that both dialects have."""

import functools

from ..ir.node import Declined
from ..ir.types import Element
from ..numerics.elementary import Elementary
from ..numerics.value import select
from ..plans.terms import Call, Term, rounded_to


def relu(x: Term) -> Term:
    return select(x <= 0, 0, x)


def leaky_relu(x: Term, slope: Term | float) -> Term:
    return select(x < 0, x * slope, x)


def clamp(x: Term, low: Term | float | None, high: Term | float | None) -> Term:
    """NaN stays, and the upper bound wins over the lower."""
    x = x if low is None else select(x < low, low, x)
    return x if high is None else select(x > high, high, x)


def hard_sigmoid(x: Term, slope: float = 1 / 6, offset: float = 0.5) -> Term:
    return clamp(x * slope + offset, 0, 1)


def hard_swish(x: Term) -> Term:
    return x * hard_sigmoid(x)


def elementary(function: Elementary, x: Term) -> Term:
    wide = x.element.widened
    if not wide.is_float or (function is Elementary.ERF and wide is Element.FLOAT64):
        raise Declined(f"it is not fused on {x.element}")
    return Call(function, (x.to(wide),), wide).to(x.element)


exp, sigmoid, tanh, erf = (functools.partial(elementary, function) for function in Elementary)


def normalized(
    x: Term, scale: Term, bias: Term, mean: Term, variance: Term, epsilon: float
) -> Term:
    return (x - mean) * (scale / (variance + epsilon).sqrt()) + bias


def cast(x: Term, element: Element) -> Term:
    if x.element is Element.FLOAT64 and element.widened is not element:
        raise Declined(f"processors have no direct cast from float64 to {element}")
    x = x.to(x.element.widened)
    is_test = element is Element.BOOL and x.element is not element
    return x != 0 if is_test else rounded_to(x.to(element.widened), element)
