"""The cheapest way to a power that is still right. Only the general float power is left open."""

import enum
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..ir.types import Element
from .value import V, select


class Method(enum.Enum):
    PRODUCT = enum.auto()
    """A constant whole exponent: multiply the base, or its reciprocal, by itself."""
    SQRT = enum.auto()
    """A constant ±0.25, ±0.5 or ±0.75: one or two square roots."""
    FLOAT = enum.auto()
    """C99's pow."""
    INTEGER = enum.auto()
    """An integer to an integer power, wrapping."""


@dataclass(frozen=True)
class Power:
    """The types of a power's operands. The result has the base's."""

    base: Element
    exponent: Element
    constant: float | None = None
    """The exponent, where it is known."""
    known_base: float | None = None
    """The base, where it is known to be positive, finite and not 1."""

    @staticmethod
    def with_number(base: Element, number: float) -> "Power":
        """A Python number is rounded to the type that a float base computes in."""
        if base.widened is Element.FLOAT32:
            return Power(base, Element.FLOAT32, float(np.float32(number)))
        is_whole = isinstance(number, int) and not base.is_float
        return Power(base, Element.INT64 if is_whole else Element.FLOAT64, number)

    @property
    def method(self) -> Method:
        constant = self.constant
        if not self.base.is_float:
            if self.exponent.is_float:
                # A backend that narrows float64 would get a product wrong in silence; the general
                # formula works on the bits, and then fails to compile.
                return Method.FLOAT
            return Method.PRODUCT if constant is not None and constant >= 0 else Method.INTEGER
        # For a 16-bit base, float32 has 13 bits to spare. Otherwise x**4 and x**-2 are within 1.92
        # ULP, and one more rounding would pass 2.
        if constant in (range(-64, 65) if self.base.bits == 16 else range(-2, 5)):
            return Method.PRODUCT
        return Method.SQRT if abs(constant or 0) in (0.25, 0.5, 0.75) else Method.FLOAT

    @property
    def is_of_floats(self) -> bool:
        """Whether C's pow takes both operands as they are."""
        is_small = self.constant is not None and abs(self.constant) <= 2**24
        return self.base.is_float and (self.exponent.is_float or is_small)

    @property
    def is_costly(self) -> bool:
        """Whether it takes longer than a trip through memory."""
        is_one_root = self.method is Method.SQRT and abs(self.constant or 0) == 0.5
        return self.method is not Method.PRODUCT and not is_one_root

    @property
    def compute(self) -> Element:
        if self.method is not Method.FLOAT:
            return self.base.widened
        is_wide = not self.base.is_float or Element.FLOAT64 in (self.base, self.exponent)
        return Element.FLOAT64 if is_wide else Element.FLOAT32

    def exponent_like(self, x: V, exponent: V | None) -> V:
        """The exponent as a value, also where it is the constant."""
        return x.number(self.constant or 0, self.exponent) if exponent is None else exponent

    def apply(
        self, base: V, exponent: V | None, float_power: Callable[["Power", V, V | None], V]
    ) -> V:
        """base**exponent. `exponent` is None where it is the constant."""
        x = base.to(self.compute)
        if self.method is Method.PRODUCT:
            result = product(x, int(self.constant or 0))
        elif self.method is Method.SQRT:
            result = _roots(x, self.constant or 0)
        elif self.method is Method.INTEGER:
            result = _integer_power(x, self.exponent_like(x, exponent), self.exponent)
        else:
            result = float_power(self, x, exponent)
        if self.compute.is_float and not self.base.is_float:
            return _saturate(result, self.base)
        return result.to(self.base)


def product(x: V, n: int) -> V:
    """x**n by repeated squaring."""
    if n < 0:
        # The reciprocal comes first: x**-n may be out of range where x**n is not.
        return product(1 / x, -n)
    if n < 2:
        return x if n else x.like(1)
    half = product(x, n // 2)
    return half * half * x if n % 2 else half * half


def _roots(x: V, y: float) -> V:
    """Within 1.97 ULP, which a product of two roots is not."""
    # sqrt differs from pow at -0 and -inf. Mesa drops an abs after a sqrt.
    root = select(x == -math.inf, math.inf, select(x == 0, 0, x.sqrt()))
    if abs(y) != 0.5:
        root = root.sqrt()
    if abs(y) != 0.75:
        return root if y > 0 else 1 / root
    is_limit = (root == 0) | (root == math.inf)
    return select(is_limit, root, x / root) if y > 0 else select(is_limit, 1 / root, root / x)


def _saturate(x: V, element: Element) -> V:
    """Truncates toward zero, within the type's range; NaN gives 0."""
    limit = -element.lowest
    inside = select(x.abs() < limit, x, 0).to(element)
    return select(x >= limit, element.highest, select(x <= -limit, element.lowest, inside))


def small_integer_power(x: V, y: V, bits: int) -> V:
    """Square and multiply over the exponent's low bits, unrolled so that it vectorizes."""
    return _low_power(x, y, bits)[0]


def _low_power(x: V, y: V, bits: int) -> tuple[V, V]:
    """That, and the last square."""
    result, square = select(y & 1 == 1, x, 1), x
    for bit in range(1, bits):
        square = square * square
        result = select(y & 1 << bit == 0, result, result * square)
    return result, square


def _integer_power(x: V, y: V, declared: Element) -> V:
    """`y` may be held in a signed type, where a large unsigned exponent looks negative."""
    # An even base is 0 after `bits` factors. For an odd one x**(2**low) is 1 + u, where u * u
    # wraps to 0, so its power to the exponent's higher bits is 1 + u * those.
    low = min(declared.bits, x.element.bits // 2 - 1)
    result, square = _low_power(x, y, low)
    if low < declared.bits:
        result = result * ((square * square - 1) * (y >> low).to(x.element) + 1)
    result = select((x & 1 == 0) & ((y >= x.element.bits) | (y < 0)), 0, result)
    if declared.is_unsigned:
        return result
    truncated = select(x.abs() == 1, select(y & 1 == 1, x, 1), 0)
    return select(y < 0, select(x == 0, x.element.highest, truncated), result)
