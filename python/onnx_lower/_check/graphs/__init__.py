"""What the judge needs of a model, and how each format gives it."""

import onnx

from onnx_lower._check.graphs.graph import Graph, Piece, Step
from onnx_lower._check.graphs.of_mlir import MlirGraph
from onnx_lower._check.graphs.of_onnx import OnnxGraph
from onnx_lower.executors._batch import Source

__all__ = ["Graph", "MlirGraph", "Piece", "Source", "Step", "read_graph"]


def read_graph(source: Source) -> Graph:
    return OnnxGraph(source) if isinstance(source, onnx.ModelProto) else MlirGraph(source)
