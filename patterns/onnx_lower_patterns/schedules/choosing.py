"""Cuts a plan into stages, and gives each the first kernel that suits it.

Every reason for which a plan gets linalg's ops instead stands here.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol

from ..ir.types import Element
from ..numerics.elementary import Elementary
from ..plans.backward import Scatter
from ..plans.fractional import FractionalPool
from ..plans.layout import memory_order
from ..plans.operands import MAX_OPERANDS, operand_count
from ..plans.plans import Compute, P, Plan
from ..plans.reduce import Reduce
from ..plans.rows import Rows
from ..plans.steps import prologue_of, statistics_of, with_stored
from ..plans.terms import Call, Read, is_costly, is_long_formula, walk
from ..window.size import is_equal
from .backward import ScatterNest, SpreadNest
from .linalg import linalg_reduction
from .machine import SCRATCH_BYTES, Machine, scratch_bytes
from .nest import AnyNest
from .powers import may_branch
from .quotients import with_fewer_divisions
from .rows import RowNest
from .schedule import Constraints, Form, Reduction, Schedule, Stage, Tiling
from .variances import with_variances_in_one_sweep
from .windows import WindowNest, is_wide

_MIN_FORMULA_ELEMENTS = 32


class Candidate(Protocol):
    """What a schedule asks of a kernel."""

    @property
    def takes(self) -> type[AnyNest]: ...

    def fuses_costly_prologue(self, nest: Any) -> bool: ...

    def choose(self, nest: Any) -> Tiling | None: ...


Kernels = Mapping[str, Candidate]


class _NoKernel(Exception):
    """The message says why."""


def without_kernels(
    plan: Plan, constraints: Constraints, reduction: Callable[[Reduce, Constraints], Reduction]
) -> Schedule:
    if plan.is_backward:
        return Schedule(len(plan.shape), reductions=(Reduction.BACKWARD,))
    if isinstance(plan, FractionalPool):
        return Schedule(len(plan.shape), reductions=(Reduction.FRACTIONAL,))
    reductions = tuple(reduction(each, constraints) for each in plan.reductions)
    return Schedule(len(plan.shape), (), reductions, constraints.unrolled_taps or 1)


def with_kernels(plan: Plan, constraints: Constraints, kernels: Kernels) -> Schedule:
    try:
        if not constraints.allows_kernel:
            raise _NoKernel("a workaround rules out a kernel")
        if isinstance(plan, FractionalPool):
            raise _NoKernel("each plane has windows of its own")
        _check_tensors(plan)
        return Schedule(len(plan.shape), tuple(_stages(for_kernels(plan), kernels)))
    except _NoKernel as reason:
        return replace(without_kernels(plan, constraints, linalg_reduction), reason=str(reason))


def for_kernels(plan: P) -> P:
    """The plan that the stages compute, which has the same results."""
    return with_fewer_divisions(with_variances_in_one_sweep(plan))


def nest_of(plan: Any, stage: Stage) -> AnyNest:
    """The part of `plan` that a stage of its schedule computes."""
    match stage.form:
        case Form.ELEMENTWISE | Form.WINDOWS:
            return WindowNest(plan, stage)
        case Form.PROLOGUE:
            return WindowNest(prologue_of(plan), stage)
        case Form.ROWS:
            return RowNest(plan, stage)
        case Form.STATISTICS:
            return RowNest(statistics_of(plan) or plan, stage)
        case Form.SCATTER:
            return ScatterNest(plan, stage)
        case Form.SPREAD:
            return SpreadNest(plan, stage)


def _check_tensors(plan: Plan) -> None:
    reducers = [each.reducer for each in plan.reductions]
    stored = [x.element for x in (*plan.reads, *plan.formulas)]
    stored += [element for reducer in reducers for element in reducer.state_types]
    if 0 in plan.shape or any(0 in read.shape for read in plan.reads):
        raise _NoKernel("a tensor is empty")
    if Element.BOOL in stored:
        raise _NoKernel("a vector of bools is not stored as a tensor of them is")
    if any(reducer.is_costly for reducer in reducers):
        raise _NoKernel("a power function for every tap would make a kernel huge")
    if operand_count(plan) > MAX_OPERANDS:
        raise _NoKernel(f"a kernel would need more than {MAX_OPERANDS} tensors and sizes")


def _stages(plan: Plan, kernels: Kernels) -> list[Stage]:
    if not isinstance(plan, Compute) or plan.is_backward:
        form = Form.SCATTER if isinstance(plan, Scatter) else Form.SPREAD
    elif plan.is_elementwise:
        _check_kernel_pays(plan)
        form = Form.ELEMENTWISE
    else:
        return _reducing_stages(plan, kernels)
    return [_tiled(plan, Stage(form), kernels)]


def _reducing_stages(plan: Compute, kernels: Kernels) -> list[Stage]:
    if Rows.of(plan):
        return _row_stages(plan, kernels)
    if not plan.reductions[1:]:
        return _pool_stages(plan, kernels)
    if statistics_of(plan) is None:
        raise _NoKernel("its first reductions are not over rows of its input")
    return _stored_first(plan, Form.STATISTICS, kernels)


def _row_stages(plan: Compute, kernels: Kernels, form: Form = Form.ROWS) -> list[Stage]:
    stage = _tiled(plan, Stage(form), kernels)
    nest = nest_of(plan, stage)
    assert isinstance(nest, RowNest)
    if form is Form.ROWS and is_costly(nest.rows.repeated) and not nest.kept:
        return _stored_first(plan, Form.PROLOGUE, kernels)
    if not (cut := nest.axes_to_cut):
        return [stage]
    if not any(sweep.outputs for sweep in nest.sweeps) and not nest.sweeps[1:]:
        return [_tiled(plan, x, kernels) for x in (Stage(form, left=cut), Stage(form, done=cut))]
    # Of several rows, each is better written while it is still in the cache.
    is_norm = len(nest.sweeps) == 2 and nest.sweeps[1].outputs == [*nest.plan.outputs]
    if is_norm and is_equal(nest.row_count, 1):
        return _stored_first(plan, Form.STATISTICS, kernels)
    return [stage]


def _check_kernel_pays(plan: Compute) -> None:
    """It does for a formula that is faster in it, and for any in float32 that needs no check."""
    least = _MIN_FORMULA_ELEMENTS
    if math.prod(least if size is None else size for size in plan.shape) < least:
        raise _NoKernel(f"it has under {least} elements")
    terms, has_fma = walk(plan.formulas), Machine.of(plan.options).has_fma
    for call in (term for term in terms if isinstance(term, Call) and is_long_formula(term)):
        if isinstance(call.function, Elementary) or (has_fma and may_branch(call)):
            return
    is_plain = plan.is_aligned and not plan.forbidden
    if not is_plain or {term.element for term in terms} - {Element.FLOAT32, Element.BOOL}:
        raise _NoKernel("the formula is no faster in a kernel")


def _pool_stages(plan: Compute, kernels: Kernels) -> list[Stage]:
    pool = plan.pool
    if pool is None:
        raise _NoKernel("its windows are broadcast")
    if pool.given:
        raise _NoKernel("the number of windows comes at run time")
    stages = [_tiled(plan, stage, kernels) for stage in _split_by_axis(plan, pool)]
    last_resort, nest = kernels[stages[0].kernels[-1][0]], nest_of(plan, stages[0])
    if not is_costly([pool.body]) or last_resort.fuses_costly_prologue(nest):
        return stages
    return _stored_first(plan, Form.PROLOGUE, kernels)


def _stored_first(plan: Compute, form: Form, kernels: Kernels) -> list[Stage]:
    """The stages that store a part of the plan, and those of the rest, which reads it."""
    is_rows = form is Form.STATISTICS
    stages = _row_stages(plan, kernels, form) if is_rows else [_tiled(plan, Stage(form), kernels)]
    part = nest_of(plan, stages[-1]).plan
    reads = [Read.of(object(), part.output_type(x), x.axes) for x in part.outputs]
    rest = with_stored(plan, part.formulas, reads)
    _check_tensors(rest)
    if rest.is_elementwise:
        return [*stages, _tiled(rest, Stage(Form.ELEMENTWISE), kernels)]
    return [*stages, *_reducing_stages(rest, kernels)]


def _split_by_axis(plan: Plan, pool: Reduce) -> list[Stage]:
    """Wide windows take a stage for each pooled axis, with states in between."""
    axes, reducer = pool.axes, pool.reducer
    pooled = [axis for axis in memory_order(plan) if not axes[axis].is_unpooled]
    has_room = operand_count(plan) + 2 * len(reducer.identity) <= MAX_OPERANDS
    if reducer.has_positions or not has_room or not any(is_wide(axes[axis]) for axis in pooled):
        return [Stage(Form.WINDOWS)]
    return [
        Stage(Form.WINDOWS, done=frozenset(pooled[:i]), left=frozenset(pooled[i + 1 :]))
        for i in range(len(pooled))
    ]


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
