"""Runs a kernel in an `scf.parallel` over its workgroups, which writes to new buffers.

    %buffer = memref.alloc
    scf.parallel (%workgroup) { ... vector.store to %buffer }
    %result = bufferization.to_tensor %buffer restrict writable

Upstream lowers that loop to threads or to a plain loop, and its deallocation frees the buffers.
"""

from dataclasses import dataclass

from ...ir.bindings import create, create_op, ir
from ...ir.types import Element
from ...kernels.launcher import Buffer, Launch, Workgroup, last_first
from ...kernels.vectors import lanes_between, resized
from ...schedules.machine import CACHE_LINE_BYTES
from ...window.size import is_equal, static_or
from ..builtin.expr import Expr, Index, as_expr, shared_constants, splat
from ..builtin.tensors import Tensor, run_time, tensor_type


@dataclass(frozen=True, eq=False)
class _MemRef(Buffer):
    value: ir.Value

    def load(self, offset: Index) -> Expr:
        x = create("memref.load", self.element.builtin(), self.value, as_expr(offset).value)
        return Expr(x, self.element)

    def write(self, offset: Index, x: Expr, count: Index) -> None:
        place = [self.value, as_expr(offset).value]
        if x.lanes is None:
            ir.Operation.create("memref.store", [], [x.value, *place])
        elif isinstance(count, int):
            ir.Operation.create("vector.store", [], [resized(x, count).value, *place])
        else:
            mask = splat(as_expr(lanes_between(0, count, x.lanes), Element.BOOL), x.lanes)
            ir.Operation.create("vector.maskedstore", [], [*place, mask.value, x.value])


def in_parallel_loop(launch: Launch) -> list[Tensor]:
    buffers = [_MemRef(n, element, _allocate(n, element)) for n, element in launch.results]
    count = as_expr(launch.workgroups)

    def run(number: Index) -> None:
        with shared_constants():
            launch.body(Workgroup(launch.sources, buffers, launch.sizes, number, count, _scratch))

    if is_equal(launch.workgroups, 1):
        run(as_expr(0))
    else:
        bounds = [[as_expr(bound).value] for bound in (0, count, 1)]
        loop = create_op("scf.parallel", [], [*bounds, []], regions=1)
        block = loop.regions[0].blocks.append(ir.IndexType.get())
        with ir.InsertionPoint(block):
            run(last_first(Expr(block.arguments[0], Element.INDEX), count))
            ir.Operation.create("scf.reduce")
    return [_as_tensor(buffer) for buffer in buffers]


def _scratch(length: int, element: Element) -> tuple[ir.Value, Index]:
    """On the heap: in a plain loop, the stack would grow with every workgroup."""
    return _allocate(length, element), 0


def _allocate(length: Index, element: Element) -> ir.Value:
    size = static_or(length, ir.ShapedType.get_dynamic_size())
    held = ir.MemRefType.get([size], element.builtin())
    alignment = ir.IntegerAttr.get(Element.INT64.builtin(), CACHE_LINE_BYTES)
    return create_op("memref.alloc", [held], [run_time([length]), []], alignment=alignment).result


def _as_tensor(buffer: _MemRef) -> Tensor:
    held, yes = tensor_type([buffer.length], buffer.element), ir.UnitAttr.get()
    value = create("bufferization.to_tensor", held, buffer.value, restrict=yes, writable=yes)
    return Tensor(value, buffer.element, [buffer.length])
