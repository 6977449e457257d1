"""Arithmetic on `!torch.vtensor` values with Python's operators.

A number takes the other operand's type. A mask may be a Python bool, which costs no op, so one
formula serves a constant and a run-time operand.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from torch_mlir import ir

from ..expr import create
from ..meaning.broadcast import broadcast_shape, trailing_axes
from ..meaning.geometry import Size, is_static
from ..node import Node
from ..types import Element, Shape, TensorType
from .ops import Int, aten, none, require

# PyTorch's ScalarType numbers.
_DTYPES = {
    Element.UINT8: 0,
    Element.INT8: 1,
    Element.INT32: 3,
    Element.INT64: 4,
    Element.FLOAT16: 5,
    Element.FLOAT32: 6,
    Element.FLOAT64: 7,
    Element.BFLOAT16: 15,
}

Operand = Any
"""A Tensor, a number or an `Int`."""
Mask = Any
"""A Tensor of bools, or a Python bool."""


def _binary(
    name: str,
    *extra: int,
    element: Element | None = None,
    reflected: bool = False,
    neutral: int | None = None,
) -> Callable[[Tensor, Operand], Tensor]:
    def method(self: Tensor, other: Operand) -> Tensor:
        if not self.element.is_float and is_static(other) and other == neutral:
            return self
        a, b = (self.like(other), self) if reflected else (self, self.like(other))
        return Tensor.of(name, _broadcast(a, b), element or self.element, a, b, *extra)

    return method


class Tensor:
    """Operators create ops at the current insertion point. Dynamic sizes must be equal."""

    def __init__(self, value: ir.Value, shape: Shape, element: Element) -> None:
        self.value = value
        self.shape = shape
        self.element = element

    @staticmethod
    def of(name: str, sizes: Sequence[Size], element: Element, *arguments: Any) -> Tensor:
        """The result of `torch.aten.<name>`, which has these sizes."""
        shape = tuple(size if is_static(size) else None for size in sizes)
        return Tensor(aten(name, TensorType(shape, element).torch(), *arguments), shape, element)

    def apply(self, name: str, *arguments: Any) -> Tensor:
        """An op that keeps the shape and the type, such as "sqrt"."""
        return Tensor.of(name, self.shape, self.element, self, *arguments)

    def sqrt(self) -> Tensor:
        return self.apply("sqrt")

    def size(self, axis: int) -> Size:
        size = self.shape[axis]
        return Int.of("size.int", self, axis) if size is None else size

    def like(self, operand: Operand) -> Tensor:
        """`operand` as a tensor of this type. A Tensor stays as it is."""
        return operand if isinstance(operand, Tensor) else scalar(operand, self.element)

    def to(self, element: Element) -> Tensor:
        if element is self.element:
            return self
        dtype = _DTYPES[element]
        return Tensor.of("to.dtype", self.shape, element, self, dtype, False, False, None)

    __add__ = __radd__ = _binary("add.Tensor", 1, neutral=0)
    __sub__ = _binary("sub.Tensor", 1, neutral=0)
    __rsub__ = _binary("sub.Tensor", 1, reflected=True)
    __mul__ = __rmul__ = _binary("mul.Tensor", neutral=1)
    __truediv__ = _binary("div.Tensor")
    __rtruediv__ = _binary("div.Tensor", reflected=True)
    __pow__ = _binary("pow.Tensor_Tensor")
    __eq__ = _binary("eq.Tensor", element=Element.BOOL)  # type: ignore[assignment]
    __ne__ = _binary("ne.Tensor", element=Element.BOOL)  # type: ignore[assignment]
    __lt__ = _binary("lt.Tensor", element=Element.BOOL)
    __le__ = _binary("le.Tensor", element=Element.BOOL)
    __gt__ = _binary("gt.Tensor", element=Element.BOOL)
    __ge__ = _binary("ge.Tensor", element=Element.BOOL)
    maximum = _binary("maximum")
    minimum = _binary("minimum")

    def __floordiv__(self, divisor: int) -> Tensor:
        return self if divisor == 1 else self.apply("floor_divide", self.like(divisor))

    def __mod__(self, power_of_two: float) -> Tensor:
        if not self.element.is_float:
            return self.apply("bitwise_and.Tensor", self.like(power_of_two - 1))
        return self - (self / power_of_two).apply("floor") * power_of_two

    def __abs__(self) -> Tensor:
        return self.apply("abs")

    def __neg__(self) -> Tensor:
        return self.apply("neg")

    def __and__(self, other: Operand) -> Mask:
        if isinstance(other, bool):
            return self if other else False
        name = "logical_and" if self.element is Element.BOOL else "bitwise_and.Tensor"
        return _binary(name)(self, other)

    def __or__(self, other: Mask) -> Mask:
        if isinstance(other, bool):
            return True if other else self
        return _binary("logical_or")(self, other)

    __rand__ = __and__
    __ror__ = __or__

    def __bool__(self) -> bool:
        raise TypeError("a Tensor is known only at run time; use where()")


def where(mask: Mask, if_true: Operand, if_false: Operand) -> Tensor:
    """`if_true` where the mask holds, else `if_false`. One of them must be a Tensor."""
    model: Tensor = if_true if isinstance(if_true, Tensor) else if_false
    if isinstance(mask, bool):
        return model.like(if_true if mask else if_false)
    operands = mask, model.like(if_true), model.like(if_false)
    return Tensor.of("where.self", _broadcast(*operands), model.element, *operands)


def scalar(number: float | Int, element: Element) -> Tensor:
    """A tensor of rank 0."""
    if isinstance(number, Int):
        return Tensor.of("full", (), element, [], number, _DTYPES[element], None, None, None)
    if element.is_float:
        item = ir.FloatAttr.get(element.builtin(), float(number))
    else:
        item = ir.IntegerAttr.get(ir.Type.parse(element.value), int(number))
    splat = ir.DenseElementsAttr.get_splat(ir.RankedTensorType.get([], item.type), item)
    value = create("torch.vtensor.literal", TensorType((), element).torch(), value=splat)
    return Tensor(value, (), element)


def arange(size: Size) -> Tensor:
    int64 = Element.INT64
    return Tensor.of("arange", [size], int64, size, _DTYPES[int64], None, None, None)


def zeros(sizes: Sequence[Size], element: Element) -> Tensor:
    return Tensor.of("zeros", sizes, element, list(sizes), _DTYPES[element], None, None, None)


def operand(node: Node, index: int) -> Tensor:
    tensor_type = node.operand_type(index)
    return Tensor(node.operands[index], tensor_type.shape, tensor_type.element)


def as_results(node: Node, tensors: Sequence[Tensor]) -> list[ir.Value]:
    """The tensors in the node's declared types, and none for an output that it leaves out."""
    values = [_as_declared(node, x, node.op.results[i].type) for i, x in enumerate(tensors)]
    return values + [none() for _ in node.op.results[len(tensors) :]]


def _as_declared(node: Node, x: Tensor, torch_type: ir.Type) -> ir.Value:
    if x.value.type == torch_type:
        return x.value
    declared = TensorType.of(torch_type)
    for axis, promised in enumerate(declared.shape if declared else ()):
        if promised is not None and x.shape[axis] is None:
            message = f"{node.operator}: axis {axis} is declared as {promised}"
            require(x.size(axis).equals(promised), message)
    return create("torch.tensor_static_info_cast", torch_type, x.value)


def _broadcast(*tensors: Tensor) -> Shape:
    shapes = [x.shape for x in tensors]
    return broadcast_shape(shapes, trailing_axes(shapes))
