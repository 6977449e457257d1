"""The result types of our operators, from the windows that the patterns read.

ONNX's own rule keeps a `ceil_mode` window that starts in the padding below opset 22, and
onnx-shape-inference gives a quantized pool the shape of its input.
"""

from collections.abc import Sequence
from typing import Any

import onnx
import onnx_ir as ir

from onnx_lower._loading.graphs import Dims
from onnx_lower._loading.inferring.facts import Fact, Size, Sizes, broadcast
from onnx_lower._loading.nodes import attribute, opset_of
from onnx_lower_patterns import kit
from onnx_lower_patterns.frontends.onnx import ops


class _Pool(kit.Node):
    """Shows the patterns the attributes and the input's shape of a node that isn't imported yet."""

    def __init__(self, node: ir.Node, dims: Dims) -> None:
        self.operator, self._node, self._dims = node.op_type, node, dims

    def operand_type(self, index: int) -> kit.TensorType:
        return kit.TensorType(self._dims, kit.Element.FLOAT32)

    def attribute(self, name: str) -> Any:
        return attribute(self._node, name)

    def integers(self, name: str, default: Sequence[int]) -> list[int]:
        return list(self._scalar(name, default, "ArrayAttr", "a list of integers"))

    def _scalar(self, name: str, default: object, kind: str, expected: str) -> Any:
        kinds = {"IntegerAttr": "INT", "ArrayAttr": "INTS", "StringAttr": "STRING"}
        if name in self._node.attributes and self._node.attributes[name].type.name != kinds[kind]:
            raise kit.Declined(f"{name} = {self.attribute(name)}: must be {expected}")
        return attribute(self._node, name, default)


def infer(node: ir.Node, operands: Sequence[Fact]) -> list[Fact]:
    """An invalid node gets no sizes here, and is diagnosed where it is lowered."""
    first = operands[0] if operands else Fact()
    if node.op_type in ops.NORMS:
        return [*_of_norm(node, first, operands[1:]), *(Fact() for _ in node.outputs)][
            : len(node.outputs)
        ]
    try:
        sizes = result_sizes(node, operands)
    except (ValueError, kit.Declined):
        sizes = None if first.rank is None or node.op_type == "Pow" else ("",) * first.rank
    results = [Fact.tensor(first.element, sizes), Fact.tensor(onnx.TensorProto.INT64, sizes)]
    return [results[index] if index < 2 else Fact() for index in range(len(node.outputs))]


def result_sizes(node: ir.Node, operands: Sequence[Fact]) -> Sizes | None:
    """The outputs' shape, if a rank is known. An invalid node raises `ValueError` or `Declined`."""
    if len(operands) < (2 if node.op_type == "Pow" else 1):
        raise ValueError(f"has {len(operands)} inputs")
    source = operands[0].sizes
    keeps_shape = node.op_type == "LRN" or node.op_type in ops.NORMS
    if source is None or keeps_shape or (node.op_type == "Pow" and opset_of(node) < 7):
        return source
    if node.op_type == "Pow":
        return None if operands[1].sizes is None else broadcast(source, operands[1].sizes)
    pool = _Pool(node, operands[0].dims or ())
    if node.op_type != "MaxUnpool":
        sizes = tuple(map(_pooled, kit.pool_windows(pool, pool.flag("channels_last")), source))
    elif any(node.inputs[2:]):
        sizes = operands[2].integers or ("",) * len(source)
    else:
        sizes = (*source[:2], *map(_unpooled, kit.window_attributes(pool)[2:], source[2:]))
    if len(sizes) != len(source) or any(isinstance(n, int) and not 0 <= n < 2**63 for n in sizes):
        raise ValueError(f"the result would have sizes {list(sizes)}")
    return sizes


def _of_norm(node: ir.Node, x: Fact, others: Sequence[Fact]) -> list[Fact]:
    """All outputs of one of ONNX Runtime's norms."""
    axis, stash_type = (attribute(node, name, n) for name, n in (("axis", -1), ("stash_type", 1)))
    if not others or not isinstance(axis, int) or not isinstance(stash_type, int):
        return []
    rows = x.sizes and (*x.sizes[:axis], *(1 for _ in x.sizes[axis:]))
    y, statistic = Fact.tensor(others[0].element, x.sizes), Fact.tensor(stash_type, rows)
    return [y, statistic, statistic, y]


def _pooled(window: kit.Window, size: Size) -> Size:
    if window.kernel is None:
        return 1
    if isinstance(size, int):
        return size if window == kit.Window() else int(window.over(size).outputs)
    keeps_size = window.stride == 1 and all(window.over(n).outputs == n for n in (1, 2))
    return size if keeps_size else ""


def _unpooled(window: kit.Window, size: Size) -> Size:
    if isinstance(size, str):
        return ""
    return int((size - 1) * window.stride + window.extent - window.pad_begin - window.pad_end)
