"""The kernel for wide windows, such as a Global pool's: all lanes work on one output."""

from collections.abc import Sequence

from ..control import State
from ..formulas.fold import fold
from ..formulas.reducers import Reducer
from ..meaning.geometry import Axis, Size, is_static
from .kernel import Kernel, Strip
from .reader import Reader
from .vectors import lanes_between, shuffle


class AlongWindow(Kernel):
    width = 1

    @staticmethod
    def fits(axis: Axis) -> bool:
        return axis.dilation == 1

    def __init__(self, reducer: Reducer, axes: Sequence[Axis], lanes: int) -> None:
        super().__init__(reducer, axes)
        self.lanes = lanes

    def columns(self, strip: Strip) -> tuple[Size, Size]:
        return self.inner.start(strip.first), self.inner.kernel + self.lanes

    def reduce(self, strip: Strip, reader: Reader) -> list[State]:
        axis, lanes = self.inner, self.lanes
        first, stop = axis.taps(strip.first)
        start, full = axis.start(strip.first) + first, (stop - first) // lanes
        rest = stop - first - full * lanes

        def row(position: Size) -> State:
            def vector(i: Size) -> State:
                return reader.read([position + start + i * lanes])

            most, empty = axis.kernel // lanes, reader.empty(1)
            bundle = fold(0, full, most, vector, empty, reader.merge, reader.unroll)
            if is_static(rest) and rest == 0:
                return bundle
            tail = reader.read([position + start + full * lanes], lanes_between(0, rest, lanes))
            return tail if bundle is empty else reader.merge(bundle, tail)

        loads = full + 1 if is_static(full) else reader.unroll
        (state,) = self.fold_rows(strip, reader, row, vectors=1, loads=loads)
        while lanes > 1:
            lanes //= 2
            halves = (shuffle(state, state, range(i, i + lanes)) for i in (0, lanes))
            state = reader.reducer.merge(*halves)
        return [state]

    def counts(self, strip: Strip, vector: int) -> Size:
        return self.inner.count(strip.first, self.reducer.pool.count_include_pad)
