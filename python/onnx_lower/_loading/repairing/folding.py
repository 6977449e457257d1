"""Write into the graph what inference found: constants, branches taken, and types."""

import numpy as np
import onnx_ir as ir

from onnx_lower._loading.inferring.facts import Fact
from onnx_lower._loading.inferring.inference import Inference
from onnx_lower._loading.inferring.onnx_rules import ARITHMETIC
from onnx_lower._loading.inferring.ranks import squeezes_every_one
from onnx_lower._loading.nodes import Edit, add_constant, bodies, is_onnx, is_used


def fold(graph: ir.Graph, inferred: Inference) -> None:
    """Replace shape arithmetic by its result, and an If by the branch that is always taken."""
    # The iterator also visits the nodes that a branch adds after the current one.
    for node in graph:
        if (branch := inferred.taken_branch(node)) is not None:
            _take_branch(graph, node, branch, inferred)
        elif is_onnx(node, *ARITHMETIC) and not _is_plain_constant(node):
            _fold_arithmetic(graph, node, inferred)
        else:
            for body in bodies(node):
                fold(body, inferred)
    _sweep(graph)


def write_types(graph: ir.Graph, inferred: Inference) -> None:
    for each in (graph, *graph.subgraphs()):
        results = (value for node in each for value in node.outputs)
        for value in (*each.inputs, *each.initializers.values(), *results):
            value_type = inferred.type_of(value)
            value.type = ir.serde.deserialize_type_proto_for_type(value_type)
            value.shape = ir.serde.deserialize_type_proto_for_shape(value_type)


def _is_plain_constant(node: ir.Node) -> bool:
    return is_onnx(node, "Constant") and "value" in node.attributes


def _fold_arithmetic(graph: ir.Graph, node: ir.Node, inferred: Inference) -> None:
    for value in node.outputs:
        constant = inferred.fact_of(value).constant
        if constant is not None and value.uses():
            folded = add_constant(graph, value.name or "", np.array(constant, order="C"))
            for user, index in list(value.uses()):
                user.replace_input_with(index, folded)
    if squeezes_every_one(node):
        _name_the_axes(node, inferred.fact_of(node.inputs[0]), inferred.fact_of(node.outputs[0]))


def _name_the_axes(node: ir.Node, source: Fact, result: Fact) -> None:
    """Where the model says that a Squeeze keeps every dynamic axis, IREE has to be told."""
    if source.dims is None or source.is_static:
        return
    axes = [axis for axis, size in enumerate(source.dims) if size == 1]
    if result.rank == len(source.dims) - len(axes):
        edit = Edit(node)
        if axes:
            edit.set_input(1, edit.constant("axes", axes))
        else:
            edit.become("Identity", edit.operand(0))


def _take_branch(graph: ir.Graph, node: ir.Node, branch: ir.Graph, inferred: Inference) -> None:
    results, nodes = list(branch.outputs), list(branch)
    branch.outputs.clear()
    for name in list(branch.initializers):
        value = branch.initializers.pop(name)
        while value.name in graph.initializers:
            value.name = f"{value.name}_"
        graph.register_initializer(value)
    branch.remove(nodes)
    for old, new in zip(node.outputs, results, strict=True):
        if old.is_graph_output():
            # An output keeps its name, whatever the branch hands on.
            nodes.append(ir.node("Identity", [new], name=f"{node.name}:{old.name}"))
            new = nodes[-1].outputs[0]
            new.name, inferred.facts[new] = old.name, inferred.fact_of(old)
        old.replace_all_uses_with(new, replace_graph_outputs=True)
    graph.insert_after(node, nodes)
    for untaken in (each for body in bodies(node) for each in body.all_nodes()):
        untaken.resize_inputs(0)
    graph.remove(node, safe=True)


def _sweep(graph: ir.Graph) -> None:
    """Remove unused arithmetic and constants. Any other node stays, so that it is still tried."""
    for node in reversed(graph):
        if is_onnx(node, *ARITHMETIC) and not any(map(is_used, node.outputs)):
            graph.remove(node, safe=True)
    for name, value in list(graph.initializers.items()):
        if not is_used(value) and not value.is_graph_input():
            del graph.initializers[name]
