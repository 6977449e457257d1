"""Creates ops of the torch dialect from Python's values.

IREE's build of the bindings has no generated builders for this dialect.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextvars import ContextVar, copy_context
from typing import Any

from .bindings import create, ir
from .node import Node, title
from .types import TensorType

_shared: ContextVar[dict[Hashable, ir.Value]] = ContextVar("shared")


def torch_op(
    name: str, result: ir.Type | str, *arguments: Any, **attributes: ir.Attribute
) -> ir.Value:
    """`torch.<name>`, which has no side effect. A result of "int" is a `!torch.int`."""
    result = ir.Type.parse(f"!torch.{result}") if isinstance(result, str) else result
    operands, shared = [operand(each) for each in arguments], _shared.get({})
    if (key := (name, result, *operands, *attributes.values())) not in shared:
        shared[key] = create(f"torch.{name}", result, *operands, **attributes)
    return shared[key]


def operand(argument: Any) -> ir.Value:
    """None, numbers, strings and lists of ints become constants. A wrapper gives its `value`."""
    if argument is None:
        return torch_op("constant.none", "none")
    if isinstance(argument, list):
        return torch_op("prim.ListConstruct", "list<int>", *argument)
    if isinstance(argument, str):
        return torch_op("constant.str", "str", value=ir.StringAttr.get(argument))
    if isinstance(argument, float):
        return torch_op("constant.float", "float", value=ir.FloatAttr.get_f64(argument))
    if isinstance(argument, int):
        kind, bits = ("bool", 1) if isinstance(argument, bool) else ("int", 64)
        number = ir.IntegerAttr.get(ir.IntegerType.get_signless(bits), int(argument))
        return torch_op(f"constant.{kind}", kind, value=number)
    return getattr(argument, "value", argument)


def without_repeats(build: Callable[[], list[ir.Value]]) -> list[ir.Value]:
    """Runs `build`, in one block, so that it creates no op twice and leaves none without a use."""
    context, shared = copy_context(), dict[Hashable, ir.Value]()
    context.run(_shared.set, shared)
    results = context.run(build)
    for value in reversed(shared.values()):
        if value not in results and not any(True for _ in value.uses):
            value.owner.erase()
    return results


def literal(number: float, tensor: TensorType) -> ir.Value:
    """A static tensor of one value."""
    if (element := tensor.element).is_float:
        item = ir.FloatAttr.get(element.builtin(), float(number))
    else:
        item = ir.IntegerAttr.get(ir.Type.parse(element.value), int(number))
    splat = ir.DenseElementsAttr.get_splat(
        ir.RankedTensorType.get([*tensor.shape], item.type), item
    )
    return torch_op("vtensor.literal", tensor.torch(), value=splat)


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
