"""The list of targets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from ..ir.bindings import ir
from ..kernels.launcher import Launcher
from ..kernels.table import KERNELS
from ..plans.backward import Scatter, Spread
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import Rowwise
from ..schedules.aten import aten_reduction
from ..schedules.choosing import with_kernels, without_kernels
from ..schedules.linalg import linalg_reduction
from ..schedules.schedule import Schedule
from .builtin.bridge import bridged
from .iree.dispatch import dispatch
from .linalg import elementwise as linalg_map
from .linalg import gather as linalg_gather
from .linalg import scatter as linalg_scatter
from .linalg import window_reduce as linalg_windows
from .scheduled import emit_stages
from .torch import backward as torch_backward
from .torch import elementwise as torch_map
from .torch import window_reduce as torch_windows
from .torch.bridge import bridged as torch_bridged
from .torch.gathered import MAX_TAPS
from .vector.parallel import in_parallel_loop

Emitter = Callable[[Plan], list[ir.Value]]


@dataclass(frozen=True)
class Target:
    emitters: Mapping[type[Plan], Emitter]
    """For each kind of plan, what creates its ops and returns a value for each output."""
    schedule: Callable[[Plan], Schedule]
    writes_loops: bool = True
    """Whether it decides which ops share a loop, so that taking in a neighbour can pay."""
    launcher: Launcher | None = None
    """What runs its kernels, if it has any. The emitters then serve the plans that get none."""
    refuses: str = "Nothing"
    """The valid nodes that it declines, for the support table."""

    @property
    def has_kernels(self) -> bool:
        """Whether it writes vector code, which a backend fuses nothing with."""
        return self.launcher is not None

    def emitter(self, plan: Plan, schedule: Schedule) -> Emitter:
        if self.launcher and schedule.stages:
            return bridged(partial(emit_stages, schedule, self.launcher))
        return self.emitters[type(plan)]

    def keeps(self, plan: Plan) -> bool:
        return plan.is_native and not self.writes_loops


_LINALG: Mapping[type[Plan], Emitter] = {
    Map: bridged(linalg_map.emit_map),
    WindowReduce: bridged(linalg_windows.emit_window_reduce),
    Scatter: bridged(linalg_scatter.emit_scatter),
    Spread: bridged(linalg_gather.emit_spread),
    Rowwise: bridged(linalg_windows.emit_rows),
}


TARGETS = {
    "linalg": Target(_LINALG, partial(without_kernels, reduction=linalg_reduction)),
    "torch": Target(
        {
            Map: torch_bridged(torch_map.emit_map),
            WindowReduce: torch_bridged(torch_windows.emit_window_reduce),
            Scatter: torch_bridged(torch_backward.emit_scatter),
            Spread: torch_bridged(torch_backward.emit_spread),
            Rowwise: torch_bridged(torch_windows.emit_rows),
        },
        partial(without_kernels, reduction=aten_reduction),
        writes_loops=False,
        refuses=f"A pool that gathers more than {MAX_TAPS} taps along one axis",
    ),
    "iree-cpu": Target(_LINALG, partial(with_kernels, kernels=KERNELS), launcher=dispatch),
    "vector": Target(_LINALG, partial(with_kernels, kernels=KERNELS), launcher=in_parallel_loop),
}
