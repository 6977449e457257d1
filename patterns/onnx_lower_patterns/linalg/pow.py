"""Pow as one `linalg.generic`, which fuses with its neighbours."""

from torch_mlir import ir

from ..control import require
from ..expr import Expr, constant
from ..formulas.power import power
from ..meaning.pow import Pow, read_pow
from ..node import Node
from ..options import Options
from ..types import Element
from .elementwise import broadcast_sizes, map_elements
from .tensors import Tensor, from_torch, generate, generic, is_empty, loop_dims, to_torch


def lower_pow(node: Node, options: Options) -> list[ir.Value]:
    return emit_pow(node, read_pow(node, options))


def emit_pow(node: Node, plan: Pow) -> list[ir.Value]:
    operands = [(from_torch(node, i), first) for i, first in enumerate(plan.first_axes)]
    if plan.fail_on_negative:
        _require_no_negative(operands[1][0])

    def formula(base: Expr, exponent: Expr | None = None) -> Expr:
        return power(plan, base, exponent)

    sizes = broadcast_sizes(node, operands)
    read = operands if plan.constant is None else operands[:1]
    return to_torch(node, [map_elements(sizes, plan.result.element, read, formula)])


def _require_no_negative(exponent: Tensor) -> None:
    if is_empty(exponent.sizes):
        return
    rank = len(exponent.sizes)
    (zero,) = generate([], [Element.INT32], lambda: (constant(0, Element.INT32),))
    (found,) = generic(
        rank,
        [(exponent, loop_dims(rank))],
        [(zero, [])],
        lambda y, so_far: (so_far.maximum((y < 0).to(Element.INT32)),),
    )
    require(found[[]] == 0, "Pow: an integer to a negative integer power")
