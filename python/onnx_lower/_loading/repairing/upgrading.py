"""Bring each node from its own opset to the model's, with its meaning unchanged.

ONNX's converter is not used: it changes the results of Resize-10, PRelu-6 and Add-6 in silence.
"""

from collections.abc import Sequence

import onnx
import onnx_ir as ir

from onnx_lower._loading.inferring.facts import FactOf
from onnx_lower._loading.nodes import TARGET_OPSET, Edit, opset_of
from onnx_lower._loading.operators import OPSET_KEY, is_ours
from onnx_lower._loading.repairing import foreign
from onnx_lower._loading.repairing.old_operators import REWRITES

NEWEST_REVIEWED_OPSET = 25
"""Up to here, a version that `REWRITES` doesn't list only adds types, attributes or cases."""


def choose_opset(model: ir.Model) -> int:
    opsets = [opset_of(node) for node in model.graph.all_nodes() if not node.domain]
    return max(TARGET_OPSET, model.opset_imports.get("", 0), *opsets)


def upgrade(node: ir.Node, fact_of: FactOf, opset: int) -> Sequence[ir.Node]:
    """Rewrite `node` in place for `opset`, and return the nodes that were put before it."""
    edit = Edit(node)
    foreign.translate(edit, fact_of)
    if not node.domain and not is_ours(node) and opset_of(node) < opset:
        edit.take("consumed_inputs")  # A hint on memory, in opset 1.
        since, rewrite = REWRITES.get(node.op_type, (0, None))
        if rewrite and opset_of(node) < since:
            rewrite(edit, fact_of)
    for each in (*edit.added, node):
        if each.domain:
            continue
        if is_ours(each):
            each.metadata_props[OPSET_KEY] = str(each.version)
        elif opset_of(each) < opset:
            if not onnx.defs.has(each.op_type, opset):
                raise edit.refusal("it was experimental, and ONNX has dropped it")
            newest = onnx.defs.get_schema(each.op_type, opset).since_version
            if newest > max(opset_of(each), NEWEST_REVIEWED_OPSET):
                raise edit.refusal(
                    f"{each.op_type} changes in opset {newest}, and the model needs {opset}. "
                    "Export the model and its functions at one opset"
                )
            each.version = opset
    return edit.added
