"""Arithmetic on values that are stored as integers."""

from dataclasses import dataclass

from ..ir.types import Element
from ..numerics.value import V, select
from .reduce import Reduce

STORED = (Element.INT8, Element.UINT8, Element.INT16, Element.UINT16)


@dataclass(frozen=True)
class Dequantize:
    """With constants, and a scale with which no sum leaves float32's normal range."""

    scale: float
    zero: int

    def __call__(self, x: V) -> V:
        steps = x if x.element.is_float else (x.to(Element.INT32) - self.zero).to(Element.FLOAT32)
        return steps * self.scale


@dataclass(frozen=True)
class Quantize:
    scale: float
    zero: int
    element: Element
    multiplies: bool = False
    """Whether it takes the scale's reciprocal, which may round the other way beside a tie."""

    def __call__(self, x: V) -> V:
        steps = x * (1 / self.scale) if self.multiplies else x / self.scale
        return quantize(steps, x.number(self.zero, self.element))


def is_safe_scale(scale: float) -> bool:
    """Whether it suits `Dequantize` and `Quantize`."""
    return 2**-60 < abs(scale) < 2**60


def quantize(steps: V, zero_point: V, limits: tuple[float, float] | None = None) -> V:
    """The integer nearest to `steps`, plus the zero point, within `limits` or that one's type."""
    element, zero = zero_point.element, zero_point.to(Element.INT32)
    limits = limits or (element.lowest, element.highest)
    low, high = ((bound - zero).to(steps.element) for bound in limits)
    steps = select(steps > low, steps, low)
    return (select(steps < high, steps, high).rounded() + zero).to(element)


def sum_type(pool: Reduce, stored: Element) -> Element | None:
    """The narrowest integer that holds a window's sum of differences of `stored` values."""
    largest = pool.most_taps * (stored.highest - stored.lowest)
    return next((e for e in (Element.INT16, Element.INT32) if largest <= e.highest), None)
