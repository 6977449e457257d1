"""The kernel for tiny planes of a known size: some whole planes lie end to end in registers.

    two planes of 2x4:     | a b c d  e f g h | i j k l  m n o p |      windows of 2x2
    rows merged:           | ae bf cg dh  im jn ko lp |
    columns merged:        | aebf cgdh  imjn kolp |

Along each axis in turn, a tap of all windows is gathered with constant shuffles.
"""

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...ir.types import Element
from ...schedules.schedule import Tiling
from ...schedules.windows import WindowNest
from ...targets.builtin.expr import Expr, Index, State, constant_vector
from ...targets.builtin.finishing import identity, masked
from ...targets.builtin.fold import merge_tree
from ...window.geometry import Axis
from ...window.reducer import Reducer
from ...window.size import ceil_div, is_at_most, is_static, static_or
from ..bounds import loads_within, overlapping
from ..fallback import Condition
from ..grid import CellRun
from ..vectors import Place, gathered, place_among
from .attempt import Attempt
from .kernel import WindowKernel, WindowVector

_MAX_VECTORS = 8
_MAX_TAPS = 48
"""Of all vectors along all axes. With the one above, it bounds the size of the code."""
_MAX_PLANES = 16


class FlatPlanes(WindowKernel):
    @classmethod
    def choose(cls, nest: WindowNest) -> Tiling | None:
        """Its tile is the planes of a cell."""
        outer, lanes = _outer_rank(nest.axes), nest.register_lanes
        plane = nest.axes[outer:]
        if not outer or not plane or not nest.is_only_stage or nest.exact.has_positions:
            return None
        if not all(x.is_regular and is_static(x.size) for x in plane):
            return None
        if not is_at_most(plane[-1].outputs, lanes // 2) or nest.exact.compute.bits < 32:
            return None  # A row has enough windows for the lanes, or the shuffles would be slow.
        reads = (*nest.input_reads, *nest.output_reads)
        spans = [[dim.runs_along(read.axes) for dim in nest.dims[outer - 1 :]] for read in reads]
        if any(len(set(each[1:])) > 1 for each in spans):
            return None
        are_flat = all(len(set(each)) == 1 for each in spans)
        most = min(static_or(nest.axes[outer - 1].size, 1), _MAX_PLANES) if are_flat else 1
        costs = {
            n: _taps(plane, n, lanes) / n for n in range(1, most + 1) if _fits(plane, n, lanes)
        }
        return Tiling(lanes, min(costs, key=costs.__getitem__)) if costs else None

    def grid(self) -> list[Index]:
        *outer, planes = (axis.size for axis in self.axes[: _outer_rank(self.axes)])
        return [*outer, ceil_div(planes, self.tiling.tile)]

    def compute_run(self, run: CellRun) -> None:
        self.fast_then_exact(
            run,
            lambda number: self._attempt(self.nest.fast, run.cell(number)),
            lambda number: self.compute(run.cell(number)),
        )

    def compute(self, cell: Sequence[Index]) -> None:
        self._attempt(self.nest.exact, cell)

    def _attempt(self, reducer: Reducer, cell: Sequence[Index]) -> Condition:
        *outer, number = cell
        count, plane = self.tiling.tile, self.axes[len(cell) :]
        first = overlapping(number * count, self.axes[len(outer)].size, count)
        corner, shapes = [*outer, first, *[0] * len(plane)], _shapes(plane, count)
        starts, lanes = loads_within(math.prod(shapes[0]), math.prod(shapes[0]), self.lanes)
        attempt = Attempt(self, reducer, lanes, 1, corner)
        vectors = attempt.unpack(attempt.read(corner, starts))
        for depth, axis in enumerate(plane):
            if not axis.is_unpooled:
                taps = _sources(shapes[depth], depth + 1, axis)
                vectors = self._pooled(reducer, vectors, starts, taps)
                starts = list(range(0, len(vectors) * self.lanes, self.lanes))
        attempt.store_line(iter(vectors), corner, math.prod(shapes[-1]))
        return attempt.has_failed()

    def count_taps(
        self, windows: WindowVector, number: int, axis: Axis[Expr], with_padding: bool
    ) -> Index:
        later = math.prod(static_or(each.outputs, 0) for each in self.axes[number + 1 :])
        first, outputs = static_or(windows.at[-1], 0), static_or(axis.outputs, 0)
        own = ((first + lane) // later % outputs for lane in range(windows.lanes))
        counts = [static_or(axis.count(window, with_padding), 0) for window in own]
        return constant_vector(counts, Element.INT32)

    def _pooled(
        self, reducer: Reducer, vectors: Sequence[State], starts: Sequence[int], taps: np.ndarray
    ) -> list[State]:
        """`taps` is what `_sources` gives, and `starts` has the first element of each vector."""
        lanes, held = self.lanes, vectors[0][0].lanes or 0

        def tap(sources: list[int]) -> State:
            if max(sources) < 0:
                return identity(reducer, lanes)
            places: list[Place] = [None if i < 0 else place_among(starts, held, i) for i in sources]
            spare = lanes - len(sources)
            state = gathered(vectors.__getitem__, places + [None] * spare)
            inside = [i >= 0 for i in sources] + [True] * spare
            return masked(reducer, all(inside) or constant_vector(inside, Element.BOOL), state)

        parts = (taps[:, i : i + lanes].tolist() for i in range(0, taps.shape[1], lanes))
        return list(map(functools.partial(merge_tree, reducer.merge, tap), parts))


def _outer_rank(axes: Sequence[Axis[Any]]) -> int:
    return next((number for number, axis in enumerate(axes) if not axis.is_unpooled), len(axes))


def _shapes(plane: Sequence[Axis[Any]], count: int) -> list[list[int]]:
    """Of so many planes at first, and after each axis."""
    sizes = [static_or(axis.size, 0) for axis in plane]
    outputs = [static_or(axis.outputs, 0) for axis in plane]
    return [[count, *outputs[:done], *sizes[done:]] for done in range(len(plane) + 1)]


def _sources(shape: Sequence[int], number: int, axis: Axis[Any]) -> np.ndarray:
    """For each tap along one axis and each result, the element that it takes, or -1 for padding."""
    elements = np.arange(math.prod(shape)).reshape(shape)
    pads = [(0, 0)] * len(shape)
    pads[number] = (0, 1)
    padded = np.pad(elements, pads, constant_values=-1)
    starts = np.array([axis.start(window) for window in range(static_or(axis.outputs, 0))])
    taps = (starts + tap * axis.dilation for tap in range(static_or(axis.kernel, 0)))
    return np.array([padded.take(at.clip(-1, shape[number]), number).ravel() for at in taps])


def _taps(plane: Sequence[Axis[Any]], count: int, lanes: int) -> int:
    """The vectors that it loads and gathers for so many planes."""
    loaded, *vectors = (-(-math.prod(shape) // lanes) for shape in _shapes(plane, count))
    pairs = zip(plane, vectors, strict=True)
    return loaded + sum(static_or(axis.kernel, 0) * n for axis, n in pairs if not axis.is_unpooled)


def _fits(plane: Sequence[Axis[Any]], count: int, lanes: int) -> bool:
    largest = max(map(math.prod, _shapes(plane, count)))
    return largest <= _MAX_VECTORS * lanes and _taps(plane, count, lanes) <= _MAX_TAPS
