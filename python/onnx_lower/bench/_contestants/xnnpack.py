"""XNNPACK through LiteRT's interpreter, for float32 pools whose data lies channels-last."""

import importlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import onnx

from onnx_lower.bench._contestants.contestant import NotApplicable, Runner, Setup
from onnx_lower.bench._workloads.workload import Workload

_FLATBUFFER_VERSION = 3


class _Pool(NamedTuple):
    node: onnx.NodeProto
    input_shape: tuple[int, ...]
    output_shape: tuple[int, ...]


def runner(workload: Workload, setup: Setup) -> Runner:
    model = _flatbuffer(list(_pools(workload)))
    litert = importlib.import_module("ai_edge_litert.interpreter")
    interpreter = litert.Interpreter(model_content=model, num_threads=setup.threads)
    interpreter.allocate_tensors()
    for details, array in zip(interpreter.get_input_details(), workload.inputs, strict=True):
        interpreter.set_tensor(details["index"], array)
    interpreter.invoke()
    outputs = zip(interpreter.get_output_details(), workload.goldens, strict=True)
    results = [interpreter.get_tensor(each["index"]).reshape(y.shape) for each, y in outputs]
    return Runner(interpreter.invoke, results)


def _pools(workload: Workload) -> Iterator[_Pool]:
    """Each input must pass a Transpose, a pool and, unless that is global, a Transpose back."""
    graph = workload.model.graph
    reader = {node.input[0]: node for node in graph.node if node.input}
    refusal = NotApplicable("it runs only channels-last pools")
    if len(graph.input) != len(graph.output):
        raise refusal
    ends = zip(graph.input, graph.output, workload.inputs, workload.goldens, strict=True)
    for first, last, x, y in ends:
        chain, name = [], first.name
        while name in reader:
            chain.append(reader[name])
            name = reader[name].output[0]
        steps = [_attributes(node).get("perm", node.op_type) for node in chain]
        if x.dtype != np.float32 or name != last.name:
            raise refusal
        match steps:
            case [[0, 3, 1, 2], "MaxPool" | "AveragePool", [0, 2, 3, 1]]:
                yield _Pool(chain[1], x.shape, y.shape)
            case [[0, 3, 1, 2], "GlobalMaxPool" | "GlobalAveragePool"]:
                yield _Pool(chain[1], x.shape, (x.shape[0], 1, 1, x.shape[3]))
            case _:
                raise refusal


def _flatbuffer(pools: list[_Pool]) -> bytes:
    schema = importlib.import_module("ai_edge_litert.schema_py_generated")
    graph, model = schema.SubGraphT(), schema.ModelT()
    graph.tensors, graph.operators, model.operatorCodes = [], [], []
    graph.inputs, graph.outputs = (list(range(first, 2 * len(pools), 2)) for first in (0, 1))
    for number, pool in enumerate(pools):
        for shape in (pool.input_shape, pool.output_shape):
            tensor = schema.TensorT()
            tensor.shape, tensor.type = list(shape), schema.TensorType.FLOAT32
            graph.tensors.append(tensor)
        code, operator = schema.OperatorCodeT(), schema.OperatorT()
        kind = "MAX_POOL_2D" if pool.node.op_type.endswith("MaxPool") else "AVERAGE_POOL_2D"
        code.builtinCode = code.deprecatedBuiltinCode = getattr(schema.BuiltinOperator, kind)
        model.operatorCodes.append(code)
        operator.opcodeIndex = number
        operator.inputs, operator.outputs = [2 * number], [2 * number + 1]
        operator.builtinOptionsType = schema.BuiltinOptions.Pool2DOptions
        operator.builtinOptions = _options(schema, pool)
        graph.operators.append(operator)
    model.version, model.subgraphs, model.buffers = _FLATBUFFER_VERSION, [graph], [schema.BufferT()]
    builder = importlib.import_module("flatbuffers").Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def _options(schema: Any, pool: _Pool) -> Any:
    attributes, options = _attributes(pool.node), schema.Pool2DOptionsT()
    options.filterHeight, options.filterWidth = attributes.pop(
        "kernel_shape", pool.input_shape[1:3]
    )
    options.strideH, options.strideW = attributes.pop("strides", (1, 1))
    auto_pad = attributes.pop("auto_pad", None)
    options.padding = schema.Padding.SAME if auto_pad == b"SAME_UPPER" else schema.Padding.VALID
    if auto_pad == b"SAME_LOWER" or any(np.any(value) for value in attributes.values()):
        raise NotApplicable("it takes only SAME_UPPER and VALID windows")
    return options


def _attributes(node: onnx.NodeProto) -> dict[str, Any]:
    return {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
