"""The norms that torch-mlir gets right as they stand. docs/operators.md lists its faults."""

from ...ir.node import Node
from ...ir.types import Element
from .norms import stash_type


def is_native(node: Node) -> bool:
    source, is_usual = node.operand_type(0), stash_type(node) is Element.FLOAT32
    match node.operator:
        case "LayerNormalization":
            has_all_or_one = len(node.results) == 1 or (node.has_result(1) and node.has_result(2))
            return is_usual and has_all_or_one and source.element is not Element.FLOAT64
        case "GroupNormalization":
            is_plain = source.element is Element.FLOAT32 and 0 not in source.shape
            return is_usual and node.opset >= 21 and is_plain
        case "InstanceNormalization":
            return None not in source.shape[2:]
    return False
