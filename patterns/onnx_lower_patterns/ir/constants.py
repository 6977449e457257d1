"""Finds the values of an operand that is a constant, in the forms that exporters write."""

from __future__ import annotations

import math
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bindings import ir
from .node import Node, operator_of
from .types import Element, TensorType

MAX_ELEMENTS_READ = 2**22
"""A larger constant counts as a run-time value, unless it is stored as a splat."""

_CONVERSIONS = ("Cast", "CastLike", "Identity")
_NUMBERS = ("torch.constant.int", "torch.constant.float", "torch.constant.bool")
_VALUE_ATTRIBUTES = ("value", "value_float", "value_int", "value_floats", "value_ints")
_BLOB = re.compile(r'"0x[0-9A-F]{8}([0-9A-F]*)"')  # The first four bytes hold the alignment.

Values = NDArray[Any]


def constant_values(value: ir.Value) -> Values | None:
    """The elements of `value`, flat and with a splat's given once; None if it isn't constant."""
    elements = []
    while True:
        tensor = TensorType.of(value.type)
        if tensor is None or not isinstance(value, ir.OpResult):
            return None
        elements.append(tensor.element)
        op = value.owner.operation
        if operator_of(op) not in _CONVERSIONS or not len(op.operands):
            break
        value = op.operands[0]
    values = _read(_value_attribute(op), elements[-1])
    for element in reversed(elements):
        values = None if values is None else cast_values(values, element)
    return values


def constant_integers(value: ir.Value) -> list[int] | None:
    """Each element of a short constant list of integers, such as pads or axes."""
    tensor = TensorType.of(value.type)
    if tensor is None or tensor.element.is_float or tensor.rank > 1 or None in tensor.shape:
        return None
    count = math.prod(size or 0 for size in tensor.shape)
    values = constant_values(value) if count else np.array([])
    if values is None or values.size not in (1, count):
        return None
    return [int(number) for number in np.broadcast_to(values, count)]


def constant_number(value: ir.Value) -> float | None:
    """The number of a `torch.constant.int`, `.float` or `.bool`, in Python's type of that name."""
    if not isinstance(value, ir.OpResult) or value.owner.name not in _NUMBERS:
        return None
    number: float = value.owner.attributes["value"].value
    return number


def _value_attribute(op: ir.Operation) -> ir.Attribute | None:
    if op.name == "torch.vtensor.literal":
        return op.attributes["value"]
    if operator_of(op) != "Constant":
        return None
    node = Node(op)
    return next((node.attribute(n) for n in node.attribute_names if n in _VALUE_ATTRIBUTES), None)


def _read(attribute: ir.Attribute | None, element: Element) -> Values | None:
    if isinstance(attribute, ir.DenseElementsAttr) and attribute.is_splat:
        attribute = attribute.get_splat_value()
    if isinstance(attribute, ir.FloatAttr | ir.IntegerAttr | ir.BoolAttr):
        return np.array([attribute.value])
    if isinstance(attribute, ir.ArrayAttr):
        numbers = all(isinstance(item, ir.FloatAttr | ir.IntegerAttr) for item in attribute)
        return np.array([item.value for item in attribute]) if numbers else None
    if attribute is None or not isinstance(attribute.type, ir.RankedTensorType):
        return None
    count = math.prod(attribute.type.shape)
    if not 0 < count <= MAX_ELEMENTS_READ:
        return None
    if isinstance(attribute, ir.DenseElementsAttr):
        if element is Element.BFLOAT16:
            return None  # The bindings can't read it, and its elements differ, as it is no splat.
        return np.asarray(attribute).ravel()
    data = _resource_bytes(attribute)
    if len(data) != count * math.ceil(element.bits / 8):
        return None
    if element is Element.BFLOAT16:
        return (np.frombuffer(data, np.uint16).astype(np.uint32) << 16).view(np.float32)
    return np.frombuffer(data, str(element))


def _resource_bytes(attribute: ir.Attribute) -> bytes:
    """The bindings can't read a resource, but they print the blobs that a module refers to."""
    holder = ir.Module.create()
    holder.operation.attributes["onnx_lower.value"] = attribute
    blob = _BLOB.search(str(holder).partition("dialect_resources:")[2])
    return bytes.fromhex(blob[1]) if blob else b""


def cast_values(values: Values, element: Element) -> Values | None:
    """ONNX's Cast; None where it leaves the result undefined."""
    if values.dtype.kind == "f" and not element.is_float and element is not Element.BOOL:
        whole = np.trunc(values.astype(np.float64))
        if not np.all((whole >= element.lowest) & (whole < element.highest + 1)):
            return None
    with np.errstate(over="ignore"):
        if element is not Element.BFLOAT16:
            return values.astype(str(element))
        bits = values.astype(np.float32).view(np.uint32)
    nearest_even = (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000
    return np.where(np.isnan(values), np.nan, nearest_even.view(np.float32))
