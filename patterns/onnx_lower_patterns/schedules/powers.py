"""Which powers are faster in a kernel, where the code can branch on a whole vector."""

import math

from ..ir.types import Element
from ..numerics.power_methods import Method, Power
from ..plans.layout import spanned
from ..plans.terms import Call, reads_of


def may_branch(call: Call) -> bool:
    """Whether a kernel may find a shorter way to it."""
    power, exponent = call.function, call.arguments[1:]
    if not isinstance(power, Power):
        return False
    is_one_number = bool(exponent) and not any(spanned(x.axes) for x in reads_of(exponent))
    return has_fast_formula(power) or power.method is Method.INTEGER or is_one_number


def has_fast_formula(power: Power) -> bool:
    is_exact_in_float = power.exponent.is_float or power.constant is not None
    is_finite = abs(power.constant or 0) < math.inf
    if power.method is Method.SQRT and power.compute is Element.FLOAT64:
        return False
    return is_exact_in_float and is_finite and power.is_costly and power.base.is_float
