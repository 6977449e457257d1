"""Builtin tensors: the bridge from and to torch's, and `linalg.generic` over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch_mlir import ir
from torch_mlir.dialects import linalg, tensor

from ..control import State, require
from ..expr import Expr, as_expr, constant, create
from ..meaning.geometry import Size, is_static
from ..node import Node
from ..types import Element, TensorType


@dataclass(frozen=True, eq=False)
class Tensor:
    value: ir.Value
    element: Element
    sizes: Sequence[Size]

    def __getitem__(self, indices: Sequence[Size]) -> Expr:
        values = [as_expr(index).value for index in indices]
        return Expr(tensor.ExtractOp(self.value, values).result, self.element)


def tensor_type(sizes: Sequence[Size], element: Element) -> ir.Type:
    return TensorType(tuple(n if is_static(n) else None for n in sizes), element).builtin()


def run_time(sizes: Sequence[Size]) -> list[ir.Value]:
    return [size.value for size in sizes if not is_static(size)]


def is_empty(sizes: Sequence[Size]) -> bool:
    return any(is_static(size) and size == 0 for size in sizes)


def empty(sizes: Sequence[Size], element: Element) -> Tensor:
    mixed = [size if is_static(size) else size.value for size in sizes]
    return Tensor(tensor.EmptyOp(mixed, element.builtin()).result, element, sizes)


def pad(source: Tensor, before: Sequence[int], after: Sequence[int], number: float) -> Tensor:
    if not any([*before, *after]):
        return source
    sizes = [n + (lo + hi) for n, lo, hi in zip(source.sizes, before, after, strict=True)]
    filler = constant(number, source.element)
    op = tensor.PadOp(tensor_type(sizes, source.element), source.value, [], [], before, after)
    with ir.InsertionPoint(op.regions[0].blocks.append(*[ir.IndexType.get()] * len(sizes))):
        tensor.YieldOp(filler.value)
    return Tensor(op.result, source.element, sizes)


def crop(source: Tensor, offsets: Sequence[int], sizes: Sequence[Size]) -> Tensor:
    result_type = tensor_type(sizes, source.element)
    if result_type == source.value.type:
        return source
    strides = [1] * len(sizes)
    op = tensor.ExtractSliceOp(
        result_type, source.value, [], run_time(sizes), [], offsets, result_type.shape, strides
    )
    return Tensor(op.result, source.element, sizes)


def from_torch(node: Node, index: int) -> Tensor:
    source = node.operand_type(index)
    value = create("torch_c.to_builtin_tensor", source.builtin(), node.operands[index])
    sizes = [
        Expr(tensor.DimOp(value, as_expr(axis).value).result, Element.INDEX) if n is None else n
        for axis, n in enumerate(source.shape)
    ]
    return Tensor(value, source.element, sizes)


def to_torch(node: Node, results: Sequence[Tensor]) -> list[ir.Value]:
    """The replacements of the node's results, in their declared types."""
    values = [_to_declared(node, ours, node.op.results[i].type) for i, ours in enumerate(results)]
    left_out = node.op.results[len(results) :]
    return values + [create("torch.constant.none", result.type) for result in left_out]


def _to_declared(node: Node, ours: Tensor, torch_type: ir.Type) -> ir.Value:
    builtin = ir.UnrankedTensorType.get(ours.element.builtin())
    if declared := TensorType.of(torch_type):
        builtin = declared.builtin()
        for axis, (size, promised) in enumerate(zip(ours.sizes, declared.shape, strict=True)):
            if promised is not None and not is_static(size):
                require(size == promised, f"{node.operator}: axis {axis} is declared as {promised}")
    return create("torch_c.from_builtin_tensor", torch_type, cast(ours.value, builtin))


def cast(value: ir.Value, result_type: ir.Type) -> ir.Value:
    return value if value.type == result_type else tensor.CastOp(result_type, value).result


def index(axis: int) -> Expr:
    """The current iteration's coordinate, inside a `generic`."""
    return Expr(linalg.IndexOp(axis).result, Element.INDEX)


def loop_dims(count: int) -> list[ir.AffineExpr]:
    return [ir.AffineDimExpr.get(axis) for axis in range(count)]


Access = tuple[Tensor, Sequence[ir.AffineExpr]]
"""A tensor, and its indices in terms of the loops."""


def generic(
    loops: int, inputs: Sequence[Access], outputs: Sequence[Access], body: Callable[..., State]
) -> list[Tensor]:
    """A `linalg.generic`, reducing over the loops that its outputs lack.

    `body` takes an element of each input and then of each output.
    """
    accesses = [*inputs, *outputs]
    parallel = len(outputs[0][1])
    op = linalg.GenericOp(
        [output.value.type for output, _ in outputs],
        [source.value for source, _ in inputs],
        [output.value for output, _ in outputs],
        [ir.AffineMap.get(loops, 0, list(indices)) for _, indices in accesses],
        ["parallel"] * parallel + ["reduction"] * (loops - parallel),
    )
    elements = [operand.element for operand, _ in accesses]
    block = op.regions[0].blocks.append(*[element.builtin() for element in elements])
    with ir.InsertionPoint(block):
        linalg.YieldOp([x.value for x in body(*map(Expr, block.arguments, elements))])
    return [
        Tensor(result, output.element, output.sizes)
        for result, (output, _) in zip(op.results, outputs, strict=True)
    ]


def generate(
    sizes: Sequence[Size],
    elements: Sequence[Element],
    body: Callable[..., State],
    inputs: Sequence[Access] = (),
) -> list[Tensor]:
    """New tensors, each element of which `body` computes from an element of each input."""
    outputs = [empty(sizes, element) for element in elements]
    if is_empty(sizes):
        return outputs
    accesses = [(output, loop_dims(len(sizes))) for output in outputs]
    return generic(len(sizes), inputs, accesses, lambda *xs: body(*xs[: len(inputs)]))
