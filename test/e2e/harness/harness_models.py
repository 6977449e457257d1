"""Small models and case folders for the harness's tests."""

from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from onnx import numpy_helper

EXAMPLES = Path(__file__).parents[3] / "examples/cases"
REPORT = Path(__file__).with_name("report_version_1.json").read_text()
MLIR = "--executor=mlir"
"""For a test of plumbing, which then starts no compiler."""

POOL = """(float[1,1,4] x) => (float[1,1,2] y) {
    [pool] y = MaxPool <kernel_shape=[2], strides=[2]> (x) }"""
POOL_INPUT = np.float32([[[1, 4, 3, 2]]])
POOL_OUTPUT = np.float32([[[4, 3]]])


def as_text(graph, opset=22, more_opsets=""):
    return f'<ir_version: 8, opset_import: ["" : {opset}{more_opsets}]> g {graph}'


def parse(graph, opset=22, more_opsets=""):
    return onnx.parser.parse_model(as_text(graph, opset, more_opsets))


def save(model, path="model.onnx"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    onnx.save(parse(model) if isinstance(model, str) else model, path)
    return Path(path)


def save_case(folder, model=POOL, *data_sets):
    save(model, Path(folder, "model.onnx"))
    for number, (inputs, outputs) in enumerate(data_sets or [([POOL_INPUT], [POOL_OUTPUT])]):
        data = Path(folder, f"test_data_set_{number}")
        data.mkdir()
        for role, arrays in (("input", inputs), ("output", outputs)):
            for index, array in enumerate(arrays):
                onnx.save_tensor(numpy_helper.from_array(array), data / f"{role}_{index}.pb")
    return Path(folder)


def read_tensor(path):
    return numpy_helper.to_array(onnx.load_tensor(path))


def with_external_weight(folder):
    """A model that adds 0, 1, 2, ... to its input, and keeps that weight in weights.bin."""
    model = parse("(float[2048] x) => (float[2048] y) { y = Add(x, w) }")
    model.graph.initializer.append(numpy_helper.from_array(np.arange(2048, dtype=np.float32), "w"))
    Path(folder).mkdir(parents=True, exist_ok=True)
    path = Path(folder, "model.onnx")
    onnx.save(model, path, save_as_external_data=True, location="weights.bin")
    return path
