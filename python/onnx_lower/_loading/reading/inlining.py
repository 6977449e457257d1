"""Inline local functions. Each node keeps the opset of the function or model that it came from."""

from collections.abc import Mapping

import onnx_ir as ir
from onnx_ir.passes.common import InlinePass

from onnx_lower._loading.errors import InvalidModel, root_cause
from onnx_lower._loading.nodes import TARGET_OPSET, describe
from onnx_lower._loading.operators import OPSET_KEY, is_ours


def inline_functions(model: ir.Model) -> None:
    imports = model.opset_imports
    _set_opsets(model, model.graph, imports)
    for function in model.functions.values():
        _set_opsets(model, function.graph, imports | function.opset_imports)
        _compute_every_output(function)
    for function in model.functions.values():
        # The inliner refuses a second version of a domain.
        for domain, version in function.opset_imports.items():
            function.opset_imports[domain] = imports.setdefault(domain, version)
    try:
        InlinePass()(model)
    except (ir.passes.PassError, ir.passes.InvariantError, ValueError, RuntimeError) as error:
        raise InvalidModel(f"can't inline its local functions: {root_cause(error)}") from error
    model.functions.clear()


def _set_opsets(model: ir.Model, graph: ir.Graph, imports: Mapping[str, int]) -> None:
    for node in graph.all_nodes():
        # In a model that was prepared before, our nodes are older than the model.
        own = node.metadata_props.pop(OPSET_KEY, "")
        node.version = int(own) if own.isdecimal() and is_ours(node) else imports.get(node.domain)
        if function := model.functions.get(node.op_identifier()):
            _take_every_output(node, function)


def _take_every_output(call: ir.Node, function: ir.Function) -> None:
    """The inliner names the function's results after the call's, omitted ones too."""
    if len(call.outputs) > len(function.outputs):
        raise InvalidModel(f"{describe(call)} has more outputs than its function")
    call.resize_outputs(len(function.outputs))
    for index, value in enumerate(call.outputs):
        value.name = value.name or f"{call.name}:{index}"


def _compute_every_output(function: ir.Function) -> None:
    """Otherwise the inliner would rename a value that the function only hands on."""
    for index, value in enumerate(function.outputs):
        if value.producer() is None or value in function.outputs[:index]:
            identity = ir.node(
                "Identity", [value], name=f"Identity:{value.name}", version=TARGET_OPSET
            )
            function.append(identity)
            function.outputs[index] = identity.outputs[0]
