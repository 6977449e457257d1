"""A load without a guard stays inside the input.

The kernels get an input whose axes are laid end to end, row-major.
"""

from unittest.mock import Mock

import pytest
from symbolic import Dynamic, Refuted, Static, assume, implies, prove, within
from test_geometry_proofs import KINDS, any_axis, any_window, coordinate, label, one_of

import onnx_lower_patterns.targets  # noqa: F401  (It imports the kernels, which need it first.)
from onnx_lower_patterns.kernels import bounds
from onnx_lower_patterns.kernels.windows import along
from onnx_lower_patterns.window.geometry import Axis
from onnx_lower_patterns.window.size import clamp, flat_index


def coordinates_inside(rank):
    sizes = [Dynamic.named(f"size_{i}", 0) for i in range(rank)]
    at = [one_of(size, f"at_{i}") for i, size in enumerate(sizes)]
    total = 1
    for depth in range(rank):  # An axis at a time, which the solver can follow.
        total = total * sizes[depth]
        is_inside = within(0, flat_index(at[: depth + 1], sizes[: depth + 1]), total)
        yield "coordinates inside give an offset inside", is_inside
        assume(is_inside)


def rows_of_windows(rank):
    """Any axes, a window on each but the last, and the coordinates of one of its taps."""
    axes, rows, at = [], [], []
    for i in range(rank - 1):
        steps = [Static.named(f"{name}_{i}", 1) for name in ("kernel", "stride", "dilation")]
        size, pad = Dynamic.named(f"size_{i}", 0), Static.named(f"pad_{i}", 0)
        axes.append(axis := Axis(size, Dynamic.named(f"outputs_{i}"), *steps, pad))
        rows.append(row := Dynamic.named(f"row_{i}", 0))
        at.append(coordinate(axis, row, one_of(axis.kernel, f"tap_{i}")))
    axes.append(Axis(Dynamic.named("width", 0), Dynamic.named("outputs")))
    return axes, rows, at


def strip_across(rank):
    """across.py loads `count` columns of a window's rows if `loaded_range` lies in the input."""
    axes, rows, at = rows_of_windows(rank)
    first, count = Dynamic.named("first"), Static.named("count", 1)
    lowest, highest = bounds.loaded_range(axes, rows, first, count)
    offset = flat_index([*at, first + one_of(count, "column")], [axis.size for axis in axes])
    yield "each load lies in the range", within(lowest, offset, highest)


def rows_without_a_branch(kind):
    """attempt.py tests a row's coordinate only where `may_leave` says so."""
    window, size = any_window("ceil"), kind.named("size", 0)
    axis, tap = window.over(size), Static.named("tap", 0)
    assume(tap < axis.kernel)
    at, (before, after) = (
        coordinate(axis, one_of(axis.outputs, "w"), tap),
        bounds.may_leave(axis, tap),
    )
    yield "it is not before the input", before or at >= 0
    yield "it is not after the input", after or at < size


def vectors_across():
    axis, width, lanes = any_axis(Dynamic), Static.named("width", 1), Static.named("lanes", 1)
    first, loaded = Dynamic.named("first", 0), bounds.vectors_read(axis, width, lanes) * lanes
    at = coordinate(axis, first + one_of(width, "w"), one_of(axis.kernel, "t"))
    yield "the vectors hold every tap", within(0, at - axis.start(first), loaded)


def segments():
    total, length = Dynamic.named("total", 0), Static.named("length", 1)
    count = bounds.segment_count(total, length)
    number = one_of(count, "number")
    low, high = bounds.segment(number, total, length)
    yield "inside the line", (low >= 0) & (low <= high) & (high <= total)
    yield "no shorter than the length, or the line", high - low >= total.minimum(length)
    yield "from the start", implies(number == 0, low == 0)
    yield "to the end", implies(number == count - 1, high == total)
    following, _ = bounds.segment(number + 1, total, length)
    yield "without a gap", implies(number < count - 1, following == high)


def vectors_of_channels():
    """channels.py steps through a segment that is at least a vector long, once past its end."""
    low, high, lanes = Dynamic.named("low", 0), Dynamic.named("high"), Static.named("lanes", 1)
    assume(high - low >= lanes)
    step, channel = Dynamic.named("step", low), Dynamic.named("channel")
    first = bounds.overlapping(step, high, lanes)
    yield "each lane is a channel", within(low, first + one_of(lanes, "lane"), high)
    is_due = within(step, channel, high) & (channel < step + lanes)
    yield "none is skipped", implies(is_due, within(first, channel, first + lanes))


def tiles_of_windows(kind):
    """channels.py takes a tile at a time from a segment's part of the interior, if one fits."""
    axis, tile = any_axis(kind), Static.named("tile", 1)
    begin = Dynamic.named("begin", 0)
    first, stop = (clamp(bound, begin, Dynamic.named("end", begin)) for bound in axis.interior())
    assume(stop - first >= tile)
    window = bounds.overlapping(Dynamic.named("step", first), stop, tile) + one_of(tile, "w")
    at = coordinate(axis, window, one_of(axis.kernel, "t"))
    yield "each column is inside", within(0, at, axis.size) & within(0, window, axis.outputs)


class Done(Exception):
    pass


def vectors_along(kind, window_kind, lanes, monkeypatch):
    """Runs the kernel itself, on one row, with a stand-in that notes its loads."""
    axis, loads = any_axis(kind), []
    assume(axis.dilation == 1)
    window = window_kind.named("w", 0)
    assume(window < axis.outputs)

    def read(at, is_safe=lambda operand: True, inside=(0, lanes)):
        loads.append((at[-1], is_safe(None), inside))

    def fold_rows(windows, row, **settings):
        row([])
        raise Done

    def fold(first, stop, most, tap, *others):
        runs.append(within(first, number, stop))
        tap(number)

    number, runs = Dynamic.named("i"), []
    monkeypatch.setattr(along, "fold", fold)
    monkeypatch.setattr(along, "lanes_between", lambda first, stop, lanes: (first, stop))
    strip = Mock(read=read, fold_rows=fold_rows, unroll=1)
    with pytest.raises(Done):
        along.AlongWindow._reduce(Mock(axes=[axis], lanes=lanes), strip, [window])
    start, lane = coordinate(axis, window, 0), one_of(lanes, "lane")
    for (first, is_unguarded, kept), is_run in zip(loads, [*runs, True], strict=False):
        at = first + lane
        if is_unguarded:
            yield "it is inside the row", implies(is_run, within(0, at, axis.size))
        is_tap = within(0, at, axis.size) & within(start, at, start + axis.kernel)
        yield (
            "a lane that counts is a tap",
            implies(is_run & within(kept[0], lane, kept[1]), is_tap),
        )


THEOREMS = [
    (coordinates_inside, 5),
    *[(strip_across, rank) for rank in (1, 2, 3, 4)],
    (rows_without_a_branch, Static),
    (rows_without_a_branch, Dynamic),
    (vectors_across,),
    (segments,),
    (vectors_of_channels,),
    *[(tiles_of_windows, kind) for kind in KINDS],
]


@pytest.mark.parametrize("theorem", THEOREMS, ids=label)
def test_bounds(theorem):
    prove(*theorem)


@pytest.mark.parametrize("most", [4, 16, 64])
def test_the_loads_of_a_whole_row_stay_within_it(most):
    for size in range(1, 4 * most):
        for used in {1, size // 2 + 1, size}:
            starts, lanes = bounds.loads_within(size, used, most)
            loaded = {start + lane for start in starts for lane in range(lanes)}
            assert set(range(used)) <= loaded <= set(range(size))


@pytest.mark.parametrize(
    "kinds", [(Static, Static), (Static, Dynamic), (Dynamic, Dynamic), ("whole", Static)], ids=label
)
def test_the_kernel_along_a_window(kinds, monkeypatch):
    prove(vectors_along, *kinds, 8, monkeypatch)


@pytest.mark.parametrize(
    ("fault", "theorem"),
    [
        (("loaded_range", "axis.extent - 1", "axis.extent - 2"), (strip_across, 2)),
        (("may_leave", "axis.extent - 1", "axis.extent"), (rows_without_a_branch, Static)),
        (("overlapping", "stop - width", "stop - width + 1"), (vectors_of_channels,)),
        (("segment", "number + 2", "number + 1"), (segments,)),
    ],
)
def test_a_planted_off_by_one_is_refuted(plant, fault, theorem):
    plant(bounds, *fault)
    with pytest.raises(Refuted):
        prove(*theorem)
