"""The onnx.backend interface."""

import numpy as np
import onnx
import pytest
from examples import f32, pool, u8

from onnx_lower import LoweringError, backend

MODEL = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 13]>
    graph (float[n] base, float[1] exponent) => (float[n] negated) {
        power = Pow(base, exponent)
        negated = Neg(power)
    }
""")


@pytest.fixture(scope="module")
def prepared():
    return backend.prepare(MODEL)


def test_inputs_and_outputs_go_by_position_or_name(prepared):
    assert prepared.run([f32([-2, 3]), f32([3])])[0].tolist() == [8, -27]
    assert prepared.run({"exponent": f32([2]), "base": f32([5])})["negated"].tolist() == [-25]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([f32([1])], "got 1 arrays"),
        ({"base": f32([1]), "power": f32([1])}, r"the inputs are \['base', 'exponent'\]"),
        ([np.ones(2), f32([1])], r"'base' is float64\[2\], but the model takes float32\[n\]"),
        ([f32([1]), f32([1, 2])], r"'exponent' is float32\[2\]"),
    ],
)
def test_inputs_that_do_not_fit(prepared, inputs, message):
    with pytest.raises(ValueError, match=message):
        prepared.run(inputs)


def test_a_default_counts_until_it_is_fed():
    model = onnx.parser.parse_model("""
        <ir_version: 4, opset_import: ["": 13]>
        graph (float[1] e = {2}, float[2] x) => (float[2] y) { y = Pow(x, e) }""")
    prepared, x = backend.prepare(model), f32([2, 3])
    assert prepared.run({"x": x, "e": f32([3])})[0].tolist() == [8, 27]
    assert prepared.run([f32([1]), x])[0].tolist() == [2, 3]
    assert prepared.run([x])[0].tolist() == prepared.run({"x": x})[0].tolist() == [4, 9]


def test_run_node_infers_its_outputs():
    node = onnx.helper.make_node("MaxPool", ["x"], ["y", "indices"], kernel_shape=[2])
    y, indices = backend.run_node(node, [u8([[[1, 200, 3]]])])
    assert (y.dtype, y.tolist(), indices.tolist()) == (np.uint8, [[[200, 200]]], [[[1, 1]]])


def test_run_node_at_an_old_opset():
    node = onnx.helper.make_node("GlobalLpPool", ["x"], ["y"], p=0.5)
    outputs_info = [(np.float32, (1, 1, 1))]
    [y] = backend.run_node(node, [f32([[[4, 9]]])], outputs_info=outputs_info, opset_version=1)
    assert y.item() == pytest.approx(25, rel=1e-6)


def test_an_invalid_node_is_refused():
    model = pool("MaxPool", [[[1, 2]]], [[[2]]], kernel_shape=[2]).case.model
    model.graph.node[0].attribute.append(onnx.helper.make_attribute("strides", [0]))
    with pytest.raises(LoweringError, match="strides"):
        backend.prepare(model)


def test_a_slice_of_one_element_is_broadcast_or_is_an_error():
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["": 13]>
        graph (float[n] x, float[m] z) => (float[m] y) <int64[1] a = {1}, int64[1] b = {2}> {
            second = Slice(x, a, b) y = Sub(z, second) }""")
    prepared = backend.prepare(model)
    assert prepared.run([f32([1, 2, 4]), f32([5, 7])])[0].tolist() == [3, 5]
    with pytest.raises(Exception, match=r"onnx\.Slice '.+': .* axis is too short"):
        prepared.run([f32([1]), f32([5])])


def test_a_lost_rank_names_the_node_that_lost_it():
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["": 13]>
        graph (float[n,1] x) => (float[] y) { [drop] s = Squeeze(x) y = Pow(s, s) }""")
    with pytest.raises(LoweringError, match="lost at Squeeze node 'drop'"):
        backend.prepare(model)


def test_only_the_cpu_is_supported():
    assert backend.supports_device("CPU") and backend.supports_device("CPU:0")
    assert not backend.supports_device("CUDA")
    with pytest.raises(ValueError, match="'CUDA' is not supported"):
        backend.prepare(MODEL, "CUDA")
