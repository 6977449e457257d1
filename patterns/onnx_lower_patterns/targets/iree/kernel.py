"""What the kernels share: a workgroup's walk over its cells, and the way out to exact code.

for cell in this workgroup's share of the grid:
    if not (the quick code may run here, and has found its data ordinary):
        run the exact code
"""

import abc
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...ir.types import Element
from ...plans.terms import is_costly
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import ceil_div, clamp, is_at_most, is_equal, maximum, unflatten_index, volume
from ..builtin.control import all_of, for_each, when
from ..builtin.expr import Expr, Index, State, as_expr
from .job import Job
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
        """With few registers in flight, a long formula waits on its own results."""
        return 32 if self.bits == 256 else self.bits // 32

    @property
    def unroll(self) -> int:
        return 1 if self.has_costly_taps else UNROLLED_LOADS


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

    def run(self, job: Job) -> None:
        """A sheet is one run along the grid's last axis, so that a cell costs no division."""
        grid = self.grid()
        moving = [number for number, count in enumerate(grid) if not is_equal(count, 1)]
        is_shared = len(moving) < 2 or moving[-1] < len(grid) - 1 or not self.keeps_rows_whole
        moving, kept = (moving, 1) if is_shared else (moving[:-1], grid[-1])
        *stacked, per_sheet = [grid[number] for number in moving] or [1]
        begin, end = job.group.share(volume([*stacked, per_sheet]))

        def do_sheet(sheet: Index) -> None:
            leading = unflatten_index(sheet, stacked)

            def do_cell(last: Index) -> None:
                at = dict(zip(moving, [*leading, last], strict=False))
                *row, end = (at.get(number, 0) for number in range(len(grid)))
                for_each(0, kept, lambda i: self.compute(job, [*row, end + i]))

            first, stop = (clamp(bound - sheet * per_sheet, 0, per_sheet) for bound in (begin, end))
            for_each(first, stop, do_cell)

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
    """`attempt(the number of interior axes)`, with code of its own for windows off the border.

    There the number of rows is a constant, so their loop unrolls and the divisor folds.
    """
    pairs = [(a, row) for a, row in zip(problem.axes, rows, strict=False) if not a.stays_inside()]
    taps = volume(axis.kernel for axis in problem.axes[: len(rows)])
    if not pairs:
        return attempt(len(rows))
    if not is_at_most(taps * loads, problem.unroll):
        return attempt(0)
    ends = [(row, *axis.interior()) for axis, row in pairs]
    is_interior = all_of(*(all_of(row >= first, row < stop) for row, first, stop in ends))
    return _either(is_interior, lambda: attempt(len(rows)), lambda: attempt(0))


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
