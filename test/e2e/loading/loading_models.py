"""Small models for the loader's tests, and ONNX Runtime as the judge of what they mean."""

import numpy as np
import onnx
import onnx.parser
import onnxruntime

from onnx_lower._loading import import_model, prepare_model
from onnx_lower._loading.graphs import all_graphs, all_nodes, describe_type, value_types

CONTRIB = ', "com.microsoft": 1'


def parse(graph, opset=18, more_opsets=""):
    imports = f'"": {opset}{more_opsets}' if opset else more_opsets
    return onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{imports}]> g {graph}")


def ramp(*shape):
    """Distinct values of both signs, in no order."""
    count = int(np.prod(shape))
    values = np.random.default_rng(count).permutation(count) - count / 3 + 0.25
    return np.float32(values / 4).reshape(shape)


def run(model, **feeds):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def assert_same(actual, expected):
    for got, wanted in zip(actual, expected, strict=True):
        np.testing.assert_allclose(got, np.asarray(wanted), rtol=1e-6, atol=1e-6, strict=True)


def assert_keeps_meaning(model, *feeds):
    """Returns the prepared model, which is valid, truly typed, and computes what `model` does."""
    prepared = prepare_model(model)
    onnx.checker.check_model(prepared)
    import_model(prepared)
    revealing = onnx.ModelProto()
    revealing.CopyFrom(prepared)
    revealing.graph.output.extend(prepared.graph.value_info)
    for each in feeds:
        results = run(revealing, **each)
        assert_same(results[: len(model.graph.output)], run(model, **each))
        for value, array in zip(revealing.graph.output, results, strict=True):
            for dim, size in zip(value.type.tensor_type.shape.dim, array.shape, strict=True):
                assert not dim.HasField("dim_value") or dim.dim_value == size, value
    return prepared


def type_of(model, name):
    types = {k: v for graph in all_graphs(model.graph) for k, v in value_types(graph).items()}
    return describe_type(types[name])


def operators(model):
    return [node.op_type for node in all_nodes(model.graph.node)]
