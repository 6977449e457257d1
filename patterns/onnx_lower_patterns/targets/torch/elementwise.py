"""An elementwise plan in elementwise aten ops."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from ...ir.types import TensorType
from ...plans.plans import Compute
from ...plans.terms import Read, evaluate
from ..aten.ops import Dim, Int
from ..aten.shaping import shaped_like
from ..aten.tensor import Tensor, filled, forbid, power, scalar
from .bridge import compute, load, spread


def emit_formulas(plan: Compute) -> list[Tensor]:
    rank = len(plan.shape)
    if plan.forbidden:
        condition, message = plan.forbidden
        forbid(compute([condition], rank)[0], f"{plan.name}: {message}")
    operands, sizes = _broadcast_at_run_time(plan, [load(read, rank) for read in plan.reads])
    if 0 in plan.shape:
        return [filled("zeros", sizes, term.element) for term in plan.formulas]
    loaded = list(zip(plan.reads, operands, strict=True))
    pairs = zip(evaluate(plan.formulas, loaded, {}, scalar, power), plan.outputs, strict=True)
    return [
        spread(_shaped_by(x, operands), [1 if a is None else sizes[a] for a in output.axes])
        for x, output in pairs
    ]


def _shaped_by(x: Tensor, operands: Sequence[Tensor]) -> Tensor:
    """A constant, as of `x ** 0`, gets the operands' dynamic sizes."""
    dynamic = (operand for operand in operands if None in operand.shape)
    return x if x.shape else functools.reduce(shaped_like, dynamic, x)


def aligned(plan: Compute) -> Compute:
    """A plan over rows, on inputs that no longer broadcast."""
    if plan.is_aligned:
        return plan
    loaded = [load(read, len(plan.shape)) for read in plan.reads]
    wider = {
        (read.value, read.axes): Read.of(x.value, TensorType(x.shape, x.element))
        for read, x in zip(plan.reads, _broadcast_at_run_time(plan, loaded)[0], strict=True)
    }
    return replace(plan.with_reads(lambda x: wider[x.value, x.axes]), is_aligned=True)


def _broadcast_at_run_time(
    plan: Compute, operands: Sequence[Tensor]
) -> tuple[list[Tensor], list[Dim]]:
    """Broadcasts each dynamic size that turns out to be 1, which backends assume it isn't.

    Other sizes stay, so the backend finds those that don't fit. StableHLO takes no check of ours.
    """
    wanted: list[list[Dim]] = [[-1] * len(x.shape) for x in operands]
    sizes: list[Dim] = []
    for axis, known in enumerate(plan.input_shape, -len(plan.shape)):
        own = [x.size(axis) if len(x.shape) >= -axis else 1 for x in operands]
        dynamic = {i: size for i, size in enumerate(own) if isinstance(size, Int)}
        candidates: list[Dim] = [*([] if known is None else [known]), *dynamic.values()]
        common, others = candidates[0], candidates[1:]
        if others and not plan.is_aligned:
            for other in others:
                common = _unless_one(common, other)
            for i, size in dynamic.items():
                wanted[i][axis] = _unless_one(size, common)
        sizes.append(common)
    pairs = zip(operands, wanted, strict=True)
    return [
        Tensor.of("broadcast_to", x.shape, x.element, x, to) if any(n != -1 for n in to) else x
        for x, to in pairs
    ], sizes


def _unless_one(size: Dim, other: Dim) -> Dim:
    return size if isinstance(size, int) else size + (other - size) * size.is_size(1)
