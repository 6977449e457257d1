"""A `!torch.vtensor` as a `Value`."""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from ...ir.bindings import ir
from ...ir.node import Declined
from ...ir.torch_ops import literal, size_of, torch_op
from ...ir.types import Element, Shape, TensorType
from ...numerics.backend_power import backend_power
from ...numerics.power_methods import Method, Power
from ...numerics.value import Value
from ...plans.broadcast import broadcast_shape
from .ops import Dim, Int, require

is_plain = ContextVar("is_plain", default=False)
"""Whether a general power of floats is aten's `pow` alone."""

_SCALAR_TYPES = {"ui8": 0, "si8": 1, "si16": 2, "si32": 3, "si64": 4, "i1": 11}
_SCALAR_TYPES |= {"f16": 5, "f32": 6, "f64": 7, "bf16": 15}
_ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "/": "div"}
_COMPARING = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_BITWISE = {"&": "and", "|": "or", "^": "xor", "<<": "left_shift", ">>": "right_shift"}
_BINARY = {
    **{symbol: f"{name}.Tensor" for symbol, name in (_ARITHMETIC | _COMPARING).items()},
    **{symbol: f"bitwise_{name}.Tensor" for symbol, name in _BITWISE.items()},
    **{"//": "floor_divide", "max": "maximum", "min": "minimum", "pow": "pow.Tensor_Tensor"},
}
_LOGICAL = {"&": "logical_and", "|": "logical_or", "^": "logical_xor"}
_UNARY = {"arith.negf": "neg", "math.absf": "abs", "math.absi": "abs"}
"""Any other op of the math dialect goes by its own name."""


@dataclass(eq=False)
class Tensor(Value):
    """Operators create ops at the current insertion point. Dynamic sizes must be equal."""

    value: ir.Value
    shape: Shape
    element: Element

    @staticmethod
    def of(name: str, sizes: Sequence[Dim | None], element: Element, *arguments: Any) -> Tensor:
        """The result of `torch.aten.<name>`, which has these sizes."""
        shape = tuple(size if isinstance(size, int) else None for size in sizes)
        value = torch_op(f"aten.{name}", TensorType(shape, element).torch(), *arguments)
        return Tensor(value, shape, element)

    def size(self, axis: int) -> Dim:
        size = self.shape[axis]
        return Int(size_of(self.value, axis % len(self.shape))) if size is None else size

    def number(self, number: float, element: Element) -> Tensor:
        return scalar(number, element)

    def to(self, element: Element) -> Tensor:
        if element is self.element:
            return self
        if self.element.is_float and element is Element.UINT8:
            return self.to(Element.INT32).to(element)  # torch-mlir converts it as if signed.
        return Tensor.of("to.dtype", self.shape, element, self, _dtype(element), False, False, None)

    def bitcast(self, element: Element) -> Tensor:
        raise Declined("the torch target has no bitcast; use the linalg target")

    def apply(self, op_name: str) -> Tensor:
        name = _UNARY.get(op_name, op_name.removeprefix("math."))
        if not self.value.context.is_registered_operation(f"torch.aten.{name}"):
            raise Declined(f"the torch target has no op for {op_name}; use the linalg target")
        return Tensor.of(name, self.shape, self.element, self)

    def rounded(self) -> Tensor:
        return self.apply("math.round").to(Element.INT32)  # aten's rounds ties to even.

    def __pow__(self, exponent: Tensor | float) -> Tensor:
        if isinstance(exponent, Tensor):
            return power(Power(self.element, exponent.element), self, exponent)
        return power(Power.with_number(self.element, exponent), self, None)

    def __invert__(self) -> Tensor:
        return self.apply("logical_not" if self.element is Element.BOOL else "bitwise_not")

    def _combine(self, symbol: str, other: Tensor) -> Tensor:
        is_logical = self.element is Element.BOOL and symbol in _LOGICAL
        name = _LOGICAL[symbol] if is_logical else _BINARY[symbol]
        element = Element.BOOL if symbol in _COMPARING else self.element
        alpha = [1] if symbol in ("+", "-") else []
        shape = broadcast_shape([self.shape, other.shape])
        result = Tensor.of(name, shape, element, self, other, *alpha)
        if symbol in ("max", "min") and element.is_float:  # Backends drop a NaN on one side.
            return self.is_nan()._choose(self, other.is_nan()._choose(other, result))
        return result

    def _choose(self, if_true: Tensor, if_false: Tensor) -> Tensor:
        shape = broadcast_shape([self.shape, if_true.shape, if_false.shape])
        return Tensor.of("where.self", shape, if_true.element, self, if_true, if_false)


def power(kind: Power, base: Tensor, exponent: Tensor | None) -> Tensor:
    if kind.method is Method.INTEGER:  # aten computes on no unsigned type but uint8.
        known = scalar(kind.constant or 0, Element.INT64) if exponent is None else exponent
        exponent = known.to(Element.INT64)

    def general(_: Power, x: Tensor, y: Tensor | None) -> Tensor:
        if is_plain.get() and kind.is_of_floats:
            return x._combine("pow", x.like(kind.constant or 0) if y is None else y.to(x.element))
        return backend_power(kind, x, y, lambda a, b: a._combine("pow", b))

    return kind.apply(base, exponent, general)


def scalar(number: float | Int, element: Element) -> Tensor:
    """A tensor of rank 0."""
    if isinstance(number, Int):
        return Tensor.of("full", (), element, [], number, _dtype(element), None, None, None)
    return Tensor(literal(number, TensorType((), element)), (), element)


def as_size(size: Dim) -> int | Tensor:
    """A size that can be combined with a tensor of coordinates."""
    return size if isinstance(size, int) else scalar(size, Element.INT64)


def arange(size: Dim) -> Tensor:
    return Tensor.of("arange", [size], Element.INT64, size, _dtype(Element.INT64), None, None, None)


def filled(name: str, sizes: Sequence[Dim], element: Element) -> Tensor:
    """`zeros` or `ones`."""
    return Tensor.of(name, sizes, element, list(sizes), _dtype(element), None, None, None)


def forbid(flags: Tensor, message: str) -> None:
    if 0 not in flags.shape:
        count = Tensor.of("sum", (), Element.INT64, flags.to(Element.INT64), None)
        require(Int.of("Int.Tensor", count).compare("eq", 0), message)


def _dtype(element: Element) -> int:
    if element.value not in _SCALAR_TYPES:
        raise Declined(f"aten has no {element}; use the linalg target")
    return _SCALAR_TYPES[element.value]
