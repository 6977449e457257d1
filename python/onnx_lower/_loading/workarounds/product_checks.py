"""Check at run time that a matrix product broadcasts no dynamic size.

torch-mlir's lowering of MatMul and Einsum takes such sizes to be equal, and reads past the end of
the smaller operand if one of them is 1. For elementwise operators it can add this check itself.
"""

import itertools
from collections import defaultdict

from torch_mlir import ir

from onnx_lower_patterns.ir.node import Node
from onnx_lower_patterns.ir.torch_ops import assert_equal, size_of
from onnx_lower_patterns.ir.types import TensorType

_MATRIX_OPERANDS = {"MatMul": (0, 1), "MatMulInteger": (0, 1), "QLinearMatMul": (0, 3)}


def check(node: Node) -> None:
    """Assert that each pair of sizes in doubt is equal, if the node is a product."""
    alike: dict[str | int, list[tuple[ir.Value, int, int | None]]] = defaultdict(list)
    for factor, term in _terms(node):
        shape = tensor.shape if (tensor := TensorType.of(factor.type)) else ()
        for axis, (label, size) in enumerate(zip(_labels(term, len(shape)), shape, strict=False)):
            if size != 1:
                alike[label].append((factor, axis, size))
    message = "mismatched size for broadcast"
    for axes in alike.values():
        for (first, i, first_size), (second, j, second_size) in itertools.pairwise(axes):
            if None in (first_size, second_size):
                assert_equal(node, size_of(first, i), size_of(second, j), message)


def _terms(node: Node) -> list[tuple[ir.Value, str]]:
    """Each factor, with its axes in the notation of Einsum."""
    if node.operator == "Einsum":
        terms = node.text("equation", "").replace(" ", "").partition("->")[0]
        return list(zip(node.operands, terms.split(","), strict=False))
    factors = [node.operands[index] for index in _MATRIX_OPERANDS.get(node.operator, ())]
    return list(zip(factors, ("...ab", "...cd"), strict=False))


def _labels(term: str, rank: int) -> list[str | int]:
    """The axes under an ellipsis are numbered from the right, as they broadcast."""
    before, _, after = term.partition("...")
    return [*before, *range(len(before + after) - rank, 0), *after]
