"""The kernel for a `Spread`. Columns that are a stride apart lie in neighbouring windows:

    shares, summed over the rows of windows:   a  b  c  d          kernel 3, stride 2
    phase 0, columns 0 2 4 6:                  a  a+b  b+c  c+d    taps 0 and 2
    phase 1, columns 1 3 5 7:                  a  b  c  d          tap 1

So each phase is a sum of shifted loads, and one shuffle interleaves the phases.
"""

from collections.abc import Sequence

from ..ir.types import Element
from ..numerics.value import select
from ..plans.backward import Spread
from ..targets.builtin.control import for_each
from ..targets.builtin.expr import Expr, Index, State, as_expr, constant
from ..targets.builtin.fold import fold_window
from ..window.geometry import Axis
from ..window.reducer import Place
from ..window.size import ceil_div, flat_index, static_or, unflatten_index, volume
from .job import counts_of
from .kernel import lanes_for, room_after
from .launcher import Workgroup
from .machine import vector_bits
from .vectors import guarded_load, joined, lanes_between, shuffle

_MAX_STRIDE = 8
_MAX_SHIFTS = 8


def fits_spread(plan: Spread) -> bool:
    last = plan.windows[-1]
    is_small = last.stride <= _MAX_STRIDE and last.extent <= _MAX_SHIFTS * last.stride
    return last.kernel is not None and is_small and plan.values.element.is_float


def run_spread(plan: Spread, group: Workgroup) -> None:
    """The group's sizes are those of the output, and then the numbers of windows."""
    sizes, counts = group.sizes[: len(plan.shape)], group.sizes[len(plan.shape) :]
    triples = zip(plan.windows, sizes, counts, strict=True)
    axes = [w.counted(size, size if w.is_unpooled else count) for w, size, count in triples]
    last = axes[-1]
    most = vector_bits(plan) // plan.average.compute.bits
    lanes = lanes_for(ceil_div(last.size, last.stride), most)

    def do_plane(number: Index) -> None:
        outer = unflatten_index(number, sizes[:-2])
        for_each(0, sizes[-2], lambda y: do_row([*outer, y]))

    def do_row(row: Sequence[Index]) -> None:
        def do_strip(first: Index) -> None:
            strip, column = _strip(plan, group, axes, row, first, lanes), first * last.stride
            room = room_after(column, last.size, lanes * last.stride)
            group.outputs[0].store(flat_index([*row, column], sizes), strip, room)

        for_each(0, ceil_div(last.size, last.stride), do_strip, lanes)

    for_each(*group.share(volume(sizes[:-2])), do_plane)


def _strip(
    plan: Spread,
    group: Workgroup,
    axes: Sequence[Axis[Expr]],
    row: Sequence[Index],
    first: Index,
    lanes: int,
) -> Expr:
    """The columns from `first` strides on."""
    *outer, last = axes
    average, (values,) = plan.average.on(plan.average.compute), group.sources
    # For each tap, how many windows back its shares lie, and their phase.
    taps = [
        divmod(k - static_or(last.pad_begin, 0), last.stride)
        for k in range(static_or(last.kernel, 0))
    ]
    shifts = sorted({shift for shift, _ in taps})

    def shares(windows: Sequence[Index], start: Index) -> Expr:
        def counts(with_padding: bool) -> list[Index]:
            pairs = zip(outer, windows, strict=True)
            found = [
                a.kernel if a.stays_inside(with_padding) else a.count(i, with_padding)
                for a, i in pairs
            ]
            if last.stays_inside(with_padding):
                return [*found, last.kernel]
            return [*found, counts_of(last, as_expr(start), lanes, with_padding)]

        x = guarded_load(
            values, as_expr(flat_index([*windows, start], [a.outputs for a in axes])), lanes
        )
        return average.finish((x.to(average.element),), Place(counts, list, list))[0]

    def add(a: State, b: State) -> State:
        return tuple(x + y for x, y in zip(a, b, strict=True))

    zero = constant(0, average.element, lanes)
    steps = [axis.transposed() for axis in outer]
    ranges = [step.taps(at) for step, at in zip(steps, row, strict=True)]

    def load(windows: Sequence[Index]) -> State:
        return tuple(shares(windows, first - shift) for shift in shifts)

    sums = fold_window(steps, row, ranges, load, (zero,) * len(shifts), add)
    phases = [zero] * last.stride
    for shift, phase in taps:
        inside = lanes_between(shift - first, last.outputs + shift - first, lanes)
        total = sums[shifts.index(shift)]
        phases[phase] += (
            total if inside is True else select(as_expr(inside, Element.BOOL), total, zero)
        )
    padded = [(phase,) for phase in phases] + [(zero,)] * (
        (1 << (last.stride - 1).bit_length()) - last.stride
    )
    wide = joined(padded)
    picks = [phase * lanes + lane for lane in range(lanes) for phase in range(last.stride)]
    return shuffle(wide, wide, picks)[0].to(values.element)
