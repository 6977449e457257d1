"""The meaning of Pow: its broadcast, its types, and the cheapest method that is still right."""

import enum
from dataclasses import dataclass

import numpy as np

from ..node import Declined, Node
from ..options import Options
from ..types import Element, Shape, TensorType, format_shape
from .broadcast import broadcast_shape, trailing_axes
from .constants import constant_values
from .schemas import check_results, check_schema


class Method(enum.Enum):
    PRODUCT = enum.auto()
    """A constant whole exponent: multiply the base, or its reciprocal, by itself."""
    SQRT = enum.auto()
    """A constant 0.5 or -0.5."""
    FLOAT = enum.auto()
    """C99's pow."""
    INTEGER = enum.auto()
    """An integer to an integer power, wrapping."""


@dataclass(frozen=True)
class Pow:
    base: TensorType
    exponent: TensorType
    first_axes: tuple[int, ...]
    """The axis of the result on which the base's first axis lies, and the exponent's."""
    result: TensorType
    compute: Element
    """The type to compute in. From a float to an integer result, truncate and saturate."""
    method: Method
    constant: int | float | None
    """The exponent, where it is a constant whose elements are all equal."""
    fail_on_negative: bool
    """Whether a negative exponent must fail at run time."""


def read_pow(node: Node, options: Options) -> Pow:
    """Checks a Pow node and says how to compute it."""
    schema = check_schema(node)
    base, exponent = node.operand_type(0), node.operand_type(1)
    if schema.since < 12 and base.element is not exponent.element:
        raise Declined(
            f"the base is {base.element} and the exponent {exponent.element}, "
            f"but opset {node.opset} needs one type for both"
        )
    shapes = (base.shape, exponent.shape)
    first_axes = trailing_axes(shapes)
    if schema.since == 1:
        first_axes = (0, _legacy_axis(node, *shapes))
    result = TensorType(broadcast_shape(shapes, first_axes), base.element)
    check_results(node, [result])

    compute = _compute_type(base.element, exponent.element)
    values = constant_values(node.operands[1])
    rejects_negative = (
        options.negative_int_exponent == "error"
        and not compute.is_float
        and not exponent.element.is_unsigned
    )
    constant = None
    if values is not None and values.size:
        if rejects_negative and values.min() < 0:
            raise Declined(
                f"exponent = {values.min()}: an integer to a negative integer power is an error "
                "under negative-int-exponent=error"
            )
        if np.all(values == values[0]):
            constant = values[0].item()
    method = _choose_method(base.element, compute, constant)
    if method in (Method.PRODUCT, Method.SQRT) and base.element.is_float:
        compute = _compute_type(base.element, base.element)  # The exponent takes no part.
    fail_on_negative = rejects_negative and values is None
    return Pow(base, exponent, first_axes, result, compute, method, constant, fail_on_negative)


def _compute_type(base: Element, exponent: Element) -> Element:
    if not base.is_float:
        return Element.FLOAT64 if exponent.is_float else base
    return Element.FLOAT64 if Element.FLOAT64 in (base, exponent) else Element.FLOAT32


def _choose_method(base: Element, compute: Element, constant: float | None) -> Method:
    if not compute.is_float:
        return Method.PRODUCT if constant is not None and constant >= 0 else Method.INTEGER
    if not base.is_float:
        # A backend that narrows float64 would get a product wrong in silence; the general formula
        # works on the bits, and then fails to compile.
        return Method.FLOAT
    # For a 16-bit base, float32 has 13 bits to spare. Otherwise x**4 and x**-2 are within 1.92 ULP,
    # and one more rounding would pass 2.
    products = range(-64, 65) if base.bits == 16 else range(-2, 5)
    if constant in products:
        return Method.PRODUCT
    return Method.SQRT if constant in (0.5, -0.5) else Method.FLOAT


def _legacy_axis(node: Node, base: Shape, exponent: Shape) -> int:
    """Below opset 7 only the exponent broadcasts: on request, and from the axis given."""
    spare = len(base) - len(exponent)
    broadcast = node.flag("broadcast")
    axis = node.integer("axis", spare) if broadcast else 0
    if broadcast and spare >= 0 and all(size == 1 for size in exponent):
        return spare
    if 0 <= axis <= spare and (broadcast or spare == 0):
        pairs = zip(base[axis:], exponent, strict=False)
        if all(None in (b, e) or b == e or (broadcast and e == 1) for b, e in pairs):
            return axis
    attributes = f"broadcast = 1, axis = {axis}" if broadcast else "broadcast = 0"
    raise Declined(
        f"{attributes}: an exponent of {format_shape(exponent)} can't broadcast to a base of "
        f"{format_shape(base)} in opset {node.opset}"
    )
