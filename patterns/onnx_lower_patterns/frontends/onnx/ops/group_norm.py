"""GroupNormalization, and InstanceNormalization, whose groups have one channel each."""

from dataclasses import replace

from .... import kit
from ....kit import FLOATS, Element, Node, Operator, Plan, Schema, Term
from ....plans.terms import Read
from ...norms import along_channels, narrowed, normalize, require_channels
from ..norms import ALL_FLOATS, epsilon, widened_input


def _read_groups(node: Node) -> Plan:
    shape, groups = node.operand_type(0).shape, node.integer("num_groups", 0)
    require_channels(shape, 2, groups)
    # Below opset 21, all channels of a group share a scale and a bias.
    y = _normalized(node, parameters=groups if node.opset < 21 else None)
    return kit.map_rows(y, range(1, len(shape)), groups=groups)


def _read_instances(node: Node) -> Plan:
    require_channels(shape := node.operand_type(0).shape, 3)
    return kit.map_rows(_normalized(node), range(2, len(shape)))


def _normalized(node: Node, parameters: int | None = None) -> Term:
    source = node.operand_type(0)
    scale, bias = (
        along_channels(
            name, Read.of(node.operands[i], node.operand_type(i)), source.shape, parameters
        )
        for i, name in enumerate(("scale", "bias"), 1)
    )
    return narrowed(normalize(widened_input(node), epsilon(node), scale, bias).y, source.element)


_GROUP = Schema(18, (ALL_FLOATS,) * 3, ("epsilon", "num_groups"))
GROUP_NORM = Operator(
    "GroupNormalization", _GROUP.then(Schema(21, attributes=("stash_type",))), _read_groups
)
_FIRST = Schema(1, (FLOATS,) * 3, ("consumed_inputs", "epsilon"))
_LATER = replace(_FIRST, since=6, attributes=("epsilon",)).then(
    Schema(22, ((Element.BFLOAT16,),) * 3)
)
INSTANCE_NORM = Operator("InstanceNormalization", (_FIRST, *_LATER), _read_instances)
