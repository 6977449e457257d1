"""Arithmetic on run-time sizes, and checks on them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...ir.bindings import ir
from ...ir.torch_ops import integer, operand, torch_op


def require(condition: Int, message: str) -> None:
    """Fails the call at run time if `condition` is 0."""
    ir.Operation.create("torch.aten._assert_scalar", [], [condition.value, operand(message)])


@dataclass(eq=False)
class Int:
    """A `!torch.int`: this target's run-time `Size`."""

    value: ir.Value

    @staticmethod
    def of(name: str, *arguments: Any) -> Int:
        return Int(integer(name, *arguments))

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
        return Int(torch_op("prim.max.int", "int", self, other))

    def minimum(self, other: Int | int) -> Int:
        return Int(torch_op("prim.min.int", "int", self, other))

    def compare(self, name: str, other: Int | int) -> Int:
        return Int.of("Int.bool", torch_op(f"aten.{name}.int", "bool", self, other))


Dim = int | Int
