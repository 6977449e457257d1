"""The list of targets."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from ..ir.bindings import ir
from ..kernels import emit as kernels
from ..kernels.launcher import Launcher
from ..plans.backward import Scatter, Spread
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import Rowwise
from .builtin.bridge import bridged
from .builtin.tensors import Tensor
from .iree.dispatch import dispatch
from .linalg import elementwise as linalg_map
from .linalg import gather as linalg_gather
from .linalg import scatter as linalg_scatter
from .linalg import window_reduce as linalg_windows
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
    writes_loops: bool = True
    """Whether it decides which ops share a loop, so that taking in a neighbour can pay."""
    has_kernels: bool = False
    """Whether it writes vector code, which a backend fuses nothing with."""
    refuses: str = "Nothing"
    """The valid nodes that it declines, for the support table."""

    def keeps(self, plan: Plan) -> bool:
        return plan.is_native and not self.writes_loops


_LINALG: Mapping[type[Plan], Emitter] = {
    Map: bridged(linalg_map.emit_map),
    WindowReduce: bridged(linalg_windows.emit_window_reduce),
    Scatter: bridged(linalg_scatter.emit_scatter),
    Spread: bridged(linalg_gather.emit_spread),
    Rowwise: bridged(linalg_windows.emit_rows),
}


def _with_kernels(launcher: Launcher) -> Target:
    def emitter(emit: Callable[..., Sequence[Tensor]]) -> Emitter:
        launched = bridged(partial(emit, launcher=launcher))
        return lambda plan: (launched if plan.allows_kernel else _LINALG[type(plan)])(plan)

    emitters: Mapping[type[Plan], Emitter] = {
        Map: emitter(kernels.emit_map),
        WindowReduce: emitter(kernels.emit_window_reduce),
        Scatter: emitter(kernels.emit_scatter),
        Spread: emitter(kernels.emit_spread),
        Rowwise: emitter(kernels.emit_rows),
    }
    return Target(emitters, has_kernels=True)


TARGETS = {
    "linalg": Target(_LINALG),
    "torch": Target(
        {
            Map: torch_bridged(torch_map.emit_map),
            WindowReduce: torch_bridged(torch_windows.emit_window_reduce),
            Scatter: torch_bridged(torch_backward.emit_scatter),
            Spread: torch_bridged(torch_backward.emit_spread),
            Rowwise: torch_bridged(torch_windows.emit_rows),
        },
        writes_loops=False,
        refuses=f"A pool that gathers more than {MAX_TAPS} taps along one axis",
    ),
    "iree-cpu": _with_kernels(dispatch),
    "vector": _with_kernels(in_parallel_loop),
}
