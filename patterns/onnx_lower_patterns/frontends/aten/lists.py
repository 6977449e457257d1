"""The items of a `!torch.list`. Unlike a tensor, a list can change after it is built."""

from __future__ import annotations

from ...ir.bindings import ir
from ...ir.node import Declined, Unsupported

_READERS = (
    *(f"torch.aten.{name}" for name in ("__getitem__.t", "add.t", "len.t", "list.t", "slice.t")),
    *(f"torch.aten.{name}.int_list" for name in ("__contains__", "eq", "ne")),
    *("torch.aten._assert_tensor_metadata", "torch.prim.ListUnpack", "func.return"),
    *("torch.prim.max.self_int", "torch.prim.min.self_int"),
)
"""The ops that only read a list, beside those that compute a tensor."""


def items_of(value: ir.Value, name: str) -> list[ir.Value]:
    """The items of the argument `name`, if they are the same wherever the list is read."""
    source = value.owner.operation if isinstance(value, ir.OpResult) else None
    if is_input(value):
        raise Declined(f"{name} must be a list that is built in place")
    if source is None or source.name != "torch.prim.ListConstruct":
        raise Unsupported(f"{name} is a list that is not built in place")
    for user in (use.owner.operation for use in value.uses):
        is_operator = user.name.startswith(("torch.aten.", "torch.prims.", "torch.operator"))
        if user.name in _READERS or (is_operator and _gives_tensors(user)):
            continue
        if is_operator:  # Backends read such a list as it was built, if they compile it at all.
            raise Declined(f"{name} is a list that {user.name} may change")
        raise Unsupported(f"{name} is a list that escapes through {user.name}")
    return list(source.operands)


def is_input(value: ir.Value) -> bool:
    """Whether it is an argument of a public function, which no pass can make a constant."""
    if not isinstance(value, ir.BlockArgument):
        return False
    function = value.owner.owner.operation
    return bool(function.name == "func.func" and "sym_visibility" not in function.attributes)


def _gives_tensors(op: ir.Operation) -> bool:
    return any("tensor" in str(result.type) for result in op.results)
