"""Cuts a plan into passes. What no kernel suits goes to `linalg`."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..ir.types import Element
from ..numerics.elementary import Elementary
from ..numerics.value import V
from ..plans.backward import Scatter, Spread
from ..plans.layout import memory_order
from ..plans.plans import Map, Output, WindowReduce
from ..plans.rows import Rowwise, as_rows
from ..plans.terms import Call, Number, is_costly, is_long_formula, reads_of, walk
from ..targets.builtin.backward import checked_axes
from ..targets.builtin.bridge import Inputs
from ..targets.builtin.expr import Index
from ..targets.builtin.finishing import windows_over
from ..targets.builtin.generic import without_units
from ..targets.builtin.tensors import Tensor, is_empty
from ..targets.linalg import elementwise as linalg_map
from ..targets.linalg import gather as linalg_gather
from ..targets.linalg import scatter as linalg_scatter
from ..targets.linalg import window_reduce as linalg_windows
from ..window.geometry import Window
from ..window.reducer import Place, Reducer
from ..window.size import volume
from .along import AlongWindow
from .channels import ChannelLanes
from .launch import choose_kernel, launch, launch_backward, launch_rows
from .launcher import Launcher
from .machine import takes_quick_powers
from .passes import Pass
from .power import branches
from .rows import fits_rows
from .scatter import run_scatter
from .sliding import is_wide
from .spread import fits_spread, run_spread

_MIN_MAP_ELEMENTS = 32


class _Nothing(Reducer):
    """Makes a `Map` a `WindowReduce`, whose outputs come from its inputs alone."""

    identity = ()

    def lift(self, x: V, position: V | None) -> tuple[V, ...]:
        return ()

    def merge(self, a: tuple[V, ...], b: tuple[V, ...]) -> tuple[V, ...]:
        return ()

    def finish(self, state: tuple[V, ...], place: Place[V]) -> tuple[V, ...]:
        return ()


def emit_map(plan: Map, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    if not _suits_kernel(plan):
        return linalg_map.emit_map(plan, inputs)
    plan, sizes = linalg_map.checked(plan, inputs)
    return _map_kernel(plan, inputs, launcher, sizes)


def emit_window_reduce(plan: WindowReduce, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    if (rows := as_rows(plan)) and fits_rows(rows):
        return launch_rows(rows, inputs, launcher)
    sizes = inputs.sizes(plan.input_shape, reads_of([plan.before]))
    # A reducer with a power function for every tap would make a kernel huge.
    has_kernel = not is_empty(sizes) and 0 not in plan.shape and not plan.reducer.is_costly
    passes = _passes(plan, sizes) if has_kernel and not plan.parts else []
    kernels = [choose_kernel(work, sizes) for work in passes]
    if not kernels or None in kernels:
        return linalg_windows.emit_window_reduce(plan, inputs)
    takes_costly_taps = isinstance(kernels[0], AlongWindow | ChannelLanes) and _is_disjoint(plan)
    if is_costly([plan.before]) and not takes_costly_taps:
        return emit_window_reduce(
            _with_stored_taps(plan, inputs, launcher, sizes), inputs, launcher
        )
    states: list[Tensor] = []
    for work in passes:
        states = launch(work, inputs, launcher, states, sizes)
    return states


def emit_rows(plan: Rowwise, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    if not fits_rows(plan):
        return linalg_windows.emit_rows(
            plan, inputs, partial(emit_window_reduce, launcher=launcher)
        )
    return launch_rows(linalg_map.aligned(plan, inputs)[0], inputs, launcher)


def emit_scatter(plan: Scatter, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    if 0 in (*plan.values.shape, *plan.shape):
        return linalg_scatter.emit_scatter(plan, inputs)
    axes, outer = checked_axes(plan, inputs), len(plan.shape) - plan.plane_rank
    sizes, counts = [axis.size for axis in axes], [axis.outputs for axis in axes]
    lengths = [volume(sizes[:outer]), volume(counts[outer:]), volume(sizes[outer:])]
    return launch_backward(plan, inputs, launcher, run_scatter, sizes, lengths, is_serial=not outer)


def emit_spread(plan: Spread, inputs: Inputs, launcher: Launcher) -> list[Tensor]:
    if 0 in (*plan.values.shape, *plan.shape) or not fits_spread(plan):
        return linalg_gather.emit_spread(plan, inputs)
    axes = checked_axes(plan, inputs)
    sizes, counts = [axis.size for axis in axes], [axis.outputs for axis in axes]
    return launch_backward(plan, inputs, launcher, run_spread, sizes, [*sizes, *counts])


def _suits_kernel(plan: Map) -> bool:
    """A kernel pays for a formula that is quicker in it, or where IREE has nothing to fuse."""
    count = math.prod(_MIN_MAP_ELEMENTS if size is None else size for size in plan.shape)
    if count < _MIN_MAP_ELEMENTS:
        return False
    terms = walk(plan.after)
    for call in (term for term in terms if isinstance(term, Call) and is_long_formula(term)):
        if isinstance(call.function, Elementary) or (takes_quick_powers(plan) and branches(call)):
            return True
    is_plain = plan.is_aligned and plan.is_isolated and not plan.forbidden
    return is_plain and all(term.element is Element.FLOAT32 for term in terms)


def _map_kernel(
    plan: Map, inputs: Inputs, launcher: Launcher, sizes: Sequence[Index]
) -> list[Tensor]:
    windowed = WindowReduce(
        shape=plan.shape,
        outputs=plan.outputs,
        options=plan.options,
        input_shape=plan.shape,
        before=Number(0, Element.FLOAT32),
        windows=(Window(),) * len(sizes),
        reducer=_Nothing(Element.FLOAT32),
    )
    return launch(Pass(windowed), inputs, launcher, [], sizes)


def _with_stored_taps(
    plan: WindowReduce, inputs: Inputs, launcher: Launcher, sizes: Sequence[Index]
) -> WindowReduce:
    """The plan, after a kernel of its own has computed `before`."""
    output = Output(plan.before, without_units(memory_order(plan), sizes))
    taps = Map(shape=plan.input_shape, outputs=(output,), options=plan.options)
    (tensor,) = _map_kernel(taps, inputs, launcher, sizes)
    return replace(plan, before=inputs.add(tensor, output.axes))


def _is_disjoint(plan: WindowReduce) -> bool:
    """Whether no element lies in two windows."""
    pairs = zip(plan.windows, plan.shape, strict=True)
    return all(outputs == 1 or (window.kernel or 1) <= window.stride for window, outputs in pairs)


def _passes(plan: WindowReduce, sizes: Sequence[Index]) -> list[Pass]:
    windows = windows_over(plan, sizes)
    pooled = [axis for axis in memory_order(plan) if not windows[axis].stored.is_unpooled]
    if plan.reducer.has_positions or not any(is_wide(windows[axis].stored) for axis in pooled):
        return [Pass(plan)]
    return [
        Pass(plan, frozenset(pooled[:i]), frozenset(pooled[i + 1 :])) for i in range(len(pooled))
    ]
