"""Python's operators, for anything that stands for numbers not known yet.

One formula then serves a plan's `Term`, an MLIR scalar or vector, and a torch tensor. A Python
number takes the type of the other operand.
"""

from __future__ import annotations

import abc
from typing import Self, TypeVar, overload

from ..ir.types import Element

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


class Value(abc.ABC):
    element: Element

    @abc.abstractmethod
    def number(self, number: float, element: Element) -> Self:
        """A constant of any type, which can be used together with this value."""

    @abc.abstractmethod
    def to(self, element: Element) -> Self:
        """Converts the value. From float to integer it truncates, and must fit."""

    @abc.abstractmethod
    def bitcast(self, element: Element) -> Self: ...

    @abc.abstractmethod
    def apply(self, op_name: str) -> Self:
        """A unary op that keeps the type, such as "math.sqrt"."""

    @abc.abstractmethod
    def rounded(self) -> Self:
        """The int32 nearest to a float32 below 2**22, with ties to even."""

    @abc.abstractmethod
    def __pow__(self, exponent: Self | float) -> Self:
        """What ONNX's Pow gives."""

    @abc.abstractmethod
    def _combine(self, symbol: str, other: Self) -> Self:
        """A binary operator, "max" or "min", on two values of one type."""

    @abc.abstractmethod
    def _choose(self, if_true: Self, if_false: Self) -> Self:
        """`select`, with this value as the condition."""

    def _fma(self, factor: Self, addend: Self) -> Self:
        return self * factor + addend

    def multiply_add(self, factor: Self | float, addend: Self | float) -> Self:
        """self * factor + addend, which rounds once or twice, whichever is faster."""
        return self * factor + addend

    def like(self, number: Self | float) -> Self:
        """`number` as a constant of this type. A value stays as it is."""
        return number if isinstance(number, Value) else self.number(number, self.element)

    def __add__(self, other: Self | float) -> Self:
        return self if self._is_integer(other, 0) else self._binary("+", other)

    def __sub__(self, other: Self | float) -> Self:
        return self if self._is_integer(other, 0) else self._binary("-", other)

    def __mul__(self, other: Self | float) -> Self:
        return self if self._is_integer(other, 1) else self._binary("*", other)

    def __truediv__(self, other: Self | float) -> Self:
        if not self.element.is_float:
            raise TypeError(f"/ needs floats, not {self.element}")
        return self._binary("/", other)

    def __floordiv__(self, other: Self | float) -> Self:
        """Integer division. Neither operand may be negative."""
        if self.element.is_float:
            raise TypeError(f"// needs integers, not {self.element}")
        return self if self._is_integer(other, 1) else self._binary("//", other)

    def __and__(self, other: Self | float) -> Self:
        return self._binary("&", other)

    def __or__(self, other: Self | float) -> Self:
        return self._binary("|", other)

    def __xor__(self, other: Self | float) -> Self:
        return self._binary("^", other)

    def __lshift__(self, other: Self | float) -> Self:
        return self._binary("<<", other)

    def __rshift__(self, other: Self | float) -> Self:
        return self._binary(">>", other)

    def __radd__(self, other: float) -> Self:
        return self + other

    def __rmul__(self, other: float) -> Self:
        return self * other

    def __rand__(self, other: float) -> Self:
        return self & other

    def __ror__(self, other: float) -> Self:
        return self | other

    def __rsub__(self, other: float) -> Self:
        return self.like(other) - self

    def __rtruediv__(self, other: float) -> Self:
        return self.like(other) / self

    def __rfloordiv__(self, other: float) -> Self:
        return self.like(other) // self

    def __rpow__(self, other: float) -> Self:
        return self.like(other) ** self

    def __neg__(self) -> Self:
        return self.apply("arith.negf") if self.element.is_float else 0 - self

    def __abs__(self) -> Self:
        return self.abs()

    def abs(self) -> Self:
        """`abs(self)`, in a form that keeps the type of a generic value."""
        if self.element.is_unsigned:
            return self
        return self.apply("math.absf" if self.element.is_float else "math.absi")

    def __invert__(self) -> Self:
        return self ^ -1

    def __eq__(self, other: Self | float) -> Self:  # type: ignore[override]
        return self._binary("==", other)

    def __ne__(self, other: Self | float) -> Self:  # type: ignore[override]
        return self._binary("!=", other)

    def __lt__(self, other: Self | float) -> Self:
        return self._binary("<", other)

    def __le__(self, other: Self | float) -> Self:
        return self._binary("<=", other)

    def __gt__(self, other: Self | float) -> Self:
        return self._binary(">", other)

    def __ge__(self, other: Self | float) -> Self:
        return self._binary(">=", other)

    def __bool__(self) -> bool:
        raise TypeError("this value is known only at run time; use select()")

    def maximum(self, other: Self | float) -> Self:
        """The larger operand; NaN if either is."""
        return self._binary("max", other)

    def minimum(self, other: Self | float) -> Self:
        """The smaller operand; NaN if either is."""
        return self._binary("min", other)

    def is_nan(self) -> Self:
        return self != self

    def sqrt(self) -> Self:
        return self.apply("math.sqrt")

    def _binary(self, symbol: str, other: Self | float) -> Self:
        return self._combine(symbol, self.like(other))

    def _is_integer(self, other: Self | float, number: int) -> bool:
        return not self.element.is_float and isinstance(other, int | float) and other == number


V = TypeVar("V", bound=Value)


@overload
def select(condition: V, if_true: V, if_false: V | float) -> V: ...
@overload
def select(condition: V, if_true: float, if_false: V) -> V: ...
def select(condition: V, if_true: V | float, if_false: V | float) -> V:
    """`if_true` where the condition holds, else `if_false`. One of them must not be a number."""
    for model in (if_true, if_false):
        if not isinstance(model, int | float) and isinstance(model, Value):
            return condition._choose(model.like(if_true), model.like(if_false))
    raise TypeError("select() needs an Expr on one side to know the type")


def fma(a: V, b: V | float, c: V | float) -> V:
    """a * b + c with a single rounding. A processor without the instruction calls a library."""
    return a._fma(a.like(b), a.like(c))
