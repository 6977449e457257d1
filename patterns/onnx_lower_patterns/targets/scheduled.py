"""Emits the stages of a schedule one after another, each through the target's launcher."""

from collections.abc import Sequence

from ..kernels.launch import launch
from ..kernels.launcher import Launcher
from ..plans.plans import Compute, Plan
from ..plans.steps import with_stored
from ..schedules.choosing import for_kernels, nest_of
from ..schedules.nest import AnyNest
from ..schedules.schedule import Form, Schedule
from .builtin.backward import checked_axes
from .builtin.bridge import Inputs
from .builtin.expr import Index
from .builtin.tensors import Tensor
from .linalg.elementwise import checked


def emit_stages(schedule: Schedule, launcher: Launcher, plan: Plan, inputs: Inputs) -> list[Tensor]:
    # A kernel doesn't broadcast a dynamic size of 1, so that is done ahead of it.
    if isinstance(plan, Compute) and not plan.is_backward:
        plan = for_kernels(checked(plan, inputs)[0])
    results: list[Tensor] = []
    for stage in schedule.stages:
        nest = nest_of(plan, stage)
        states = results if stage.done else []
        results = launch(nest, inputs, states, *_spaces(nest, inputs), launcher)
        if stage.form in (Form.STATISTICS, Form.PROLOGUE) and not stage.left:
            pairs = zip(results, nest.plan.outputs, strict=True)
            reads = [inputs.add(tensor, output.axes) for tensor, output in pairs]
            plan = with_stored(plan, nest.plan.formulas, reads)
    return results


def _spaces(nest: AnyNest, inputs: Inputs) -> tuple[Sequence[Index], Sequence[Index]]:
    """The sizes of the inputs' space, and those of the outputs'."""
    if nest.plan.is_backward:
        axes = checked_axes(nest.plan, inputs)
        return [axis.outputs for axis in axes], [axis.size for axis in axes]
    sizes = inputs.sizes(nest.input_shape, nest.plan.reads)
    return sizes, nest.output_sizes(sizes)
