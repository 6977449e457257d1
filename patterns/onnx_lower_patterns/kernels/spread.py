"""An average's gradient. Columns that are a stride apart lie in neighbouring windows:

    shares, summed over the rows of windows:   a  b  c  d          kernel 3, stride 2
    phase 0, columns 0 2 4 6:                  a  a+b  b+c  c+d    taps 0 and 2
    phase 1, columns 1 3 5 7:                  a  b  c  d          tap 1

So each phase is a sum of shifted loads, and one shuffle interleaves the phases.
"""

from collections.abc import Sequence

from ..ir.types import Element
from ..numerics.value import select
from ..schedules.backward import SpreadNest
from ..schedules.machine import lanes_for
from ..schedules.nest import unknown_sizes
from ..schedules.schedule import Tiling
from ..targets.builtin.control import for_each
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from ..targets.builtin.fold import fold_window
from ..window.reducer import Place
from ..window.size import ceil_div, flat_index, static_or
from .counting import counts_of
from .kernel import Kernel
from .launcher import Workgroup
from .operands import room_after
from .vectors import guarded_load, joined, lanes_between, shuffle

_MAX_STRIDE = 8
_MAX_SHIFTS = 8
_MAX_RANK = 14
"""It takes two sizes for each axis, beside two tensors and their lengths."""


class SpreadPhases(Kernel[SpreadNest]):
    takes = SpreadNest

    @classmethod
    def choose(cls, nest: SpreadNest) -> Tiling | None:
        plan, last = nest.plan, nest.backward.windows[-1]
        is_small = last.stride <= _MAX_STRIDE and last.extent <= _MAX_SHIFTS * last.stride
        is_regular = last.kernel is not None and 2 <= len(plan.shape) <= _MAX_RANK
        if not (is_regular and is_small and nest.average.element.is_float):
            return None
        columns = ceil_div(unknown_sizes(plan.shape)[-1], last.stride)
        lanes = lanes_for(columns, nest.machine.bits // nest.average.element.bits)
        return Tiling(lanes, tile=lanes * last.stride)

    def __init__(self, nest: SpreadNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        windows = nest.backward.windows
        self.sizes, counts = group.sizes[: len(windows)], group.sizes[len(windows) :]
        triples = zip(windows, self.sizes, counts, strict=True)
        self.axes = [w.counted(size, size if w.is_unpooled else n) for w, size, n in triples]
        self.average = nest.average

    def grid(self) -> list[Index]:
        return list(self.sizes[:-2])

    def compute(self, cell: Sequence[Index]) -> None:
        for_each(0, self.sizes[-2], lambda y: self._row([*cell, y]))

    def _row(self, row: Sequence[Index]) -> None:
        last, (output,) = self.axes[-1], self.group.outputs

        def do_strip(first: Index) -> None:
            strip, column = self._strip(row, first).to(output.element), first * last.stride
            room = room_after(column, last.size, self.tiling.tile)
            output.store(flat_index([*row, column], self.sizes), strip, room)

        for_each(0, ceil_div(last.size, last.stride), do_strip, self.lanes)

    def _strip(self, row: Sequence[Index], first: Index) -> Expr:
        """The columns from `first` strides on."""
        last, lanes = self.axes[-1], self.lanes
        # For each tap, how many windows back its shares lie, and their phase.
        taps = [
            divmod(tap - static_or(last.pad_begin, 0), last.stride)
            for tap in range(static_or(last.kernel, 0))
        ]
        shifts = sorted({shift for shift, _ in taps})
        zero = constant(0, self.average.element, lanes)
        sums = self._sums(row, [first - shift for shift in shifts], zero)
        phases = [zero] * last.stride
        for shift, phase in taps:
            inside = lanes_between(shift - first, last.outputs + shift - first, lanes)
            total = sums[shifts.index(shift)]
            if inside is not True:
                total = select(as_expr(inside, Element.BOOL), total, zero)
            phases[phase] += total
        spare = [zero] * ((1 << (last.stride - 1).bit_length()) - last.stride)
        wide = joined([(each,) for each in (*phases, *spare)])
        picks = [phase * lanes + lane for lane in range(lanes) for phase in range(last.stride)]
        return shuffle(wide, wide, picks)[0]

    def _sums(self, row: Sequence[Index], starts: Sequence[Index], zero: Expr) -> State:
        """A vector of shares from each start on, summed over the windows that cover the row."""

        def load(windows: Sequence[Index]) -> State:
            return tuple(self._shares(windows, start) for start in starts)

        def add(a: State, b: State) -> State:
            return tuple(x + y for x, y in zip(a, b, strict=True))

        covering = [axis.transposed() for axis in self.axes[:-1]]
        ranges = [axis.taps(at) for axis, at in zip(covering, row, strict=True)]
        return fold_window(covering, row, ranges, load, (zero,) * len(starts), add)

    def _shares(self, windows: Sequence[Index], start: Index) -> Expr:
        """A vector of values, each divided by its window's divisor."""
        *outer, last = self.axes

        def counts(with_padding: bool) -> list[Index]:
            found = [
                axis.kernel if axis.stays_inside(with_padding) else axis.count(i, with_padding)
                for axis, i in zip(outer, windows, strict=True)
            ]
            if last.stays_inside(with_padding):
                return [*found, last.kernel]
            return [*found, counts_of(last, as_expr(start), self.lanes, with_padding)]

        offset = flat_index([*windows, start], [axis.outputs for axis in self.axes])
        x = guarded_load(self.group.sources[0], as_expr(offset), self.lanes)
        return self.average.finish((x.to(self.average.element),), Place(counts, list, list))[0]
