"""The pools: as aten's own pooling ops where those are right, and from gathered taps elsewhere."""

from torch_mlir import ir

from ..meaning.geometry import Axis, is_static
from ..meaning.pool import read_pool
from ..node import Declined, Node
from ..options import Options
from ..types import Element
from .aten_pools import aten_pool, has_aten_pool
from .gathered_pools import gathered_pool, global_pool
from .tensor import as_results, operand, zeros

MAX_TAPS = 2**31 - 1
"""The limit on the taps of all windows along one axis. Some backends index with 32 bits."""


def lower_pool(node: Node, options: Options) -> list[ir.Value]:
    pool = read_pool(node)
    source = operand(node, 0)
    axes = pool.axes([source.size(axis) for axis in range(2, pool.input.rank)])
    if 0 in pool.output_shape:
        sizes = [source.size(0), source.size(1), *(axis.outputs for axis in axes)]
        return as_results(node, [zeros(sizes, result.element) for result in pool.results])

    # float32 holds every 8-bit and 16-bit value, and all backends pool it.
    x = source if source.element is Element.FLOAT64 else source.to(Element.FLOAT32)
    if pool.windows is None:
        results = [global_pool(pool, x, axes)]
    elif has_aten_pool(pool, axes):
        results = [aten_pool(pool, x, axes)]
    else:
        _check_taps(axes)
        results = gathered_pool(pool, x, axes)
    values, *indices = results
    if not source.element.is_float:
        values = values.to(Element.INT32)  # torch-mlir converts floats to uint8 as if signed.
    return as_results(node, [values.to(source.element), *indices])


def _check_taps(axes: list[Axis]) -> None:
    for number, axis in enumerate(axes, start=2):
        taps = axis.kernel * (axis.outputs if is_static(axis.outputs) else 1)
        if taps > MAX_TAPS:
            raise Declined(
                f"kernel_shape = {[each.kernel for each in axes]}: the torch target would gather "
                f"{taps} taps along axis {number}, past its limit of {MAX_TAPS}; "
                "use the linalg target"
            )
