"""A workgroup's walk over a grid of small cells, where a division for each would cost too much."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..targets.builtin.control import for_each
from ..targets.builtin.expr import Index
from ..window.size import ceil_div, clamp, is_equal, maximum, unflatten_index, volume
from .launcher import Workgroup


@dataclass(frozen=True, eq=False)
class CellRun:
    """Neighbouring cells along one axis of the grid."""

    axis: int
    corner: Sequence[Index]
    """The cell at 0 on that axis."""
    first: Index
    stop: Index

    def cell(self, number: Index) -> list[Index]:
        return [number if axis == self.axis else at for axis, at in enumerate(self.corner)]


def for_each_run(
    grid: Sequence[Index], group: Workgroup, body: Callable[[CellRun], None], keeps_rows: bool
) -> None:
    """With `keeps_rows`, a cell stands for all those after it on the grid's last axis."""
    moving = [number for number, count in enumerate(grid) if not is_equal(count, 1)] or [0]
    if keeps_rows and len(moving) > 1 and moving[-1] == len(grid) - 1:
        moving.pop()
    *outer, length = [grid[number] for number in moving]
    begin, end = group.share(volume([*outer, length]))

    def do_run(run: Index) -> None:
        at = dict(zip(moving, unflatten_index(run, outer), strict=False))
        corner = [at.get(number, 0) for number in range(len(grid))]
        first, stop = (clamp(bound - run * length, 0, length) for bound in (begin, end))
        body(CellRun(moving[-1], corner, first, stop))

    if outer:
        divisor = maximum(length, 1)
        for_each(begin // divisor, ceil_div(end, divisor), do_run)
    else:
        do_run(0)
