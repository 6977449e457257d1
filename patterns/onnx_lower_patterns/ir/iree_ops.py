"""Lets a context of torch-mlir's hold IREE's ops, which it doesn't know.

Most stay unregistered. But MLIR takes an unregistered op with one region for a symbol table that it
can't read, at which `symbol-dce` fails and the inliner crashes. An executable is such an op, so the
few ops of `stream` that we emit are declared in IRDL.
"""

from .bindings import ir, irdl

_BODY = "%region = irdl.region irdl.regions(body: %region)"
_GIVES_INDEX = "irdl.results(result: %index)"
_OPS = {
    "binding.subspan": "%binding = irdl.any %tensor = irdl.any "
    "irdl.operands(binding: %binding, sizes: variadic %index) irdl.results(result: %tensor)",
    "dispatch.workgroup.count": _GIVES_INDEX,
    "dispatch.workgroup.id": _GIVES_INDEX,
    "executable": _BODY,
    "executable.end": "",
    "executable.export": _BODY,
    "return": "irdl.operands(counts: variadic %index)",
}


def allow_iree_ops(context: ir.Context) -> None:
    # One that allows them already may hold such ops, which must not be registered afterwards.
    if not context.allow_unregistered_dialects and not context.is_registered_operation(
        "flow.return"
    ):
        _declare_stream(context)
        context.allow_unregistered_dialects = True


def knows_executables(context: ir.Context) -> bool:
    return bool(context.is_registered_operation("stream.executable"))


def _declare_stream(context: ir.Context) -> None:
    ops = (
        f"irdl.operation @op{number} {{ %index = irdl.is index {signature} }}"
        for number, signature in enumerate(_OPS.values())
    )
    text = f"irdl.dialect @stream {{ irdl.type @binding {{}} {' '.join(ops)} }}"
    module = ir.Module.parse(text, context)
    _, *declarations = module.body.operations[0].regions[0].blocks[0].operations
    for declaration, name in zip(declarations, _OPS, strict=True):
        # IRDL's parser refuses a name with a dot.
        declaration.attributes["sym_name"] = ir.StringAttr.get(name, context)
    irdl.load_dialects(module)
    for name in ("stream.executable.end", "stream.return"):
        ir.IsTerminatorTrait.attach(name, context=context)
    for name in ("stream.executable", "stream.executable.export"):
        ir.IsIsolatedFromAboveTrait.attach(name, context=context)
