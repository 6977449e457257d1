"""Wraps a kernel in a dispatch, which IREE compiles as it is written.

That is a `flow.dispatch.workgroups` in its place, or a `stream.executable` of the module. Equal
plans share an executable, and IREE's many passes over functions don't walk it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ...ir.bindings import create, create_op, ir
from ...ir.cleanup import erase_unused
from ...ir.iree_ops import allow_iree_ops, knows_executables
from ...ir.symbols import EXECUTABLES, Symbols
from ...ir.types import Element
from ...kernels.launcher import Buffer, Launch, Workgroup, last_first
from ...kernels.vectors import resized, transfer
from ...schedules.machine import CACHE_LINE_BYTES
from ..builtin.expr import Expr, Index, as_expr, shared_constants, splat
from ..builtin.tensors import Tensor, empty, run_time, static_part, tensor_type

_Dialect = Literal["flow", "stream"]
"""That of a kernel in its place, or that of one in an executable."""


@dataclass(frozen=True, eq=False)
class _Binding(Buffer):
    value: ir.Value

    def whole(self) -> Tensor:
        held = tensor_type([self.length], self.element)
        loaded = _access("load", [held], [self.value], self.length, 0, self.length)
        return Tensor(loaded.result, self.element, [self.length])

    def load(self, offset: Index) -> Expr:
        held = tensor_type([1], self.element)
        part = _access("load", [held], [self.value], self.length, offset, 1)
        return Tensor(part.result, self.element, [1])[[0]]

    def write(self, offset: Index, x: Expr, count: Index) -> None:
        # Each vector is stored by itself. When a result is unused, IREE deletes every op that
        # depends on its binding, and would take along a loop that carried it.
        _access("store", [], [_as_tensor(x, count).value, self.value], self.length, offset, count)


def dispatch(launch: Launch) -> list[Tensor]:
    allow_iree_ops(ir.Context.current)
    lengths = run_time([source.sizes[0] for source in launch.sources])
    result_lengths = run_time([length for length, _ in launch.results])
    # Each takes up push constants, so it is passed once.
    sizes = list(dict.fromkeys([*lengths, *result_lengths, *run_time(launch.sizes)]))
    arguments = [*(source.value for source in launch.sources), *sizes]
    results = [tensor_type([length], element) for length, element in launch.results]
    operands = [run_time([launch.workgroups]), arguments, lengths, result_lengths]
    untied = ir.ArrayAttr.get([_index_attribute(-1)] * len(results))
    if (symbols := EXECUTABLES.get()) and knows_executables(ir.Context.current):
        entry = ir.ArrayAttr.get([_executable(symbols, launch, sizes)])
        op = create_op("flow.dispatch", results, operands, entry_points=entry, tied_operands=untied)
    else:
        op = create_op("flow.dispatch.workgroups", results, operands, 2, tied_operands=untied)
        _build_body(op.regions[0], launch, sizes, "flow")
        _count_workgroups(op.regions[1], launch.workgroups, "flow")
    return [Tensor(x, e, [n]) for x, (n, e) in zip(op.results, launch.results, strict=True)]


def _executable(symbols: Symbols, launch: Launch, sizes: Sequence[ir.Value]) -> ir.Attribute:
    """Adds one to the module, and gives its entry point."""
    name = symbols.free_name(f"onnx_lower.{launch.name.replace('-', '_')}")
    # torch-mlir sees no symbol table here, and would rename a reference of the same name with it.
    entry = name.removeprefix("onnx_lower.")
    named = {"sym_name": ir.StringAttr.get(entry)}
    own = {"sym_name": ir.StringAttr.get(name), "sym_visibility": ir.StringAttr.get("private")}
    executable = ir.Operation.create("stream.executable", [], [], own, regions=1, ip=False)
    with ir.InsertionPoint(executable.regions[0].blocks.append()):
        exported = {**named, "function_ref": ir.FlatSymbolRefAttr.get(entry)}
        export = ir.Operation.create("stream.executable.export", [], [], exported, regions=1)
        module = ir.Operation.create("builtin.module", regions=1)
        ir.Operation.create("stream.executable.end")
    _count_workgroups(export.regions[0], launch.workgroups, "stream")
    with ir.InsertionPoint(module.regions[0].blocks.append()):
        function = ir.Operation.create("func.func", [], [], named, regions=1)
    block = _build_body(function.regions[0], launch, sizes, "stream")
    signature = ir.FunctionType.get([argument.type for argument in block.arguments], [])
    function.attributes["function_type"] = ir.TypeAttr.get(signature)
    erase_unused(block)
    symbols.annotate(executable)
    symbols.add(executable, is_shared=False)
    return ir.SymbolRefAttr.get([name, entry])


def _build_body(
    region: ir.Region, launch: Launch, sizes: Sequence[ir.Value], dialect: _Dialect
) -> ir.Block:
    """The body can't use values from outside. It gets the sources, the sizes, and the results."""
    access = "readwrite" if launch.reads_results else "writeonly"
    tensors = [*((x.sizes[0], x.element) for x in launch.sources), *launch.results]
    first = len(launch.sources)
    types = [
        _binding_type("readonly" if number < first else access, tensor_type([length], element))
        for number, (length, element) in enumerate(tensors)
    ]
    taken = types if dialect == "flow" else [ir.Type.parse("!stream.binding")] * len(types)
    block = region.blocks.append(*taken[:first], *(size.type for size in sizes), *taken[first:])
    bindings = list(block.arguments)
    copies = {size: Expr(bindings.pop(first), Element.INDEX) for size in sizes}

    def inside(size: Index) -> Index:
        return size if isinstance(size, int) else copies[size.value]

    def bound(binding: ir.Value, held: ir.Type, length: Index, element: Element) -> _Binding:
        if binding.type != held:
            operands = binding, as_expr(0).value, *run_time([inside(length)])
            binding = create("stream.binding.subspan", held, *operands)
        return _Binding(inside(length), element, binding)

    with ir.InsertionPoint(block), shared_constants():
        buffers = [bound(x, t, *each) for x, t, each in zip(bindings, types, tensors, strict=True)]
        sources = [each.whole() for each in buffers[:first]]
        count = _grid(dialect, "count")
        turn = as_expr(last_first(_grid(dialect, "id"), count))
        number = _pinning_widths(turn, [x.element for x in buffers])
        inner_sizes = [*map(inside, launch.sizes)]
        launch.body(Workgroup(sources, buffers[first:], inner_sizes, number, count, _on_the_stack))
        ir.Operation.create("flow.return" if dialect == "flow" else "func.return")
    return block


def _count_workgroups(region: ir.Region, workgroups: Index, dialect: _Dialect) -> None:
    block = region.blocks.append(*[value.type for value in run_time([workgroups])])
    with ir.InsertionPoint(block):
        one = as_expr(1).value
        count = as_expr(workgroups).value if isinstance(workgroups, int) else block.arguments[0]
        ir.Operation.create(f"{dialect}.return", operands=[count, one, one])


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


def _grid(dialect: _Dialect, what: str) -> Expr:
    name = f"{dialect}.dispatch.workgroup.{what}"
    return Expr(create(name, ir.IndexType.get(), dimension=_index_attribute(0)), Element.INDEX)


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
