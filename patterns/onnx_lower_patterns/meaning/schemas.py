"""What each version of each operator allows, and the checks that follow from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..node import Declined, Node
from ..types import Element, TensorType

NEWEST_OPSET = 29
MAX_RANK = 16
MAX_ELEMENTS = 2**48


@dataclass(frozen=True)
class Schema:
    since: int
    inputs: tuple[tuple[Element, ...], ...]
    """For each input, the element types that it may have."""
    attributes: tuple[str, ...] = ()
    max_outputs: int = 1


_FLOATS = (Element.FLOAT16, Element.FLOAT32, Element.FLOAT64)
_BFLOAT = (Element.BFLOAT16,)
_BYTES = (Element.INT8, Element.UINT8)
_WIDE_INTEGERS = (Element.INT32, Element.INT64)
_UNSIGNED = (Element.UINT8, Element.UINT16, Element.UINT32, Element.UINT64)
_INTEGERS = (Element.INT8, Element.INT16, *_WIDE_INTEGERS, *_UNSIGNED)
_WINDOW = ("auto_pad", "kernel_shape", "pads", "strides")


def _history(first: Schema, *additions: Schema) -> tuple[Schema, ...]:
    """Each version allows what the one before it did, and its additions."""
    versions = [first]
    for added in additions:
        last = versions[-1]
        inputs = tuple(
            old + new for old, new in zip(last.inputs, added.inputs or [()] * 2, strict=False)
        )
        outputs = max(last.max_outputs, added.max_outputs)
        versions.append(Schema(added.since, inputs, last.attributes + added.attributes, outputs))
    return tuple(versions)


_POW_1 = Schema(1, (_FLOATS, _FLOATS), ("axis", "broadcast"))
_GLOBAL = _history(Schema(1, (_FLOATS,)), Schema(22, (_BFLOAT,)))

SCHEMAS: dict[str, tuple[Schema, ...]] = {
    "Pow": (
        _POW_1,
        *_history(
            replace(_POW_1, since=7, attributes=()),
            Schema(12, (_WIDE_INTEGERS, _INTEGERS)),
            Schema(13, (_BFLOAT, ())),
            Schema(15, ((), _BFLOAT)),
        ),
    ),
    "MaxPool": _history(
        Schema(1, (_FLOATS,), _WINDOW),
        Schema(8, (), ("storage_order",), max_outputs=2),
        Schema(10, (), ("ceil_mode", "dilations")),
        Schema(11, ()),
        Schema(12, (_BYTES,)),
        Schema(22, (_BFLOAT,)),
    ),
    "AveragePool": _history(
        Schema(1, (_FLOATS,), _WINDOW),
        Schema(7, (), ("count_include_pad",)),
        Schema(10, (), ("ceil_mode",)),
        Schema(11, ()),
        Schema(19, (), ("dilations",)),
        Schema(22, (_BFLOAT,)),
    ),
    "LpPool": _history(
        Schema(1, (_FLOATS,), (*_WINDOW, "p")),
        Schema(2, ()),
        Schema(11, ()),
        Schema(18, (), ("ceil_mode", "dilations")),
        Schema(22, (_BFLOAT,)),
    ),
    "GlobalMaxPool": _GLOBAL,
    "GlobalAveragePool": _GLOBAL,
    "GlobalLpPool": _history(Schema(1, (_FLOATS,), ("p",)), Schema(2, ()), Schema(22, (_BFLOAT,))),
}


def check_schema(node: Node) -> Schema:
    """The schema in force at the node's opset, once the node is known to keep to it."""
    opset = node.opset
    if not 1 <= opset <= NEWEST_OPSET:
        raise Declined(
            f"opset {opset} may define {node.operator} differently: "
            f"the known opsets are 1 to {NEWEST_OPSET}"
        )
    schema = next(s for s in reversed(SCHEMAS[node.operator]) if s.since <= opset)
    if len(node.operands) != len(schema.inputs):
        raise Declined(f"has {len(node.operands)} inputs, but takes {len(schema.inputs)}")
    if not 1 <= len(node.op.results) <= schema.max_outputs:
        raise Declined(
            f"has {len(node.op.results)} outputs, "
            f"but opset {opset} allows {'1 or 2' if schema.max_outputs == 2 else '1'}"
        )
    for name in node.attribute_names:
        if name not in schema.attributes:
            raise Declined(f"{name} = {node.attribute(name)}: not an attribute in opset {opset}")
    for index, allowed in enumerate(schema.inputs):
        operand = node.operand_type(index)
        if operand.element not in allowed:
            raise Declined(
                f"input {index} is {operand.element}, "
                f"but opset {opset} allows {', '.join(map(str, allowed))}"
            )
        _check_size(f"input {index}", operand)
    return schema


def check_results(node: Node, computed: Sequence[TensorType], hint: str = "") -> None:
    """Declines a node whose declared result types contradict the computed ones."""
    for index, (result, ours) in enumerate(zip(node.op.results, computed, strict=False)):
        _check_size(f"output {index}", ours)
        if str(result.type) == f"!torch.vtensor<*,{ours.element.value}>":
            continue
        declared = TensorType.of(result.type)
        if not declared or not compatible(declared, ours):
            raise Declined(
                f"output {index} is declared as {declared or result.type}, "
                f"but the node computes {ours}{hint}"
            )


def compatible(a: TensorType, b: TensorType) -> bool:
    return (a.element, a.rank) == (b.element, b.rank) and all(
        m is None or n is None or m == n for m, n in zip(a.shape, b.shape, strict=True)
    )


def _check_size(what: str, tensor: TensorType) -> None:
    if tensor.rank > MAX_RANK:
        raise Declined(f"{what} has rank {tensor.rank}, past the limit of {MAX_RANK}")
    if math.prod(size or 1 for size in tensor.shape) > MAX_ELEMENTS:
        raise Declined(f"{what} is {tensor}, past the limit of {MAX_ELEMENTS} elements")
