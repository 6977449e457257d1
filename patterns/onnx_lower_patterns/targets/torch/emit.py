"""Any plan in aten's ops: one reduction after another, and elementwise ops for the rest."""

from dataclasses import replace

from ...plans.backward import Scatter
from ...plans.fractional import FractionalPool
from ...plans.plans import Compute, Plan
from ...plans.steps import in_steps
from ...plans.terms import Read
from ...schedules.schedule import Schedule
from ..aten.tensor import Tensor
from .backward import emit_scatter, emit_spread
from .elementwise import aligned, emit_formulas
from .fractional import emit_fractional
from .window_reduce import emit_pool


def emit(schedule: Schedule, plan: Plan) -> list[Tensor]:
    if isinstance(plan, Scatter):
        return emit_scatter(plan)
    if isinstance(plan, FractionalPool):
        return emit_fractional(plan)
    assert isinstance(plan, Compute)
    if plan.is_backward:
        return emit_spread(plan)
    if plan.is_elementwise:
        return emit_formulas(plan)
    reductions = iter(schedule.reductions)

    def store(step: Compute) -> Read:
        (x,) = emit_pool(step, next(reductions))
        return Read(x.value, x.element, x.shape, step.outputs[0].axes)

    rest = in_steps(aligned(plan), store)
    if rest.pool is not None:
        return emit_pool(rest, next(reductions))
    axes = range(-len(plan.shape), 0)
    outputs = (
        replace(x, axes=tuple(a if a in x.axes else None for a in axes)) for x in rest.outputs
    )
    return emit_formulas(replace(rest, outputs=tuple(outputs)))
