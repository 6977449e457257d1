"""Ties a plan's outputs to its node's results, whose declared types must agree."""

from dataclasses import replace

from ..ir.annotations import is_read
from ..ir.node import Declined, Node
from ..ir.types import TensorType, spelling
from .limits import check_size
from .plans import P


def bind_results(plan: P, node: Node) -> P:
    for index in range(len(plan.outputs), len(node.results)):
        if node.has_result(index) and is_read(node.results[index]):
            raise TypeError(f"the pattern for {node.operator} gave no output {index}")
    outputs = []
    for index, (result, output) in enumerate(zip(node.results, plan.outputs, strict=False)):
        if index and not node.has_result(index):
            continue
        ours = plan.output_type(output)
        check_size(f"output {index}", ours)
        declared = TensorType.of(result.type)
        is_unranked = spelling(result.type) == f"!torch.vtensor<*,{ours.element.value}>"
        if spelling(result.type) == "!torch.vtensor":
            raise Declined(
                f"output {index} has no type, which an importer can't infer for an operator "
                f"that it doesn't know: declare it as {ours} in the model's value_info"
            )
        if not is_unranked and not (declared and compatible(declared, ours)):
            raise Declined(misdeclared(index, declared or result.type, ours))
        outputs.append(replace(output, value=result))
    return replace(
        plan, outputs=tuple(outputs), nodes=(node,), name=node.operator, options=node.options
    )


def compatible(a: TensorType, b: TensorType) -> bool:
    return (a.element, a.rank) == (b.element, b.rank) and all(
        m is None or n is None or m == n for m, n in zip(a.shape, b.shape, strict=True)
    )


def misdeclared(index: int, declared: object, computed: TensorType) -> str:
    return f"output {index} is declared as {declared}, but the node computes {computed}"
