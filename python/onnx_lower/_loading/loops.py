"""Turn the ONNX loops that hold our nodes into torch loops, before those nodes are lowered.

torch-mlir converts a Loop or Scan by cloning its body, and gives up unless every cloned op is of
the torch dialect. Once our patterns have run, the body holds others.
"""

from torch_mlir import ir
from torch_mlir.passmanager import PassManager

from onnx_lower._loading.operators import OPERATORS, OPTIONAL_OPERATORS

_LOOPS = ("onnx.Loop", "onnx.Scan")
# The conversion passes over an operator whose name doesn't start with "onnx.".
_MASK = "masked."


def convert_loops(module: ir.Module) -> None:
    """Run torch-mlir's own conversion on those loops, with every other operator masked."""
    operators = _operators(module.operation)
    loops = [op for op in operators if _name(op) in _LOOPS and _holds_our_node(op)]
    if not loops:
        return
    # A loop counts as a `for` only if an Identity hands its condition on.
    conditions = [argument for op in loops for argument in op.regions[0].blocks[0].arguments]
    for op in operators:
        hands_on = _name(op) == "onnx.Identity" and op.operands[0] in conditions
        if not hands_on and op not in loops:
            _rename(op, _MASK + _name(op))
    pipeline = "builtin.module(func.func(convert-torch-onnx-to-torch))"
    PassManager.parse(pipeline, module.context).run(module.operation)
    for op in _operators(module.operation):
        _rename(op, _name(op).removeprefix(_MASK))


def _holds_our_node(loop: ir.Operation) -> bool:
    names = {_name(op).removeprefix("onnx.") for op in _operators(loop)}
    return not names.isdisjoint([*OPERATORS, *OPTIONAL_OPERATORS])


def _operators(root: ir.Operation) -> list[ir.Operation]:
    found = []

    def visit(op: ir.Operation) -> ir.WalkResult:
        if op.name == "torch.operator":
            found.append(op)
        return ir.WalkResult.ADVANCE

    root.walk(visit)
    return found


def _name(op: ir.Operation) -> str:
    return str(ir.StringAttr(op.attributes["name"]).value)


def _rename(op: ir.Operation, name: str) -> None:
    op.attributes["name"] = ir.StringAttr.get(name, op.context)
