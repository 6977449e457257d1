"""window/geometry.py against what windows mean, for all sizes, kernels, strides and pads."""

import pytest
from symbolic import Dynamic, Refuted, Static, assume, iff, implies, prove, within

from onnx_lower_patterns.window.geometry import AdaptiveAxis, Axis, Window
from onnx_lower_patterns.window.reducer import Place

KINDS = [Static, Dynamic]
MODES = ["floor", "ceil", "SAME_UPPER", "SAME_LOWER"]


def any_window(mode):
    steps = [Static.named(name, 1) for name in ("kernel", "stride", "dilation")]
    if mode.startswith("SAME"):
        return Window(*steps, auto_pad=mode)
    pads = Static.named("pad_begin", 0), Static.named("pad_end", 0)
    return Window(*steps, *pads, ceil_mode=mode == "ceil")


def any_axis(kind):
    """With any number of windows, so that what holds here holds under every rule for it."""
    if kind == "whole":
        return Window(kernel=None).over(Dynamic.named("size", 0))
    if kind == "unpooled":
        return Window().over(Dynamic.named("size", 0))
    steps = [Static.named(name, 1) for name in ("kernel", "stride", "dilation")]
    size, outputs = kind.named("size", 0), kind.named("outputs", 0)
    return Axis(size, outputs, *steps, Static.named("pad_begin", 0), Static.named("pad_end", 0))


def one_of(count, name):
    number = Dynamic.named(name)
    assume(within(0, number, count))
    return number


def coordinate(axis, window, tap):
    return window * axis.stride + tap * axis.dilation - axis.pad_begin


def span(window):
    return (window.kernel - 1) * window.dilation + 1


def output_count(kind):
    window, size, w = any_window("floor"), kind.named("size", 0), Dynamic.named("w", 0)
    fits = w * window.stride + span(window) <= window.pad_begin + size + window.pad_end
    outputs = window.over(size).outputs
    yield "there is a window wherever one fits", iff(w < outputs, fits) & (outputs >= 0)


def ceil_mode(kind):
    window, size, w = any_window("ceil"), kind.named("size", 0), Dynamic.named("w", 0)
    outputs = window.over(size).outputs

    def is_needed(w):
        """The window before it stops short of the padding's end."""
        return (w - 1) * window.stride + span(window) < window.pad_begin + size + window.pad_end

    starts_in_time = w * window.stride < window.pad_begin + size
    exists = is_needed(w) & (is_needed(w + 1) | starts_in_time)
    yield "only a last window that starts past the input is dropped", iff(w < outputs, exists)
    yield "the count is not negative", outputs >= 0


def same_padding(kind, mode):
    window, size, w = any_window(mode), kind.named("size", 0), Dynamic.named("w", 0)
    axis = window.over(size)
    yield "a window for each stride", iff(w < axis.outputs, w * window.stride < size)
    lacking = (axis.outputs - 1) * window.stride + span(window) - size
    total = axis.pad_begin + axis.pad_end
    yield "the least padding", implies(lacking >= 0, total == lacking)
    yield "none if none is needed", implies(lacking < 0, total == 0)
    surplus = (axis.pad_end - axis.pad_begin) * (1 if mode == "SAME_UPPER" else -1)
    yield "the odd one on its side", within(0, surplus, 2)
    yield "neither is negative", (axis.pad_begin >= 0) & (axis.pad_end >= 0)


def taps(kind, with_padding):
    axis = any_axis(kind)
    w, t = one_of(axis.outputs, "w"), Dynamic.named("t")
    low, high = (-axis.pad_begin, axis.size + axis.pad_end) if with_padding else (0, axis.size)
    first, stop = axis.taps(w, with_padding)
    is_inside = within(0, t, axis.kernel) & within(low, coordinate(axis, w, t), high)
    yield "exactly the taps inside", iff(within(first, t, stop), is_inside)
    count = axis.count(w, with_padding)
    yield "their number", (count == stop - first) & (count >= 0)


def interior(kind):
    axis, w = any_axis(kind), Dynamic.named("w")
    first, stop = axis.interior()
    start, last = coordinate(axis, w, 0), coordinate(axis, w, axis.kernel - 1)
    is_inside = within(0, w, axis.outputs) & (start >= 0) & (last < axis.size)
    yield "exactly the windows inside", iff(within(first, w, stop), is_inside)
    yield "a range of windows", (first >= 0) & (first <= stop) & (stop <= axis.outputs)


def padding(kind, mode):
    axis = any_window(mode).over(kind.named("size", 0))
    w, (before, after) = one_of(axis.outputs, "w"), axis.padding()
    first, last = coordinate(axis, w, 0), coordinate(axis, w, axis.kernel - 1)
    yield "each window lies in the padded input", (first >= -before) & (last < axis.size + after)
    if axis.stays_inside(with_padding=True):
        yield "none overhangs", last < axis.size + axis.pad_end
    if axis.stays_inside():
        yield "none leaves the input", (first >= 0) & (last < axis.size)


def never_empty(kind, mode):
    window, size = any_window(mode), kind.named("size", 0)
    if window.is_never_empty(size if kind is Static else None):
        axis = window.over(size)
        w = one_of(axis.outputs, "w")
        tap = (-coordinate(axis, w, 0)).maximum(0)
        holds = within(0, tap, axis.kernel) & within(0, coordinate(axis, w, tap), size)
        yield "each window holds an element", holds


def keeps_size(mode):
    window, size = any_window(mode), Dynamic.named("size", 0)
    if window.keeps_size:
        yield "as many windows as elements", window.over(size).outputs == size


def covered():
    window, outputs = any_window("floor"), Dynamic.named("outputs", 1)
    size = window.covered(outputs)
    assume(size >= 1)
    yield "it has so many windows", window.over(size).outputs == outputs
    yield "a smaller size has fewer", window.over(size - 1).outputs < outputs


def cropped(kind):
    wide, before, after = any_axis(kind), Static.named("before", 0), Static.named("after", 0)
    size = kind.named("stored", 0)
    assume(wide.size == before + size + after)
    axis, w, t = wide.cropped_to(size, before, after), Dynamic.named("w"), Dynamic.named("t")
    yield "the same windows", (axis.outputs == wide.outputs) & (axis.kernel == wide.kernel)
    yield "the same taps", coordinate(axis, w, t) == coordinate(wide, w, t) - before
    yield "over the stored elements", axis.size == size
    yield "the same end", axis.size + axis.pad_end == wide.size + wide.pad_end - before


def interleaved():
    axis, depth = any_axis(Dynamic), Static.named("depth", 1)
    assume(axis.stride == 1)
    both, w, t = axis.interleaved(depth), Dynamic.named("w"), Dynamic.named("t")
    lane = one_of(depth, "lane")
    at, flat = coordinate(axis, w, t), coordinate(both, w * depth + lane, t)
    yield "the same element", (flat == at * depth + lane) & (both.kernel == axis.kernel)
    assume(flat == at * depth + lane, Dynamic.named("at") == at)
    at = Dynamic.named("at")
    flat = at * depth + lane
    yield "inside alike", iff(within(0, flat, both.size), within(0, at, axis.size))
    padded = [within(-a.pad_begin, x, a.size + a.pad_end) for a, x in ((both, flat), (axis, at))]
    yield "on the padding alike", iff(*padded)
    exists = within(0, w * depth + lane, both.outputs)
    yield "the same windows", iff(exists, within(0, w, axis.outputs))


def covering(kind):
    axis = any_axis(kind)
    w, x = one_of(axis.outputs, "w"), one_of(axis.size, "x")
    first, stop = axis.covering(x)
    encloses = within(coordinate(axis, w, 0), x, coordinate(axis, w, axis.kernel - 1) + 1)
    yield "exactly the windows around it", iff(within(first, w, stop), encloses)
    yield "all of them exist", (first >= 0) & (stop <= axis.outputs)
    yield "no more than the bound", stop - first <= axis.most_covering


def adaptive(kind):
    n, m = kind.named("size", 1), kind.named("outputs", 1)
    axis = AdaptiveAxis.of(n, m)
    w, x = one_of(m, "w"), one_of(n, "x")
    start, count = axis.start(w), axis.count(w)
    overlaps = (x * m < (w + 1) * n) & (w * n < (x + 1) * m)
    yield "the elements that its share touches", iff(within(start, x, start + count), overlaps)
    yield "inside the input", (start >= 0) & (start + count <= n)
    yield "from 1 tap to the bound", within(1, count, axis.kernel + 1)
    first, stop = axis.covering(x)
    yield "exactly the windows that hold it", iff(within(first, w, stop), overlaps)
    yield "all of them exist", (first >= 0) & (stop <= m)
    yield "no more than the bound", stop - first <= axis.most_covering


@pytest.mark.parametrize("parts", range(1, 12))
def test_adaptive_windows_become_regular_only_where_they_are(parts):
    for size in range(1, 50):
        axis = Window(kernel=None, parts=parts).settled(size).over(size)
        found = [(axis.start(w), axis.start(w) + axis.count(w)) for w in range(axis.outputs)]
        assert found == [(w * size // parts, -(-(w + 1) * size // parts)) for w in range(parts)]
        assert axis.is_regular or size % parts


def divisor(kinds, monkeypatch):
    # What `Place` asks of a target's values. Here no type rounds or overflows.
    monkeypatch.setattr(Dynamic, "element", None, raising=False)
    monkeypatch.setattr(Dynamic, "to", lambda x, element: x, raising=False)
    monkeypatch.setattr(Dynamic, "like", lambda x, number: x * 0 + number, raising=False)
    a, b, c = counts = [kind.named(f"count_{i}", 0) for i, kind in enumerate(kinds)]
    found = Place(lambda with_padding: counts, list, list).divisor(Dynamic.named("sum"))
    yield "the number of taps", implies((a > 0) & (b > 0) & (c > 0), found == a * b * c)
    yield "never zero", found >= 1


AXES = [*KINDS, "whole", "unpooled"]
THEOREMS = [
    *[(theorem, kind) for theorem in (output_count, ceil_mode, cropped) for kind in KINDS],
    *[(same_padding, kind, mode) for kind in KINDS for mode in MODES[2:]],
    *[(taps, kind, with_padding) for kind in AXES for with_padding in (False, True)],
    *[(interior, kind) for kind in AXES],
    *[(each, kind, mode) for each in (never_empty, padding) for kind in KINDS for mode in MODES],
    *[(keeps_size, mode) for mode in MODES],
    *[(theorem, kind) for theorem in (covering, adaptive) for kind in KINDS],
    (covered,),
    (interleaved,),
]


def label(parts):
    return "-".join(getattr(part, "__name__", str(part)) for part in parts)


@pytest.mark.parametrize("theorem", THEOREMS, ids=label)
def test_geometry(theorem):
    prove(*theorem)


@pytest.mark.parametrize("kinds", [[Static] * n + [Dynamic] * (3 - n) for n in range(4)], ids=label)
def test_the_divisor(kinds, monkeypatch):
    prove(divisor, kinds, monkeypatch)


@pytest.mark.parametrize(
    ("fault", "theorem"),
    [
        ((Window, "candidates", "self.stride - 1 if", "self.stride if"), (ceil_mode, Dynamic)),
        ((Window, "over", "(size + begin) + 1", "(size + begin)"), (ceil_mode, Static)),
        ((Window, "over", "total // 2", "(total + 1) // 2"), (same_padding, Static, "SAME_UPPER")),
        (
            (Window, "is_never_empty", "< self.extent", "<= self.extent"),
            (never_empty, Static, "floor"),
        ),
        ((Axis, "taps_between", "high - start", "high - start + 1"), (taps, Dynamic, False)),
        (
            (Axis, "stays_inside", "is_at_most(self.reach, 0)", "is_at_most(self.reach, 1)"),
            (interior, Static),
        ),
    ],
)
def test_a_planted_off_by_one_is_refuted(plant, fault, theorem):
    plant(*fault)
    with pytest.raises(Refuted):
        prove(*theorem)
