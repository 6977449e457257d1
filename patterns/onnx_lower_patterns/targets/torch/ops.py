"""Creates aten ops from Python arguments, and does arithmetic on run-time sizes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextvars import ContextVar, copy_context
from typing import Any

from ...ir.bindings import create, ir

is_plain = ContextVar("is_plain", default=False)
_made: ContextVar[dict[Hashable, ir.Value]] = ContextVar("made")


def emitted(build: Callable[[], list[ir.Value]], plain: bool) -> list[ir.Value]:
    """Runs `build` so that it creates no op twice, and leaves none without a use."""
    context, made = copy_context(), dict[Hashable, ir.Value]()
    context.run(is_plain.set, plain)
    context.run(_made.set, made)
    results = context.run(build)
    for value in reversed(made.values()):
        if value not in results and not any(True for _ in value.uses):
            value.owner.erase()
    return results


def pure(name: str, result: ir.Type, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    """`torch.<name>`, which has no side effect."""
    made, key = _made.get({}), (name, result, *operands, *attributes.values())
    if key not in made:
        made[key] = create(f"torch.{name}", result, *operands, **attributes)
    return made[key]


def aten(name: str, result: ir.Type, *arguments: Any) -> ir.Value:
    """`torch.aten.<name>`. Python's None, bools, numbers and lists of sizes become constants."""
    return pure(f"aten.{name}", result, *map(_operand, arguments))


def require(condition: Int, message: str) -> None:
    """Fails the call at run time if `condition` is 0."""
    ir.Operation.create("torch.aten._assert_scalar", [], [condition.value, _operand(message)])


def _type(name: str) -> ir.Type:
    return ir.Type.parse(f"!torch.{name}")


def _operand(argument: Any) -> ir.Value:
    if argument is None:
        return pure("constant.none", _type("none"))
    if isinstance(argument, list):
        return pure("prim.ListConstruct", _type("list<int>"), *map(_operand, argument))
    for kind, attribute in (
        (bool, ir.BoolAttr.get),
        (int, lambda number: ir.IntegerAttr.get(ir.IntegerType.get_signless(64), number)),
        (float, ir.FloatAttr.get_f64),
        (str, ir.StringAttr.get),
    ):
        if isinstance(argument, kind):
            name = kind.__name__
            return pure(f"constant.{name}", _type(name), value=attribute(argument))
    return argument.value


class Int:
    """A `!torch.int`: this target's run-time `Size`."""

    def __init__(self, value: ir.Value) -> None:
        self.value = value

    @staticmethod
    def of(name: str, *arguments: Any) -> Int:
        return Int(aten(name, _type("int"), *arguments))

    def __add__(self, other: Int | int) -> Int:
        return self if other == 0 else Int.of("add.int", self, other)

    def __sub__(self, other: Int | int) -> Int:
        return self if other == 0 else Int.of("sub.int", self, other)

    def __rsub__(self, other: int) -> Int:
        return Int.of("sub.int", other, self)

    def __mul__(self, other: Int | int) -> Int:
        return self if other == 1 else Int.of("mul.int", self, other)

    def __floordiv__(self, other: Int | int) -> Int:
        return self if other == 1 else Int.of("floordiv.int", self, other)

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
        return self.compare("le", 0) if other == 0 else self.equals(other)

    def maximum(self, other: Int | int) -> Int:
        return Int(pure("prim.max.int", _type("int"), self.value, _operand(other)))

    def minimum(self, other: Int | int) -> Int:
        return Int(pure("prim.min.int", _type("int"), self.value, _operand(other)))

    def compare(self, name: str, other: Int | int) -> Int:
        holds = aten(f"{name}.int", _type("bool"), self, other)
        return Int(pure("aten.Int.bool", _type("int"), holds))


Dim = int | Int
