"""The kernel for a long formula before small windows, which computes it once for each element.

for each band of the input that fits the scratch:
    scratch = prologue(band)        in whole vectors, which run on from row to row
    pool the scratch as `across.py` does
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...schedules.machine import SCRATCH_BYTES
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.control import for_each
from ...targets.builtin.expr import Expr, Index, State, splat
from ...window.reducer import Reducer
from ...window.size import ceil_div, clamp, is_equal, minimum, static_or
from ..bounds import vectors_read
from ..grid import CellRun
from ..kernel import Kernel
from ..launcher import Workgroup
from ..operands import Layout, Operand
from ..scratch import Scratch
from .across import AcrossWindows

_BAND_BYTES = SCRATCH_BYTES * 3 // 4


class _Band(NamedTuple):
    axis: int
    outputs: int
    """On that axis. It has all of each later one."""
    slab: int
    """The elements of one step along it."""


@dataclass(frozen=True, eq=False)
class _InScratch(Operand):
    scratch: Scratch
    first: Index
    """The offset in the input for which the scratch's first element stands."""

    def load(self, offset: Index, dim: int, lanes: int, is_safe: bool) -> Expr:
        """It needs no guard, since the scratch has room on both sides of the band."""
        return self.scratch.load(offset - self.first, lanes)[0]


class BandedWindows(AcrossWindows):
    @classmethod
    def fuses_costly_prologue(cls, nest: WindowNest) -> bool:
        return True

    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        if not nest.has_costly_prologue or not nest.is_only_stage:
            return None
        tiling, band, last = cls.tiling_for(nest, has_formula=False), _band(nest), nest.axes[-1]
        if tiling is None or band is None or not is_equal(last.outputs, tiling.tile):
            return None
        axis = nest.axes[band.axis]
        length = ((band.outputs - 1) * axis.stride + static_or(axis.extent, 0)) * band.slab
        beyond = last.reach + vectors_read(last, tiling.lanes, tiling.lanes) * tiling.lanes
        length += static_or(last.pad_begin, 0) + max(static_or(beyond, 0), nest.formula_lanes)
        return replace(tiling, scratch=(((nest.pool.body.element,), length),))

    def __init__(self, nest: WindowNest, tiling: Tiling, group: Workgroup) -> None:
        super().__init__(nest, tiling, group)
        band = _band(nest)
        assert band
        self.band, self.sources = band, self.tap_operands

    def run(self) -> None:
        Kernel.run(self)

    def grid(self) -> list[Index]:
        *outer, banded = (axis.outputs for axis in self.axes[: self.band.axis + 1])
        return [*outer, ceil_div(banded, self.band.outputs)]

    def compute(self, cell: Sequence[Index]) -> None:
        *outer, number = cell
        axis, first = self.axes[self.band.axis], number * self.band.outputs
        stop = minimum(first + self.band.outputs, axis.outputs)
        low = clamp(axis.start(first), 0, axis.size)
        high = clamp(axis.start(stop - 1) + axis.extent, 0, axis.size)
        corner = [*outer, low, *[0] * len(self.axes[len(cell) :])]
        self._store_taps(corner, (high - low) * self.band.slab)

        layout = Layout([True] * len(self.axes), [each.size for each in self.axes])
        start = layout.offset(corner) - self.axis.pad_begin
        self.tap_operands = [_InScratch(self.sources[0].tensor, layout, self.scratch[0], start)]
        self._pool(outer, first, stop)

    def lift(self, reducer: Reducer, loaded: Sequence[Expr], position: Expr | None) -> State:
        return reducer.lift(loaded[0], position)

    def _store_taps(self, corner: Sequence[Index], count: Index) -> None:
        nest, lanes = self.nest, self.nest.formula_lanes

        def step(done: Index) -> None:
            offsets = (x.layout.offset(corner) + done * x.layout.spans[-1] for x in self.sources)
            pairs = zip(self.sources, offsets, strict=True)
            loaded = [x.load(offset, -1, lanes, is_safe=False) for x, offset in pairs]
            (tap,) = self.evaluate([nest.pool.body], nest.input_reads, loaded)
            self.scratch[0].store(done + self.axis.pad_begin, (splat(tap, lanes),))

        for_each(0, count, step, lanes)

    def _pool(self, outer: Sequence[Index], first: Index, stop: Index) -> None:
        """The windows from `first` to `stop` on the axis after `outer`, and all on later ones."""
        if len(outer) == len(self.axes) - 2:
            return self.compute_run(CellRun(len(outer), [*outer, 0, 0], first, stop))
        count = self.axes[len(outer) + 1].outputs
        for_each(first, stop, lambda i: self._pool([*outer, i], 0, count))


def _band(nest: WindowNest) -> _Band | None:
    """Along the first axis where one fits, and where each tensor is whole or one number."""
    room = _BAND_BYTES * 8 // nest.pool.body.element.bits
    for number, axis in enumerate(nest.axes[:-1]):
        slab = math.prod(static_or(each.size, room + 1) for each in nest.axes[number + 1 :])
        spans = ({dim.runs_along(x.axes) for dim in nest.dims[number:]} for x in nest.input_reads)
        outputs = (room // slab - static_or(axis.extent, room + 1)) // axis.stride + 1
        # Neighbouring bands repeat the rows that they share, so a band needs several windows.
        least = 1 if axis.is_unpooled else min(static_or(axis.outputs, 4), 4)
        if outputs >= least and all(len(each) == 1 for each in spans):
            return _Band(number, min(outputs, static_or(axis.outputs, outputs)), slab)
        if not axis.is_unpooled:
            break
    return None
