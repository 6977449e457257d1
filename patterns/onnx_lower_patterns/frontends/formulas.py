"""Formulas that both dialects have."""

import functools
import math
import operator

from ..ir.node import Declined
from ..ir.types import Element
from ..numerics.elementary import Elementary, tanh_of_softplus
from ..numerics.value import select
from ..plans.rows import reduce_row
from ..plans.terms import Call, Term, rounded_to
from ..window.reducers import Max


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


exp, sigmoid, tanh, erf, expm1, log, log1p = (
    functools.partial(elementary, function) for function in Elementary
)


def gelu(x: Term, approximate: str | None) -> Term:
    if approximate == "none":
        return x * 0.5 * (erf(x * math.sqrt(0.5)) + 1)
    if approximate == "tanh":
        return x * 0.5 * (tanh((x * x * x * 0.044715 + x) * math.sqrt(2 / math.pi)) + 1)
    raise Declined('approximate must be "none" or "tanh"')


def softplus(x: Term) -> Term:
    """ln(1 + exp(x)), in a form in which nothing overflows."""
    return relu(x) + log1p(exp(-abs(x)))


def mish(x: Term) -> Term:
    return x * tanh_of_softplus(x, exp)


def elu(x: Term, alpha: Term | float) -> Term:
    return select(x > 0, x, expm1(x) * alpha)


def least(x: Term) -> Term:
    """The minimum of a row, as the maximum in the opposite order."""
    wide, flip = x.element.widened, operator.neg if x.element.is_float else operator.invert
    flipped: Term = flip(reduce_row(flip(x.to(wide)), Max(wide)))
    return flipped.to(x.element)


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
