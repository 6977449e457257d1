"""Chooses between the two kernels and `linalg`, and launches the kernel."""

import math
from collections.abc import Sequence

from torch_mlir import ir

from ..formulas.reducers import reducer_for
from ..linalg.pool import emit_pool
from ..linalg.tensors import from_torch, is_empty, to_torch
from ..meaning.geometry import Axis, Size, is_static
from ..meaning.pool import Pool, read_pool
from ..node import Node
from ..options import Options
from .across import AcrossWindows
from .along import AlongWindow
from .dispatch import Workgroup, dispatch, flatten, unflatten
from .kernel import Kernel
from .machine import vector_bits, workgroups_for


def lower_pool(node: Node, options: Options) -> list[ir.Value]:
    pool = read_pool(node)
    source = from_torch(node, 0)
    axes = pool.axes(source.sizes[2:])
    bits = vector_bits(options)
    if is_empty(source.sizes) or _choose_kernel(pool, axes, bits) is None:
        return to_torch(node, emit_pool(pool, source, axes))

    def body(group: Workgroup) -> None:
        batch, channels, *spatial = group.sizes
        kernel = _choose_kernel(pool, pool.axes(spatial), bits)
        assert kernel  # The choice depends on static sizes alone.
        kernel.run(group, batch * channels)

    flat, output_sizes = flatten(source), [*source.sizes[:2], *(axis.outputs for axis in axes)]
    length = math.prod(output_sizes)
    moved = (flat.sizes[0] + length) * (source.element.bits // 8)
    workgroups = workgroups_for(moved)
    elements = [result.element for result in pool.results]
    results = dispatch([flat], length, elements, source.sizes, workgroups, body)
    return to_torch(node, [unflatten(result, output_sizes) for result in results])


def _choose_kernel(pool: Pool, axes: Sequence[Axis], bits: int) -> Kernel | None:
    reducer = reducer_for(pool, axes)
    if pool.p != int(pool.p):
        return None  # A power function for every tap would make the kernel huge.
    axes = _with_long_rows(axes)
    axis = axes[-1]
    lanes = bits // max(reducer.compute.bits, 32 if pool.with_indices else 16)
    is_single = is_static(axis.outputs) and axis.outputs == 1
    if not is_single and AcrossWindows.fits(axis, _lanes_for(axis.outputs, lanes)):
        return AcrossWindows(reducer, axes, _lanes_for(axis.outputs, lanes))
    if AlongWindow.fits(axis):
        return AlongWindow(reducer, axes, _lanes_for(axis.kernel, lanes))
    return None


def _lanes_for(count: Size, most: int) -> int:
    """No more lanes than it takes to hold `count` elements, but at least a 128-bit vector's."""
    return min(most, max(4, 1 << (count - 1).bit_length())) if is_static(count) else most


def _with_long_rows(axes: Sequence[Axis]) -> list[Axis]:
    """The same windows, with trailing axes that one window holds whole made into one."""
    *rest, last = axes
    while rest and last.is_whole:
        if rest[-1].is_whole:
            last = Axis.whole(rest.pop().size * last.size)
        elif is_static(last.size) and last.size == 1:
            last = rest.pop()
        else:
            break
    return [*rest, last]
