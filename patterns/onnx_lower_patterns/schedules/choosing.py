"""Cuts a plan into stages, and gives each the first kernel that suits it.

Every reason for which a plan gets linalg's ops instead stands here.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol

from ..ir.types import Element
from ..numerics.elementary import Elementary
from ..plans.backward import Backward, Scatter, Spread
from ..plans.layout import memory_order
from ..plans.operands import MAX_OPERANDS, operand_count
from ..plans.plans import Map, Plan, WindowReduce
from ..plans.rows import as_rows, poolings
from ..plans.terms import Call, Read, is_costly, is_long_formula, walk
from .backward import ScatterNest, SpreadNest
from .linalg import linalg_reduction
from .machine import SCRATCH_BYTES, Machine, scratch_bytes
from .nest import AnyNest
from .powers import may_branch
from .rows import RowNest
from .schedule import Form, Reduction, Schedule, Stage, Tiling
from .windows import WindowNest, as_windows, is_wide, prologue_of

_MIN_FORMULA_ELEMENTS = 32


class Candidate(Protocol):
    """What a schedule asks of a kernel."""

    @property
    def takes(self) -> type[AnyNest]: ...

    @property
    def fuses_costly_prologue(self) -> bool: ...

    def choose(self, nest: Any) -> Tiling | None: ...


Kernels = Mapping[str, Candidate]


class _NoKernel(Exception):
    """The message says why."""


def without_kernels(plan: Plan, reduction: Callable[[WindowReduce], Reduction]) -> Schedule:
    reductions = (
        [Reduction.BACKWARD] if isinstance(plan, Backward) else map(reduction, poolings(plan))
    )
    return Schedule(len(plan.shape), reductions=tuple(reductions))


def with_kernels(plan: Plan, kernels: Kernels) -> Schedule:
    try:
        _check_tensors(plan)
        return Schedule(len(plan.shape), tuple(_stages(plan, kernels)))
    except _NoKernel as reason:
        return replace(without_kernels(plan, linalg_reduction), reason=str(reason))


def nest_of(plan: Any, stage: Stage) -> AnyNest:
    """The part of `plan` that a stage of its schedule computes."""
    match stage.form:
        case Form.ELEMENTWISE:
            return WindowNest(as_windows(plan), stage)
        case Form.PROLOGUE:
            return WindowNest(as_windows(prologue_of(plan)), stage)
        case Form.WINDOWS:
            return WindowNest(plan, stage)
        case Form.ROWS:
            return RowNest(as_rows(plan) or plan, stage)
        case Form.SCATTER:
            return ScatterNest(plan, stage)
        case Form.SPREAD:
            return SpreadNest(plan, stage)


def _check_tensors(plan: Plan) -> None:
    reducers = [each.reducer for each in poolings(plan)]
    stored = [x.element for x in (*plan.reads, *plan.after)]
    stored += [element for reducer in reducers for element in reducer.state_types]
    if not plan.allows_kernel:
        raise _NoKernel("a workaround rules out a kernel")
    if 0 in plan.shape or any(0 in read.shape for read in plan.reads):
        raise _NoKernel("a tensor is empty")
    if Element.BOOL in stored:
        raise _NoKernel("a vector of bools is not stored as a tensor of them is")
    if any(reducer.is_costly for reducer in reducers):
        raise _NoKernel("a power function for every tap would make a kernel huge")
    if operand_count(plan) > MAX_OPERANDS:
        raise _NoKernel(f"a kernel would need more than {MAX_OPERANDS} tensors and sizes")


def _stages(plan: Plan, kernels: Kernels) -> Iterator[Stage]:
    if isinstance(plan, Map):
        _check_kernel_pays(plan)
        yield _tiled(plan, Stage(Form.ELEMENTWISE), kernels)
    elif as_rows(plan):
        yield _tiled(plan, Stage(Form.ROWS), kernels)
    elif isinstance(plan, WindowReduce):
        yield from _window_stages(plan, kernels)
    else:
        form = {Scatter: Form.SCATTER, Spread: Form.SPREAD}[type(plan)]
        yield _tiled(plan, Stage(form), kernels)


def _check_kernel_pays(plan: Map) -> None:
    """It does for a formula that is faster in it, or where a backend has nothing to fuse."""
    least = _MIN_FORMULA_ELEMENTS
    if math.prod(least if size is None else size for size in plan.shape) < least:
        raise _NoKernel(f"it has under {least} elements")
    terms, has_fast_powers = walk(plan.after), Machine.of(plan.options).has_fast_powers
    for call in (term for term in terms if isinstance(term, Call) and is_long_formula(term)):
        if isinstance(call.function, Elementary) or (has_fast_powers and may_branch(call)):
            return
    is_alone = plan.is_aligned and plan.is_isolated and not plan.forbidden
    if not is_alone or any(term.element is not Element.FLOAT32 for term in terms):
        raise _NoKernel("the formula is no faster in a kernel")


def _window_stages(plan: WindowReduce, kernels: Kernels) -> list[Stage]:
    if plan.parts:
        raise _NoKernel("the number of windows comes at run time")
    stages = [_tiled(plan, stage, kernels) for stage in _split_by_axis(plan)]
    first, _ = stages[0].kernels[-1]
    is_fused = kernels[first].fuses_costly_prologue and _has_disjoint_windows(plan)
    if is_fused or not is_costly([plan.before]):
        return stages
    (taps,) = prologue_of(plan).outputs
    stored = Read(None, plan.before.element, plan.input_shape, taps.axes)
    prologue = _tiled(plan, Stage(Form.PROLOGUE), kernels)
    return [prologue, *_window_stages(replace(plan, before=stored), kernels)]


def _split_by_axis(plan: WindowReduce) -> list[Stage]:
    """Wide windows take a stage for each pooled axis, with states in between."""
    axes, reducer = plan.axes, plan.reducer
    pooled = [axis for axis in memory_order(plan) if not axes[axis].is_unpooled]
    has_room = operand_count(plan) + 2 * len(reducer.identity) <= MAX_OPERANDS
    if reducer.has_positions or not has_room or not any(is_wide(axes[axis]) for axis in pooled):
        return [Stage(Form.WINDOWS)]
    return [
        Stage(Form.WINDOWS, done=frozenset(pooled[:i]), left=frozenset(pooled[i + 1 :]))
        for i in range(len(pooled))
    ]


def _has_disjoint_windows(plan: WindowReduce) -> bool:
    pairs = zip(plan.windows, plan.shape, strict=True)
    return all(outputs == 1 or (window.kernel or 1) <= window.stride for window, outputs in pairs)


def _tiled(plan: Plan, stage: Stage, kernels: Kernels) -> Stage:
    """The stage with its axes merged, and with kernels up to one that serves all sizes."""
    bare = nest_of(plan, stage)
    for nest in map(bare.with_groups, bare.groupings()):
        chosen: list[tuple[str, Tiling]] = []
        room = SCRATCH_BYTES
        for name, kernel in kernels.items():
            tiling = kernel.choose(nest) if isinstance(nest, kernel.takes) else None
            if tiling and scratch_bytes(tiling.scratch) <= room:
                chosen.append((name, tiling))
                room -= scratch_bytes(tiling.scratch)
                if not tiling.is_conditional:
                    return replace(nest.stage, kernels=tuple(chosen))
    raise _NoKernel(f"no kernel suits {stage.form.value}")
