"""A `Map` from elementwise aten ops."""

from collections.abc import Sequence

from ...ir.types import Element
from ...plans.plans import Map
from ...plans.terms import evaluate
from .bridge import compute, load, spread
from .ops import Dim, Int, require
from .shaping import take
from .tensor import Tensor, arange, as_size, filled, power, scalar


def emit_map(plan: Map) -> list[Tensor]:
    rank = len(plan.shape)
    if plan.forbidden:
        condition, message = plan.forbidden
        forbid(compute([condition], rank)[0], f"{plan.name}: {message}")
    operands, sizes = _broadcast_at_run_time(plan, [load(read, rank) for read in plan.reads])
    if 0 in plan.shape:
        return [filled("zeros", sizes, term.element) for term in plan.after]
    loaded = list(zip(plan.reads, operands, strict=True))
    pairs = zip(evaluate(plan.after, loaded, (), scalar, power), plan.outputs, strict=True)
    return [spread(x, [1 if a is None else sizes[a] for a in output.axes]) for x, output in pairs]


def forbid(flags: Tensor, message: str) -> None:
    if 0 not in flags.shape:
        count = Tensor.of("sum", (), Element.INT64, flags.to(Element.INT64), None)
        require(Int.of("Int.Tensor", count).compare("eq", 0), message)


def _broadcast_at_run_time(plan: Map, operands: Sequence[Tensor]) -> tuple[list[Tensor], list[Dim]]:
    """Stretches each dynamic axis that may turn out to be 1, which backends assume it isn't."""
    operands = list(operands)
    sizes: list[Dim] = []
    for axis, known in enumerate(plan.shape, -len(plan.shape)):
        own = [x.size(axis) if len(x.shape) >= -axis else 1 for x in operands]
        dynamic = {i: size for i, size in enumerate(own) if isinstance(size, Int)}
        candidates: list[Dim] = [*([] if known is None else [known]), *dynamic.values()]
        common, others = candidates[0], candidates[1:]
        if others and not plan.is_aligned:
            for size in others:
                common = _common_size(plan, size, common, axis=len(sizes))
            for i, size in dynamic.items():
                indices = arange(common).minimum(as_size(size - 1))
                operands[i] = take(operands[i], len(operands[i].shape) + axis, indices)
        sizes.append(common)
    return operands, sizes


def _common_size(plan: Map, a: Dim, b: Dim, *, axis: int) -> Dim:
    assert isinstance(a, Int)
    fits = a.is_size(b) + a.is_size(1) + (0 if isinstance(b, int) else b.is_size(1))
    require(fits.minimum(1), f"{plan.name}: the inputs' sizes on axis {axis} can't broadcast")
    return b if isinstance(b, int) else a + (b - a) * a.is_size(1)
