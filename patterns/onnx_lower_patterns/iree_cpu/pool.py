"""Chooses between the two kernels and `linalg`, and launches the kernel."""

import functools
import math
from collections.abc import Sequence

import numpy as np
from torch_mlir import ir
from torch_mlir.dialects import tensor

from ..control import State
from ..expr import Expr
from ..formulas.reducers import reducer_for
from ..linalg.pool import emit_pool
from ..linalg.tensors import Tensor, from_torch, is_empty, tensor_type, to_torch
from ..meaning.geometry import Axis, Size, clamp, is_static
from ..meaning.pool import Pool, read_pool
from ..node import Node
from ..options import Options
from .across import AcrossWindows
from .along import AlongWindow
from .dispatch import dispatch
from .kernel import Kernel

_WORKGROUP_BYTES = 128 * 1024
_MAX_WORKGROUPS = 256


def lower_pool(node: Node, options: Options) -> list[ir.Value]:
    pool = read_pool(node)
    source = from_torch(node, 0)
    axes = pool.axes(source.sizes[2:])
    vector_bits = options.vector_bits or _host_vector_bits()
    if is_empty(source.sizes) or _choose_kernel(pool, axes, vector_bits) is None:
        return to_torch(node, emit_pool(pool, source, axes))

    def body(flat: Tensor, outputs: State, sizes: Sequence[Size], *workgroup: Expr) -> State:
        kernel = _choose_kernel(pool, pool.axes(sizes[2:]), vector_bits)
        assert kernel  # The choice depends on static sizes alone.
        return kernel.run(flat, outputs, sizes[0] * sizes[1], *workgroup)

    flat, output_sizes = _flatten(source), [*source.sizes[:2], *(axis.outputs for axis in axes)]
    length = math.prod(output_sizes)
    moved = (flat.sizes[0] + length) * (source.element.bits // 8)
    workgroups = clamp(moved // _WORKGROUP_BYTES, 1, _MAX_WORKGROUPS)
    elements = [result.element for result in pool.results]
    results = dispatch(flat, length, elements, source.sizes, workgroups, body)
    return to_torch(node, [_unflatten(result, output_sizes) for result in results])


def _choose_kernel(pool: Pool, axes: Sequence[Axis], vector_bits: int) -> Kernel | None:
    reducer = reducer_for(pool, axes)
    if pool.p != int(pool.p):
        return None  # A power function for every tap would make the kernel huge.
    axes = _with_long_rows(axes)
    axis = axes[-1]
    lanes = vector_bits // max(reducer.compute.bits, 32 if pool.with_indices else 16)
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


def _flatten(source: Tensor) -> Tensor:
    length = math.prod(source.sizes)
    groups = [list(range(len(source.sizes)))]
    op = tensor.CollapseShapeOp(tensor_type([length], source.element), source.value, groups)
    return Tensor(op.result, source.element, [length])


def _unflatten(flat: Tensor, sizes: Sequence[Size]) -> Tensor:
    op = tensor.ExpandShapeOp(
        tensor_type(sizes, flat.element),
        flat.value,
        [list(range(len(sizes)))],
        [size.value for size in sizes if not is_static(size)],
        [size if is_static(size) else ir.ShapedType.get_dynamic_size() for size in sizes],
    )
    return Tensor(op.result, flat.element, sizes)


@functools.cache
def _host_vector_bits() -> int:
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    features = {*simd.get("baseline", ()), *simd.get("found", ())}
    if features & {"X86_V4", "AVX512_SKX"}:
        return 512
    return 256 if features & {"X86_V3", "AVX2"} else 128
