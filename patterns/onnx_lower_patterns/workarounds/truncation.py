"""Rounds the float constants that IREE would narrow outside a dispatch.

A `!torch.float` is a float64, which stays one under `IREE_FLAGS`. Where torch-mlir narrows it ahead
of a loop, IREE's VM has no such op. But the narrowing of a number that loses nothing folds away.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..ir.bindings import ir
from ..ir.constants import cast_values, constant_number
from ..ir.node import Node
from ..ir.torch_ops import operand
from ..ir.types import Element, TensorType

_SCALARS = {
    0: "aten.scalar_tensor",
    1: """
        aten.fill.Scalar aten.full aten.full_like aten.where.ScalarSelf
        quantized_decomposed.dequantize_per_tensor quantized_decomposed.quantize_per_tensor
    """,
    2: "aten.constant_pad_nd aten.masked_fill.Scalar aten.new_full aten.where.ScalarOther",
    3: "aten.pad",
}
"""The operators that narrow the operand of each number, and use it in no other way."""


def _narrowed_to(node: Node) -> Element | None:
    result = TensorType.of(node.results[0].type) if node.results else None
    if result and node.operator.startswith("quantized_decomposed."):
        return result.element.widened if result.element.is_float else Element.FLOAT32
    return result.element if result and result.element.is_float else None


def _round(index: int, node: Node) -> None:
    number = constant_number(node.operands[index]) if index < len(node.operands) else None
    if not isinstance(number, float) or (element := _narrowed_to(node)) is None:
        return
    wide = cast_values(np.array([number]), element.widened)
    rounded = None if wide is None else cast_values(wide, element)
    if rounded is not None and not np.isnan(number) and rounded.item() != number:
        with ir.InsertionPoint(node.op), node.op.location:
            node.op.operands[index] = operand(float(rounded.item()))


ROUNDINGS: dict[str, Callable[[Node], None]] = {
    name: partial(_round, index) for index, names in _SCALARS.items() for name in names.split()
}
