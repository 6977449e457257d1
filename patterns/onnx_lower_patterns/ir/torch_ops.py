"""Creates ops of the torch dialect around ONNX's nodes, whatever the target is."""

from __future__ import annotations

from typing import Any

from .bindings import create, ir
from .node import Node, title


def torch_op(name: str, result: ir.Type | str, *arguments: Any) -> ir.Value:
    """`torch.<name>`. A result of "int" is a `!torch.int`. None, ints and lists are made."""
    result_type = ir.Type.parse(f"!torch.{result}") if isinstance(result, str) else result
    return create(f"torch.{name}", result_type, *map(operand, arguments))


def operand(argument: Any) -> ir.Value:
    if argument is None:
        return torch_op("constant.none", "none")
    if isinstance(argument, list):
        return torch_op("prim.ListConstruct", "list<int>", *argument)
    if isinstance(argument, int):
        kind, bits = ("bool", 1) if isinstance(argument, bool) else ("int", 64)
        number = ir.IntegerAttr.get(ir.IntegerType.get_signless(bits), argument)
        return create(f"torch.constant.{kind}", ir.Type.parse(f"!torch.{kind}"), value=number)
    return argument


def integer(name: str, *arguments: Any) -> ir.Value:
    """The `!torch.int` that `torch.aten.<name>` gives."""
    return torch_op(f"aten.{name}", "int", *arguments)


def size_of(tensor: ir.Value, axis: int) -> ir.Value:
    return integer("size.int", tensor, axis)


def assert_equal(node: Node, first: ir.Value, second: ir.Value | int, problem: str) -> None:
    """Fails the call at run time, in the node's name, unless the two integers are equal."""
    equal = torch_op("aten.eq.int", "bool", first, second)
    message = ir.StringAttr.get(f"{title(node.operator, node.name)}: {problem}")
    ir.Operation.create("torch.runtime.assert", [], [equal], {"message": message})
