"""Creates aten ops from Python arguments, and does arithmetic on run-time sizes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from torch_mlir import ir

from ..expr import create
from ..meaning.geometry import Size
from ..types import Element


def aten(name: str, result: ir.Type, *arguments: Any) -> ir.Value:
    """`torch.aten.<name>`. Python's None, bools, numbers and lists of sizes become constants."""
    return create(f"torch.aten.{name}", result, *map(_operand, arguments))


def require(condition: Int, message: str) -> None:
    """Fails the call at run time if `condition` is 0."""
    text = create("torch.constant.str", _type("str"), value=ir.StringAttr.get(message))
    ir.Operation.create("torch.aten._assert_scalar", [], [condition.value, text])


def none() -> ir.Value:
    return create("torch.constant.none", _type("none"))


def _type(name: str) -> ir.Type:
    return ir.Type.parse(f"!torch.{name}")


def _operand(argument: Any) -> ir.Value:
    if argument is None:
        return none()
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


def _arithmetic(name: str, reflected: bool = False) -> Callable[[Int, Size], Any]:
    def method(self: Int, other: Size) -> Any:
        if not isinstance(other, int | Int):
            return NotImplemented
        return Int.of(f"{name}.int", *((other, self) if reflected else (self, other)))

    return method


class Int:
    """A `!torch.int`: this target's run-time `Size`."""

    def __init__(self, value: ir.Value) -> None:
        self.value = value

    @staticmethod
    def of(name: str, *arguments: Any) -> Int:
        return Int(aten(name, _type("int"), *arguments))

    __add__ = __radd__ = _arithmetic("add")
    __mul__ = __rmul__ = _arithmetic("mul")
    __sub__ = _arithmetic("sub")
    __rsub__ = _arithmetic("sub", reflected=True)
    __floordiv__ = _arithmetic("floordiv")

    def __neg__(self) -> Size:
        return 0 - self

    def equals(self, other: Size) -> Int:
        """1 or 0."""
        return self._compare("eq", other)

    # aten has no maximum or minimum of two ints.
    def maximum(self, other: Size) -> Size:
        return self + (other - self) * self._compare("lt", other)

    def minimum(self, other: Size) -> Size:
        return self + (other - self) * self._compare("gt", other)

    def _compare(self, name: str, other: Size) -> Int:
        holds = aten(f"{name}.int", _type("bool"), self, other)
        return Int(create("torch.aten.Int.bool", _type("int"), holds))
