"""An aten op's operands, by the names that PyTorch gives them."""

from __future__ import annotations

import itertools
import operator
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from ...ir.bindings import ir
from ...ir.constants import constant_number
from ...ir.node import ATEN, PYTORCH, Declined, Node, Unsupported
from ...ir.types import Element, TensorType
from ...plans.limits import MAX_EXTENT, check_size
from ...plans.plans import Plan
from ...plans.reduce import Given
from ...plans.terms import Read
from .lists import is_input, items_of

FLOATS = (Element.FLOAT16, Element.BFLOAT16, Element.FLOAT32, Element.FLOAT64)
NUMBERS = (*FLOATS, Element.UINT8, Element.INT8, Element.INT16, Element.INT32, Element.INT64)
_SCALARS = {"!torch.int": Element.INT64, "!torch.float": Element.FLOAT64}
_ARITHMETIC = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
_MAX_FOLDED = 6
_PRODUCT = "torch.aten.mul.int"
_RANK_UNKNOWN = re.compile(rf"!torch\.vtensor<\*,({'|'.join(each.value for each in Element)})>")
_UNREADABLE = "not a !torch.vtensor of known rank and a plain element type"


def full_name(name: str) -> str:
    """What a report calls the op. Our tables give the namespace only where it isn't aten."""
    return name if name.startswith(PYTORCH) else ATEN + name


@dataclass(frozen=True)
class Op:
    """A pattern for one op. `rank` is the number of axes that it pools."""

    name: str
    arguments: str
    read: Callable[[Arguments], Plan]
    rank: int = 0
    results: int = 1
    elements: Collection[Element] = FLOATS
    """Those that its first argument may have."""

    @property
    def operator(self) -> str:
        return full_name(self.name)

    def __call__(self, node: Node) -> Plan:
        if len(node.results) != self.results:
            raise Declined(f"has {len(node.results)} results, but gives {self.results}")
        if any("complex<" in str(value.type) for value in (*node.operands, *node.results)):
            raise Unsupported("it computes on complex numbers, and we only on real ones")
        for result in node.results:
            is_read = TensorType.of(result.type) or _RANK_UNKNOWN.fullmatch(str(result.type))
            if "tensor" in str(result.type) and not is_read:
                raise Unsupported(f"a result is {result.type}, {_UNREADABLE}")
        try:
            return self.read(Arguments(node, self.arguments, self.rank, self.elements))
        except Declined as reason:
            # From ONNX, torch-mlir makes ops that only its backends take, as with uneven padding.
            if node.is_from_onnx:
                raise Unsupported(str(reason)) from None
            raise


class Arguments:
    """Every accessor raises `Declined`, with the argument's name, when the op doesn't fit it."""

    def __init__(
        self, node: Node, arguments: str, rank: int = 0, elements: Collection[Element] = FLOATS
    ) -> None:
        names = arguments.split()
        if len(node.operands) != len(names):
            raise Declined(f"has {len(node.operands)} operands, but takes {', '.join(names)}")
        self.node, self.rank, self.elements = node, rank, elements
        self.values = dict(zip(names, node.operands, strict=True))

    def has(self, name: str) -> bool:
        return name in self.values and str(self.values[name].type) != "!torch.none"

    def is_tensor(self, name: str) -> bool:
        return "tensor" in str(self.values[name].type)

    def tensor(self, name: str, elements: Collection[Element] | None = None) -> Read:
        value, allowed = self.values[name], elements or self.elements
        if (tensor := TensorType.of(value.type)) is None:
            raise (Unsupported if self.is_tensor(name) else Declined)(
                f"{name} is {value.type}, {_UNREADABLE}"
            )
        if tensor.element not in allowed:
            raise Declined(
                f"{name} is {tensor.element}, but must be {', '.join(map(str, allowed))}"
            )
        check_size(name, tensor)
        return Read.of(value, tensor)

    def number(self, name: str) -> float | None:
        """A scalar, if it is a constant."""
        return _constant(self.values[name])

    def known_number(self, name: str) -> float:
        """A scalar of any type, which must be a constant."""
        if (number := self.number(name)) is None:
            raise self._not_constant(name, [self.values[name]])
        return number

    def scalar(self, name: str) -> Read:
        """A scalar that comes at run time."""
        return _scalar(self.values[name], name)

    def constant(self, name: str, kind: str) -> float:
        """`kind` is bool, int or float."""
        value = self.values[name]
        if str(value.type) not in (f"!torch.{kind}", f"!torch.optional<{kind}>"):
            raise Declined(f"{name} must be a constant {kind}")
        return self.known_number(name)

    def text(self, name: str) -> str | None:
        op = _defining(self.values[name])
        return op.attributes["value"].value if op and op.name == "torch.constant.str" else None

    def flag(self, name: str) -> bool:
        return bool(self.constant(name, "bool"))

    def sizes(self, name: str) -> list[int | Given]:
        """A list of ints, each of which is a constant or comes at run time."""
        return [_size(item, name) for item in items_of(self.values[name], name)]

    def item(self, name: str, index: int) -> Read:
        """One int of a list, as a scalar that comes at run time."""
        return _scalar(items_of(self.values[name], name)[index], name)

    def integers(self, name: str) -> list[int]:
        sizes = self.sizes(name)
        known = [size for size in sizes if isinstance(size, int)]
        if len(known) < len(sizes):
            raise self._not_constant(name, items_of(self.values[name], name))
        return known

    def per_axis(self, name: str, least: int) -> list[int]:
        """An int for each pooled axis. A list of one holds for all."""
        values = self.integers(name)
        if len(values) not in (1, self.rank):
            raise Declined(f"{name} = {values}: must have length 1 or {self.rank}")
        if not all(least <= value <= MAX_EXTENT for value in values):
            raise Declined(f"{name} = {values}: each must be from {least} to {MAX_EXTENT}")
        return values * (self.rank // len(values))

    def _not_constant(self, name: str, values: Sequence[ir.Value]) -> Declined:
        """torch-mlir folds more than we do, and takes two arguments even at run time."""
        has_stride = name == "kernel_size" and self.sizes("stride")
        if has_stride or name == "divisor_override" or not any(map(is_input, values)):
            return Unsupported(f"{name} is not a constant")
        return Declined(f"{name} is computed at run time, but must be constant")


def _defining(value: ir.Value) -> ir.Operation | None:
    return value.owner.operation if isinstance(value, ir.OpResult) else None


def _constant(value: ir.Value, depth: int = 0) -> float | None:
    """Folds what exporters leave of arithmetic on static sizes."""
    if (op := _defining(value)) is None or depth > _MAX_FOLDED:
        return None
    if (number := constant_number(value)) is not None:
        return number
    if given := _size_of_axis(op):
        return given.read.shape[given.dim or 0]
    name = op.name.removeprefix("torch.aten.").removesuffix(".int")
    if name not in (*_ARITHMETIC, "floordiv") or len(op.operands) != 2:
        return None
    a, b = (_constant(operand, depth + 1) for operand in op.operands)
    if a is None or b is None or (name == "floordiv" and b == 0):
        return None
    folded: float = _ARITHMETIC.get(name, operator.floordiv)(a, b)
    return folded


def _size_of_axis(op: ir.Operation | None) -> Given | None:
    if op is None or op.name != "torch.aten.size.int":
        return None
    tensor, dim = TensorType.of(op.operands[0].type), _constant(op.operands[1], _MAX_FOLDED)
    if tensor is None or dim is None or not -tensor.rank <= dim < tensor.rank:
        return None
    return Given(Read.of(op.operands[0], tensor), int(dim) % tensor.rank)


def multiple_of_size(size: int | Given) -> tuple[Given, int] | None:
    """A tensor's size and a constant factor, if that is how a size is computed."""
    if isinstance(size, int):
        return None
    if size.dim is not None:
        return size, 1
    op = _defining(size.read.value)
    for x, y in itertools.permutations(op.operands) if op and op.name == _PRODUCT else ():
        if (given := _size_of_axis(_defining(x))) and (factor := _constant(y)):
            return given, int(factor)
    return None


def _size(value: ir.Value, name: str) -> int | Given:
    if str(value.type) != "!torch.int":
        raise Declined(f"{name} must be a list of ints")
    if (number := _constant(value)) is not None:
        return int(number)
    return _size_of_axis(_defining(value)) or Given(_scalar(value, name))


def _scalar(value: ir.Value, name: str) -> Read:
    if (element := _SCALARS.get(str(value.type))) is None:
        raise Unsupported(f"{name} is a {value.type} that is not a constant")
    return Read.of(value, TensorType((), element))
