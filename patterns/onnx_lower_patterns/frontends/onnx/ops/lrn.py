"""LRN: x / (bias + alpha / size * the sum of squares over nearby channels) ** beta."""

from .... import kit
from ....kit import FLOATS, Declined, Element, Node, Operator, Plan, Schema, Sum, Term, Window

MAX_SIZE = 2**30
_ALPHA = 9.999999747378752e-05
"""ONNX's default: 1e-4 as a float32, like every float attribute. It shows in float64."""


def _read(node: Node) -> Plan:
    source, size = node.operand_type(0), node.integer("size", 0)
    if source.rank < 2:
        raise Declined(f"the input is {source}, but needs a batch and a channel axis")
    if node.attribute("size") is None:
        raise Declined("size is missing")
    if not 1 <= size <= MAX_SIZE:
        raise Declined(f"size = {size}: must be from 1 to {MAX_SIZE}")
    alpha, beta, bias = node.real("alpha", _ALPHA), node.real("beta", 0.75), node.real("bias", 1.0)
    windows = [Window()] * source.rank
    windows[1] = Window(size, pad_begin=(size - 1) // 2, pad_end=size // 2)
    x = kit.read_input(node, 0).to(source.element.widened)

    def normalize(squares: Term) -> Term:
        return (x / (squares * (alpha / size) + bias) ** beta).to(source.element)

    return kit.reduce_windows(x * x, windows, Sum(x.element), after=normalize)


_FIRST = Schema(1, (FLOATS,), ("alpha", "beta", "bias", "size"))
LRN = Operator("LRN", _FIRST.then(Schema(13, ((Element.BFLOAT16,),))), _read)
