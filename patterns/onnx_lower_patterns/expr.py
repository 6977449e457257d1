"""Arithmetic on MLIR values with Python's operators.

An `Expr` is a scalar or a 1-D vector. Python numbers and scalars take the type and the lanes of
the other operand, so one formula serves a `linalg.generic` body and a vector kernel.
"""

from __future__ import annotations

from collections.abc import Sequence

from torch_mlir import ir

from .types import Element

# Each row: the op or predicate for floats, for signed and for unsigned integers.
_BINARY = {
    "+": ("addf", "addi", "addi"),
    "-": ("subf", "subi", "subi"),
    "*": ("mulf", "muli", "muli"),
    "/": ("divf", "divui", "divui"),
    "&": ("", "andi", "andi"),
    "|": ("", "ori", "ori"),
    "^": ("", "xori", "xori"),
    "<<": ("", "shli", "shli"),
    ">>": ("", "shrsi", "shrui"),
    "max": ("maximumf", "maxsi", "maxui"),
    "min": ("minimumf", "minsi", "minui"),
}
_PREDICATES = {
    "==": (1, 0, 0),
    "!=": (13, 1, 1),  # For floats "une": true where either is NaN, as in Python.
    "<": (4, 2, 6),
    "<=": (5, 3, 7),
    ">": (2, 4, 8),
    ">=": (3, 5, 9),
}


class Expr:
    """An MLIR scalar or vector. Operators create ops at the current insertion point."""

    def __init__(self, value: ir.Value, element: Element) -> None:
        self.value = value
        self.element = element
        value_type = value.type
        self.lanes: int | None = (
            value_type.shape[0] if isinstance(value_type, ir.VectorType) else None
        )

    def __add__(self, other: Operand) -> Expr:
        return self if self._is_integer(other, 0) else self._binary("+", other)

    def __sub__(self, other: Operand) -> Expr:
        return self if self._is_integer(other, 0) else self._binary("-", other)

    def __mul__(self, other: Operand) -> Expr:
        return self if self._is_integer(other, 1) else self._binary("*", other)

    def __truediv__(self, other: Operand) -> Expr:
        if not self.element.is_float:
            raise TypeError(f"/ needs floats, not {self.element}")
        return self._binary("/", other)

    def __floordiv__(self, other: Operand) -> Expr:
        """Integer division. Neither operand may be negative."""
        if self.element.is_float:
            raise TypeError(f"// needs integers, not {self.element}")
        return self if self._is_integer(other, 1) else self._binary("/", other)

    def __and__(self, other: Operand) -> Expr:
        return self._binary("&", other)

    def __or__(self, other: Operand) -> Expr:
        return self._binary("|", other)

    def __xor__(self, other: Operand) -> Expr:
        return self._binary("^", other)

    def __lshift__(self, other: Operand) -> Expr:
        return self._binary("<<", other)

    def __rshift__(self, other: Operand) -> Expr:
        return self._binary(">>", other)

    __radd__ = __add__
    __rmul__ = __mul__
    __rand__ = __and__
    __ror__ = __or__

    def __rsub__(self, other: float) -> Expr:
        return self.like(other) - self

    def __rtruediv__(self, other: float) -> Expr:
        return self.like(other) / self

    def __rfloordiv__(self, other: int) -> Expr:
        return self.like(other) // self

    def __neg__(self) -> Expr:
        return self.apply("arith.negf") if self.element.is_float else 0 - self

    def __abs__(self) -> Expr:
        if self.element.is_unsigned:
            return self
        return self.apply("math.absf" if self.element.is_float else "math.absi")

    def __invert__(self) -> Expr:
        return self ^ -1

    def __eq__(self, other: Operand) -> Expr:  # type: ignore[override]
        return self._compare("==", other)

    def __ne__(self, other: Operand) -> Expr:  # type: ignore[override]
        return self._compare("!=", other)

    def __lt__(self, other: Operand) -> Expr:
        return self._compare("<", other)

    def __le__(self, other: Operand) -> Expr:
        return self._compare("<=", other)

    def __gt__(self, other: Operand) -> Expr:
        return self._compare(">", other)

    def __ge__(self, other: Operand) -> Expr:
        return self._compare(">=", other)

    def __bool__(self) -> bool:
        raise TypeError("an Expr is known only at run time; use select()")

    def maximum(self, other: Operand) -> Expr:
        """The larger operand; NaN if either is."""
        return self._binary("max", other)

    def minimum(self, other: Operand) -> Expr:
        """The smaller operand; NaN if either is."""
        return self._binary("min", other)

    def is_nan(self) -> Expr:
        return self != self

    def sqrt(self) -> Expr:
        return self.apply("math.sqrt")

    def apply(self, op_name: str) -> Expr:
        """A unary op that keeps the type, such as "math.sqrt"."""
        return Expr(create(op_name, self.value.type, self.value), self.element)

    def like(self, number: Operand) -> Expr:
        """`number` as a constant of this type. An Expr stays as it is."""
        return number if isinstance(number, Expr) else constant(number, self.element, self.lanes)

    def to(self, element: Element) -> Expr:
        """Converts the value. From float to integer it truncates, and must fit."""
        source = self.element
        if source is element:
            return self
        sign = "u" if source.is_unsigned else "s"
        if Element.INDEX in (source, element):
            if source.is_float or element.is_float:
                return self.to(Element.INT64).to(element)
            name = "index_cast"
        elif source.is_float and element.is_float:
            if source.bits == element.bits:
                return self.to(Element.FLOAT32).to(element)
            name = "extf" if source.bits < element.bits else "truncf"
        elif source.is_float:
            name = "fptoui" if element.is_unsigned else "fptosi"
        elif element.is_float:
            name = f"{sign}itofp"
        elif source.bits == element.bits:
            return Expr(self.value, element)
        else:
            name = f"ext{sign}i" if source.bits < element.bits else "trunci"
        return Expr(create(f"arith.{name}", type_of(element, self.lanes), self.value), element)

    def bitcast(self, element: Element) -> Expr:
        return Expr(create("arith.bitcast", type_of(element, self.lanes), self.value), element)

    def _is_integer(self, other: Operand, number: int) -> bool:
        return not self.element.is_float and not isinstance(other, Expr) and other == number

    def _column(self) -> int:
        return 0 if self.element.is_float else 2 if self.element.is_unsigned else 1

    def _binary(self, symbol: str, other: Operand) -> Expr:
        a, b = _same_lanes(self, self.like(other))
        name = _BINARY[symbol][self._column()]
        if not name or a.value.type != b.value.type:
            raise TypeError(f"{symbol} is not defined on {a.element} and {b.element}")
        return Expr(create(f"arith.{name}", a.value.type, a.value, b.value), self.element)

    def _compare(self, symbol: str, other: Operand) -> Expr:
        a, b = _same_lanes(self, self.like(other))
        predicate = ir.IntegerAttr.get(Element.INT64.builtin(), _PREDICATES[symbol][self._column()])
        name = "arith.cmpf" if self.element.is_float else "arith.cmpi"
        mask = type_of(Element.BOOL, a.lanes)
        return Expr(create(name, mask, a.value, b.value, predicate=predicate), Element.BOOL)


Operand = Expr | float


def create(name: str, result: ir.Type, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    """Creates an op with one result, at a third of the cost of its generated class."""
    return ir.Operation.create(name, [result], operands, attributes).result


def type_of(element: Element, lanes: int | None) -> ir.Type:
    return element.builtin() if lanes is None else ir.VectorType.get([lanes], element.builtin())


def constant(number: float, element: Element, lanes: int | None = None) -> Expr:
    attribute = _number_attribute(number, element)
    if lanes is not None:
        attribute = ir.DenseElementsAttr.get_splat(type_of(element, lanes), attribute)
    return Expr(create("arith.constant", attribute.type, value=attribute), element)


def constant_vector(numbers: Sequence[float], element: Element) -> Expr:
    items = [_number_attribute(number, element) for number in numbers]
    attribute = ir.DenseElementsAttr.get(items, type_of(element, len(items)))
    return Expr(create("arith.constant", attribute.type, value=attribute), element)


def as_expr(operand: Operand, element: Element = Element.INDEX) -> Expr:
    return operand.to(element) if isinstance(operand, Expr) else constant(operand, element)


def splat(x: Expr, lanes: int | None) -> Expr:
    if x.lanes == lanes:
        return x
    return Expr(create("vector.broadcast", type_of(x.element, lanes), x.value), x.element)


def select(condition: Expr, if_true: Operand, if_false: Operand) -> Expr:
    """`if_true` where the condition holds, else `if_false`. One of them must be an Expr."""
    model = if_true if isinstance(if_true, Expr) else if_false
    if not isinstance(model, Expr):
        raise TypeError("select() needs an Expr on one side to know the type")
    mask, a, b = _same_lanes(condition, model.like(if_true), model.like(if_false))
    return Expr(create("arith.select", a.value.type, mask.value, a.value, b.value), a.element)


def fma(a: Expr, b: Operand, c: Operand) -> Expr:
    """a * b + c with a single rounding. A processor without the instruction calls a library."""
    operands = _same_lanes(a, a.like(b), a.like(c))
    return Expr(create("math.fma", operands[0].value.type, *(x.value for x in operands)), a.element)


def _same_lanes(*operands: Expr) -> list[Expr]:
    lanes = next((x.lanes for x in operands if x.lanes), None)
    return [splat(x, lanes) for x in operands]


def _number_attribute(number: float, element: Element) -> ir.Attribute:
    if element.is_float:
        return ir.FloatAttr.get(element.builtin(), float(number))
    half = 1 << element.bits - 1
    return ir.IntegerAttr.get(element.builtin(), (int(number) + half) % (2 * half) - half)
