"""MaxUnpool: each value goes to its flat index, and all else is 0."""

from .... import kit
from ....kit import FLOATS, Declined, Element, Node, Operator, Plan, Schema, Term


def _read(node: Node) -> Plan:
    values = node.operand_type(0)
    windows = kit.window_attributes(node)
    sizes: list[int] | Term | None = None
    if node.has_operand(2):
        given = node.operand_type(2)
        if given.shape not in ((None,), (values.rank,)):
            raise Declined(f"output_shape is {given}, but must hold {values.rank} sizes")
        sizes = kit.constant_integers(node.operands[2]) or kit.read_input(node, 2)
    return kit.scatter(kit.read_input(node, 0), kit.read_input(node, 1), windows, sizes)


_INT64 = (Element.INT64,)
_FIRST = Schema(
    9, (FLOATS, _INT64, _INT64), ("kernel_shape", "pads", "strides"), optional_inputs=(2,)
)
MAX_UNPOOL = Operator(
    "MaxUnpool", _FIRST.then(Schema(11), Schema(22, ((Element.BFLOAT16,),))), _read
)
