"""Turn the ONNX loops that hold our nodes into torch loops, before those nodes are lowered.

torch-mlir converts a Loop or Scan by cloning its body, and gives up unless every cloned op is of
the torch dialect. Once our patterns have run, the body holds others.
"""

from __future__ import annotations

from collections.abc import Collection

from ..ir.bindings import ir, passmanager, using
from ..ir.node import operator_of

_LOOPS = ("Loop", "Scan")
# The conversion passes over an operator whose name doesn't start with "onnx.".
_MASK = "masked."


def convert_loops(root: ir.Operation, operators: Collection[str]) -> None:
    """Runs torch-mlir's own conversion on the loops that hold a node of one of `operators`.

    `root` is a module or a function. Every other operator is masked meanwhile.
    """
    with using(root):
        nodes = _nodes(root)
        loops = [op for op in nodes if operator_of(op) in _LOOPS and _holds(op, operators)]
        if not loops:
            return
        # A loop counts as a `for` only if an Identity hands its condition on.
        conditions = [argument for op in loops for argument in op.regions[0].blocks[0].arguments]
        for op in nodes:
            hands_on = operator_of(op) == "Identity" and op.operands[0] in conditions
            if not hands_on and op not in loops:
                _rename(op, _MASK + op.attributes["name"].value)
        pipeline = "func.func(convert-torch-onnx-to-torch)"
        if root.name != "func.func":
            pipeline = f"{root.name}({pipeline})"
        try:
            passmanager.PassManager.parse(pipeline, root.context).run(root)
        finally:
            for op in _nodes(root):
                _rename(op, op.attributes["name"].value.removeprefix(_MASK))


def _holds(loop: ir.Operation, operators: Collection[str]) -> bool:
    return any(operator_of(op) in operators for op in _nodes(loop))


def _nodes(root: ir.Operation) -> list[ir.Operation]:
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name == "torch.operator":
            found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(visit)
    return found


def _rename(op: ir.Operation, name: str) -> None:
    op.attributes["name"] = ir.StringAttr.get(name, op.context)
