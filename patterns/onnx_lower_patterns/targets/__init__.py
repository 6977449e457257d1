"""The list of targets."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..ir.bindings import ir
from ..kernels.launcher import Launcher
from ..kernels.table import KERNELS
from ..plans.plans import Plan
from ..schedules.aten import aten_reduction
from ..schedules.choosing import with_kernels, without_kernels
from ..schedules.linalg import linalg_reduction
from ..schedules.schedule import Constraints, Schedule
from .builtin.bridge import bridged
from .iree.dispatch import dispatch
from .linalg.emit import emit as emit_linalg
from .scheduled import emit_stages
from .torch.bridge import bridged as torch_bridged
from .torch.emit import emit as emit_aten
from .torch.gathered import MAX_TAPS
from .vector.parallel import in_parallel_loop

Emitter = Callable[[Plan], list[ir.Value]]
"""Creates the ops of a plan, and returns a value for each output."""


@dataclass(frozen=True)
class Target:
    plain_emitter: Callable[[Schedule], Emitter]
    """For a schedule without kernels."""
    schedule: Callable[[Plan, Constraints], Schedule]
    writes_loops: bool = True
    """Whether it decides which ops share a loop, so that fusing a neighbour can pay."""
    launcher: Launcher | None = None
    """What runs its kernels, if it has any."""
    refuses: str = "Nothing"
    """The valid nodes that it declines, for the support table."""

    @property
    def has_kernels(self) -> bool:
        """Whether it writes vector code, which a backend fuses nothing with."""
        return self.launcher is not None

    def emitter(self, schedule: Schedule) -> Emitter:
        if self.launcher and schedule.stages:
            return bridged(partial(emit_stages, schedule, self.launcher))
        return self.plain_emitter(schedule)

    def emit_formulas(self, plan: Plan) -> list[ir.Value]:
        """For an elementwise plan that is no group, and gets no kernel."""
        return self.plain_emitter(Schedule(len(plan.shape)))(plan)

    def keeps(self, plan: Plan) -> bool:
        return plan.is_native and not self.writes_loops


def _in_linalg(schedule: Schedule) -> Emitter:
    return bridged(partial(emit_linalg, schedule))


def _in_aten(schedule: Schedule) -> Emitter:
    return torch_bridged(partial(emit_aten, schedule))


TARGETS = {
    "linalg": Target(_in_linalg, partial(without_kernels, reduction=linalg_reduction)),
    "torch": Target(
        _in_aten,
        partial(without_kernels, reduction=aten_reduction),
        writes_loops=False,
        refuses=f"A pool that gathers more than {MAX_TAPS} taps along one axis",
    ),
    "iree-cpu": Target(_in_linalg, partial(with_kernels, kernels=KERNELS), launcher=dispatch),
    "vector": Target(_in_linalg, partial(with_kernels, kernels=KERNELS), launcher=in_parallel_loop),
}
