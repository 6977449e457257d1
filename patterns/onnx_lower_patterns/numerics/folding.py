"""What arith's ops give on constants. None stands for a value that is left for run time.

A float result is still to be rounded to its type. For one operation on a narrower type, rounding
to float64 first changes nothing.
"""

import math
import operator
import struct
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..ir.types import Element

_BINARY: dict[str, Callable[[Any, Any], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "max": max,
    "min": min,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_UNARY: dict[str, Callable[[Any], float]] = {
    "arith.negf": operator.neg,
    "math.absf": abs,
    "math.absi": abs,
}
_STRUCT_CODES = {
    Element.FLOAT32: "f",
    Element.INT32: "i",
    Element.FLOAT64: "d",
    Element.INT64: "q",
}


def wrapped(number: float, element: Element) -> int:
    """The integer of this type that has the number's low bits."""
    lowest = int(element.lowest)
    return (int(number) - lowest) % (1 << element.bits) + lowest


def binary(symbol: str, a: float, b: float, element: Element) -> float | None:
    if symbol == "/" and b == 0:
        return None
    if symbol == "//" and (a < 0 or b <= 0):
        return None
    if symbol in ("<<", ">>") and not 0 <= b < element.bits:
        return None
    if symbol in ("max", "min") and element.is_float and not (a < b or a > b):
        return None  # Python's know neither NaN nor the sign of zero.
    return _unless_nan(_BINARY[symbol](a, b))


def fma(a: float | None, b: float | None, c: float | None) -> float | None:
    """Only where float64 holds the result exactly, so that it is rounded once."""
    if a is None or b is None or c is None or not math.isfinite(a * b + c):
        return None
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    return float(exact) if exact and float(exact) == exact else None


def unary(op_name: str, x: float | None) -> float | None:
    return None if x is None or op_name not in _UNARY else _unless_nan(_UNARY[op_name](x))


def converted(x: float | None, source: Element, element: Element) -> float | None:
    if x is None:
        return None
    if not element.is_float:
        fits = not source.is_float or element.lowest <= x <= element.highest
        return int(x) if fits else None
    return _unless_nan(x) if source.is_float or abs(x) <= 2**53 else None


def bitcast(x: float | None, source: Element, element: Element) -> float | None:
    if x is None or math.isnan(x) or not {source, element} <= _STRUCT_CODES.keys():
        return None
    bits = struct.pack(_STRUCT_CODES[source], x)
    return _unless_nan(struct.unpack(_STRUCT_CODES[element], bits)[0])


def is_neutral(symbol: str, b: float, element: Element) -> bool:
    """Whether `a symbol b` is a, for every integer a."""
    if symbol == "&":
        return b == wrapped(-1, element)
    return b == 0 and symbol in ("|", "^", "<<", ">>")


def is_absorbing(symbol: str, b: float, element: Element) -> bool:
    """Whether `a symbol b` is b, for every integer a."""
    return (symbol, b) in (("&", 0), ("|", wrapped(-1, element)))


def _unless_nan(x: float) -> float | None:
    """A Python float doesn't keep the bits of a NaN."""
    return None if math.isnan(x) else x
