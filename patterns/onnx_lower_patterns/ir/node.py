"""A typed view of one `torch.operator "onnx.*"`, or of an op of PyTorch's."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Container, Sequence
from typing import Any

from ..options import Options
from .bindings import ir, is_a, using
from .types import TensorType, spelling

_ATTRIBUTE_PREFIX = "torch.onnx."
_DOMAIN_VERSIONS = "torch.onnx_meta.opset_versions"
DEAD = "onnx_lower.dead"
"""A replaced `torch.operator` has this name, and another op this attribute, until it is erased."""
ATEN = "aten."
SIZE_NAMES = "onnx_lower.size_names"
"""A function's attribute: for each argument, the name that the model gives each size, or ""."""
PYTORCH = (ATEN, "prims.", "quantized_decomposed.")
"""How the names of PyTorch's ops begin."""
_NODE_PREFIX = re.compile(rf"^onnx\.|^torch\.(?={'|'.join(map(re.escape, PYTORCH))})")
_DEFAULTS = Options()


class Declined(Exception):
    """Raised by a pattern to leave its node as it is. The message says why."""


class Unsupported(Declined):
    """The node may well be valid, in a form that a backend takes and we don't.

    It is left to the backend with a warning, where any other declined node is an error.
    """


def name_of(op: ir.Operation) -> str:
    """What a report calls an op: "MaxPool" or "aten.max_pool2d" for a node, and else its name."""
    return _NODE_PREFIX.sub("", _full_name(op))


def operator_of(op: ir.Operation) -> str | None:
    """The name of an op that is a node: ONNX's name, or one of `PYTORCH`."""
    if (name := op.name) == "torch.operator":
        return _operator_named(op.attributes["name"].value)
    operator = _operator_named(name)
    return None if operator is None or DEAD in op.attributes else operator


@functools.lru_cache(maxsize=4096)
def _operator_named(full_name: str) -> str | None:
    name, is_node = _NODE_PREFIX.subn("", full_name)
    return name if is_node else None


def _full_name(op: ir.Operation) -> str:
    return str(op.attributes["name"].value if op.name == "torch.operator" else op.name)


def is_dead(op: ir.Operation) -> bool:
    if op.name == "torch.operator":
        return bool(op.attributes["name"].value == DEAD)
    return DEAD in op.attributes


def title(operator: str, name: str) -> str:
    """What a message calls a node."""
    full = f"torch.{operator}" if operator.startswith(PYTORCH) else f"onnx.{operator}"
    return f"{full} {name!r}" if name else full


class Node:
    """One node. Every accessor raises `Declined` when the node doesn't fit it."""

    def __init__(self, op: ir.Operation, options: Options | None = None) -> None:
        self.op = op = op.operation
        self.options = options or _DEFAULTS
        self.operator = operator_of(op) or ""
        self.operands: list[ir.Value] = list(op.operands)
        self.results: list[ir.Value] = list(op.results)

    @property
    def name(self) -> str:
        """The node's name in the model, or "" where the location holds none."""
        location = self.op.location
        return str(location.name_str) if is_a(location, "NameLoc") else ""

    @property
    def is_from_onnx(self) -> bool:
        """Whether it lies in a function that an ONNX importer wrote."""
        with contextlib.suppress(Declined):
            return self.opset > 0
        return False

    @property
    def opset(self) -> int:
        """The node's own opset if it has one, else its function's for the node's domain."""
        op, key = self.op, "torch.onnx_meta.version"
        domain = self.operator.rpartition(".")[0]
        while op is not None:
            versions = op.attributes.get(_DOMAIN_VERSIONS) if domain else None
            if versions is not None and is_a(versions, "DictAttr") and domain in versions:
                return int(_value(versions[domain], "IntegerAttr", _DOMAIN_VERSIONS, "an integer"))
            if key in op.attributes:
                return int(_value(op.attributes[key], "IntegerAttr", key, "an integer"))
            op, key = op.parent, "torch.onnx_meta.opset_version"
        raise Declined(f"the opset is unknown: the enclosing function has no {key}")

    @property
    def attribute_names(self) -> list[str]:
        names = [name for name in self.op.attributes if name.startswith(_ATTRIBUTE_PREFIX)]
        return [name.removeprefix(_ATTRIBUTE_PREFIX) for name in names]

    def has_operand(self, index: int) -> bool:
        """False for an optional input that the model leaves out."""
        return _is_given(self.operands, index)

    def has_result(self, index: int) -> bool:
        """False for an optional output that the model leaves out."""
        return _is_given(self.results, index)

    def operand_type(self, index: int) -> TensorType:
        if index >= len(self.operands):
            raise Declined(f"input {index} is missing")
        torch_type = self.operands[index].type
        if tensor_type := TensorType.of(torch_type):
            return tensor_type
        if str(torch_type).startswith("!torch.vtensor<*"):
            raise Declined(f"input {index} has unknown rank: {torch_type}")
        raise Declined(f"input {index} is not a ranked tensor of a supported type: {torch_type}")

    def result_type(self, index: int) -> TensorType:
        """The type that the model declares."""
        torch_type = self.results[index].type
        if tensor_type := TensorType.of(torch_type):
            return tensor_type
        raise Declined(f"the output is not a ranked tensor: {torch_type}")

    def attribute(self, name: str) -> ir.Attribute | None:
        return self.op.attributes.get(_ATTRIBUTE_PREFIX + name)

    def integer(self, name: str, default: int) -> int:
        return int(self._scalar(name, default, "IntegerAttr", "an integer"))

    def real(self, name: str, default: float) -> float:
        return float(self._scalar(name, default, "FloatAttr", "a float"))

    def text(self, name: str, default: str) -> str:
        return str(self._scalar(name, default, "StringAttr", "a string"))

    def flag(self, name: str) -> bool:
        value = self.integer(name, 0)
        if value not in (0, 1):
            raise Declined(f"{name} = {value}: must be 0 or 1")
        return bool(value)

    def integers(self, name: str, default: Sequence[int]) -> list[int]:
        attribute = self.attribute(name)
        if attribute is None:
            return list(default)
        if not is_a(attribute, "ArrayAttr") or not all(
            is_a(item, "IntegerAttr") for item in attribute
        ):
            raise Declined(f"{name} = {attribute}: must be a list of integers")
        return [int(item.value) for item in attribute]

    def _scalar(self, name: str, default: object, kind: str, expected: str) -> Any:
        attribute = self.attribute(name)
        return default if attribute is None else _value(attribute, kind, name, expected)


def nodes_in(root: ir.Operation, operators: Container[str] | None = None) -> list[Node]:
    """The nodes in and under `root`, or those of these operators. Inner ones come first."""
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if (operator := operator_of(op)) and (operators is None or operator in operators):
            found.append(Node(op))
        return ir.WalkResult.ADVANCE

    with using(root):
        root.walk(visit)
    return found


def _is_given(values: Sequence[ir.Value], index: int) -> bool:
    return index < len(values) and spelling(values[index].type) != "!torch.none"


def _value(attribute: ir.Attribute, kind: str, name: str, expected: str) -> Any:
    if not is_a(attribute, kind):
        raise Declined(f"{name} = {attribute}: must be {expected}")
    if kind == "StringAttr":
        return attribute.value_bytes.decode(errors="replace")
    return attribute.value
