"""Check at run time that a matrix product broadcasts no dynamic size.

torch-mlir's lowering of MatMul and Einsum takes such sizes to be equal, and reads past the end of
the smaller operand if one of them is 1. For elementwise operators it can add this check itself.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from torch_mlir import ir

_MATRIX_OPERANDS = {
    "onnx.MatMul": (0, 1),
    "onnx.MatMulInteger": (0, 1),
    "onnx.QLinearMatMul": (0, 3),
}
_SIZES = re.compile(r"!torch\.vtensor<\[(.*?)\]")


class _Axis(NamedTuple):
    tensor: ir.Value
    position: int
    size: str


def check_products(module: ir.Module) -> None:
    """Put a `torch.runtime.assert` before each product, for each pair of sizes in doubt."""
    module.operation.walk(_check)


def _check(op: ir.Operation) -> ir.WalkResult:
    alike: dict[str | int, list[_Axis]] = defaultdict(list)
    for tensor, term in _terms(op):
        for label, axis in _labelled_axes(tensor, term):
            if axis.size != "1":
                alike[label].append(axis)
    for axes in alike.values():
        for first, second in itertools.pairwise(axes):
            if "?" in (first.size, second.size):
                _assert_equal(op, first, second)
    return ir.WalkResult.ADVANCE


def _terms(op: ir.Operation) -> list[tuple[ir.Value, str]]:
    """Each factor, with its axes in the notation of Einsum."""
    name = op.attributes["name"].value if op.name == "torch.operator" else ""
    if name == "onnx.Einsum":
        factors = op.attributes["torch.onnx.equation"].value.replace(" ", "").partition("->")[0]
        return list(zip(op.operands, factors.split(","), strict=False))
    factors = [op.operands[index] for index in _MATRIX_OPERANDS.get(name, ())]
    return list(zip(factors, ("...ab", "...cd"), strict=False))


def _labelled_axes(tensor: ir.Value, term: str) -> Iterator[tuple[str | int, _Axis]]:
    """The axes under an ellipsis are numbered from the right, as they broadcast."""
    ranked = _SIZES.match(str(tensor.type))
    sizes = re.findall(r"\?|\d+", ranked[1]) if ranked else []
    before, _, after = term.partition("...")
    labels: list[str | int] = [*before, *range(len(before + after) - len(sizes), 0), *after]
    for position, (label, size) in enumerate(zip(labels, sizes, strict=False)):
        yield label, _Axis(tensor, position, size)


def _assert_equal(op: ir.Operation, *axes: _Axis) -> None:
    with op.context, op.location, ir.InsertionPoint(op):
        equal = _create("torch.aten.eq.int", "!torch.bool", *map(_size, axes))
        message = ir.StringAttr.get(
            f"mismatched size for broadcast in {op.attributes['name'].value}"
        )
        ir.Operation.create(
            "torch.runtime.assert", operands=[equal], attributes={"message": message}
        )


def _size(axis: _Axis) -> ir.Value:
    position = ir.IntegerAttr.get(ir.IntegerType.get_signless(64), axis.position)
    constant = _create("torch.constant.int", "!torch.int", value=position)
    return _create("torch.aten.size.int", "!torch.int", axis.tensor, constant)


def _create(name: str, result: str, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    return ir.Operation.create(name, [ir.Type.parse(result)], list(operands), attributes).result
