"""Every pool as one `linalg.generic` that reads the unpadded input."""

from collections.abc import Sequence

from torch_mlir import ir

from ..control import State
from ..expr import as_expr
from ..formulas.fold import fold_window
from ..formulas.reducers import Place, reducer_for
from ..meaning.geometry import Axis, Size, flat_index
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

        def tap(at: Sequence[Size]) -> State:
            element = source[[batch, channel, *at]]
            return reducer.lift(element, lambda type: as_expr(flat_index(at, reducer.sizes), type))

        state = reducer.identity()
        if not is_empty(source.sizes):
            state = fold_window(axes, windows, tap, state, reducer.merge)
        pairs = list(zip(axes, windows, strict=True))
        place = Place(
            plane=batch * source.sizes[1] + channel,
            counts=lambda: [axis.count(w, pool.count_include_pad) for axis, w in pairs],
        )
        return reducer.finish(state, place)

    return generate(sizes, [result.element for result in pool.results], body)
