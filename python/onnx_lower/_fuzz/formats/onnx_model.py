"""Writes a graph as an ONNX model."""

from collections.abc import Iterable, Sequence

import numpy as np
import onnx
from numpy.typing import DTypeLike
from onnx import helper

Dims = Sequence[int | str]
"""Each axis's size, or its name if it is dynamic."""


def declare(name: str, dtype: DTypeLike, dims: Dims) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, element_type(dtype), dims)


def element_type(dtype: DTypeLike) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


def write_model(
    nodes: Sequence[onnx.NodeProto],
    constants: Iterable[onnx.TensorProto],
    signature: tuple[Iterable[onnx.ValueInfoProto], Iterable[onnx.ValueInfoProto]],
    opset: int,
    inner: Iterable[onnx.ValueInfoProto] = (),
) -> onnx.ModelProto:
    inputs, outputs = map(list, signature)
    graph = helper.make_graph(nodes, "graph", inputs, outputs, [*constants], value_info=[*inner])
    versions = {"": opset} | {node.domain: 1 for node in nodes if node.domain}
    opsets = [helper.make_opsetid(*each) for each in versions.items()]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10)
