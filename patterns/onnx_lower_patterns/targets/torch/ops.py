"""Creates aten ops from Python arguments, and does arithmetic on run-time sizes."""

from __future__ import annotations

from typing import Any

from ...ir.bindings import create, ir
from ...ir.types import Element


def aten(name: str, result: ir.Type, *arguments: Any) -> ir.Value:
    """`torch.aten.<name>`. Python's None, bools, numbers and lists of sizes become constants."""
    return create(f"torch.aten.{name}", result, *map(_operand, arguments))


def require(condition: Int, message: str) -> None:
    """Fails the call at run time if `condition` is 0."""
    text = create("torch.constant.str", _type("str"), value=ir.StringAttr.get(message))
    ir.Operation.create("torch.aten._assert_scalar", [], [condition.value, text])


def _type(name: str) -> ir.Type:
    return ir.Type.parse(f"!torch.{name}")


def _operand(argument: Any) -> ir.Value:
    if argument is None:
        return create("torch.constant.none", _type("none"))
    if isinstance(argument, bool):
        return create("torch.constant.bool", _type("bool"), value=ir.BoolAttr.get(argument))
    if isinstance(argument, int):
        number = ir.IntegerAttr.get(Element.INT64.builtin(), argument)
        return create("torch.constant.int", _type("int"), value=number)
    if isinstance(argument, float):
        number = ir.FloatAttr.get(Element.FLOAT64.builtin(), argument)
        return create("torch.constant.float", _type("float"), value=number)
    if isinstance(argument, list):
        return create("torch.prim.ListConstruct", _type("list<int>"), *map(_operand, argument))
    return argument.value


class Int:
    """A `!torch.int`: this target's run-time `Size`."""

    def __init__(self, value: ir.Value) -> None:
        self.value = value

    @staticmethod
    def of(name: str, *arguments: Any) -> Int:
        return Int(aten(name, _type("int"), *arguments))

    def __add__(self, other: Int | int) -> Int:
        return self if isinstance(other, int) and other == 0 else Int.of("add.int", self, other)

    def __sub__(self, other: Int | int) -> Int:
        return Int.of("sub.int", self, other)

    def __rsub__(self, other: int) -> Int:
        return Int.of("sub.int", other, self)

    def __mul__(self, other: Int | int) -> Int:
        return self if isinstance(other, int) and other == 1 else Int.of("mul.int", self, other)

    def __floordiv__(self, other: Int | int) -> Int:
        return Int.of("floordiv.int", self, other)

    def __rfloordiv__(self, other: int) -> Int:
        return Int.of("floordiv.int", other, self)

    def __neg__(self) -> Int:
        return 0 - self

    __radd__ = __add__
    __rmul__ = __mul__

    def equals(self, other: Int | int) -> Int:
        """1 or 0."""
        return self.compare("eq", other)

    def is_size(self, other: Int | int) -> Int:
        """`equals` for a size: torch-mlir turns `size == 0` into an assertion that it isn't."""
        empty = isinstance(other, int) and other == 0
        return self.compare("le", 0) if empty else self.equals(other)

    # aten has no maximum or minimum of two ints.
    def maximum(self, other: Int | int) -> Int:
        return self + (other - self) * self.compare("lt", other)

    def minimum(self, other: Int | int) -> Int:
        return self + (other - self) * self.compare("gt", other)

    def compare(self, name: str, other: Int | int) -> Int:
        holds = aten(f"{name}.int", _type("bool"), self, other)
        return Int(create("torch.aten.Int.bool", _type("int"), holds))


Dim = int | Int
