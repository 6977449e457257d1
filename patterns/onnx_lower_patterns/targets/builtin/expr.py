"""An MLIR scalar or 1-D vector as a `Value`.

A scalar takes the lanes of the other operand, so one formula serves a generic and a kernel.
Arithmetic on constants is folded as it is built.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar

from ...ir.bindings import arith, create, ir
from ...ir.functions import call_function
from ...ir.symbols import FUNCTIONS
from ...ir.types import Element
from ...numerics import folding
from ...numerics.power import float_power, is_small
from ...numerics.power_methods import Method, Power
from ...numerics.value import Value

# Each row: the op or predicate for floats, for signed and for unsigned integers.
_BINARY = {
    "+": ("addf", "addi", "addi"),
    "-": ("subf", "subi", "subi"),
    "*": ("mulf", "muli", "muli"),
    "/": ("divf", "", ""),
    "//": ("", "divui", "divui"),
    "&": ("", "andi", "andi"),
    "|": ("", "ori", "ori"),
    "^": ("", "xori", "xori"),
    "<<": ("", "shli", "shli"),
    ">>": ("", "shrsi", "shrui"),
    "max": ("maximumf", "maxsi", "maxui"),
    "min": ("minimumf", "minsi", "minui"),
}
_PREDICATES = {
    "==": ("OEQ", "eq", "eq"),
    "!=": ("UNE", "ne", "ne"),  # True where either float is NaN, as in Python.
    "<": ("OLT", "slt", "ult"),
    "<=": ("OLE", "sle", "ule"),
    ">": ("OGT", "sgt", "ugt"),
    ">=": ("OGE", "sge", "uge"),
}


class Expr(Value):
    """An MLIR scalar or vector. Operators create ops at the current insertion point."""

    def __init__(self, value: ir.Value, element: Element, known: float | None = None) -> None:
        self.value = value
        self.element = element
        self.known = known
        """The number that all lanes hold, if it is a constant."""
        value_type = value.type
        self.lanes: int | None = (
            value_type.shape[0] if isinstance(value_type, ir.VectorType) else None
        )

    def number(self, number: float, element: Element) -> Expr:
        return constant(number, element, self.lanes)

    def apply(self, op_name: str) -> Expr:
        if (x := folding.unary(op_name, self.known)) is not None:
            return self.like(x)
        return Expr(create(op_name, self.value.type, self.value), self.element)

    def to(self, element: Element) -> Expr:
        source = self.element
        if source is element:
            return self
        if (x := folding.converted(self.known, source, element)) is not None:
            return self.number(x, element)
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
        if (x := folding.bitcast(self.known, self.element, element)) is not None:
            return self.number(x, element)
        value = create("arith.bitcast", type_of(element, self.lanes), self.value)
        return Expr(value, element)

    def rounded(self) -> Expr:
        shift = self.like(1.5 * 2**23)  # Adding it leaves the nearest integer in the low bits.
        return (self + shift).bitcast(Element.INT32) - shift.bitcast(Element.INT32)

    def __pow__(self, exponent: Expr | float) -> Expr:
        if isinstance(exponent, Expr):
            return exact_power(Power(self.element, exponent.element), self, exponent)
        return exact_power(Power.with_number(self.element, exponent), self, None)

    def _combine(self, symbol: str, other: Expr) -> Expr:
        a, b = _same_lanes(self, other)
        column = 0 if self.element.is_float else 2 if self.element.is_unsigned else 1
        is_comparison = symbol in _PREDICATES
        if a.value.type != b.value.type or not (is_comparison or _BINARY[symbol][column]):
            raise TypeError(f"{symbol} is not defined on {a.element} and {b.element}")
        if (folded := _folded(symbol, a, b)) is not None:
            return folded
        if not is_comparison:
            name = f"arith.{_BINARY[symbol][column]}"
            return Expr(create(name, a.value.type, a.value, b.value), self.element)
        predicate = _PREDICATES[symbol][column]
        if self.element.is_float:
            return Expr(arith.cmpf(arith.CmpFPredicate[predicate], a.value, b.value), Element.BOOL)
        return Expr(arith.cmpi(arith.CmpIPredicate[predicate], a.value, b.value), Element.BOOL)

    def _choose(self, if_true: Expr, if_false: Expr) -> Expr:
        mask, a, b = _same_lanes(self, if_true, if_false)
        if mask.known is not None:
            return a if mask.known else b
        return Expr(arith.select(mask.value, a.value, b.value), a.element)

    def _fma(self, factor: Expr, addend: Expr) -> Expr:
        if (x := folding.fma(self.known, factor.known, addend.known)) is not None:
            return self.like(x)
        return _elementwise("math.fma", self, factor, addend)

    def multiply_add(self, factor: Expr | float, addend: Expr | float) -> Expr:
        """LLVM fuses a `vector.fma` where the processor can, and never calls a library for it."""
        if self.lanes is None:
            return super().multiply_add(factor, addend)
        return _elementwise("vector.fma", self, self.like(factor), self.like(addend))


Index = int | Expr
"""A size or a coordinate: these targets' `Size`."""
State = tuple[Expr, ...]


def _elementwise(op_name: str, *operands: Expr) -> Expr:
    values = [x.value for x in _same_lanes(*operands)]
    return Expr(create(op_name, values[0].type, *values), operands[0].element)


def _folded(symbol: str, a: Expr, b: Expr) -> Expr | None:
    """`a symbol b`, where that takes no op."""
    if a.element is not b.element:
        return None
    if a.known is not None and b.known is not None:
        x = folding.binary(symbol, a.known, b.known, a.element)
        element = Element.BOOL if symbol in _PREDICATES else a.element
        return None if x is None else a.number(x, element)
    if a.known is not None and symbol in ("&", "|", "^"):
        a, b = b, a
    if b.known is None or b.element.is_float:
        return None
    if folding.is_neutral(symbol, b.known, b.element):
        return a
    return b if folding.is_absorbing(symbol, b.known, b.element) else None


_has_backend_pow = ContextVar("has_backend_pow", default=False)


@contextlib.contextmanager
def backend_pow(is_trusted: bool) -> Iterator[None]:
    """Whether a general power of floats is `math.powf`, also in a reducer's or a caller's `**`."""
    token = _has_backend_pow.set(is_trusted)
    try:
        yield
    finally:
        _has_backend_pow.reset(token)


def exact_power(power: Power, base: Expr, exponent: Expr | None) -> Expr:
    if _has_backend_pow.get() and power.is_of_floats:
        return power.apply(base, exponent, _powf)
    functions = FUNCTIONS.get()
    if functions is None or power.method in (Method.PRODUCT, Method.SQRT):
        return power.apply(base, exponent, float_power)
    arguments = base, power.exponent_like(base, exponent)

    def formula(*values: ir.Value) -> ir.Value:
        x, y = (Expr(value, each.element) for value, each in zip(values, arguments, strict=True))
        with shared_constants():
            return power.apply(x, y, float_power).value

    call = call_function(functions, _name_of(power), [x.value for x in arguments], formula)
    return Expr(call, power.base)


def _name_of(power: Power) -> str:
    types = dict.fromkeys((power.base.value, power.exponent.value))
    is_shorter = power.base.is_float and is_small(power.constant)
    return "_".join(("pow", *types, *["small"] * is_shorter))


def _powf(power: Power, x: Expr, exponent: Expr | None) -> Expr:
    x, y = _same_lanes(x, x.like(power.constant or 0) if exponent is None else exponent)
    return _elementwise("math.powf", x, y.to(x.element))


def type_of(element: Element, lanes: int | None) -> ir.Type:
    return element.builtin() if lanes is None else ir.VectorType.get([lanes], element.builtin())


_make_constant = ContextVar[Callable[["ir.Attribute"], "ir.Value"]]("make_constant")


@contextlib.contextmanager
def shared_constants() -> Iterator[None]:
    """Emits each constant once, ahead of all the ops that are built meanwhile."""
    marker = ir.OpResult(_new_constant(ir.BoolAttr.get(False))).owner.operation

    @functools.cache
    def shared(attribute: ir.Attribute) -> ir.Value:
        with ir.InsertionPoint(marker):
            return _new_constant(attribute)

    token = _make_constant.set(shared)
    try:
        yield
    finally:
        _make_constant.reset(token)
        marker.erase()


def _new_constant(attribute: ir.Attribute) -> ir.Value:
    return create("arith.constant", attribute.type, value=attribute)


def constant(number: float, element: Element, lanes: int | None = None) -> Expr:
    attribute = _number_attribute(number, element)
    known = ir.FloatAttr(attribute).value if element.is_float else folding.wrapped(number, element)
    if lanes is not None:
        attribute = ir.DenseElementsAttr.get_splat(type_of(element, lanes), attribute)
    return Expr(_make_constant.get(_new_constant)(attribute), element, known)


def constant_vector(numbers: Sequence[float], element: Element) -> Expr:
    items = [_number_attribute(number, element) for number in numbers]
    attribute = ir.DenseElementsAttr.get(items, type_of(element, len(items)))
    return Expr(_make_constant.get(_new_constant)(attribute), element)


def as_expr(operand: Expr | float, element: Element = Element.INDEX) -> Expr:
    return operand.to(element) if isinstance(operand, Expr) else constant(operand, element)


def splat(x: Expr, lanes: int | None) -> Expr:
    if x.lanes == lanes:
        return x
    if x.known is not None:
        return constant(x.known, x.element, lanes)
    return Expr(create("vector.broadcast", type_of(x.element, lanes), x.value), x.element)


def _same_lanes(*operands: Expr) -> list[Expr]:
    lanes = next((x.lanes for x in operands if x.lanes), None)
    return [splat(x, lanes) for x in operands]


def _number_attribute(number: float, element: Element) -> ir.Attribute:
    if element.is_float:
        return ir.FloatAttr.get(element.builtin(), float(number))
    half = 1 << element.bits - 1
    return ir.IntegerAttr.get(element.builtin(), (int(number) + half) % (2 * half) - half)
