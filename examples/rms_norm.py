"""ONNX's RMSNormalization, which reduces each row and then scales it."""

from onnx_lower import kit


def read(node):
    x, scale = kit.read_input(node, 0), kit.read_input(node, 1)
    rank, first = node.operand_type(0).rank, node.integer("axis", -1)
    if not -rank <= first < rank:
        raise kit.Declined(f"axis = {first}: the input has {rank} axes")
    wide = x.to(x.element.widened)
    mean = kit.reduce_row(wide * wide, kit.Mean(wide.element))
    normalized = wide / (mean + node.real("epsilon", 1e-5)).sqrt()
    y = normalized.to(x.element).to(scale.element) * scale
    return kit.map_rows(y, range(first % rank - rank, 0))


TYPES = (*kit.FLOATS, kit.Element.BFLOAT16)
SCHEMA = kit.Schema(23, (TYPES, TYPES), ("axis", "epsilon", "stash_type"))
RMS_NORM = kit.Operator("RMSNormalization", (SCHEMA,), read)
PATTERNS = {RMS_NORM.name: RMS_NORM}
