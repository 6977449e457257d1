"""The ops by which an exporter states a fact about a tensor. They read none of its elements."""

from __future__ import annotations

import re
from collections.abc import Hashable

from .bindings import ir
from .node import is_dead

_BINDING = "torch.bind_symbolic_shape"
ANNOTATIONS = (_BINDING, "torch.aten._assert_tensor_metadata")
_SYMBOL = re.compile(r"s(\d+)")


def readers_of(value: ir.Value) -> list[ir.Operation]:
    """The op behind each use, but for annotations and for nodes that have been replaced."""
    users = (use.owner.operation for use in value.uses)
    return [op for op in users if op.name not in ANNOTATIONS and not is_dead(op)]


def is_read(value: ir.Value) -> bool:
    return bool(readers_of(value))


def annotations_of(value: ir.Value) -> list[ir.Operation]:
    return [op for use in value.uses if (op := use.owner.operation).name in ANNOTATIONS]


def symbolic_shape(value: ir.Value) -> list[Hashable] | None:
    """For each axis a key, which is equal for two sizes that are bound to the same expression."""
    home = value.owner.operation.block if isinstance(value, ir.OpResult) else value.owner
    for op in annotations_of(value):
        # One in a branch holds only there.
        if op.name == _BINDING and op.block == home:
            symbols = list(op.operands)[1:]
            sizes = op.attributes["shape_expressions"].value.results
            return [_key(str(size), symbols) for size in sizes]
    return None


def _key(expression: str, symbols: list[ir.Value]) -> Hashable:
    """Each binding numbers its symbols anew."""
    used = (symbols[int(number)] for number in _SYMBOL.findall(expression))
    return _SYMBOL.sub("s", expression), *used
