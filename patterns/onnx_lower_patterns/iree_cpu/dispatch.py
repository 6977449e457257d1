"""Wraps a kernel in `flow.dispatch.workgroups`, which IREE compiles as it is written.

torch-mlir doesn't know IREE's dialects, so these ops are unregistered and in generic form.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch_mlir import ir
from torch_mlir.dialects import tensor

from ..control import State, when
from ..expr import Expr, as_expr, create
from ..linalg.tensors import Tensor, run_time, tensor_type
from ..meaning.geometry import Size, is_static, minimum
from ..types import Element
from .vectors import as_tensor


@dataclass(frozen=True, eq=False)
class Output:
    """A flat result, as the workgroups see it."""

    binding: ir.Value
    length: Size

    def store(self, offset: Size, x: Expr, room: Size) -> None:
        """Writes the lanes of x, but no more than `room`.

        Each vector is stored by itself. When a result is unused, IREE deletes every op that depends
        on its binding, and would take along a loop that carried it.
        """

        def write(count: Size) -> State:
            part = as_tensor(x, count).value
            _access("store", [], [part, self.binding], self.length, offset, count)
            return ()

        def write_part() -> State:
            return when(room > 0, lambda: write(room), tuple)

        if is_static(room):
            write(minimum(room, x.lanes))
        else:
            when(room >= x.lanes, lambda: write(x.lanes), write_part)


@dataclass(frozen=True, eq=False)
class Workgroup:
    sources: Sequence[Tensor]
    outputs: Sequence[Output]
    sizes: Sequence[Size]
    number: Expr
    count: Expr

    def share(self, total: Size) -> tuple[Expr, Expr]:
        """This workgroup's half-open range of `total` pieces of work."""
        return total * self.number // self.count, total * (self.number + 1) // self.count


def dispatch(
    sources: Sequence[Tensor],
    output_length: Size,
    output_elements: Sequence[Element],
    sizes: Sequence[Size],
    workgroups: Size,
    body: Callable[[Workgroup], None],
) -> list[Tensor]:
    """Runs `body` once for each workgroup, from flat tensors to flat tensors.

    The body can't use values from outside, so it gets its own copy of `sizes`.
    """
    ir.Context.current.allow_unregistered_dialects = True
    lengths = [source.sizes[0] for source in sources]
    scalars = [output_length, *lengths, *sizes]
    operands = [
        run_time([workgroups]),
        [*(source.value for source in sources), *run_time(scalars)],
        run_time(lengths),
        run_time([output_length]) * len(output_elements),
    ]
    output_types = [tensor_type([output_length], element) for element in output_elements]
    untied = [ir.IntegerAttr.get(ir.IndexType.get(), -1)] * len(output_types)
    op = _create(
        "flow.dispatch.workgroups",
        output_types,
        operands,
        regions=2,
        tied_operands=ir.ArrayAttr.get(untied),
    )

    block = op.regions[0].blocks.append(
        *[_binding_type("readonly", source.value.type) for source in sources],
        *[value.type for value in run_time(scalars)],
        *[_binding_type("writeonly", output_type) for output_type in output_types],
    )
    with ir.InsertionPoint(block):
        arguments = iter(block.arguments)
        inputs = [(next(arguments), source.element) for source in sources]
        output_size, *inner = [
            size if is_static(size) else Expr(next(arguments), Element.INDEX) for size in scalars
        ]
        tensors = [Tensor(_load(x, n, e), e, [n]) for (x, e), n in zip(inputs, inner, strict=False)]
        outputs, count = [Output(binding, output_size) for binding in arguments], _grid("count")
        # Last first: what was written last before this dispatch is still in the cache.
        body(Workgroup(tensors, outputs, inner[len(sources) :], count - 1 - _grid("id"), count))
        ir.Operation.create("flow.return")

    block = op.regions[1].blocks.append(*[value.type for value in operands[0]])
    with ir.InsertionPoint(block):
        one = as_expr(1).value
        count = as_expr(workgroups).value if is_static(workgroups) else block.arguments[0]
        ir.Operation.create("flow.return", operands=[count, one, one])
    return [Tensor(r, e, [output_length]) for r, e in zip(op.results, output_elements, strict=True)]


def flatten(source: Tensor) -> Tensor:
    if not source.sizes:
        return _expand(source, [1], [])
    length, groups = math.prod(source.sizes), [list(range(len(source.sizes)))]
    if len(source.sizes) == 1:
        return source
    op = tensor.CollapseShapeOp(tensor_type([length], source.element), source.value, groups)
    return Tensor(op.result, source.element, [length])


def unflatten(flat: Tensor, sizes: Sequence[Size]) -> Tensor:
    return flat if len(sizes) == 1 else _expand(flat, sizes, [list(range(len(sizes)))])


def _expand(source: Tensor, sizes: Sequence[Size], groups: list[list[int]]) -> Tensor:
    result = tensor_type(sizes, source.element)
    op = tensor.ExpandShapeOp(result, source.value, groups, run_time(sizes), result.shape)
    return Tensor(op.result, source.element, sizes)


def _binding_type(access: str, held: ir.Type) -> ir.Type:
    return ir.OpaqueType.get("iree_tensor_ext", f"dispatch.tensor<{access}:{held}>")


def _grid(what: str) -> Expr:
    index = ir.IndexType.get()
    value = create(f"flow.dispatch.workgroup.{what}", index, dimension=ir.IntegerAttr.get(index, 0))
    return Expr(value, Element.INDEX)


def _load(binding: ir.Value, size: Size, element: Element) -> ir.Value:
    return _access("load", [tensor_type([size], element)], [binding], size, 0, size).result


def _access(
    verb: str,
    results: list[ir.Type],
    operands: list[ir.Value],
    length: Size,
    offset: Size,
    size: Size,
) -> ir.Operation:
    """Loads or stores a slice of a binding. Bufferization turns it into a view of the buffer."""

    def static(number: Size) -> ir.Attribute:
        return ir.DenseI64ArrayAttr.get(
            [number if is_static(number) else ir.ShapedType.get_dynamic_size()]
        )

    return _create(
        f"iree_tensor_ext.dispatch.tensor.{verb}",
        results,
        [*([operand] for operand in operands), *(run_time([n]) for n in (length, offset, size, 1))],
        static_offsets=static(offset),
        static_sizes=static(size),
        static_strides=static(1),
    )


def _create(
    name: str,
    results: list[ir.Type],
    operand_groups: list[list[ir.Value]],
    regions: int = 0,
    **attributes: ir.Attribute,
) -> ir.Operation:
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([len(g) for g in operand_groups])
    operands = [operand for group in operand_groups for operand in group]
    return ir.Operation.create(name, results, operands, attributes, regions=regions)
