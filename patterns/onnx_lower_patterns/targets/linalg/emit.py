"""Any plan in linalg's ops: one reduction after another, and one generic for the rest."""

from ...plans.backward import Scatter
from ...plans.fractional import FractionalPool
from ...plans.plans import Compute, Plan
from ...plans.steps import in_steps
from ...plans.terms import Read
from ...schedules.schedule import Schedule
from ..builtin.bridge import Inputs
from ..builtin.tensors import Tensor
from .elementwise import checked, emit_formulas
from .fractional import emit_fractional
from .gather import emit_spread
from .scatter import emit_scatter
from .window_reduce import emit_pool


def emit(schedule: Schedule, plan: Plan, inputs: Inputs) -> list[Tensor]:
    if isinstance(plan, Scatter):
        return emit_scatter(plan, inputs)
    if isinstance(plan, FractionalPool):
        return emit_fractional(plan, inputs)
    assert isinstance(plan, Compute)
    if plan.is_backward:
        return emit_spread(plan, inputs)
    if plan.is_elementwise:
        return emit_formulas(plan, inputs)
    reductions = iter(schedule.reductions)

    def pooled(step: Compute) -> list[Tensor]:
        return emit_pool(step, next(reductions), schedule.unrolled_taps, inputs)

    def store(step: Compute) -> Read:
        return inputs.add(pooled(step)[0], step.outputs[0].axes)

    rest = in_steps(checked(plan, inputs)[0], store)
    return pooled(rest) if rest.pool is not None else emit_formulas(rest, inputs)
