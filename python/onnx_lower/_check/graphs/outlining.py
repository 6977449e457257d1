"""The ops of an MLIR block as the nodes of an ONNX graph, so that one `Slicer` cuts both."""

import re
from collections.abc import Iterator, Mapping

import onnx
from torch_mlir import ir

from onnx_lower.executors._calling import ELEMENTS
from onnx_lower_patterns.ir.node import Node, name_of

_TENSOR = re.compile(r"!torch\.vtensor<\[([0-9?,]*)\],(\w+|complex<\w+>)>")


def tensor_type(declared: ir.Type) -> onnx.TypeProto | None:
    """None unless it is a `!torch.vtensor` of known rank and numeric type."""
    if not (found := _TENSOR.fullmatch(str(declared))) or found[2] not in ELEMENTS:
        return None
    element = onnx.helper.np_dtype_to_tensor_dtype(ELEMENTS[found[2]])
    dims = [None if size == "?" else int(size) for size in found[1].split(",") if size]
    return onnx.helper.make_tensor_type_proto(element, dims)


def computes_tensor(op: ir.Operation) -> bool:
    """Such an op is a node. Literals, scalars and lists go wherever their readers go."""
    gives_tensor = any(str(value.type).startswith("!torch.vtensor") for value in op.results)
    return gives_tensor and op.name != "torch.vtensor.literal"


def with_nested(op: ir.Operation) -> Iterator[ir.Operation]:
    yield op
    for block in (block for region in op.regions for block in region.blocks):
        for inner in block.operations:
            yield from with_nested(inner.operation)


def outline(block: ir.Block, names: Mapping[ir.Value, str]) -> onnx.ModelProto:
    """It has the names and types of the tensors, and says who reads which. It can't be run."""
    *ops, returned = (each.operation for each in block.operations)
    # For each value, the inputs and the results of nodes that it stands for.
    sources = {value: [names[value]] for value in block.arguments}
    graph = onnx.GraphProto()
    for op in ops:
        operands = (value for each in with_nested(op) for value in each.operands)
        read = [name for value in operands for name in sources.get(value, ())]
        if not computes_tensor(op):
            sources |= {value: [*dict.fromkeys(read)] for value in op.results}
            continue
        sources |= {value: [names[value]] for value in op.results}
        results = [names[value] for value in op.results]
        node = graph.node.add(op_type=name_of(op), name=Node(op).name, input=read, output=results)
        if arguments := [*filter(None, map(_describe_argument, op.operands))]:
            node.attribute.append(onnx.helper.make_attribute("arguments", ",".join(arguments)))
    for value, name in names.items():
        if declared := tensor_type(value.type):
            graph.value_info.add(name=name, type=declared)
    for value in returned.operands:
        graph.output.add(name=names[value], type=tensor_type(value.type))
    return onnx.ModelProto(graph=graph)


def _describe_argument(value: ir.Value) -> str:
    """A scalar or a list of them, with ? for what isn't constant. Nothing for tensors."""
    if "tensor" in str(value.type):
        return ""
    op = value.owner.operation if isinstance(value, ir.OpResult) else None
    if op is not None and op.name == "torch.prim.ListConstruct":
        return f"[{','.join(map(_describe_argument, op.operands))}]"
    if op is None or not op.name.startswith("torch.constant."):
        return "?"
    return str(op.attributes["value"].value if "value" in op.attributes else None)
