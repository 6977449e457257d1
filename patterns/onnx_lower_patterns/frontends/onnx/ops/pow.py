"""Pow: its broadcast, and what is known of its exponent."""

from dataclasses import replace

import numpy as np

from .... import kit
from ....ir.types import Shape, format_shape
from ....kit import FLOATS, Declined, Element, Node, Operator, Plan, Schema
from ....plans.plans import shape_of


def _read(node: Node) -> Plan:
    base, exponent = node.operand_type(0), node.operand_type(1)
    if node.opset < 12 and base.element is not exponent.element:
        raise Declined(
            f"the base is {base.element} and the exponent {exponent.element}, "
            f"but opset {node.opset} needs one type for both"
        )
    first = -exponent.rank
    if node.opset < 7:
        first = _legacy_axis(node, base.shape, exponent.shape) - base.rank
    x, y = kit.read_input(node, 0), kit.read_input(node, 1, range(first, first + exponent.rank))
    shape, values = shape_of([x, y]), kit.constant_values(node.operands[1])

    is_signed = not (x.element.is_float or y.element.is_float or y.element.is_unsigned)
    rejects_negative = is_signed and node.options.negative_int_exponent == "error"
    if values is None:
        forbidden = (y < 0, "an integer to a negative integer power") if rejects_negative else None
        x = kit.read_parameter(node, 0) if x.element.is_float else x
        return kit.map_elements(x**y, shape, forbidden)
    if rejects_negative and np.any(values < 0):
        raise Declined(
            f"exponent = {values.min()}: an integer to a negative integer power is an error "
            "under negative-int-exponent=error"
        )
    if values.size and np.all(values == values[0]) and None not in exponent.shape:
        y = y.like(values[0].item())
    return kit.map_elements(x**y, shape)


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


_WIDE = (Element.INT32, Element.INT64)
_UNSIGNED = (Element.UINT8, Element.UINT16, Element.UINT32, Element.UINT64)
_FIRST = Schema(1, (FLOATS, FLOATS), ("axis", "broadcast"))
_LATER = replace(_FIRST, since=7, attributes=()).then(
    Schema(12, (_WIDE, (Element.INT8, Element.INT16, *_WIDE, *_UNSIGNED))),
    Schema(13, ((Element.BFLOAT16,),)),
    Schema(15, ((), (Element.BFLOAT16,))),
)
POW = Operator("Pow", (_FIRST, *_LATER), _read)
