"""The skeleton of every kernel: a workgroup's loop over strips, and the way out to exact code.

A strip is some neighbouring outputs of one row. Its vector loads run past the ends of rows, and the
lanes that don't belong are masked afterwards. Only the strips at the two ends of the whole input,
and those on which a shortcut failed, take the slower path with guarded loads and the exact reducer.
"""

import abc
import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..control import State, for_each, when
from ..expr import Expr, as_expr, constant
from ..formulas.fold import fold_window
from ..formulas.reducers import Place, Reducer
from ..meaning.geometry import (
    Axis,
    Size,
    ceil_div,
    clamp,
    flat_index,
    is_one,
    is_static,
    maximum,
    unflatten_index,
)
from ..types import Element
from .dispatch import Output, Workgroup
from .reader import Reader
from .shortcuts import shortcut_for
from .vectors import guarded_load, load

UNROLLED_LOADS = 32


@dataclass(frozen=True)
class Strip:
    plane: Size
    row: Sequence[Size]
    """The output's coordinates on all spatial axes but the last."""
    first: Size
    """The coordinate of its first output on the last axis."""


class Kernel(abc.ABC):
    """A subclass says how a row is cut into strips, and reduces one."""

    lanes: int
    width: int
    """The number of outputs in a strip."""

    def __init__(self, reducer: Reducer, axes: Sequence[Axis]) -> None:
        self.reducer = reducer
        self.axes = axes
        *self.outer, self.inner = axes

    @abc.abstractmethod
    def columns(self, strip: Strip) -> tuple[Size, Size]:
        """The first column that a strip may load, and how many."""

    @abc.abstractmethod
    def reduce(self, strip: Strip, reader: Reader) -> list[State]:
        """The states of the strip's windows, in vectors that lie end to end."""

    @abc.abstractmethod
    def counts(self, strip: Strip, vector: int) -> Size:
        """The average's divisors along the last axis, for one of those vectors."""

    def fold_rows(
        self, strip: Strip, reader: Reader, row: Callable[[Size], State], vectors: int, loads: int
    ) -> list[State]:
        """Merges `row(its position in the plane)`, a bundle of `vectors`, over a window's rows."""

        def over(ranges: Sequence[tuple[Size, Size]]) -> State:
            return fold_window(
                self.outer,
                strip.row,
                ranges,
                lambda at: row(self._row_position(at)),
                reader.empty(vectors),
                reader.merge,
                max(reader.unroll // loads, 1),
            )

        pairs = list(zip(self.outer, strip.row, strict=True))

        def clipped() -> State:
            return over([axis.taps(window) for axis, window in pairs])

        kernels = [axis.kernel for axis in self.outer]
        inside = [axis.holds(window) for axis, window in pairs if not axis.stays_inside()]
        if not inside or not is_static(*kernels) or math.prod(kernels) * loads > reader.unroll:
            return reader.unpack(clipped())
        # Away from the borders the number of rows is a constant, and their loop unrolls.
        is_interior = functools.reduce(Expr.__and__, inside)
        return reader.unpack(when(is_interior, lambda: over([(0, k) for k in kernels]), clipped))

    def run(self, group: Workgroup, planes: Size) -> None:
        """Computes one workgroup's share of the rows or, if there is one axis, of the strips."""
        strips = ceil_div(self.inner.outputs, self.width)
        # A sheet is one run of what the workgroups share out.
        *stacked, per_sheet = [axis.outputs for axis in self.outer] or [strips]
        begin, end = group.share(planes * math.prod([*stacked, per_sheet]))

        def do_strip(plane: Size, row: Sequence[Size], number: Size) -> None:
            strip = Strip(plane, row, 0 if is_one(strips) else number * self.width)
            self._compute(group, strip)

        def do_sheet(sheet: Expr) -> None:
            plane, *leading = unflatten_index(sheet, stacked)

            def do_row(i: Expr) -> None:
                for_each(0, strips, functools.partial(do_strip, plane, [*leading, i]))

            first, stop = (clamp(bound - sheet * per_sheet, 0, per_sheet) for bound in (begin, end))
            if is_one(per_sheet):
                first, stop = 0, 1
            for_each(first, stop, do_row if self.outer else functools.partial(do_strip, plane, []))

        divisor = maximum(per_sheet, 1)
        for_each(begin // divisor, ceil_div(end, divisor), do_sheet)

    def _compute(self, group: Workgroup, strip: Strip) -> None:
        (source,) = group.sources
        plane_start = strip.plane * math.prod(axis.size for axis in self.axes)
        lowest, highest = self._loaded_range(strip)

        def attempt(reducer: Reducer, read: Callable[..., Expr], unroll: int) -> Expr:
            """Stores the strip, and says whether it must be done again."""
            reader = Reader(
                reducer,
                lambda at: read(source, plane_start + at, self.lanes),
                self.lanes,
                unroll,
                origin=lowest,
            )
            # Storing before the verdict keeps LLVM from holding every input until it is known.
            for vector, state in enumerate(self.reduce(strip, reader)):
                reader.inspect(state)
                counts = functools.partial(self._all_counts, strip, vector)
                results = reducer.finish(state, Place(lambda: strip.plane, counts, lowest))
                self._store(group.outputs, strip, vector, results)
            return reader.has_failed()

        def exact() -> State:
            attempt(self.reducer, guarded_load, unroll=1)
            return ()

        is_inside = (as_expr(plane_start + lowest) >= 0) & (
            as_expr(plane_start + highest) <= source.sizes[0]
        )
        (failed,) = when(
            is_inside,
            lambda: (attempt(shortcut_for(self.reducer), load, UNROLLED_LOADS),),
            lambda: (constant(1, Element.BOOL),),
        )
        when(failed, exact, tuple)

    def _loaded_range(self, strip: Strip) -> tuple[Size, Size]:
        """Bounds on the positions that a strip loads, relative to its plane."""
        top = self._row_position([a.start(w) for a, w in zip(self.outer, strip.row, strict=True)])
        height = self._row_position([axis.extent - 1 for axis in self.outer])
        first, count = self.columns(strip)
        return top + first, top + first + (height + count)

    def _row_position(self, at: Sequence[Size]) -> Size:
        return flat_index([*at, 0], [axis.size for axis in self.axes])

    def _all_counts(self, strip: Strip, vector: int) -> list[Size]:
        with_padding = self.reducer.pool.count_include_pad
        rows = [a.count(w, with_padding) for a, w in zip(self.outer, strip.row, strict=True)]
        return [*rows, self.counts(strip, vector)]

    def _store(self, outputs: Sequence[Output], strip: Strip, vector: int, results: State) -> None:
        sizes = [axis.outputs for axis in self.axes]
        start = flat_index([*strip.row, strip.first], sizes, strip.plane)
        room = self.inner.outputs - strip.first
        if is_static(self.inner.outputs) and self.inner.outputs % self.width == 0:
            room = self.width
        skipped = vector * self.lanes
        for output, result in zip(outputs, results, strict=True):
            output.store(start + skipped, result, room - skipped)
