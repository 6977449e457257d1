"""Pow from elementwise aten ops.

Backends disagree on `aten.pow` outside positive finite bases, and on integers. So it only ever
decides the magnitude, and selects supply the signs and the special values.
"""

import math
from collections.abc import Sequence

from torch_mlir import ir

from ..formulas.pow_cases import apply_method
from ..meaning.geometry import Size, is_static
from ..meaning.pow import Method, Pow, read_pow
from ..node import Node
from ..options import Options
from ..types import Element
from .ops import Int, require
from .shaping import broadcast_to, take, unsqueeze_end
from .tensor import Mask, Operand, Tensor, arange, as_results, operand, where, zeros


def lower_pow(node: Node, options: Options) -> list[ir.Value]:
    plan = read_pow(node, options)
    base, exponent = operand(node, 0), operand(node, 1)
    if plan.fail_on_negative and 0 not in exponent.shape:
        negatives = Tensor.of("sum", (), Element.INT64, (exponent < 0).to(Element.INT64), None)
        is_clear = Int.of("Int.Tensor", negatives).equals(0)
        require(is_clear, "Pow: an integer to a negative integer power")
    exponent = unsqueeze_end(exponent, plan.result.rank - plan.first_axes[1] - plan.exponent.rank)
    (base, exponent), sizes = _broadcast_at_run_time([base, exponent])
    if 0 in plan.result.shape:
        return as_results(node, [zeros(sizes, base.element)])
    y: Operand = exponent if plan.constant is None else plan.constant
    if plan.method is Method.INTEGER:
        y = _to(y, Element.INT64)  # aten computes on no unsigned type but uint8.
    result = apply_method(plan, base, y, where, _float_power)
    if result.shape != plan.result.shape:
        result = broadcast_to(result, sizes)
    return as_results(node, [result])


def _broadcast_at_run_time(operands: Sequence[Tensor]) -> tuple[list[Tensor], list[Size]]:
    """Stretches each dynamic axis that may turn out to be 1, which backends assume it isn't."""
    operands = list(operands)
    sizes: list[Size] = []
    for back in range(max(len(x.shape) for x in operands), 0, -1):
        spanning = {
            i: x.size(len(x.shape) - back)
            for i, x in enumerate(operands)
            if len(x.shape) >= back and x.shape[-back] != 1
        }
        if len(spanning) < 2 or is_static(*spanning.values()):
            sizes.append(next(iter(spanning.values()), 1))
            continue
        sizes.append(_common_size(*sorted(spanning.values(), key=is_static), axis=len(sizes)))
        for i, size in spanning.items():
            if not is_static(size):
                indices = arange(sizes[-1]).minimum(size - 1)
                operands[i] = take(operands[i], len(operands[i].shape) - back, indices)
    return operands, sizes


def _common_size(a: Int, b: Size, *, axis: int) -> Size:
    fits = a.equals(b) + a.equals(1) + (0 if is_static(b) else b.equals(1))
    require(fits.minimum(1), f"Pow: the inputs' sizes on axis {axis} can't broadcast")
    return b if is_static(b) else a + (b - a) * a.equals(1)


def _to(y: Operand, element: Element) -> Operand:
    if isinstance(y, Tensor):
        return y.to(element)
    return float(y) if element.is_float else y


def _float_power(plan: Pow, x: Tensor, exponent: Operand) -> Tensor:
    """C99's pow."""
    y = _to(exponent, x.element)
    is_fraction: Mask = False
    if plan.exponent.element.is_float:
        is_fraction = y % 1 != 0
        is_odd = (y % 1 == 0) & (y % 2 == 1)
    else:
        is_odd = _to(exponent, Element.INT64) % 2 == 1

    size = abs(x)
    result = size**y if plan.result.element.is_float else _exact_power(size, y)
    if is_fraction is not False:
        result = where(is_fraction & (x < 0), math.nan, result)
    grows = (size > 1) & (y > 0) | (size < 1) & (y < 0)
    limit = where(grows, math.inf, (size == 1).to(x.element))
    result = where((size == 0) | (size == math.inf) | (abs(y) == math.inf), limit, result)
    if is_odd is not False:
        # The reciprocal tells -0 from 0.
        result = where(is_odd & ((x < 0) | (1 / x < 0)), -result, result)
    result = where((x != x) | (y != y), math.nan, result)
    return where((x == 1) | (y == 0), 1, result)


def _exact_power(x: Tensor, y: Operand) -> Tensor:
    """x**y for a whole x > 0, exact wherever the result is a whole number below 2**53.

    That takes a y below 64 that is a multiple of 1/32. Each of its bits then stands for a repeated
    square or square root of x, and all that are needed are whole numbers.
    """
    factors = {1.0: x}
    for step in (2**n for n in range(1, 6)):
        factors[step] = factors[step / 2] * factors[step / 2]
        factors[1 / step] = factors[2 / step].sqrt()
    result = x ** (y % (1 / 32))
    for weight, factor in factors.items():
        result = where(y % (2 * weight) >= weight, result * factor, result)
    return where((y >= 0) & (y < 64), result, x**y)
