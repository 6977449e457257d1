"""Small modules, and the commands that run them."""

import io
import sysconfig
from pathlib import Path

import onnx.parser

import onnx_lower
from onnx_lower._loading import import_model, prepare_model
from onnx_lower.executors.iree.executor import Iree

HOST_RUNNER = [str(Path(sysconfig.get_path("scripts"), "iree-run-module"))]


def parse(graph):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 22]> g {graph}')


def bytecode(graph):
    module, stream = import_model(prepare_model(parse(graph))), io.BytesIO()
    onnx_lower.lower(module)
    module.operation.write_bytecode(stream)
    return stream.getvalue()


def compiled_alone(graph, folder, **options):
    (folder / "lowered.mlirbc").write_bytes(bytecode(graph))
    return Iree(**options)([folder / "lowered.mlirbc"])[0]
