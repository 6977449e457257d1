"""Where the windows of a fractional max pool start.

Window i of an axis starts at int((i + sample) * step) - int(sample * step), and the last one ends
with the axis. PyTorch rounds each step of that to the pooled type, so a start depends on the type.
"""

from ..ir.types import Element
from ..numerics.value import V, select

_SIGNIFICAND_BITS = {Element.FLOAT16: 11, Element.BFLOAT16: 8}


def fractional_start(window: V, sample: V, last_window: V, last_start: V) -> V:
    """All but the sample are int64. Whatever the sample, the window lies inside the axis."""
    element = sample.element

    def rounded(x: V) -> V:
        return _rounded(x.to(element.widened), element)

    sample = sample.to(element.widened)
    sample = select(sample.abs() < 2**20, sample, 0)  # So that the products fit an integer.
    step = rounded(rounded(last_start) / rounded(last_window.maximum(1)))
    place = rounded(rounded(rounded(window) + sample) * step).to(Element.INT64)
    start = place - rounded(sample * step).to(Element.INT64)
    return select(window == last_window, last_start, start.maximum(0).minimum(last_start))


def _rounded(x: V, element: Element) -> V:
    """To a 16-bit float's precision, in arithmetic: a backend may skip a cast there and back."""
    if element not in _SIGNIFICAND_BITS:
        return x
    power = x.like(2.0**-24)
    for octaves in (32, 16, 8, 4, 2, 1):  # Finds the largest power of two that isn't above |x|.
        larger = power * 2.0**octaves
        power = select(x.abs() >= larger, larger, power)
    unit = power * 2.0 ** (1 - _SIGNIFICAND_BITS[element])
    return (x / unit).rounded().to(x.element) * unit
