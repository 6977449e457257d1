"""Element and tensor types, as ONNX sees them."""

from __future__ import annotations

import contextlib
import enum
import functools
import math
import re
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass

from .bindings import ir

Shape = tuple[int | None, ...]
"""None stands for a size that is known only at run time."""


class Element(enum.Enum):
    """An element type. Its value is its spelling in a `!torch.vtensor`."""

    FLOAT16 = "f16"
    BFLOAT16 = "bf16"
    FLOAT32 = "f32"
    FLOAT64 = "f64"
    INT8 = "si8"
    INT16 = "si16"
    INT32 = "si32"
    INT64 = "si64"
    UINT8 = "ui8"
    UINT16 = "ui16"
    UINT32 = "ui32"
    UINT64 = "ui64"
    BOOL = "i1"
    INDEX = "index"

    def __init__(self, text: str) -> None:
        self.is_float = "f" in text
        self.is_unsigned = text.startswith("u") or text == "i1"
        self.bits = 64 if text == "index" else int(text.lstrip("bfsui"))

    __hash__ = object.__hash__  # An enum's own is slow.

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def lowest(self) -> float:
        if self.is_float:
            return -math.inf
        return 0 if self.is_unsigned else -(1 << self.bits - 1)

    @property
    def highest(self) -> float:
        if self.is_float:
            return math.inf
        return (1 << (self.bits if self.is_unsigned else self.bits - 1)) - 1

    @property
    def widened(self) -> Element:
        """The type to compute in: float32 for a 16-bit float."""
        return Element.FLOAT32 if self.is_float and self.bits == 16 else self

    def builtin(self) -> ir.Type:
        """The MLIR type that arith computes on, which has no signedness."""
        if self.is_float:
            return getattr(ir, f"{self.value.upper()}Type").get()
        if self is Element.INDEX:
            return ir.IndexType.get()
        return ir.IntegerType.get_signless(self.bits)


_VTENSOR = re.compile(r"!torch\.vtensor<\[([\d?,]*)\],(\w+)>")


@dataclass(frozen=True)
class TensorType:
    shape: Shape
    element: Element

    @staticmethod
    def of(torch_type: ir.Type) -> TensorType | None:
        """Reads a `!torch.vtensor` of known rank, for which the bindings have no class."""
        return _parsed(spelling(torch_type))

    @property
    def rank(self) -> int:
        return len(self.shape)

    def builtin(self) -> ir.Type:
        dynamic = ir.ShapedType.get_dynamic_size()
        sizes = [dynamic if size is None else size for size in self.shape]
        return ir.RankedTensorType.get(sizes, self.element.builtin())

    def torch(self) -> ir.Type:
        return ir.Type.parse(f"!torch.vtensor<{format_shape(self.shape)},{self.element.value}>")

    def __str__(self) -> str:
        return f"{self.element}{format_shape(self.shape)}"


_spellings = ContextVar["dict[ir.Type, str] | None"]("spellings", default=None)


@contextlib.contextmanager
def remembering_types() -> Iterator[None]:
    """Only for so long, since a type keeps its context alive, and with it the model's weights."""
    token = _spellings.set({})
    try:
        yield
    finally:
        _spellings.reset(token)


def spelling(any_type: ir.Type) -> str:
    """Its text, which is slow to print."""
    if (known := _spellings.get()) is None:
        return str(any_type)
    return known.get(any_type) or known.setdefault(any_type, str(any_type))


@functools.lru_cache(maxsize=1024)
def _parsed(text: str) -> TensorType | None:
    match = _VTENSOR.fullmatch(text)
    if not match or match[2] not in {element.value for element in Element}:
        return None
    sizes = match[1].split(",") if match[1] else []
    return TensorType(tuple(None if s == "?" else int(s) for s in sizes), Element(match[2]))


def format_shape(shape: Shape) -> str:
    return "[" + ",".join("?" if size is None else str(size) for size in shape) + "]"
