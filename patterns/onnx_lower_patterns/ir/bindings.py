"""The only import of MLIR's bindings, of which torch-mlir and IREE each carry a build.

Objects of the two builds don't mix, so `ir` stands for the build that `using` has chosen.
"""

from __future__ import annotations

import contextlib
import functools
import importlib
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

_PACKAGES = ("torch_mlir", "iree.compiler")
_package = ContextVar("package", default=_PACKAGES[0])


@functools.cache
def _lookup(package: str, module: str, name: str) -> Any:
    return getattr(importlib.import_module(f"{package}.{module}"), name)


class _CurrentModule:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return _lookup(_package.get(), self._module, name)


if TYPE_CHECKING:
    from torch_mlir import ir, passmanager, rewrite
    from torch_mlir._mlir_libs import _mlirDialectsIRDL as irdl
    from torch_mlir.dialects import arith, cf, scf
else:
    ir, passmanager, rewrite = map(_CurrentModule, ("ir", "passmanager", "rewrite"))
    arith, cf, scf = map(_CurrentModule, ("dialects.arith", "dialects.cf", "dialects.scf"))
    irdl = _CurrentModule("_mlir_libs._mlirDialectsIRDL")

__all__ = [
    "arith",
    "cf",
    "create",
    "create_op",
    "ir",
    "irdl",
    "is_a",
    "load_torch_dialects",
    "passmanager",
    "rewrite",
    "scf",
    "using",
    "without_op_classes",
]


@contextlib.contextmanager
def using(mlir_object: object) -> Iterator[None]:
    """Makes `ir` the build that this module, op, pass manager or pattern set is from."""
    token = _package.set(_package_of(mlir_object))
    try:
        yield
    finally:
        _package.reset(token)


@contextlib.contextmanager
def without_op_classes() -> Iterator[None]:
    """Meanwhile the bindings import no dialect to give an op its own class.

    That takes 0.1 s for torch and linalg. For a dialect that has no module they try at each op.
    """
    settings = _lookup(_package.get(), "dialects._ods_common", "_cext").globals
    if not (packages := settings.dialect_search_modules):
        yield
        return
    settings.dialect_search_modules = []
    try:
        yield
    finally:
        settings.dialect_search_modules = packages


def is_a(mlir_object: object, class_name: str) -> bool:
    """`isinstance` in the object's own build, for code that may run outside `using`."""
    return isinstance(mlir_object, _lookup(_package_of(mlir_object), "ir", class_name))


def _package_of(mlir_object: object) -> str:
    for kind in type(mlir_object).__mro__:
        for package in _PACKAGES:
            if kind.__module__.startswith(f"{package}."):
                return package
    name = type(mlir_object).__name__
    raise TypeError(f"expected an object of {' or '.join(_PACKAGES)}, but got a {name}")


def load_torch_dialects(context: ir.Context) -> None:
    """Loads all that we emit. torch-mlir's contexts lack `torch` and `torch_c` at first."""
    context.load_all_available_dialects()  # That of an IREE session loads them only on demand.
    if context.is_registered_operation("torch_c.to_builtin_tensor"):
        return
    _lookup("torch_mlir", "_mlir_libs._torchMlir", "register_dialect")(context)
    # The bindings can't load torch_c, but a pass that depends on it does.
    pipeline = "builtin.module(torch-func-backend-type-conversion)"
    blank = ir.Module.create(ir.Location.unknown(context))
    passmanager.PassManager.parse(pipeline, context).run(blank.operation)


def create(name: str, result: ir.Type, *operands: ir.Value, **attributes: ir.Attribute) -> ir.Value:
    """Creates an op with one result."""
    return ir.Operation.create(name, [result], operands, attributes).result


def create_op(
    name: str,
    results: Sequence[ir.Type],
    operand_groups: Sequence[Sequence[ir.Value]],
    regions: int = 0,
    **attributes: ir.Attribute,
) -> ir.Operation:
    """Creates an op that has several variadic groups of operands."""
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([len(g) for g in operand_groups])
    operands = [operand for group in operand_groups for operand in group]
    return ir.Operation.create(name, list(results), operands, attributes, regions=regions).operation
