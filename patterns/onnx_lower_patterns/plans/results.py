"""Ties a plan's outputs to its node's results, whose declared types must agree."""

from dataclasses import replace
from typing import TypeVar

from ..ir.node import Declined, Node
from ..ir.types import TensorType
from ..window.size import static_or
from .plans import Plan, WindowReduce
from .schemas import check_size

P = TypeVar("P", bound=Plan)


def bind_results(plan: P, node: Node) -> P:
    for index in range(len(plan.outputs), len(node.results)):
        if node.has_result(index):
            raise TypeError(f"the pattern for {node.operator} gave no output {index}")
    outputs = []
    for index, (result, output) in enumerate(zip(node.results, plan.outputs, strict=False)):
        ours = plan.output_type(output)
        check_size(f"output {index}", ours)
        declared = TensorType.of(result.type)
        is_unranked = str(result.type) == f"!torch.vtensor<*,{ours.element.value}>"
        if str(result.type) == "!torch.vtensor":
            raise Declined(
                f"output {index} has no type, which ONNX can't infer for an operator that it "
                f"doesn't know: declare it as {ours} in the model's value_info"
            )
        if not is_unranked and not (declared and compatible(declared, ours)):
            raise Declined(
                f"output {index} is declared as {declared or result.type}, "
                f"but the node computes {ours}{_stale_shape_hint(plan, declared)}"
            )
        outputs.append(replace(output, value=result))
    return replace(plan, outputs=tuple(outputs), nodes=(node,))


def compatible(a: TensorType, b: TensorType) -> bool:
    return (a.element, a.rank) == (b.element, b.rank) and all(
        m is None or n is None or m == n for m, n in zip(a.shape, b.shape, strict=True)
    )


def _stale_shape_hint(plan: Plan, declared: TensorType | None) -> str:
    """Names the cause where the declared shape counts a last window that ceil_mode drops."""
    if not declared or not isinstance(plan, WindowReduce):
        return ""
    stale = tuple(
        static_or(window.candidates(size), 0) if window.ceil_mode and size else outputs
        for window, size, outputs in zip(plan.windows, plan.input_shape, plan.shape, strict=True)
    )
    if stale == plan.shape or not compatible(declared, TensorType(stale, declared.element)):
        return ""
    return (
        "; ONNX's shape inference below opset 22 keeps a last ceil_mode window that starts in "
        "the padding, so clear the model's shapes and infer them again at opset 22"
    )
