"""com.microsoft's norms of input + skip + bias, over the last axis. They may give that sum too."""

from .... import kit
from ....kit import Declined, Element, Node, Operator, Plan, Schema
from ...norms import normalize
from ..norms import broadcast_input, epsilon


def _read(node: Node) -> Plan:
    source, is_centered = node.operand_type(0), "Simplified" not in node.operator
    if source.rank not in (2, 3):
        raise Declined(f"the input is {source}, but must have rank 2 or 3")
    skip, gamma, *others = (broadcast_input(node, index) for index in range(1, 5))
    beta, bias = others if is_centered else reversed(others)
    total = kit.read_input(node, 0).to(Element.FLOAT32)
    for term in (skip, bias):
        total = total if term is None else total + term.to(Element.FLOAT32)
    result = normalize(total, epsilon(node, 1e-12), gamma, beta, is_centered)
    outputs = [*result.to(source.element, Element.FLOAT32), total.to(source.element)]
    return kit.map_rows(outputs[: len(node.results)], [-1])


def _operator(name: str, inputs: int) -> Operator:
    elements = (Element.FLOAT16, Element.FLOAT32, Element.BFLOAT16)
    optional = tuple(range(3, inputs))
    schema = Schema(1, (elements,) * inputs, ("epsilon",), max_outputs=4, optional_inputs=optional)
    return Operator(name, (schema,), _read)


SKIP_LAYER_NORM = _operator("SkipLayerNormalization", inputs=5)
SKIP_SIMPLIFIED_LAYER_NORM = _operator("SkipSimplifiedLayerNormalization", inputs=4)
