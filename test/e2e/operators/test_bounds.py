"""The bounds that judge a random graph let every right result pass, and catch wrong ones."""

import functools
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
from examples import f16, f32, inf, nan, u8
from onnx.helper import make_node
from onnxruntime.capi import onnxruntime_pybind11_state as errors

from checking import mismatch
from onnx_lower._fuzz.graph import GraphCase
from onnx_lower._fuzz.profiles.graphs import random_graph
from onnx_lower.reference._schema import OPERATORS, read_attributes

REFUSALS = (errors.Fail, errors.NotImplemented, errors.InvalidArgument, errors.RuntimeException)


@functools.cache
def graphs():
    return [random_graph(0, index, OPERATORS) for index in range(260)]


def test_goldens_lie_within_their_bounds():
    for graph in graphs():
        for number, (_, goldens) in enumerate(graph.data_sets):
            assert mismatch(graph, number, goldens) is None, graph


def onnxruntime_means_the_same(graph):
    """Its pools drop NaN, and it reads some attributes in its own way."""
    tensors = [x for values in graph.values for x in values.values()]
    if any(x.dtype.name == "bfloat16" or not np.isfinite(x).all() for x in tensors):
        return False
    for node in graph.nodes:
        if node.op_type in ("Sigmoid", "Tanh", "Erf"):  # Its error there is absolute.
            return False
        given = read_attributes(node)
        steps = [*given.get("dilations", []), *given.get("strides", []), 1]
        if given.get("auto_pad", "").startswith("SAME") and max(steps) > 1:
            return False
        if node.op_type == "LRN" or (node.domain and given.get("ceil_mode")):
            return False
    return True


def test_onnxruntime_lies_within_the_bounds():
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    compared = 0
    for graph in filter(onnxruntime_means_the_same, graphs()):
        try:
            session = onnxruntime.InferenceSession(graph.model.SerializeToString(), options)
            results = [session.run(None, feed) for feed in graph.feeds]
        except REFUSALS:
            continue
        for number, each in enumerate(results):
            assert mismatch(graph, number, each) is None, graph
        compared += 1
    assert compared >= 90


def changed(node, inputs=None, **attributes):
    attributes = read_attributes(node) | attributes
    return make_node(node.op_type, inputs or node.input, node.output, **attributes)


def wrong_divisor(node):
    if node.op_type == "AveragePool":
        return changed(
            node, count_include_pad=1 - read_attributes(node).get("count_include_pad", 0)
        )


def wrong_pad(node):
    if node.op_type == "Pad":
        return changed(node, mode="constant" if node.attribute else "edge")


def lost_zero_point(node):
    if node.op_type == "DequantizeLinear":
        return changed(node, node.input[:2])


def wrong_numbering(node):
    if node.op_type == "MaxPool" and len(node.output) == 2:
        return changed(node, storage_order=1 - read_attributes(node).get("storage_order", 0))


@pytest.mark.parametrize("plant", [wrong_divisor, wrong_pad, lost_zero_point, wrong_numbering])
def test_a_planted_fault_is_caught(plant):
    caught = []
    for graph in graphs():
        nodes = [plant(node) or node for node in graph.nodes]
        if nodes == graph.nodes:
            continue
        results, goldens = replace(graph, nodes=nodes).data_sets[0][1], graph.data_sets[0][1]
        if any(x.tobytes() != y.tobytes() for x, y in zip(results, goldens, strict=True)):
            caught.append(mismatch(graph, 0, results) is not None)
    assert len(caught) >= 8
    assert all(caught)


def allows(text, inputs, *results):
    model = onnx.parser.parse_graph(f"g () => () {{ {text} }}")
    graph = GraphCase(list(model.node), {}, [inputs], list(model.node[-1].output)[-1:], 22)
    dtype = graph.data_sets[0][1][0].dtype
    return [mismatch(graph, 0, [np.array(each, dtype)]) is None for each in results]


def test_a_sign_after_a_cancellation_may_go_either_way():
    text = "a = GlobalAveragePool(x)  b = Sub(a, c)  y = Sign(b)"
    x = f32([[[0.1, 0.2, 0.3]]])
    assert allows(text, {"x": x, "c": f32(0.2)}, [[[-1]]], [[[1]]]) == [True, True]
    assert allows(text, {"x": x, "c": f32(0.1999)}, [[[-1]]], [[[1]]]) == [False, True]


def test_a_quantized_average_may_be_a_step_off_only_at_a_tie():
    text = "a = DequantizeLinear(x, s)  b = GlobalAveragePool(a)  y = QuantizeLinear(b, s)"
    steps = ([[[k]]] for k in (1, 2, 3, 4))
    assert allows(text, {"x": u8([[[2, 3]]]), "s": f32(0.05)}, *steps) == [False, True, True, False]
    assert allows(text, {"x": u8([[[2, 2, 3]]]), "s": f32(0.05)}, [[[2]]], [[[3]]]) == [True, False]


def test_float16_may_stay_wide_unless_a_cast_rounds_it():
    inputs = {"x": f16([300]), "wide": f32([90000])}
    assert allows("a = Mul(x, x)  y = Sqrt(a)", inputs, [300], [inf], [200]) == [True, True, False]
    assert allows("a = Cast<to=10>(wide)  y = Sqrt(a)", inputs, [300], [inf]) == [False, True]


def test_a_norm_s_bounds_catch_another_epsilon_or_count():
    x = f32([1, 2, 4, 9]) / 64

    def norm(epsilon=1e-5, ddof=0):
        return (x - x.mean()) / np.sqrt(x.var(ddof=ddof) + epsilon) * 2

    inputs, results = {"x": x, "w": f32([2] * 4)}, (norm(), norm(epsilon=0), norm(ddof=1))
    assert allows("y = LayerNormalization(x, w)", inputs, *results) == [True, False, False]


def test_a_tiny_softplus_may_be_accurate_or_zero():
    results = [np.exp(-40)], [0], [1e-4]
    assert allows("y = Softplus(x)", {"x": f32([-40])}, *results) == [True, True, False]


def test_nan_and_the_sign_of_zero_count():
    inputs = {"x": f32([[[0, nan]]])}
    results = [[[-0.0, nan]]], [[[0.0, nan]]], [[[-0.0, 1]]], [[[nan, nan]]]
    assert allows("y = Neg(x)", inputs, *results) == [True, False, False, False]


def test_the_first_maximum_wins_unless_rounding_decides():
    inputs = {"x": f32([[[1, 3, 3, 2]]]), "tenth": f32(0.1), "two": f32(2)}
    text = "a = Mul(x, {})  b, y = MaxPool<kernel_shape=[4]>(a)"
    indices = [[[[k]]] for k in range(4)]
    assert allows(text.format("two"), inputs, *indices) == [False, True, False, False]
    assert allows(text.format("tenth"), inputs, *indices) == [False, True, True, False]
