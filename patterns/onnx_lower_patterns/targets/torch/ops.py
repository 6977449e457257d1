"""Creates aten ops from Python arguments, and does arithmetic on run-time sizes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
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


def pure(name: str, result: ir.Type | str, *arguments: Any, **attributes: ir.Attribute) -> ir.Value:
    """`torch.<name>`. Python's None, numbers, strings and lists of sizes become constants."""
    result = ir.Type.parse(f"!torch.{result}") if isinstance(result, str) else result
    operands, made = [_operand(each) for each in arguments], _made.get({})
    if (key := (name, result, *operands, *attributes.values())) not in made:
        made[key] = create(f"torch.{name}", result, *operands, **attributes)
    return made[key]


def require(condition: Int, message: str) -> None:
    """Fails the call at run time if `condition` is 0."""
    ir.Operation.create("torch.aten._assert_scalar", [], [condition.value, _operand(message)])


def _operand(argument: Any) -> ir.Value:
    if argument is None:
        return pure("constant.none", "none")
    if isinstance(argument, list):
        return pure("prim.ListConstruct", "list<int>", *argument)
    if isinstance(argument, float | str):
        make = ir.StringAttr.get if isinstance(argument, str) else ir.FloatAttr.get_f64
        kind = "str" if isinstance(argument, str) else "float"
        return pure(f"constant.{kind}", kind, value=make(argument))
    if isinstance(argument, int):
        kind, bits = ("bool", 1) if isinstance(argument, bool) else ("int", 64)
        return pure(f"constant.{kind}", kind, value=ir.Attribute.parse(f"{argument:d} : i{bits}"))
    return getattr(argument, "value", argument)


@dataclass(eq=False)
class Int:
    """A `!torch.int`: this target's run-time `Size`."""

    value: ir.Value

    @staticmethod
    def of(name: str, *arguments: Any) -> Int:
        return Int(pure(f"aten.{name}", "int", *arguments))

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

    def is_size(self, other: Int | int) -> Int:
        """1 or 0. torch-mlir turns `size == 0` into an assertion that it isn't."""
        return self.compare("le", 0) if other == 0 else self.compare("eq", other)

    def maximum(self, other: Int | int) -> Int:
        return Int(pure("prim.max.int", "int", self, other))

    def minimum(self, other: Int | int) -> Int:
        return Int(pure("prim.min.int", "int", self, other))

    def compare(self, name: str, other: Int | int) -> Int:
        return Int.of("Int.bool", pure(f"aten.{name}.int", "bool", self, other))


Dim = int | Int
