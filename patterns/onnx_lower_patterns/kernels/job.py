"""A pass inside its dispatch: what a tap reads, and what is written for a vector of windows."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..ir.types import Element
from ..numerics.elementary import Elementary
from ..plans.terms import Read, Term, evaluate, reads_of
from ..targets.builtin.expr import (
    Expr,
    Index,
    State,
    as_expr,
    constant,
    constant_vector,
    exact_power,
    splat,
)
from ..targets.builtin.finishing import Site, finish
from ..targets.builtin.tensors import Tensor
from ..window.geometry import Axis
from ..window.reducer import Reducer
from ..window.size import clamp, flat_index, is_at_most, is_equal, is_static, static_or, volume
from .launcher import Workgroup
from .passes import Pass, Run
from .power import branching_power
from .vectors import guarded_load, iota, load, resized


@dataclass(frozen=True, eq=False)
class Operand:
    """A flat tensor, which is broadcast along the axes that it doesn't span."""

    tensor: Tensor
    spans: Sequence[bool]
    sizes: Sequence[Index]

    def offset(self, at: Sequence[Index]) -> Index:
        spanned = [i for i, spans in enumerate(self.spans) if spans]
        return flat_index([at[i] for i in spanned], [self.sizes[i] for i in spanned])

    def stride(self, axis: int) -> Index:
        later = [n for n, spans in zip(self.sizes, self.spans, strict=True) if spans]
        return volume(later[sum(self.spans[: axis + 1]) :]) if self.spans[axis] else 0


@dataclass(frozen=True, eq=False)
class Spot:
    """Where a vector of windows lies."""

    at: Sequence[Index]
    """The first window. The others follow it on the lane axis."""
    lanes: int
    room: Index
    """How many of them exist, at the most."""
    origin: Sequence[Index]
    """The coordinates that positions are counted from."""
    interior: int
    """The number of first axes on which all their taps lie inside the input."""


class Job:
    def __init__(
        self, work: Pass, runs: Sequence[Run], group: Workgroup, takes_quick_powers: bool
    ) -> None:
        self.work, self.runs, self.group = work, runs, group
        self.axes = [run.axis for run in runs]
        self.lane_axis = lane_axis(self.axes)
        self._power = branching_power if takes_quick_powers else exact_power
        count = len(group.sources) - len(work.after)
        reads: Sequence[Read | None] = work.before or [None] * count
        sizes, outputs = [axis.size for axis in self.axes], [axis.outputs for axis in self.axes]
        self.taps = self._operands(reads, group.sources[:count], sizes)
        self.extras = self._operands(work.after, group.sources[count:], outputs)

    def lift(self, reducer: Reducer, loaded: Sequence[Expr], position: Expr | None) -> State:
        """The state of a vector of taps, from a vector of each of `taps`."""
        if self.work.done:
            return tuple(loaded)
        (x,) = self.compute([self.work.plan.before], self.work.before, loaded, ())
        return reducer.lift(x, position)

    def fill(self) -> Expr | None:
        """The margin's, which reads only tensors of one element."""
        if (margin := self.work.plan.margin) is None:
            return None
        own = reads_of([margin.fill])
        pairs = list(zip(self.work.after, self.extras, strict=True))
        loaded = [next(x.tensor[[0]] for read, x in pairs if read.is_same(each)) for each in own]
        return self.compute([margin.fill], own, loaded, ())[0]

    def position_stride(self, axis: int) -> Index:
        """What a step along an axis adds to a tap's position."""
        run, sizes = self.runs[axis], self.group.sizes
        return 0 if run.is_unpooled else volume(sizes[len(sizes) + run.members[0] + 1 :])

    def store(self, reducer: Reducer, state: State, spot: Spot) -> None:
        if not self.work.left:
            state = self._finish(reducer, state, spot)
        offset = flat_index(spot.at, [axis.outputs for axis in self.axes])
        for output, result in zip(self.group.outputs, state, strict=True):
            output.store(offset, splat(result, spot.lanes), spot.room)

    def _finish(self, reducer: Reducer, state: State, spot: Spot) -> State:
        at, lanes = spot.at, spot.lanes

        def count(number: int, axis: Axis[Expr], with_padding: bool) -> Index:
            if number < spot.interior and not self.axes[number].is_unpooled:
                return axis.kernel
            if number == self.lane_axis:
                return counts_of(axis, at[number], lanes, with_padding)
            return axis.count(at[number], with_padding)

        def corner() -> list[Index]:
            coordinates: list[Index] = [0] * len(self.group.sizes)
            for number, run in enumerate(self.runs):
                own = at[number] if run.is_unpooled else spot.origin[number]
                if run.is_unpooled and number == self.lane_axis:
                    own = iota(lanes, Element.INDEX) + own
                for member in run.members:
                    coordinates[member] = own
            return coordinates

        plan, reads = self.work.plan, self.work.after
        loaded = [self._load_extra(operand, spot) for operand in self.extras]
        site = Site([run.windows for run in self.runs], count, corner, self.group.sizes)
        return self.compute(
            plan.after, reads, loaded, finish(plan, reducer, state, site, self.fill())
        )

    def _load_extra(self, operand: Operand, spot: Spot) -> Expr:
        offset, lanes, room = operand.offset(spot.at), spot.lanes, spot.room
        if not operand.spans[self.lane_axis]:
            return operand.tensor[[offset]]
        if isinstance(room, int):
            return resized(load(operand.tensor, offset, min(room, lanes)), lanes)
        return guarded_load(operand.tensor, offset, lanes)

    def compute(
        self, terms: Sequence[Term], reads: Sequence[Read], loaded: Sequence[Expr], pooled: State
    ) -> State:
        pairs = list(zip(reads, loaded, strict=True))
        return tuple(evaluate(terms, pairs, pooled, constant, self._power, Elementary.formula))

    def _operands(
        self, reads: Sequence[Read | None], tensors: Sequence[Tensor], sizes: Sequence[Index]
    ) -> list[Operand]:
        def spans(read: Read | None, run: Run) -> bool:
            return read is None or any(member in read.axes for member in run.members)

        return [
            Operand(tensor, [spans(read, run) for run in self.runs], sizes)
            for read, tensor in zip(reads, tensors, strict=True)
        ]


def lane_axis(axes: Sequence[Axis[Expr]]) -> int:
    """The axis along which neighbouring outputs lie."""
    several = [number for number, axis in enumerate(axes) if not is_equal(axis.outputs, 1)]
    return several[-1] if several else len(axes) - 1


def counts_of(axis: Axis[Expr], first: Index, lanes: int, with_padding: bool) -> Expr:
    """`Axis.count` for a vector of windows."""
    if isinstance(first, int) and is_static(axis.size):
        counts = [static_or(axis.count(first + lane, with_padding), 0) for lane in range(lanes)]
        return constant_vector(counts, Element.INT32)
    # Relative to the vector's first window, so that 32-bit lanes serve any size.
    span = lanes * axis.stride + axis.extent + axis.dilation
    if not axis.is_regular or not is_at_most(span, 2**31 - 1):
        return as_expr(axis.count(iota(lanes, Element.INDEX) + first, with_padding))
    starts = constant_vector([lane * axis.stride for lane in range(lanes)], Element.INT32)
    low, high = (
        as_expr(clamp(bound - axis.start(first), 0, span - axis.dilation), Element.INT32)
        for bound in axis.bounds(with_padding)
    )
    first_tap, stop = axis.taps_between(starts, low, high)
    return as_expr(stop - first_tap, Element.INT32)
