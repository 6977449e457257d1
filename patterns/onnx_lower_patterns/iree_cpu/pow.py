"""A kernel for float32 powers that have nothing to fuse with; `linalg` for all others.

A `linalg.generic` can't branch and stay vectorized, so it pays for every special case on every
element. The kernel tests each vector, and gives ordinary ones a formula half as long.
A strength-reduced power gains only from the order of the workgroups.
"""

import functools
import math

from torch_mlir import ir

from ..control import for_each, when
from ..expr import Expr, splat
from ..formulas.power import power
from ..formulas.quick_power import is_ordinary, quick_power
from ..linalg import pow as linalg_pow
from ..linalg.tensors import from_torch, to_torch
from ..meaning.geometry import ceil_div
from ..meaning.pow import Method, Pow, read_pow
from ..node import Node, operator_of
from ..options import Options
from ..types import Element
from .dispatch import Workgroup, dispatch, flatten, unflatten
from .machine import vector_bits, workgroups_for
from .vectors import any_lane, load

_LANES = {256: 32, 512: 16}
"""By vector width, for the processors that surely have a fused multiply-add.

With AVX2, four registers side by side let the long chains of dependent operations overlap.
"""
_MEMORY_BOUND_LANES = 8
"""A few multiplications wait for memory, and AVX-512 would only lower the clock."""
_COST_PER_ELEMENT = 24
"""As many bytes can be moved in the time that one power takes."""


def lower_pow(node: Node, options: Options) -> list[ir.Value]:
    plan, lanes = read_pow(node, options), _LANES.get(vector_bits(options))
    if not (lanes and _suits_kernel(plan, lanes) and _has_nothing_to_fuse_with(node)):
        return linalg_pow.emit_pow(node, plan)
    operands = [from_torch(node, i) for i in range(2 if plan.constant is None else 1)]
    length = math.prod(operands[0].sizes)

    body = functools.partial(_run, plan, lanes)
    workgroups = workgroups_for(length * _COST_PER_ELEMENT)
    (result,) = dispatch(list(map(flatten, operands)), length, [plan.compute], [], workgroups, body)
    return to_torch(node, [unflatten(result, operands[0].sizes)])


def _suits_kernel(plan: Pow, lanes: int) -> bool:
    shape, exponent_shape = plan.result.shape, plan.exponent.shape
    return (
        plan.base.element is plan.exponent.element is Element.FLOAT32
        and plan.base.shape == shape
        and math.prod(size or 0 for size in shape) >= lanes
        and (plan.constant is not None or exponent_shape == shape or set(exponent_shape) <= {1})
    )


def _has_nothing_to_fuse_with(node: Node) -> bool:
    """Whether every neighbour is an argument, a constant, a terminator or a pool's kernel."""
    neighbours = [x.owner for x in node.operands if isinstance(x, ir.OpResult)]
    neighbours += [use.owner for use in node.op.result.uses]

    def is_barrier(op: ir.Operation) -> bool:
        while op.name in ("torch_c.from_builtin_tensor", "tensor.expand_shape"):
            if not isinstance(op.operands[0], ir.OpResult):
                return True
            op = op.operands[0].owner.operation
        operator = operator_of(op) or ""
        return (
            op.name in ("func.return", "torch.operator_terminator", "flow.dispatch.workgroups")
            or operator == "Constant"
            or operator.endswith("Pool")
        )

    return all(is_barrier(neighbour.operation) for neighbour in neighbours)


def _run(plan: Pow, step: int, group: Workgroup) -> None:
    sources, (output,) = group.sources, group.outputs
    length = output.length
    lanes = step if plan.method is Method.FLOAT else _MEMORY_BOUND_LANES

    def do_vector(at: Expr) -> None:
        x = load(sources[0], at, lanes)
        if plan.constant is not None:
            y = x.like(plan.constant)
        elif sources[1].sizes[0] == 1:
            y = splat(sources[1][[0]], lanes)
        else:
            y = load(sources[1], at, lanes)
        output.store(at, _power(plan, x, y), lanes)

    def do_step(number: Expr) -> None:
        # The last step overlaps the one before it, which the same workgroup wrote.
        start = (number * step).minimum(length - step)
        for offset in range(0, step, lanes):
            do_vector(start + offset)

    for_each(*group.share(ceil_div(length, step)), do_step)


def _power(plan: Pow, x: Expr, y: Expr) -> Expr:
    if plan.method is not Method.FLOAT:
        return power(plan, x, y)
    return when(
        any_lane(~is_ordinary(x, y, plan.constant)),
        lambda: (power(plan, x, y),),
        lambda: (quick_power(x, y, plan.constant),),
    )[0]
