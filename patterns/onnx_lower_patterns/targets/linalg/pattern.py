"""`onnx_lower.elementwise`, for a pattern that builds its ops itself."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.bindings import create, ir
from ...ir.node import Node
from ...plans.plans import map_elements
from ...plans.results import bind_results
from ...plans.terms import Call, read_input
from ..builtin.bridge import bridged
from ..builtin.expr import Expr
from .elementwise import emit_formulas


def elementwise(node: Node, formula: Callable[..., Expr]) -> list[ir.Value]:
    """Lowers a node to one `linalg.generic` that applies `formula` to its broadcast inputs."""
    inputs = tuple(read_input(node, index) for index in range(len(node.operands)))
    plan = map_elements(Call(formula, inputs, node.result_type(0).element))
    results = bridged(emit_formulas)(bind_results(plan, node))
    return results + [create("torch.constant.none", left_out.type) for left_out in node.results[1:]]
