"""Many quotients with one divisor, from two products each. A division takes several times longer.

The reciprocal is held as two floats, so a quotient is rounded as a division's is, unless it lies
within 2^-19 ULP of a tie, or is so small that the tail's product underflows. It needs a fused
multiply-add.
"""

import math

from .log_exp import FORMATS
from .value import V, fma, select


def head_of_reciprocal(divisor: V) -> V:
    """A little too small, so that the tail has the same sign and an infinity times both is one."""
    return 1 / divisor * (1 - 2.0 ** -FORMATS[divisor.element].fraction_bits)


def tail_of_reciprocal(divisor: V, head: V) -> V:
    return fma(-head, divisor, 1) * head


def times_reciprocal(x: V, head: V, tail: V) -> V:
    return fma(x, head, x * tail)


def divided_by_moderate(x: V, divisor: V) -> V:
    """For one that needs no `moderating_factor`, as a count doesn't."""
    head = head_of_reciprocal(divisor)
    return times_reciprocal(x, head, tail_of_reciprocal(divisor, head))


def gains_from_reciprocal(divisor: float) -> bool:
    """Whether a constant is moderate, and no power of two, which a compiler inverts by itself."""
    return 2**-63 < abs(divisor) < 2**63 and abs(math.frexp(divisor)[0]) != 0.5


def moderating_factor(divisor: V) -> V:
    """A power of two for both sides of a quotient, which keeps the reciprocal's parts normal."""
    size, limit = divisor.abs(), 2.0 ** (FORMATS[divisor.element].bias // 2)
    return select(size > limit, 1 / limit, select(size < 1 / limit, limit, divisor.like(1)))


def tail_of_any_reciprocal(divisor: V, head: V) -> V:
    """Also for 0 and the infinities."""
    tail = tail_of_reciprocal(divisor, head)
    return select(tail.is_nan(), head, tail)
