"""What the kernels for windows share: what a tap reads, and what a vector of windows writes."""

import functools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...ir.types import Element
from ...numerics.division import divided_by_moderate, gains_from_reciprocal
from ...plans.reduce import known_results
from ...plans.terms import reads_of
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.control import all_of, for_each, when
from ...targets.builtin.expr import Expr, Index, State, splat
from ...targets.builtin.finishing import WindowSite, finish
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.reducers import Average
from ...window.size import flat_index, is_equal, volume
from ..counting import counts_of
from ..fallback import Condition, any_fails, fall_back
from ..grid import CellRun, for_each_run
from ..kernel import Kernel
from ..launcher import Workgroup
from ..operands import Layout, Operand
from ..vectors import iota, resized


@dataclass(frozen=True, eq=False)
class WindowVector:
    """Neighbouring windows, one in each lane."""

    at: Sequence[Index]
    """The first window. The others follow it on the lane axis."""
    lanes: int
    room: Index
    """How many of them exist, at the most."""
    origin: Sequence[Index]
    """The coordinates that positions are counted from."""
    interior: Collection[int]
    """The axes on which all their taps lie inside the input."""


class WindowKernel(Kernel[WindowNest]):
    takes = WindowNest
    keeps_rows_whole = False
    """Whether cells are so small that those on the grid's last axis go to one workgroup."""

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        self.dims = dims = nest.dims_over(group.sizes)
        super().__init__(nest, tiling, group)
        self.axes = [dim.axis for dim in dims]
        self.lane_axis = lane_axis(self.axes)
        sizes, outputs = [axis.size for axis in self.axes], [axis.outputs for axis in self.axes]
        layouts = [Layout.of(read.axes, dims, sizes) for read in nest.input_reads]
        if nest.prologue is None:
            layouts = [Layout([True] * len(dims), sizes)] * len(nest.state_types)
        taps = len(layouts)
        layouts += [Layout.of(read.axes, dims, outputs) for read in nest.output_reads]
        operands = [Operand(*pair) for pair in zip(group.sources, layouts, strict=True)]
        self.tap_operands, self.epilogue_operands = operands[:taps], operands[taps:]

    def run(self) -> None:
        for_each_run(self.grid(), self.group, self.compute_run, self.keeps_rows_whole)

    def compute_run(self, run: CellRun) -> None:
        def do_cell(number: Index) -> None:
            *row, end = run.cell(number)
            kept = 1 if run.axis == len(row) else self.grid()[-1]
            for_each(0, kept, lambda i: self.compute([*row, end + i]))

        for_each(run.first, run.stop, do_cell)

    def fast_then_exact(
        self, run: CellRun, fast: Callable[[Index], Condition], exact: Callable[[Index], object]
    ) -> None:
        """Does each cell of the run by its number, and all of them again if any has failed."""
        if self.nest.fast is self.nest.exact:
            return for_each(run.first, run.stop, fast)
        failed = any_fails(run.first, run.stop, fast)
        fall_back(failed, lambda: for_each(run.first, run.stop, exact))

    def lift(self, reducer: Reducer, loaded: Sequence[Expr], position: Expr | None) -> State:
        """The state of a vector of taps, from a vector of each of `tap_operands`."""
        if self.nest.prologue is None:
            return tuple(loaded)
        (x,) = self.evaluate([self.nest.prologue], self.nest.input_reads, loaded)
        return reducer.lift(x, position)

    def position_stride(self, axis: int) -> Index:
        """What a step along an axis adds to a tap's position."""
        dim, sizes = self.dims[axis], self.group.sizes
        return 0 if dim.is_parallel else volume(sizes[len(sizes) + dim.members[0] + 1 :])

    def finish(self, reducer: Reducer, state: State, site: WindowSite) -> State:
        """The reducer's results, with the margin merged in."""
        return finish(self.nest.pool, reducer, state, site, self._fill(), self._divided)

    def epilogue(self, loaded: Sequence[Expr], results: State) -> State:
        """The outputs, from a value of each of `epilogue_operands` and the reducer's results."""
        known = known_results(self.nest.epilogue, results)
        return self.evaluate(self.nest.epilogue, self.nest.output_reads, loaded, known)

    def store(self, reducer: Reducer, state: State, windows: WindowVector) -> None:
        """Writes the outputs of these windows, or their states if a later stage finishes them."""
        if self.nest.epilogue:
            loaded = [self._load_for(windows, operand) for operand in self.epilogue_operands]
            state = self.epilogue(loaded, self._finished(reducer, state, windows))
        offset = flat_index(windows.at, [axis.outputs for axis in self.axes])
        for output, result in zip(self.group.outputs, state, strict=True):
            output.store(offset, splat(result, windows.lanes), windows.room)

    def count_taps(
        self, windows: WindowVector, number: int, axis: Axis[Expr], with_padding: bool
    ) -> Index:
        """`Axis.count` for these windows, along the axis of that number."""
        if number in windows.interior:
            return axis.kernel
        if number == self.lane_axis:
            return counts_of(axis, windows.at[number], windows.lanes, with_padding)
        return axis.count(windows.at[number], with_padding)

    def _finished(self, reducer: Reducer, state: State, windows: WindowVector) -> State:
        """A quantized average needs no division where its divisor is a constant."""

        def finished(interior: Collection[int]) -> State:
            return self.finish(reducer, state, self._site(replace(windows, interior=interior)))

        padded = {
            number: axis.interior()
            for number, axis in enumerate(self.axes[: self.lane_axis])
            if isinstance(reducer, Average) and not reducer.element.is_float
            if axis.is_regular and not axis.stays_inside() and number not in windows.interior
        }
        at = windows.at
        is_inside = all_of(
            *(all_of(at[i] >= low, at[i] < high) for i, (low, high) in padded.items())
        )
        return when(
            is_inside,
            lambda: finished([*windows.interior, *padded]),
            lambda: finished(windows.interior),
        )

    def _divided(self, total: Expr, count: Expr) -> Expr:
        """A reciprocal pays if it is a constant, or serves all the channels of a window."""
        is_shared = count.lanes is None and self.axes[-1].is_unpooled
        pays = is_shared if count.known is None else gains_from_reciprocal(count.known)
        if pays and total.lanes and self.nest.machine.has_fma:
            return divided_by_moderate(total, count)
        return total / count

    def _fill(self) -> Expr | None:
        """The margin's, which reads only tensors of one element."""
        if (fill := self.nest.fill) is None:
            return None
        own = reads_of([fill])
        pairs = list(zip(self.nest.output_reads, self.epilogue_operands, strict=True))
        loaded = [next(x.tensor[[0]] for read, x in pairs if read.is_same(each)) for each in own]
        return self.evaluate([fill], own, loaded)[0]

    def _site(self, windows: WindowVector) -> WindowSite:
        at, lanes = windows.at, windows.lanes

        def corner() -> list[Index]:
            coordinates: list[Index] = [0] * len(self.group.sizes)
            for number, dim in enumerate(self.dims):
                own = at[number] if dim.is_parallel else windows.origin[number]
                if dim.is_parallel and number == self.lane_axis:
                    own = iota(lanes, Element.INDEX) + own
                for member in dim.members:
                    coordinates[member] = own
            return coordinates

        count = functools.partial(self.count_taps, windows)
        return WindowSite([dim.windows for dim in self.dims], count, corner, self.group.sizes)

    def _load_for(self, windows: WindowVector, operand: Operand) -> Expr:
        offset, lanes, room = operand.layout.offset(windows.at), windows.lanes, windows.room
        if not isinstance(room, int):
            return operand.load(offset, self.lane_axis, lanes, is_safe=False)
        x = operand.load(offset, self.lane_axis, min(room, lanes), is_safe=True)
        return resized(x, lanes) if x.lanes else x


def lane_axis(axes: Sequence[Axis[Any]]) -> int:
    """The axis along which neighbouring outputs lie."""
    several = [number for number, axis in enumerate(axes) if not is_equal(axis.outputs, 1)]
    return several[-1] if several else len(axes) - 1
