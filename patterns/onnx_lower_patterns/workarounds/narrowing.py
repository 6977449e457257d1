"""IREE narrows floats unless a flag stops it, and then fails at an op that needs their width.

Its error quotes that op, so the op carries the flag.
"""

from ..ir.bindings import ir

_FLAGS = {
    "f64": "--iree-input-demote-f64-to-f32=false",
    "f32": "--iree-input-demote-f32-to-f16=false",
}
_NEED_THE_WIDTH = ("arith.bitcast", "vector.store")


def name_the_flag(root: ir.Operation) -> None:
    def visit(op: ir.Operation) -> ir.WalkResult:
        for value in (op.operands[0], *op.results) if op.name in _NEED_THE_WIDTH else ():
            element = getattr(value.type, "element_type", value.type)
            if flag := _FLAGS.get(str(element)):
                op.attributes["onnx_lower.needs"] = ir.StringAttr.get(flag)
        return ir.WalkResult.ADVANCE

    root.walk(visit)
