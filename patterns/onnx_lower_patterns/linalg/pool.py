"""Chooses among four forms of a pool, of which `looped` takes any node."""

import math
from collections.abc import Sequence

from torch_mlir import ir

from ..formulas.fold import MAX_PLAIN_SUM
from ..formulas.reducers import Reducer, reducer_for
from ..meaning.geometry import Axis, has_modest_padding, is_static
from ..meaning.pool import Pool, Reduction, read_pool
from ..node import Node
from ..options import Options
from .pool_forms import looped, reduced, separated, sliced
from .tensors import Tensor, from_torch, is_empty, to_torch

_MAX_UNROLLED_TAPS = 32


def lower_pool(node: Node, options: Options) -> list[ir.Value]:
    pool = read_pool(node)
    source = from_torch(node, 0)
    return to_torch(node, emit_pool(pool, source, pool.axes(source.sizes[2:])))


def emit_pool(pool: Pool, source: Tensor, axes: Sequence[Axis]) -> list[Tensor]:
    reducer = reducer_for(pool, axes)
    # A fractional power is too long a formula to repeat for each tap.
    unroll = _MAX_UNROLLED_TAPS if pool.p == int(pool.p) else 1
    if not _can_pad(reducer, source):
        return looped(reducer, source, unroll)
    taps = math.prod(axis.kernel for axis in axes)
    if taps <= unroll and all(axis.stride == 1 for axis in axes) and not axes[-1].is_whole:
        return (separated if pool.reduction is Reduction.MAX else sliced)(reducer, source)
    is_short_sum = pool.reduction is Reduction.AVERAGE and taps <= MAX_PLAIN_SUM
    if pool.reduction is Reduction.MAX or is_short_sum:
        return reduced(reducer, source)
    return looped(reducer, source, unroll)


def _can_pad(reducer: Reducer, source: Tensor) -> bool:
    """Whether a padded copy of the input can stand in for it, and is not much larger."""
    if reducer.pool.with_indices or not is_static(*reducer.sizes) or is_empty(source.sizes):
        return False
    return has_modest_padding(reducer.axes)
