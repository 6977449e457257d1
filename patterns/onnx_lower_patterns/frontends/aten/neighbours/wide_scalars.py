"""A 16-bit pool that is scaled by a wider tensor of one element, as one plan on every target.

PyTorch keeps that scalar in float32. torch-mlir rounds it to 16 bits first, where 65536 is inf.
"""

from dataclasses import replace

from ....analysis.graph import Graph
from ....fusion.fuser import take_in
from ....ir.node import ATEN, Node
from ....ir.types import TensorType
from ....plans.plans import Plan

_SCALINGS = (f"{ATEN}div.Tensor", f"{ATEN}mul.Tensor")


def fuse(plan: Plan, neighbour: Node, graph: Graph) -> Plan | None:
    if neighbour.operator not in _SCALINGS or (formula := graph.formula(neighbour)) is None:
        return None
    (tensor, scalar), element = neighbour.operands, formula.formulas[0].element
    factor = TensorType.of(scalar.type)
    is_wide = factor and set(factor.shape) <= {1} and factor.element.bits > element.bits
    if not is_wide or element.widened is element or tensor != plan.outputs[0].value:
        return None
    return replace(take_in(plan, neighbour, graph, formula), is_native=False)
