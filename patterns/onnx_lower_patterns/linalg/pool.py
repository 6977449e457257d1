"""Every pool as one `linalg.generic` that reads the unpadded input."""

from collections.abc import Sequence

from torch_mlir import ir

from ..control import State
from ..expr import as_expr
from ..formulas.fold import fold
from ..formulas.reducers import Place, Reducer, reducer_for
from ..meaning.geometry import Axis, Size
from ..meaning.pool import Pool, read_pool
from ..node import Node
from ..options import Options
from .tensors import Tensor, from_torch, generate, index, is_empty, to_torch


def lower_pool(node: Node, options: Options) -> list[ir.Value]:
    pool = read_pool(node)
    source = from_torch(node, 0)
    return to_torch(node, emit_pool(pool, source, pool.axes(source.sizes[2:])))


def emit_pool(pool: Pool, source: Tensor, axes: Sequence[Axis]) -> list[Tensor]:
    reducer = reducer_for(pool, axes)
    sizes = [*source.sizes[:2], *(axis.outputs for axis in axes)]

    def body() -> State:
        batch, channel, *windows = map(index, range(len(sizes)))
        if is_empty(source.sizes):
            state = reducer.identity()
        else:
            state = _reduce(reducer, source, axes, windows, [batch, channel], 0)
        pairs = list(zip(axes, windows, strict=True))
        place = Place(
            plane=batch * source.sizes[1] + channel,
            counts=lambda: [axis.count(w, pool.count_include_pad) for axis, w in pairs],
        )
        return reducer.finish(state, place)

    return generate(sizes, [result.element for result in pool.results], body)


def _reduce(
    reducer: Reducer,
    source: Tensor,
    axes: Sequence[Axis],
    windows: Sequence[Size],
    indices: list[Size],
    position: Size,
) -> State:
    """Loops over the taps that lie inside the input, along each remaining axis."""
    if not axes:
        return reducer.lift(source[indices], lambda element: as_expr(position, element))
    axis, start = axes[0], axes[0].start(windows[0])

    def tap(i: Size) -> State:
        at = start + i * axis.dilation
        inner = position * axis.size + at
        return _reduce(reducer, source, axes[1:], windows[1:], [*indices, at], inner)

    return fold(*axis.taps(windows[0]), axis.kernel, tap, reducer.identity(), reducer.merge)
