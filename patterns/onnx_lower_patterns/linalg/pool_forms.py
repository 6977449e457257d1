"""Four ways to write a pool with `linalg.generic`."""

import functools
import itertools
from collections.abc import Sequence

from ..control import State
from ..expr import Expr, as_expr
from ..formulas.fold import fold_window
from ..formulas.reducers import Place, Reducer
from ..meaning.geometry import Size, flat_index
from ..meaning.pool import Reduction
from ..types import Element
from .tensors import Tensor, crop, empty, generate, generic, index, is_empty, loop_dims, pad


def looped(reducer: Reducer, source: Tensor, unroll: int) -> list[Tensor]:
    """Each output loops over those of its taps that lie inside the input. No scratch is needed."""
    axes = reducer.axes

    def window() -> State:
        if is_empty(source.sizes):
            return reducer.identity()
        batch, channel, *windows = map(index, range(len(source.sizes)))

        def tap(at: Sequence[Size]) -> State:
            element = source[[batch, channel, *at]]
            return reducer.lift(element, lambda type: as_expr(flat_index(at, reducer.sizes), type))

        ranges = [axis.taps(w) for axis, w in zip(axes, windows, strict=True)]
        return fold_window(axes, windows, ranges, tap, reducer.identity(), reducer.merge, unroll)

    sizes, elements = _output_sizes(reducer, source), [r.element for r in reducer.pool.results]
    return generate(sizes, elements, lambda: reducer.finish(window(), _place(reducer, source)))


def reduced(reducer: Reducer, source: Tensor) -> list[Tensor]:
    """The usual form: a reduction over the windows of a padded input. For a max or an average."""
    axes, sizes = reducer.axes, _output_sizes(reducer, source)
    dims = loop_dims(len(sizes) + len(axes))
    outputs, taps = dims[: len(sizes)], dims[len(sizes) :]
    at = [
        tap if axis.is_whole else output * axis.stride + tap * axis.dilation
        for axis, output, tap in zip(axes, outputs[2:], taps, strict=True)
    ]
    padded = _padded(reducer, source)
    # Along an axis with one window, the tap's loop must span exactly what is left.
    used = [a.extent if a.outputs == 1 else n for a, n in zip(axes, padded.sizes[2:], strict=True)]
    cropped = crop(padded, [0] * len(sizes), [*sizes[:2], *used])
    inputs = [(cropped, [*outputs[:2], *at])]
    if not all(axis.is_whole for axis in axes):
        # It is never read, but gives the reduction's loops their sizes.
        inputs.append((empty([axis.kernel for axis in axes], source.element), taps))

    def step(x: Expr, *rest: Expr) -> State:
        state, tap = rest[-1:], reducer.lift(x, _no_position)
        if reducer.pool.reduction is Reduction.MAX:
            return (state[0].maximum(tap[0]),)  # The op that backends recognize.
        return reducer.merge(state, tap)

    (initial,) = generate(sizes, [reducer.compute], reducer.identity)
    (total,) = generic(len(dims), inputs, [(initial, outputs)], step)
    if reducer.pool.reduction is Reduction.MAX and total.element is source.element:
        return [total]

    def finish(*state: Expr) -> State:
        return reducer.finish(state, _place(reducer, source))

    return generate(sizes, [source.element], finish, [(total, outputs)])


def sliced(reducer: Reducer, source: Tensor) -> list[Tensor]:
    """Elementwise over one shifted slice of the padded input for each tap, which vectorizes well.

    For unit strides only: IREE's GPU backends fail on a strided slice between two fused ops.
    """
    sizes, padded = _output_sizes(reducer, source), _padded(reducer, source)
    shifts = itertools.product(*(range(0, axis.extent, axis.dilation) for axis in reducer.axes))
    inputs = [(crop(padded, [0, 0, *at], sizes), loop_dims(len(sizes))) for at in shifts]

    def window(*taps: Expr) -> State:
        return reducer.finish(_merged(reducer, taps), _place(reducer, source))

    return generate(sizes, [source.element], window, inputs)


def separated(reducer: Reducer, source: Tensor) -> list[Tensor]:
    """Like `sliced`, one axis at a time. For a max, whose partial results lose nothing."""

    def line(*taps: Expr) -> State:
        return (_merged(reducer, taps)[0].to(source.element),)

    partial = _padded(reducer, source)
    for dim, axis in enumerate(reducer.axes, start=2):
        sizes = [axis.outputs if d == dim else n for d, n in enumerate(partial.sizes)]
        shifts = range(0, axis.extent, axis.dilation)
        starts = [[shift if d == dim else 0 for d in range(len(sizes))] for shift in shifts]
        inputs = [(crop(partial, start, sizes), loop_dims(len(sizes))) for start in starts]
        (partial,) = generate(sizes, [source.element], line, inputs)
    return [partial]


def _merged(reducer: Reducer, taps: Sequence[Expr]) -> State:
    return functools.reduce(reducer.merge, (reducer.lift(x, _no_position) for x in taps))


def _output_sizes(reducer: Reducer, source: Tensor) -> list[Size]:
    return [*source.sizes[:2], *(axis.outputs for axis in reducer.axes)]


def _padded(reducer: Reducer, source: Tensor) -> Tensor:
    neutral = source.element.lowest if reducer.pool.reduction is Reduction.MAX else 0
    before = [0, 0, *(axis.pad_begin for axis in reducer.axes)]
    after = [0, 0, *(max(axis.reach, 0) for axis in reducer.axes)]
    return pad(source, before, after, neutral)


def _place(reducer: Reducer, source: Tensor) -> Place:
    """The place of the current output, inside a `generic`."""

    def counts() -> list[Size]:
        with_padding = reducer.pool.count_include_pad
        return [
            axis.kernel if axis.stays_inside(with_padding) else axis.count(index(i), with_padding)
            for i, axis in enumerate(reducer.axes, start=2)
        ]

    return Place(lambda: index(0) * source.sizes[1] + index(1), counts)


def _no_position(element: Element) -> Expr:
    raise TypeError("a pool with Indices takes the looped form")
