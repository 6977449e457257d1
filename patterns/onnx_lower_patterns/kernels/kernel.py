"""What the kernels share: a workgroup's walk over its cells, and the way out to exact code.

for cell in this workgroup's share of the grid:
    if not (the quick code may run here, and has found its data ordinary):
        run the exact code
"""

import abc
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..ir.types import Element
from ..numerics.value import select
from ..plans.terms import is_costly
from ..targets.builtin.control import all_of, for_each, when
from ..targets.builtin.expr import Expr, Index, State, as_expr
from ..window.geometry import Axis
from ..window.reducer import Reducer
from ..window.size import ceil_div, clamp, is_at_most, is_equal, maximum, unflatten_index, volume
from .job import Job
from .machine import costly_lanes
from .passes import Pass, Run

UNROLLED_LOADS = 32


@dataclass(frozen=True, eq=False)
class Problem:
    """All that a kernel is chosen and shaped by."""

    work: Pass
    runs: Sequence[Run]
    bits: int

    @property
    def axes(self) -> list[Axis[Expr]]:
        return [run.axis for run in self.runs]

    @property
    def exact(self) -> Reducer:
        return self.work.plan.reducer

    @property
    def quick(self) -> Reducer:
        shortcut = self.exact.shortcut or self.exact
        hands_on_states = self.work.done or self.work.left
        return self.exact if hands_on_states and not shortcut.ignores_nan else shortcut

    @property
    def lanes(self) -> int:
        """The lanes of one register."""
        reducer = self.exact
        return self.bits // max(reducer.compute.bits, 32 if reducer.has_positions else 8)

    @property
    def registers(self) -> int:
        return 16 if self.bits == 256 else 32

    @property
    def has_costly_taps(self) -> bool:
        return not self.work.done and is_costly([self.work.plan.before])

    @property
    def has_costly_outputs(self) -> bool:
        return is_costly(self.work.last_terms)

    @property
    def costly_lanes(self) -> int:
        return costly_lanes(self.bits, self.work.plan.terms)

    @property
    def unroll(self) -> int:
        return 1 if self.has_costly_taps else UNROLLED_LOADS


@dataclass(frozen=True, eq=False)
class Sheet:
    """Neighbouring cells along one axis of the grid, so that finding a cell costs no division."""

    axis: int
    corner: Sequence[Index]
    """The cell at 0 on that axis."""
    first: Index
    stop: Index

    def cell(self, number: Index) -> list[Index]:
        return [number if axis == self.axis else at for axis, at in enumerate(self.corner)]


class Kernel(abc.ABC):
    keeps_rows_whole = False
    """Whether cells are so small that those on the grid's last axis go to one workgroup."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.axes = problem.axes

    @staticmethod
    @abc.abstractmethod
    def fits(problem: Problem) -> bool: ...

    @abc.abstractmethod
    def grid(self) -> list[Index]:
        """How many cells of work there are along each axis."""

    @abc.abstractmethod
    def compute(self, job: Job, cell: Sequence[Index]) -> None: ...

    def compute_sheet(self, job: Job, sheet: Sheet) -> None:
        def do_cell(number: Index) -> None:
            *row, end = sheet.cell(number)
            kept = 1 if sheet.axis == len(row) else self.grid()[-1]
            for_each(0, kept, lambda i: self.compute(job, [*row, end + i]))

        for_each(sheet.first, sheet.stop, do_cell)

    def run(self, job: Job) -> None:
        grid = self.grid()
        moving = [number for number, count in enumerate(grid) if not is_equal(count, 1)] or [0]
        if self.keeps_rows_whole and len(moving) > 1 and moving[-1] == len(grid) - 1:
            moving.pop()
        *stacked, per_sheet = [grid[number] for number in moving]
        begin, end = job.group.share(volume([*stacked, per_sheet]))

        def do_sheet(sheet: Index) -> None:
            at = dict(zip(moving, unflatten_index(sheet, stacked), strict=False))
            corner = [at.get(number, 0) for number in range(len(grid))]
            first, stop = (clamp(bound - sheet * per_sheet, 0, per_sheet) for bound in (begin, end))
            self.compute_sheet(job, Sheet(moving[-1], corner, first, stop))

        if stacked:
            divisor = maximum(per_sheet, 1)
            for_each(begin // divisor, ceil_div(end, divisor), do_sheet)
        else:
            do_sheet(0)


def first_try(may_run: Expr | bool, quick: Callable[[], Expr | bool]) -> Expr | bool:
    """Whether the exact code must run: `quick` was not allowed to, or says that it failed."""
    return _either(may_run, quick, lambda: True)


def by_rows(
    problem: Problem, rows: Sequence[Index], loads: int, attempt: Callable[[int], Expr | bool]
) -> Expr | bool:
    """`attempt(the number of interior axes)`, with code of its own for windows off the border."""
    if not has_interior_code(problem, len(rows), loads):
        return attempt(0)
    interior = is_interior(zip(problem.axes, rows, strict=False))
    return _either(interior, lambda: attempt(len(rows)), lambda: attempt(0))


def has_interior_code(problem: Problem, rank: int, loads: int) -> bool:
    """Off the border of the first axes, the loop over rows unrolls and the divisor folds."""
    axes = problem.axes[:rank]
    unrolls = is_at_most(volume(axis.kernel for axis in axes) * loads, problem.unroll)
    unrolls &= all(axis.is_regular for axis in axes)
    return unrolls or all(axis.stays_inside() for axis in axes)


def is_interior(windows: Iterable[tuple[Axis[Expr], Index]]) -> Expr | bool:
    ends = [(window, *axis.interior()) for axis, window in windows if not axis.stays_inside()]
    return all_of(*(all_of(window >= first, window < stop) for window, first, stop in ends))


def for_the_rest(
    whole: tuple[Index, Index],
    tried: tuple[Index, Index],
    failed: Expr | bool,
    body: Callable[[Index], None],
) -> None:
    """Runs `body` on a range but for the part that was tried, unless that failed."""
    (begin, end), (first, stop) = whole, tried
    done = stop - first
    if isinstance(failed, Expr):
        done = select(failed, 0, as_expr(done))
    elif failed:
        done = 0
    for_each(begin, end - done, lambda i: body(select(as_expr(i) < first, as_expr(i), i + done)))


def _either(
    condition: Expr | bool, then: Callable[[], Expr | bool], otherwise: Callable[[], Expr | bool]
) -> Expr | bool:
    if isinstance(condition, bool):
        return then() if condition else otherwise()

    def branch(build: Callable[[], Expr | bool]) -> Callable[[], State]:
        return lambda: (as_expr(build(), Element.BOOL),)

    return when(condition, branch(then), branch(otherwise))[0]


def second_try(failed: Expr | bool, exact: Callable[[], object]) -> None:
    def attempt() -> State:
        exact()
        return ()

    when(failed, attempt)


def lanes_for(count: Index, most: int) -> int:
    """No more lanes than it takes to hold `count` elements, but at least four."""
    return min(most, max(4, 1 << (count - 1).bit_length())) if isinstance(count, int) else most


def room_after(first: Index, total: Index, width: int) -> Index:
    """How many of `total` lie from `first` on, which is a multiple of `width`."""
    return width if isinstance(total, int) and total % width == 0 else total - first
