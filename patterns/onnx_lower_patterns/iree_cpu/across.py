"""The kernel for small windows: each lane holds another output.

It merges a window's rows with contiguous loads, and then its columns with constant shuffles.
"""

import functools
from collections.abc import Sequence

from ..control import State
from ..expr import as_expr, constant_vector
from ..formulas.reducers import Reducer
from ..meaning.geometry import Axis, Size, ceil_div, clamp, is_static
from ..types import Element
from .kernel import Kernel, Strip
from .reader import Reader
from .vectors import lanes_between, shuffle

MAX_TAPS = 32
MAX_VECTORS = 16
"""The vectors of one input row that a strip may hold: as many as AVX2 has registers."""
_PARTIAL_ROW_VECTORS = 4
_VECTORS_AT_ONCE = 8
"""The rows of more would not merge within AVX2's registers."""
_MAX_SHIFTS = 64
"""Taps times output vectors in a strip, which bounds the size of the code."""


class AcrossWindows(Kernel):
    @staticmethod
    def fits(axis: Axis, lanes: int) -> bool:
        return (
            is_static(axis.kernel)
            and axis.kernel <= MAX_TAPS
            and _vectors_read(axis, lanes, lanes) <= MAX_VECTORS
        )

    def __init__(self, reducer: Reducer, axes: Sequence[Axis], lanes: int) -> None:
        super().__init__(reducer, axes)
        axis, self.lanes = self.inner, lanes
        most = _MAX_SHIFTS // axis.kernel
        self.is_whole_row = (
            is_static(axis.size)
            and axis.outputs <= most * lanes
            and _vectors_read(axis, axis.outputs, lanes) <= MAX_VECTORS
        )
        vectors = clamp(_PARTIAL_ROW_VECTORS // axis.stride, 1, most)
        self.width = axis.outputs if self.is_whole_row else vectors * lanes

    def columns(self, strip: Strip) -> tuple[Size, Size]:
        axis, lanes = self.inner, self.lanes
        if self.is_whole_row:
            used = clamp(axis.size + axis.reach, 1, axis.size)
            return 0, ceil_div(used, lanes) * lanes
        return axis.start(strip.first), _vectors_read(axis, self.width, lanes) * lanes

    def reduce(self, strip: Strip, reader: Reader) -> list[State]:
        axis, lanes = self.inner, self.lanes
        first, count = self.columns(strip)
        starts = [first + offset for offset in range(0, count, lanes)]
        size = ceil_div(len(starts), ceil_div(len(starts), _VECTORS_AT_ONCE))

        @functools.cache
        def merged(group: int) -> list[State]:
            some = starts[group * size :][:size]
            return self.fold_rows(
                strip,
                reader,
                lambda row: reader.read([row + start for start in some]),
                vectors=len(some),
                loads=len(some),
            )

        @functools.cache
        def column(i: int) -> State:
            """The merged rows at columns first + i * lanes onward, with padding as no element."""
            if not 0 <= i < len(starts):
                return reader.identity
            state = merged(i // size)[i % size]
            if axis.stays_inside() or (is_static(starts[i]) and starts[i] + lanes <= axis.size):
                return state
            inside = lanes_between(-starts[i], axis.size - starts[i], lanes)
            return reader.reducer.masked(inside, state)

        @functools.cache
        def phase(residue: int, i: int) -> State:
            """Vector i of every stride-th column, from column `residue` on."""
            picks = [lane * axis.stride + residue for lane in range(lanes)]
            state, held = column(i * axis.stride), [p if p < lanes else 0 for p in picks]
            for j in sorted({pick // lanes for pick in picks} - {0}):
                new = [
                    lanes + p % lanes if p // lanes == j else h
                    for p, h in zip(picks, held, strict=True)
                ]
                state, held = shuffle(state, column(i * axis.stride + j), new), list(range(lanes))
            return state

        def tap(vector: int, offset: int) -> State:
            steps, residue = divmod(offset, axis.stride)
            i, shift = divmod(vector * lanes + steps, lanes)
            if shift == 0:
                return phase(residue, i)
            return shuffle(phase(residue, i), phase(residue, i + 1), range(shift, shift + lanes))

        origin = -axis.pad_begin if self.is_whole_row else 0
        offsets = range(origin, origin + axis.extent, axis.dilation)
        return [
            functools.reduce(reader.reducer.merge, (tap(vector, offset) for offset in offsets))
            for vector in range(ceil_div(self.width, lanes))
        ]

    def counts(self, strip: Strip, vector: int) -> Size:
        axis, with_padding = self.inner, self.reducer.pool.count_include_pad
        first = strip.first + vector * self.lanes
        if axis.stays_inside(with_padding):
            return axis.kernel
        if self.is_whole_row:
            windows = range(first, first + self.lanes)
            return constant_vector([axis.count(w, with_padding) for w in windows], Element.INT32)
        # Relative to the vector's first window, so that 32-bit lanes serve any size.
        starts = constant_vector([i * axis.stride for i in range(self.lanes)], Element.INT32)
        low, high = (
            as_expr(clamp(bound - axis.start(first), 0, MAX_VECTORS * self.lanes), Element.INT32)
            for bound in axis.bounds(with_padding)
        )
        first_tap, stop = axis.taps_between(starts, low, high)
        return stop - first_tap


def _vectors_read(axis: Axis, outputs: int, lanes: int) -> int:
    return int(ceil_div((outputs - 1) * axis.stride + axis.extent, lanes))
