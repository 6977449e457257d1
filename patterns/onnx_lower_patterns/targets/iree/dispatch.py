"""Wraps a kernel in `flow.dispatch.workgroups`, which IREE compiles as it is written.

torch-mlir doesn't know IREE's dialects, so there these ops are unregistered.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...ir.bindings import create, create_op, ir
from ...ir.types import Element
from ...kernels.launcher import Buffer, Launch, Workgroup
from ...kernels.vectors import resized, transfer
from ...schedules.machine import CACHE_LINE_BYTES
from ..builtin.expr import Expr, Index, as_expr, shared_constants, splat
from ..builtin.tensors import Tensor, empty, run_time, static_part, tensor_type


@dataclass(frozen=True, eq=False)
class _Binding(Buffer):
    value: ir.Value

    def load(self, offset: Index) -> Expr:
        held = tensor_type([1], self.element)
        part = _access("load", [held], [self.value], self.length, offset, 1)
        return Tensor(part.result, self.element, [1])[[0]]

    def write(self, offset: Index, x: Expr, count: Index) -> None:
        # Each vector is stored by itself. When a result is unused, IREE deletes every op that
        # depends on its binding, and would take along a loop that carried it.
        _access("store", [], [_as_tensor(x, count).value, self.value], self.length, offset, count)


def dispatch(launch: Launch) -> list[Tensor]:
    if not ir.Context.current.is_registered_operation("flow.dispatch.workgroups"):
        ir.Context.current.allow_unregistered_dialects = True
    lengths = run_time([source.sizes[0] for source in launch.sources])
    result_lengths = run_time([length for length, _ in launch.results])
    # Each takes up push constants, so it is passed once.
    sizes = list(dict.fromkeys([*lengths, *result_lengths, *run_time(launch.sizes)]))
    arguments = [*(source.value for source in launch.sources), *sizes]
    op = create_op(
        "flow.dispatch.workgroups",
        [tensor_type([length], element) for length, element in launch.results],
        [run_time([launch.workgroups]), arguments, lengths, result_lengths],
        regions=2,
        tied_operands=ir.ArrayAttr.get([_index_attribute(-1)] * len(launch.results)),
    )
    access = "readwrite" if launch.reads_results else "writeonly"
    block = op.regions[0].blocks.append(
        *[_binding_type("readonly", source.value.type) for source in launch.sources],
        *[size.type for size in sizes],
        *[_binding_type(access, result.type) for result in op.results],
    )
    with ir.InsertionPoint(block), shared_constants():
        launch.body(_workgroup(launch, sizes, block))
        ir.Operation.create("flow.return")
    _count_workgroups(op.regions[1], launch.workgroups)
    return [Tensor(x, e, [n]) for x, (n, e) in zip(op.results, launch.results, strict=True)]


def _workgroup(launch: Launch, sizes: Sequence[ir.Value], block: ir.Block) -> Workgroup:
    """The launch's operands as the body sees them, which can't use values from outside."""
    arguments = iter(block.arguments)
    bindings = [next(arguments) for _ in launch.sources]
    copies = {size: Expr(next(arguments), Element.INDEX) for size in sizes}

    def inside(size: Index) -> Index:
        return size if isinstance(size, int) else copies[size.value]

    sources = [
        _load(binding, inside(source.sizes[0]), source.element)
        for binding, source in zip(bindings, launch.sources, strict=True)
    ]
    outputs = [_Binding(inside(n), element, next(arguments)) for n, element in launch.results]
    count = _grid("count")
    # Last first: what was written last before this dispatch is still in the cache.
    number = count - 1 - _grid("id")
    number = _pinning_widths(number, [*(x.element for x in sources), *(x.element for x in outputs)])
    return Workgroup(sources, outputs, [*map(inside, launch.sizes)], number, count, _on_the_stack)


def _count_workgroups(region: ir.Region, workgroups: Index) -> None:
    block = region.blocks.append(*[value.type for value in run_time([workgroups])])
    with ir.InsertionPoint(block):
        one = as_expr(1).value
        count = as_expr(workgroups).value if isinstance(workgroups, int) else block.arguments[0]
        ir.Operation.create("flow.return", operands=[count, one, one])


def _as_tensor(x: Expr, count: Index) -> Tensor:
    """The first `count` lanes. A run-time count costs a mask."""
    x = splat(x, x.lanes or 1)
    blank, is_known = empty([count], x.element).value, isinstance(count, int)
    written = resized(x, count) if isinstance(count, int) else x
    op = transfer("write", blank.type, [[written.value], [blank], [as_expr(0).value], []], is_known)
    return Tensor(op.result, x.element, [count])


def _on_the_stack(length: int, element: Element) -> tuple[ir.Value, Index]:
    """IREE can't parse torch-mlir's spelling of an `alignment`, so a line is found at run time."""
    width = max(element.bits // 8, 1)
    held = ir.MemRefType.get([length + CACHE_LINE_BYTES // width], element.builtin())
    memref = create_op("memref.alloca", [held], [[], []]).result
    address = create("memref.extract_aligned_pointer_as_index", ir.IndexType.get(), memref)
    return memref, (-Expr(address, Element.INDEX) & CACHE_LINE_BYTES - 1) // width


def _pinning_widths(number: Expr, elements: Sequence[Element]) -> Expr:
    """The same number, by way of a bitcast from each of these float types.

    IREE may narrow a kernel's floats but not its buffers, and would then read garbage. A bitcast of
    the narrowed float is invalid, so the compile fails instead. What is added is a sign bit of 0.
    """
    for wide, bits in ((Element.FLOAT32, Element.UINT32), (Element.FLOAT64, Element.UINT64)):
        if wide in elements:
            number = number + (number.to(wide).bitcast(bits) >> bits.bits - 1).to(Element.INDEX)
    return number


def _binding_type(access: str, held: ir.Type) -> ir.Type:
    return ir.Type.parse(f"!iree_tensor_ext.dispatch.tensor<{access}:{held}>")


def _index_attribute(number: int) -> ir.Attribute:
    return ir.IntegerAttr.get(ir.IndexType.get(), number)


def _grid(what: str) -> Expr:
    name = f"flow.dispatch.workgroup.{what}"
    return Expr(create(name, ir.IndexType.get(), dimension=_index_attribute(0)), Element.INDEX)


def _load(binding: ir.Value, length: Index, element: Element) -> Tensor:
    whole = _access("load", [tensor_type([length], element)], [binding], length, 0, length)
    return Tensor(whole.result, element, [length])


def _access(
    verb: str,
    results: list[ir.Type],
    operands: list[ir.Value],
    length: Index,
    offset: Index,
    size: Index,
) -> ir.Operation:
    """Loads or stores a slice of a binding. Bufferization turns it into a view of the buffer."""
    return create_op(
        f"iree_tensor_ext.dispatch.tensor.{verb}",
        results,
        [*([operand] for operand in operands), *(run_time([n]) for n in (length, offset, size, 1))],
        static_offsets=static_part([offset]),
        static_sizes=static_part([size]),
        static_strides=static_part([1]),
    )
